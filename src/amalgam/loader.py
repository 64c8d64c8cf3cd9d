"""Modules that are compiled when they are first needed.

Python compiles all of a script at every start, and holds its syntax tree to the end. So the
modules that the first frame can do without are kept in quotes, and the rest call them through
stand-ins. `build.py --flat` renders the same code with nothing in quotes.
"""

from __future__ import annotations

import sys

WAITING: dict[str, tuple[str, int, str]] = {}


def keep_for_later(module: str, text: str) -> None:
    caller = sys._getframe(1)  # so that a traceback shows the right lines
    WAITING[module] = caller.f_code.co_filename, caller.f_lineno, text


def require(module: str) -> None:
    if module in WAITING:
        path, line, text = WAITING[module]
        exec(compile("\n" * (line - 1) + text, path, "exec"), globals())
        del WAITING[module]
