"""What the terminal can do, judged from the environment."""

from __future__ import annotations

import locale
import os
import re
from typing import NamedTuple

DEC_TERMINAL = re.compile(r"(dec-)?vt[1-5]\d\d")
RICH_TERMINAL = re.compile(
    r"^xterm$|tmux|256color|direct|truecolor|kitty|alacritty|foot|wezterm|ghostty|contour"
)


class Device(NamedTuple):
    vt: bool = False  # a DEC terminal: 7 bits, a slow line, no mouse and no alternate screen
    unicode: bool = True
    console: bool = False  # Linux's own, whose fonts may draw every suit as a diamond
    colours: int = 256  # 0, 16 or 256
    mouse: bool = True
    erases_in_colour: bool = True


def detect_device(colour: str, mouse: bool, vt: bool) -> Device:
    term = os.environ.get("TERM", "")
    vt = vt or bool(DEC_TERMINAL.match(term))
    plain = colour == "never" or (colour == "auto" and (vt or os.environ.get("NO_COLOR")))
    rich = not vt and (RICH_TERMINAL.search(term) or os.environ.get("COLORTERM"))
    return Device(
        vt=vt,
        # Not sys.stdout's encoding, which Python sets to UTF-8 even under LC_ALL=C.
        unicode=not vt and locale.nl_langinfo(locale.CODESET).upper() == "UTF-8",
        console=term.startswith("linux"),
        colours=0 if plain else 256 if rich else 16,
        mouse=mouse and not vt,
        erases_in_colour=not term.startswith("screen"),
    )
