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
    """TERM, less a maker's prefix and any variant after a dash."""
    return os.environ.get("TERM", "").removeprefix("dec-").partition("-")[0]


def locale_is_utf8() -> bool:
    """As the player set it. Python replaces the C locale with a UTF-8 one, but tmux and screen
    do not. It leaves two traces of that: its UTF-8 mode, and a value in LC_CTYPE."""
    if ON_WINDOWS:  # its console is written to in Unicode, whatever the locale
        return True
    replaced = sys.flags.utf8_mode and os.environ.get("LC_CTYPE") in COERCED_LOCALES
    by_lang = replaced and not os.environ.get("LC_ALL")
    name = os.environ.get("LANG", "") if by_lang else locale.nl_langinfo(locale.CODESET)
    return "utf8" in name.lower().replace("-", "")
