"""Themes, as data. Each is the green palette with other styles for some of its roles.

A theme has one palette for a terminal of 256 colours, and one for a terminal of 16.
"""

from __future__ import annotations

from solviitaire.screen.canvas import SGR_BOLD, Style
from solviitaire.screen.draw.palette import (
    BASIC_PALETTE,
    BLACK_ON_CYAN,
    BLACK_ON_WHITE,
    BLUE_ON_WHITE,
    BOLD,
    GREY_ON_BLACK,
    MONO_PALETTE,
    PLAIN,
    RICH_PALETTE,
    YELLOW_ON_BLACK,
    Palette,
    indexed,
)

DARK_THEME = {
    256: RICH_PALETTE._replace(
        felt=indexed(252, 233),
        outline=indexed(242, 233),
        key=indexed(248, 233),
        cursor=indexed(220, 233),
        alert=indexed(228, 233, SGR_BOLD),
        good=indexed(120, 233, SGR_BOLD),
        bar=indexed(252, 236),
        bar_dim=indexed(248, 236),
        bar_strong=indexed(221, 236, SGR_BOLD),
        button=indexed(254, 239),
        button_key=indexed(221, 239),
        back=indexed(153, 24),
        pattern=indexed(74, 24),
        stripes=indexed(31, 24),
        paper=indexed(244, 255),
    ),
    16: BASIC_PALETTE._replace(
        felt=GREY_ON_BLACK,
        outline=GREY_ON_BLACK,
        key=GREY_ON_BLACK,
        cursor=YELLOW_ON_BLACK,
        good=Style("32", "40"),
    ),
}

LIGHT_THEME = {
    256: RICH_PALETTE._replace(
        felt=indexed(234, 187),
        outline=indexed(94, 187),
        key=indexed(237, 187),
        cursor=indexed(94, 187),
        alert=indexed(88, 187, SGR_BOLD),
        good=indexed(22, 187, SGR_BOLD),
        bar=indexed(235, 255),
        bar_dim=indexed(241, 255),
        bar_strong=indexed(25, 255, SGR_BOLD),
        button=indexed(235, 252),
        button_key=indexed(19, 252),
        panel=indexed(234, 255),
        panel_dim=indexed(241, 255),
        panel_strong=indexed(25, 255, SGR_BOLD),
        panel_good=indexed(22, 255),
        panel_bad=indexed(124, 255),
        buried=indexed(245, 253),  # paler, to stand out from this felt
    ),
    16: BASIC_PALETTE._replace(
        felt=BLACK_ON_CYAN,
        outline=BLACK_ON_CYAN,
        key=BLACK_ON_CYAN,
        cursor=BLACK_ON_CYAN,
        good=BLACK_ON_CYAN,
        target_key=Style("30", "42;102"),
        bar=BLACK_ON_WHITE,
        bar_dim=BLACK_ON_WHITE,
        bar_strong=BLUE_ON_WHITE,
        button=Style("30", "47"),
        button_key=Style("34", "47"),
        panel=BLACK_ON_WHITE,
        panel_dim=BLACK_ON_WHITE,
        panel_strong=BLUE_ON_WHITE,
        panel_good=BLUE_ON_WHITE,
        panel_bad=Style("31", "47;107"),
    ),
}


def on_own_background(palette: Palette, cursor: str) -> Palette:
    """A palette whose felt, and all that is written on it, have the terminal's own colours."""
    return palette._replace(
        felt=PLAIN, outline=PLAIN, key=PLAIN, cursor=Style(cursor), alert=BOLD, good=BOLD
    )


# The background may be white, so no card is. The cursor is amber, which shows on black and white.
TERMINAL_THEME = {
    256: on_own_background(RICH_PALETTE, "38;5;214")._replace(paper=DARK_THEME[256].paper),
    16: on_own_background(BASIC_PALETTE, "33"),
}

THEMES = {
    "green": {256: RICH_PALETTE, 16: BASIC_PALETTE},
    "dark": DARK_THEME,
    "light": LIGHT_THEME,
    "terminal": TERMINAL_THEME,
}


def choose_palette(theme: str, colours: int, four_colour: bool) -> Palette:
    """A theme's palette for a terminal with so many colours. With none, all themes are alike."""
    palette = THEMES[theme][colours] if colours else MONO_PALETTE
    return palette._replace(inks=palette.four_inks) if four_colour else palette
