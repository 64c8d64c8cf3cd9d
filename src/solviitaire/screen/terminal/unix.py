"""A Unix terminal: its modes, its signals, and putting it back as it was."""

from __future__ import annotations

import contextlib
import errno
import os
import select
import signal
import sys
import time
from collections.abc import Iterator
from typing import Any

from solviitaire.screen.terminal.decoder import Decoder
from solviitaire.screen.terminal.device import Device
from solviitaire.screen.terminal.interface import Event, Terminal

with contextlib.suppress(ImportError):  # Windows must get as far as the pointer to line mode
    import termios


class UnixTerminal(Terminal):
    def __init__(self, device: Device) -> None:
        self.device = device
        self.entered = False
        self.saved = termios.tcgetattr(0)
        self.signals, self.signal_sink = os.pipe()
        self.decoder = Decoder()
        self.heard = 0.0  # when input last came

    def size(self) -> tuple[int, int]:
        columns, rows = os.get_terminal_size(1)
        return columns or 80, rows or 24  # a serial line reports no size

    def write(self, text: str) -> None:
        data = memoryview(text.encode())
        while data:
            data = data[os.write(1, data) :]

    def read(self, timeout: float | None) -> list[Event]:
        allowed = self.decoder.wait
        if allowed:
            wait = max(0, self.heard + allowed - time.monotonic())
            timeout = wait if timeout is None else min(wait, timeout)
        ready = select.select([0, self.signals], [], [], timeout)[0]
        if self.signals in ready:
            return [self.signal_event(number) for number in os.read(self.signals, 64)]
        if ready:
            data = os.read(0, 4096)
            if not data:
                sys.exit(128 + signal.SIGHUP)
            self.heard = time.monotonic()
            return self.decoder.feed(data)
        overdue = allowed and time.monotonic() >= self.heard + allowed
        return self.decoder.time_out() if overdue else []

    def signal_event(self, number: int) -> Event:
        if number not in (signal.SIGTSTP, signal.SIGCONT, signal.SIGWINCH):
            sys.exit(128 + number)
        if number == signal.SIGCONT:  # after SIGSTOP, the shell has had the terminal
            self.enter()
        return "suspend" if number == signal.SIGTSTP else "redraw"

    @contextlib.contextmanager
    def taken(self) -> Iterator[None]:
        # Handlers do nothing. A signal wakes `read` through the pipe, and becomes an event.
        os.set_blocking(self.signal_sink, False)
        signal.set_wakeup_fd(self.signal_sink, warn_on_full_buffer=False)
        for name in ("INT", "TERM", "HUP", "QUIT", "TSTP", "CONT", "WINCH"):
            signal.signal(getattr(signal, f"SIG{name}"), lambda *_: None)
        try:
            self.enter()
            yield
        except OSError as error:
            if error.errno != errno.EIO:
                raise
            sys.exit(128 + signal.SIGHUP)
        finally:
            with contextlib.suppress(OSError):  # after a hang-up there is nothing to restore
                self.leave()

    def set_modes(self, modes: list[Any]) -> None:
        while True:
            try:
                return termios.tcsetattr(0, termios.TCSANOW, modes)  # keeps typed-ahead keys
            except termios.error as error:
                if error.args[0] != errno.EINTR:  # stopped by `bg`, and now continued
                    raise OSError(*error.args) from None

    def enter(self) -> None:
        modes: list[Any] = [*self.saved[:6], list(self.saved[6])]
        modes[0] &= ~(termios.ICRNL | termios.INLCR | (0 if self.device.vt else termios.IXON))
        modes[3] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN)
        modes[6][termios.VMIN], modes[6][termios.VTIME] = 1, 0
        self.set_modes(modes)
        # Asked twice, a terminal would forget where the shell's cursor was.
        screen = "" if self.device.vt or self.entered else "\x1b[?1049h"
        self.entered = True
        mouse = "\x1b[?1002h\x1b[?1006h" if self.device.mouse else ""
        self.write(f"{screen}\x1b[?25l\x1b[?7l{mouse}")

    def leave(self) -> None:
        self.entered = False
        mouse = "\x1b[?1006l\x1b[?1002l" if self.device.mouse else ""
        bottom = f"\x1b[{self.size()[1]};1H\x1b[K"  # for a terminal with only one screen
        screen = "" if self.device.vt else "\x1b[?1049l"
        try:
            self.write(f"{mouse}\x1b(B\x1b[0m\x1b[?7h\x1b[?25h{bottom}{screen}")
        finally:
            self.set_modes(self.saved)

    def suspend(self) -> None:
        self.leave()
        handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        signal.raise_signal(signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, handler)
        self.enter()
