"""A Unix terminal: its modes, its signals, and putting it back as it was."""

from __future__ import annotations

import contextlib
import errno
import os
import select
import signal
import sys
import time
from collections.abc import Callable, Iterator
from typing import Any

from solviitaire.screen.canvas import Size
from solviitaire.screen.device import Device
from solviitaire.screen.terminal.decoder import Decoder
from solviitaire.screen.terminal.interface import Event, Terminal, entering_text, leaving_text

with contextlib.suppress(ImportError):  # Windows has none
    import termios


TIME_TO_LEAVE = 1.0  # seconds that a stalled terminal gets, once a signal has ended the game
QUIET_INPUT = 0.02  # after this long with no input, a paste is over
STDIN_FD = 0
STDOUT_FD = 1
READ_SIZE = 4096  # bytes
DISCARD_SIZE = 65536
SIGNAL_STATUS = 128  # a shell's status for a program that a signal ended is this plus its number


class UnixTerminal(Terminal):
    """The terminal on standard input and output.

    While the game `is_unsaved`, Ctrl-C is only an event, "interrupt", and does not end it.
    """

    def __init__(self, device: Device, is_unsaved: Callable[[], bool]) -> None:
        self.device = device
        self.is_unsaved = is_unsaved
        self.entered = False
        self.writing = False
        self.ending = 0  # the exit status, once a signal has ended the game
        self.saved = termios.tcgetattr(STDIN_FD)
        _, _, _, local_flags, *_, special_keys = self.saved
        self.no_key = os.fpathconf(STDIN_FD, "PC_VDISABLE")  # what `stty susp undef` sets
        key = ord(special_keys[termios.VSUSP])
        self.suspend_key = chr(key) if local_flags & termios.ISIG and key != self.no_key else None
        self.signals, self.signal_sink = os.pipe()
        self.decoder = Decoder()

    def size(self) -> Size:
        columns, rows = os.get_terminal_size(STDOUT_FD)
        return Size(columns or 80, rows or 24)  # a serial line reports no size

    def write(self, text: str) -> None:
        """Send the text. That can block for ever under XOFF, so a fatal signal breaks into it."""
        data = text.encode()
        try:
            self.writing = True
            if self.ending and self.entered:
                sys.exit(self.ending)
            while data:
                try:
                    written = os.write(STDOUT_FD, data)
                    data = data[written:]
                except BlockingIOError:  # another program has made the terminal non-blocking
                    select.select([], [STDOUT_FD], [])
        finally:
            self.writing = False

    def read(self, timeout: float | None) -> list[Event]:
        ready, _, _ = select.select([STDIN_FD, self.signals], [], [], self.decoder.shorten(timeout))
        if self.signals in ready:
            return [self.signal_event(number) for number in os.read(self.signals, READ_SIZE)]
        if not ready:
            return self.decoder.overdue()
        data = os.read(STDIN_FD, READ_SIZE)
        if not data:
            sys.exit(SIGNAL_STATUS + signal.SIGHUP)
        return [
            "suspend" if event == self.suspend_key else event for event in self.decoder.feed(data)
        ]

    def signal_event(self, number: int) -> Event:
        if number == signal.SIGINT and not self.ending:
            return "interrupt"
        if number not in (signal.SIGTSTP, signal.SIGCONT, signal.SIGWINCH):
            sys.exit(SIGNAL_STATUS + number)
        if number == signal.SIGCONT:  # after SIGSTOP, the shell has had the terminal
            self.enter()
        return "suspend" if number == signal.SIGTSTP else "redraw"

    def on_ending(self, number: int, frame: object) -> None:
        if number == signal.SIGINT and self.is_unsaved():
            return
        self.ending = self.ending or SIGNAL_STATUS + number
        if self.writing:
            sys.exit(self.ending)

    @contextlib.contextmanager
    def taken(self) -> Iterator[None]:
        self.catch_signals()
        try:
            self.enter()
            yield
        finally:
            with contextlib.suppress(OSError, termios.error):  # a hang-up leaves nothing to restore
                if self.ending:
                    signal.setitimer(signal.ITIMER_REAL, TIME_TO_LEAVE)
                    termios.tcflow(STDOUT_FD, termios.TCOOFF)  # the pair lifts an XOFF
                    termios.tcflow(STDOUT_FD, termios.TCOON)
                self.leave()
            signal.setitimer(signal.ITIMER_REAL, 0)

    def catch_signals(self) -> None:
        """A signal wakes `read` through the pipe, so that it never cuts into a move or a save."""
        os.set_blocking(self.signal_sink, False)
        signal.set_wakeup_fd(self.signal_sink, warn_on_full_buffer=False)
        fatal = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT, signal.SIGALRM)
        for number in fatal:
            signal.signal(number, self.on_ending)
        for number in (signal.SIGTSTP, signal.SIGCONT, signal.SIGWINCH):
            signal.signal(number, lambda *_: None)  # only a handled signal reaches the pipe

    def set_modes(self, modes: list[Any]) -> None:
        while True:
            try:
                termios.tcsetattr(STDIN_FD, termios.TCSANOW, modes)  # keeps typed-ahead keys
                return
            except termios.error as error:
                code, *_ = error.args
                if code != errno.EINTR:  # which means stopped by `bg`, and then continued
                    raise OSError(*error.args) from None

    def game_modes(self) -> list[Any]:
        """The saved modes, changed so that each key comes at once, as it is, and unechoed."""
        input_flags, output_flags, control_flags, local_flags, *speeds, saved_keys = self.saved
        input_flags &= ~(termios.ICRNL | termios.INLCR)
        if not self.device.vt:  # a slow line needs XON and XOFF
            input_flags &= ~termios.IXON
        local_flags &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN)
        special_keys = list(saved_keys)
        special_keys[termios.VMIN] = 1
        special_keys[termios.VTIME] = 0
        # Ctrl-Z comes as a key. As a signal it would stop a parent script first, and the shell
        # would take the terminal before the game had put it back.
        special_keys[termios.VSUSP] = self.no_key
        return [input_flags, output_flags, control_flags, local_flags, *speeds, special_keys]

    def enter(self) -> None:
        self.set_modes(self.game_modes())
        again = self.entered
        self.entered = True
        self.write(entering_text(self.device, again))

    def in_foreground(self) -> bool:
        try:
            return os.tcgetpgrp(STDIN_FD) == os.getpgrp()
        except OSError:  # it is not this process's controlling terminal, so nobody competes
            return True

    def leave(self) -> None:
        self.entered = False
        try:
            self.write(leaving_text(self.device, self.size().height))
        finally:
            if self.in_foreground():
                self.discard_unread()
                self.set_modes(self.saved)

    def discard_unread(self) -> None:
        """The rest of a paste, or a late mouse report, would otherwise reach the shell."""
        end = time.monotonic() + TIME_TO_LEAVE
        while time.monotonic() < end:
            ready, _, _ = select.select([STDIN_FD], [], [], QUIET_INPUT)
            if not ready or not os.read(STDIN_FD, DISCARD_SIZE):
                return

    def suspend(self) -> None:
        self.leave()
        handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        os.kill(0, signal.SIGTSTP)  # the whole job, as the terminal would
        signal.signal(signal.SIGTSTP, handler)
        self.enter()
