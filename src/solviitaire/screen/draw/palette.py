"""The style of every role, in 256 colours, in 16 and in none."""

from __future__ import annotations

from typing import NamedTuple

from solviitaire.base.cards import Card, suit_of
from solviitaire.screen.canvas import Style
from solviitaire.screen.panel import Role

PAINT_LETTERS = "gshwkrb"  # gold, skin, hair, beard, eyes, lips, blue


class Palette(NamedTuple):
    """The style of each role in a frame."""

    felt: Style
    outline: Style
    key: Style
    cursor: Style
    cursor_key: Style
    target_key: Style
    alert: Style
    good: Style
    bar: Style
    bar_dim: Style
    bar_strong: Style
    button: Style
    button_key: Style
    panel: Style
    panel_dim: Style
    panel_strong: Style
    panel_good: Style
    panel_bad: Style
    chosen: Style
    back: Style
    pattern: Style
    stripes: Style  # thin backs take its two colours by turns
    # A card's paper and frame:
    paper: Style  # free to move
    buried: Style  # unable to move now
    held: Style  # picked up
    target: Style  # able to take the cards in hand
    hinted: Style  # pointed out
    mistaken: Style  # moved by a slip
    mistaken_key: Style
    paints: tuple[str, ...]  # for pictures, in the order of PAINT_LETTERS
    inks: tuple[str, ...]  # by suit
    four_inks: tuple[str, ...]  # black pairs with blue, and red with a warm colour

    def ink(self, card: Card, paper: Style) -> Style:
        """The style of a card's name and pips on that paper."""
        return paper._replace(fg=self.inks[suit_of(card)]) if self.inks else paper

    def style_of(self, role: Role) -> Style:
        """The style that a panel names."""
        style: Style = getattr(self, role)
        return style


def indexed(fg: int, bg: int, attrs: str = "") -> Style:
    """A style from two of the terminal's 256 colours, given by their numbers."""
    return Style(f"38;5;{fg}", f"48;5;{bg}", attrs)


def foregrounds(*colours: int) -> tuple[str, ...]:
    return tuple(f"38;5;{colour}" for colour in colours)


RICH_PALETTE = Palette(
    felt=indexed(194, 22),
    outline=indexed(114, 22),
    key=indexed(151, 22),
    cursor=indexed(220, 22),
    cursor_key=indexed(16, 220),
    target_key=indexed(16, 120),
    alert=indexed(228, 22, "1"),
    good=indexed(120, 22, "1"),
    bar=indexed(252, 234),
    bar_dim=indexed(245, 234),
    bar_strong=indexed(221, 234, "1"),
    button=indexed(252, 237),
    button_key=indexed(221, 237),
    panel=indexed(254, 235),
    panel_dim=indexed(246, 235),
    panel_strong=indexed(221, 235, "1"),
    panel_good=indexed(114, 235),
    panel_bad=indexed(203, 235),
    chosen=indexed(16, 151),
    back=indexed(195, 25),
    pattern=indexed(74, 25),
    paper=indexed(247, 231),
    stripes=indexed(32, 25),
    buried=indexed(245, 252),
    held=indexed(130, 221),
    target=indexed(28, 157),
    paints=foregrounds(178, 223, 130, 247, 16, 167, 26),
    hinted=indexed(31, 159),
    mistaken=indexed(124, 224),
    mistaken_key=indexed(231, 160),
    inks=foregrounds(16, 160, 160, 16),
    four_inks=foregrounds(20, 130, 160, 16),
)

# Each bright background follows its plain one, for terminals that have only eight.
BLACK_ON_CYAN = Style("30", "46")
BLACK_ON_GREEN = Style("30", "42")
BLACK_ON_WHITE = Style("30", "47;107")
BLACK_ON_YELLOW = Style("30", "43;103")
BLUE_ON_WHITE = Style("34", "47;107")
GREY_ON_BLACK = Style("37", "40")
YELLOW_ON_BLACK = Style("93", "40")
BASIC_PALETTE = Palette(
    felt=BLACK_ON_GREEN,
    outline=BLACK_ON_GREEN,
    key=BLACK_ON_GREEN,
    cursor=BLACK_ON_GREEN,
    cursor_key=BLACK_ON_YELLOW,
    target_key=Style("30", "46;106"),
    alert=Style("97", "41"),
    good=BLACK_ON_GREEN,
    bar=GREY_ON_BLACK,
    bar_dim=GREY_ON_BLACK,
    bar_strong=YELLOW_ON_BLACK,
    button=GREY_ON_BLACK,
    button_key=YELLOW_ON_BLACK,
    panel=GREY_ON_BLACK,
    panel_dim=Style("36", "40"),
    panel_strong=YELLOW_ON_BLACK,
    panel_good=Style("32", "40"),
    panel_bad=Style("91", "40"),
    chosen=BLACK_ON_GREEN,
    back=Style("37", "44"),
    pattern=Style("36", "44"),
    paper=BLACK_ON_WHITE,
    held=BLACK_ON_YELLOW,
    stripes=Style("36", "44"),
    buried=Style("90", "47"),
    target=Style("32", "47;107"),
    paints=("33", "37", "33", "36", "30", "31", "34"),
    hinted=Style("30", "46;106"),
    mistaken=BLACK_ON_YELLOW,
    mistaken_key=Style("97", "41"),
    inks=("30", "31", "31", "30"),
    four_inks=("34", "35", "31", "30"),
)

PLAIN, BOLD, REVERSE = Style(), Style(attrs="1"), Style(attrs="7")
MONO_PALETTE = Palette(
    felt=PLAIN,
    outline=PLAIN,
    key=PLAIN,
    cursor=BOLD,
    cursor_key=REVERSE,
    target_key=REVERSE,
    alert=BOLD,
    good=BOLD,
    bar=REVERSE,
    bar_dim=REVERSE,
    bar_strong=REVERSE,
    button=PLAIN,
    button_key=BOLD,
    panel=PLAIN,
    panel_dim=PLAIN,
    panel_strong=BOLD,
    panel_good=PLAIN,
    panel_bad=PLAIN,
    chosen=REVERSE,
    back=PLAIN,
    pattern=PLAIN,
    paper=BOLD,
    held=Style(attrs="147"),
    stripes=PLAIN,
    buried=PLAIN,
    target=BOLD,
    paints=(),
    hinted=REVERSE,
    mistaken=Style(attrs="14"),
    mistaken_key=BOLD,
    inks=(),
    four_inks=(),
)
