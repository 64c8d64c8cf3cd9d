"""Waits for keys, the mouse and signals, and makes events of them."""

from __future__ import annotations

import os
import select
import signal
import sys
import time

from solviitaire.screen.events import Decoder, Event
from solviitaire.screen.terminal import Terminal


class Listener:
    def __init__(self, terminal: Terminal) -> None:
        self.terminal = terminal
        self.decoder = Decoder()
        self.heard = 0.0  # when input last came

    def read(self, timeout: float | None) -> list[Event]:
        """Wait for events, which include "suspend" and "redraw". Raises SystemExit to end."""
        allowed = self.decoder.wait
        if allowed:
            wait = max(0, self.heard + allowed - time.monotonic())
            timeout = wait if timeout is None else min(wait, timeout)
        signals = self.terminal.signals
        ready = select.select([0, signals], [], [], timeout)[0]
        if signals in ready:
            return [self.signal_event(number) for number in os.read(signals, 64)]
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
            self.terminal.enter()
        return "suspend" if number == signal.SIGTSTP else "redraw"
