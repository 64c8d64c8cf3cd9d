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
STDIN = 0  # its file descriptor
PASTE_GAP_SECONDS = 0.02  # the longest pause that is expected inside a paste
DISCARD_BYTES = 65536  # how much unread input is dropped at a time


class Keyboard:
    """Standard input, a line at a time."""

    def __init__(self) -> None:
        self.at_terminal = sys.stdin.isatty()
        self.interrupted = False  # Ctrl-C came while a command ran
        self.overlong = False  # the rest of a refused line is still to come
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline=None)
        if self.at_terminal and terminal_model() not in PRINTING_TERMINALS:
            with contextlib.suppress(ImportError):
                import readline  # importing it gives `input` editing and history

                readline.parse_and_bind("set enable-meta-key off")  # it would send an escape

    def read_line(self, prompt: str) -> str:
        """Show the prompt and return the next line, without its ending.

        Raises EOFError at the end, KeyboardInterrupt for Ctrl-C, and Refusal for a bad line.
        """
        line = self.read_typed(prompt) if self.at_terminal else self.read_scripted(prompt)
        if len(line) > MAX_LINE:
            raise Refusal("the line is too long: the limit is 1 MB")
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
            signal.signal(signal.SIGINT, self.note_interrupt)

    def note_interrupt(self, signal_number: int, frame: object) -> None:
        self.interrupted = True

    def read_scripted(self, prompt: str) -> str:
        print(prompt, end="", flush=True)
        while True:
            line = sys.stdin.readline(MAX_LINE + 1)
            if not line:
                raise EOFError
            continues_refused_line = self.overlong
            self.overlong = not line.endswith("\n")
            if not continues_refused_line:
                return line.rstrip("\n")

    def discard_unread(self) -> None:
        """Drop what was typed or pasted after `q`, which would otherwise reach the shell."""
        with contextlib.suppress(OSError):
            while self.line_waiting(PASTE_GAP_SECONDS):
                if not os.read(STDIN, DISCARD_BYTES):
                    break

    def line_waiting(self, seconds: float = 0) -> bool:
        """Whether a person has typed ahead, or does so within this time. Windows cannot tell."""
        if not self.at_terminal or os.name != "posix":
            return False
        readable, _, _ = select.select([STDIN], [], [], seconds)
        return bool(readable)
