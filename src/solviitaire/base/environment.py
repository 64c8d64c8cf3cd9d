"""What the environment says about the terminal."""

from __future__ import annotations

import locale
import os
import sys

ON_WINDOWS = os.name == "nt"
PRINTING_TERMINALS = ("", "dumb", "unknown", "tty33", "tty37", "tty43", "la36", "la120", "lpr")
PRE_ANSI_TERMINALS = ("vt50", "vt50h", "vt52", "vt55", "adm3", "adm3a", "glasstty", "h19", "wy50")
COERCED_LOCALES = ("C.UTF-8", "C.utf8", "UTF-8")


def terminal_model() -> str:
    """The model of terminal that TERM names: `vt100` for `dec-vt100-am`."""
    return os.environ.get("TERM", "").removeprefix("dec-").partition("-")[0]


def python_replaced_locale() -> bool:
    """Whether Python has put a UTF-8 locale in place of the C locale.

    That leaves two traces: its UTF-8 mode, and a value in LC_CTYPE.
    """
    return bool(sys.flags.utf8_mode) and os.environ.get("LC_CTYPE") in COERCED_LOCALES


def locale_is_utf8() -> bool:
    """Whether the locale that the player set is a UTF-8 one.

    One that Python chose does not count, because tmux and screen still go by the player's.
    """
    if ON_WINDOWS:  # its console is written to in Unicode, whatever the locale
        return True
    if python_replaced_locale() and not os.environ.get("LC_ALL"):
        name = os.environ.get("LANG", "")
    else:
        name = locale.nl_langinfo(locale.CODESET)
    return "utf8" in name.lower().replace("-", "")
