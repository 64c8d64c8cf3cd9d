"""What the terminal can do, judged from the environment."""

from __future__ import annotations

import os
from typing import NamedTuple

from solviitaire.base.environment import ON_WINDOWS, locale_is_utf8, terminal_model

RICH_TERMINALS = (
    *("256color", "direct", "tmux", "kitty", "alacritty", "foot", "wezterm", "ghostty"),
    *("nsterm", "iterm", "ms-terminal", "mintty"),
)


class Device(NamedTuple):
    vt: bool = False  # a DEC terminal: 7 bits, a slow line, no mouse and no alternate screen
    unicode: bool = True
    console: bool = False  # Linux's own, whose fonts may draw every suit as a diamond
    colours: int = 256  # 0, 16 or 256
    mouse: bool = True
    erases_in_colour: bool = True


def detect_device(colour: str, mouse: bool, vt: bool) -> Device:
    term, console = os.environ.get("TERM", "").lower(), terminal_model() == "linux"
    vt = vt or terminal_model().startswith(("vt1", "vt2", "vt3", "vt4", "vt51", "vt52"))
    plain = colour == "never" or (colour == "auto" and (vt or os.environ.get("NO_COLOR")))
    rich = (
        ON_WINDOWS
        or term == "xterm"
        or any(name in term for name in RICH_TERMINALS)
        or (not vt and not console and os.environ.get("COLORTERM"))
    )
    return Device(
        vt=vt,
        unicode=not vt and locale_is_utf8(),
        console=console,
        colours=0 if plain else 256 if rich else 16,
        mouse=mouse and not vt and not console,
        erases_in_colour=not term.startswith("screen"),
    )
