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


def locale_was_replaced() -> bool:
    """Whether Python has put a UTF-8 locale in place of C, which tmux and screen do not do.

    It then turns its UTF-8 mode on unasked. From Python 3.15 that is always on, and tells nothing.
    """
    asked = "utf8" in sys._xoptions or "PYTHONUTF8" in os.environ or sys.version_info >= (3, 15)
    return bool(sys.flags.utf8_mode) and not asked


def locale_is_utf8() -> bool:
    """Whether the locale that the player has set is a UTF-8 one."""
    if ON_WINDOWS:  # its console is written to in Unicode, whatever the locale
        return True
    if locale_was_replaced():
        name = os.environ.get("LC_ALL") or os.environ.get("LANG", "")
    elif sys.version_info >= (3, 11):
        name = locale.getencoding()
    else:  # the locale's name, which ends in its encoding
        name = locale.setlocale(locale.LC_CTYPE)
    return "utf8" in name.lower().replace("-", "")
