"""Where line mode's lines come from: a person at a terminal, or a script."""

from __future__ import annotations

import contextlib
import io
import os
import select
import signal
import sys

from solviitaire.base.environment import PRINTING_TERMINALS, terminal_model
from solviitaire.base.errors import Refusal

MAX_LINE = 2**20


class Keyboard:
    def __init__(self) -> None:
        self.at_terminal = sys.stdin.isatty()
        self.interrupted = False  # Ctrl-C came while a command ran
        self.overlong = False  # the rest of a refused line is still to come
        self.met_nul = False
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(
                encoding=None if self.at_terminal else "utf-8-sig", errors="replace", newline=None
            )
        if self.at_terminal and terminal_model() not in PRINTING_TERMINALS:
            with contextlib.suppress(ImportError):
                import readline  # importing it gives `input` editing and history

                readline.parse_and_bind("set enable-meta-key off")  # it would send an escape

    def read_line(self, prompt: str) -> str:
        """Raises EOFError at the end, KeyboardInterrupt for Ctrl-C, and Refusal."""
        line = self.read_typed(prompt) if self.at_terminal else self.read_scripted(prompt)
        if len(line) > MAX_LINE:
            raise Refusal("the line is too long: the limit is 1 MB")
        if "\0" in line and self.met_nul:  # each line of a UTF-16 file would get the message
            return "#"
        if "\0" in line:
            self.met_nul = True
            raise Refusal("the line is not UTF-8 text; is the file UTF-16?")
        return line

    def read_typed(self, prompt: str) -> str:
        # Ctrl-C may break into the wait, but not into a move or its saving.
        self.interrupted = False
        signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            return input(prompt)
        except OSError:  # the terminal has hung up
            raise EOFError from None
        finally:
            signal.signal(signal.SIGINT, lambda *_: setattr(self, "interrupted", True))

    def read_scripted(self, prompt: str) -> str:
        print(prompt, end="", flush=True)
        while True:
            line = sys.stdin.readline(MAX_LINE + 1)
            if not line:
                raise EOFError
            skip, self.overlong = self.overlong, not line.endswith("\n")
            if not skip:
                return line.rstrip("\n")

    def discard_unread(self) -> None:
        """What was typed or pasted after `q` would otherwise reach the shell."""
        with contextlib.suppress(OSError):
            while self.line_waiting(0.02) and os.read(0, 65536):
                pass

    def line_waiting(self, wait: float = 0) -> bool:
        """Windows cannot tell, so there a search runs to its end."""
        return self.at_terminal and os.name == "posix" and bool(select.select([0], [], [], wait)[0])
