"""What the terminal can do, judged from the environment."""

from __future__ import annotations

import os
from typing import NamedTuple

from solviitaire.base.environment import ON_WINDOWS, locale_is_utf8, terminal_model

# A terminal whose TERM contains one of these has 256 colours.
RICH_TERMINALS = (
    "256color",
    "direct",
    "tmux",
    "kitty",
    "alacritty",
    "foot",
    "wezterm",
    "ghostty",
    "nsterm",
    "iterm",
    "ms-terminal",
    "mintty",
)
DEC_MODEL_PREFIXES = ("vt1", "vt2", "vt3", "vt4", "vt51", "vt52")


class Device(NamedTuple):
    """What a terminal can do. The defaults are those of a modern one."""

    vt: bool = False  # a DEC terminal: 7 bits, a slow line, no mouse and no alternate screen
    unicode: bool = True
    console: bool = False  # Linux's own, whose fonts may draw every suit as a diamond
    colours: int = 256  # 0, 16 or 256
    mouse: bool = True
    erases_in_colour: bool = True


def detect_device(colour: str, mouse: bool, vt: bool) -> Device:
    """The terminal that the environment describes, as far as the options allow.

    `colour` is the value of --color, `mouse` allows the mouse, and `vt` forces a DEC terminal.
    """
    term = os.environ.get("TERM", "").lower()
    console = terminal_model() == "linux"
    vt = vt or terminal_model().startswith(DEC_MODEL_PREFIXES)
    is_emulator = not vt and not console
    is_rich = ON_WINDOWS or term == "xterm" or any(name in term for name in RICH_TERMINALS)
    colours = 256 if is_rich or (is_emulator and os.environ.get("COLORTERM")) else 16
    if colour == "never" or (colour == "auto" and (vt or os.environ.get("NO_COLOR"))):
        colours = 0
    return Device(
        vt=vt,
        unicode=not vt and locale_is_utf8(),
        console=console,
        colours=colours,
        mouse=mouse and is_emulator,
        erases_in_colour=not term.startswith("screen"),
    )
