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

from solviitaire.screen.device import Device
from solviitaire.screen.terminal.decoder import Decoder
from solviitaire.screen.terminal.interface import Event, Terminal, entering_text, leaving_text

with contextlib.suppress(ImportError):  # Windows has none
    import termios


LAST_WORDS = 1.0  # seconds that a stalled terminal gets, once a signal has ended the game
QUIET_INPUT = 0.02  # after this long with no input, a paste is over


class UnixTerminal(Terminal):
    def __init__(self, device: Device) -> None:
        self.device = device
        self.entered = self.writing = False
        self.ending = 0  # the signal that ends the game, once it has come
        self.saved = termios.tcgetattr(0)
        self.suspend_key = self.saved[6][termios.VSUSP].decode("latin-1")
        self.signals, self.signal_sink = os.pipe()
        self.decoder = Decoder()

    def size(self) -> tuple[int, int]:
        columns, rows = os.get_terminal_size(1)
        return columns or 80, rows or 24  # a serial line reports no size

    def write(self, text: str) -> None:
        """It can block for ever under XOFF, so a signal that ends the game breaks into it."""
        data = memoryview(text.encode())
        try:
            self.writing = True
            if self.ending and self.entered:
                sys.exit(128 + self.ending)
            while data:
                try:
                    data = data[os.write(1, data) :]
                except BlockingIOError:  # another program has made the terminal non-blocking
                    select.select([], [1], [])
        finally:
            self.writing = False

    def read(self, timeout: float | None) -> list[Event]:
        ready = select.select([0, self.signals], [], [], self.decoder.shorten(timeout))[0]
        if self.signals in ready:
            return [self.signal_event(number) for number in os.read(self.signals, 64)]
        if not ready:
            return self.decoder.overdue()
        data = os.read(0, 4096)
        if not data:
            sys.exit(128 + signal.SIGHUP)
        return [
            "suspend" if event == self.suspend_key else event for event in self.decoder.feed(data)
        ]

    def signal_event(self, number: int) -> Event:
        if number not in (signal.SIGTSTP, signal.SIGCONT, signal.SIGWINCH):
            sys.exit(128 + number)
        if number == signal.SIGCONT:  # after SIGSTOP, the shell has had the terminal
            self.enter()
        return "suspend" if number == signal.SIGTSTP else "redraw"

    def on_ending(self, number: int, frame: object) -> None:
        self.ending = self.ending or number
        if self.writing:
            sys.exit(128 + self.ending)

    @contextlib.contextmanager
    def taken(self) -> Iterator[None]:
        # A signal wakes `read` through the pipe, so that it never cuts into a move or a save.
        os.set_blocking(self.signal_sink, False)
        signal.set_wakeup_fd(self.signal_sink, warn_on_full_buffer=False)
        for number in (
            signal.SIGINT,
            signal.SIGTERM,
            signal.SIGHUP,
            signal.SIGQUIT,
            signal.SIGALRM,
        ):
            signal.signal(number, self.on_ending)
        for number in (signal.SIGTSTP, signal.SIGCONT, signal.SIGWINCH):
            signal.signal(number, lambda *_: None)
        try:
            self.enter()
            yield
        finally:
            with contextlib.suppress(OSError, termios.error):  # a hang-up leaves nothing to restore
                if self.ending:
                    signal.setitimer(signal.ITIMER_REAL, LAST_WORDS)
                    termios.tcflow(1, termios.TCOOFF)  # the pair lifts an XOFF
                    termios.tcflow(1, termios.TCOON)
                self.leave()
            signal.setitimer(signal.ITIMER_REAL, 0)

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
        # Ctrl-Z comes as a key. As a signal it would stop a parent script first, and the shell
        # would take the terminal before the game had put it back.
        modes[6][termios.VSUSP] = os.fpathconf(0, "PC_VDISABLE")
        self.set_modes(modes)
        again, self.entered = self.entered, True
        self.write(entering_text(self.device, again))

    def in_foreground(self) -> bool:
        try:
            return os.tcgetpgrp(0) == os.getpgrp()
        except OSError:  # it is not this process's controlling terminal, so nobody competes
            return True

    def leave(self) -> None:
        self.entered = False
        try:
            self.write(leaving_text(self.device, self.size()[1]))
        finally:
            if self.in_foreground():
                self.discard_unread()
                self.set_modes(self.saved)

    def discard_unread(self) -> None:
        """The rest of a paste, or a late mouse report, would otherwise reach the shell."""
        end = time.monotonic() + LAST_WORDS
        while select.select([0], [], [], QUIET_INPUT)[0] and time.monotonic() < end:
            if not os.read(0, 65536):
                return

    def suspend(self) -> None:
        self.leave()
        handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        os.kill(0, signal.SIGTSTP)  # the whole job, as the terminal would
        signal.signal(signal.SIGTSTP, handler)
        self.enter()
