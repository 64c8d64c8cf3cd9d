"""What the environment says about the terminal."""

from __future__ import annotations

import locale
import os
import sys

ON_WINDOWS = os.name == "nt"
PRINTING_TERMINALS = ("", "dumb", "unknown", "tty33", "tty37", "tty43", "la36", "la120", "lpr")
PRE_ANSI_TERMINALS = ("vt50", "vt50h", "vt52", "vt55", "adm3", "adm3a", "glasstty", "h19", "wy50")


def terminal_model() -> str:
    """The model of terminal that TERM names: `vt100` for `dec-vt100-am`."""
    return os.environ.get("TERM", "").removeprefix("dec-").partition("-")[0]


def locale_is_utf8() -> bool:
    """Whether the locale is a UTF-8 one. Python's own UTF-8 mode says nothing of the terminal."""
    if ON_WINDOWS:  # its console is written to in Unicode, whatever the locale
        return True
    if sys.version_info >= (3, 11):
        name = locale.getencoding()
    else:  # the locale's name, which ends in its encoding
        name = locale.setlocale(locale.LC_CTYPE)
    return "utf8" in name.lower().replace("-", "")
