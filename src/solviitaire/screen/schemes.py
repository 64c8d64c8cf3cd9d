"""How cards look, as data. A scheme is one or more cuts, the largest first.

A card's lines are format strings. They may use `s` (suit), `r` (rank), `n` (rank, then suit),
`g` (glyph) and `p[i]` (a row of pips). Backs and places may use `m`, a count or a mark.
"""

from __future__ import annotations

from typing import Literal, NamedTuple

from solviitaire.base.cards import SUIT_SYMBOLS, SUITS
from solviitaire.screen.artwork import (
    ACE_PICTURES,
    COURTS,
    FIVE_ROWS_OF_PIPS,
    GRAND_COURTS,
    ONE_PIP,
    SEVEN_ROWS_OF_PIPS,
    SMALL_COURTS,
    THREE_ROWS_OF_PIPS,
)


class Marks(NamedTuple):
    """The characters that go with a cut, apart from its cards."""

    suits: str
    frame: str  # the corners from the upper left clockwise, then level and upright
    cursor: str  # to the left and right of a card
    up: str
    down: str
    again: str
    endless: str
    unicode: bool = False

    @property
    def level(self) -> str:
        """The frame's horizontal line."""
        return self.frame[-2]


# Solid cards have no frame, their piles keep one pitch, and their backs are thin.
PainterName = Literal["framed", "solid"]
TALL_CARD = 5  # lines; a card with more has room for an ace's picture, and for two lines to show


class Cut(NamedTuple):
    """One size of a scheme's cards."""

    grid: int  # the pitch of the columns
    overlap: int  # the lines that a covered card shows
    room: int  # the rows of tableau with which it is comfortable
    marks: Marks
    face: tuple[str, ...]
    edge: str  # a face squeezed into one line
    back: tuple[str, ...]
    place: tuple[str, ...]
    strip: str  # one line that stands for several cards
    pips: tuple[str, ...] = ()  # for each rank, rows parted by `/`, with `*` for the suit
    ruled: bool = False  # it has no frame, so an underline parts the cards
    painter: PainterName = "framed"  # how its cards are stacked and drawn
    stretch: int = 0  # how much the grid may grow to use a wide window
    courts: str = ""  # pictures, which take the place of pips
    aces: str = ""

    @property
    def width(self) -> int:
        """The columns of a card."""
        return len(self.strip.format(m=""))

    @property
    def height(self) -> int:
        """The lines of a whole card."""
        return len(self.face)


UNICODE_MARKS = Marks(SUIT_SYMBOLS, "╭╮╯╰─│", "▐▌", "▲", "▼", "↻", "∞", unicode=True)
# Only characters that the fonts of Windows' console have too.
SOLID_MARKS = UNICODE_MARKS._replace(frame="┌┐┘└─│", again="O")
ASCII_MARKS = Marks(SUITS, "++++-|", "><", "^", "v", "O", "any")
DEC_MARKS = ASCII_MARKS._replace(frame="┌┐┘└─│")


def framed(marks: Marks, width: int, *inside: str) -> tuple[str, ...]:
    """The lines of a frame round these rows, which are `width` columns wide."""
    upper_left, upper_right, lower_right, lower_left, level, upright = list(marks.frame)
    return (
        upper_left + level * width + upper_right,
        *(upright + row + upright for row in inside),
        lower_left + level * width + lower_right,
    )


def large_cut(width: int, grid: int, room: int, pips: tuple[str, ...]) -> Cut:
    """A framed card with pips. `width` is that of its inside."""
    rows = pips[0].count("/") + 1
    weave = ["╳" * width] * (rows // 2 + 1)
    blank = [" " * width] * len(weave)
    middle = (f"{{p[{row}]:^{width}}}" for row in range(rows))
    return Cut(
        grid=grid,
        overlap=2,
        room=room,
        marks=UNICODE_MARKS,
        face=framed(
            UNICODE_MARKS, width, f"{{n:<{width - 1}}}{{s}}", *middle, f"{{s}}{{n:>{width - 1}}}"
        ),
        edge=f"╭{{n:─<{width}}}╮",
        back=framed(UNICODE_MARKS, width, *weave, f"{{m:╳^{width}}}", *weave),
        place=framed(UNICODE_MARKS, width, *blank, f"{{m:^{width}}}", *blank),
        strip=f"╭{{m:─^{width}}}╮",
        pips=pips,
    )


def solid_cut(
    width: int, height: int, room: int, pips: tuple[str, ...] = (), courts: str = ""
) -> Cut:
    """A solid card of that size, with any pips and court pictures."""
    name = "{n:>3}" + " " * (width - 3)
    blank = " " * width
    if pips:
        middle = [f"{{p[{row}]:^{width}}}" for row in range(height - 2)]
        face = (name, *middle, " " * (width - 3) + "{n:<3}")
        # At 80x24 a weave would cost too many bytes a draw.
        thread = "░" if height > TALL_CARD else " "
        weave = [thread * (width - 2)] * (height - 2)
        weave[len(weave) // 2] = f"{{m:{thread}^{width - 2}}}"
        back = framed(SOLID_MARKS, width - 2, *weave)
    else:
        face = (name, *[blank] * (height - 2), f"{{s:^{width}}}")
        back = (blank, f"{{m:^{width}}}", blank, blank)[:height]
    inside = [" " * (width - 2)] * (height - 2)
    if inside:
        inside[len(inside) // 2] = f"{{m:^{width - 2}}}"
    return Cut(
        grid=width + 1,
        overlap=2 if height > TALL_CARD else 1,
        room=room,
        marks=SOLID_MARKS,
        face=face,
        edge=name,
        back=back,
        place=framed(SOLID_MARKS, width - 2, *inside) if inside else ("┌{m:─^1}┐", "└─┘"),
        strip=f"{{m:^{width}}}",
        pips=pips,
        painter="solid",
        stretch=width // 3,
        courts=courts,
        aces=ACE_PICTURES if height > TALL_CARD else "",
    )


SOLID_CUTS = (
    solid_cut(13, 9, 24, SEVEN_ROWS_OF_PIPS, GRAND_COURTS),
    solid_cut(11, 7, 19, FIVE_ROWS_OF_PIPS, COURTS),
    solid_cut(9, 5, 13, THREE_ROWS_OF_PIPS, SMALL_COURTS),
    solid_cut(7, 5, 12, ONE_PIP, SMALL_COURTS),
    # Each narrow width has a tall card too, for a phone's window.
    solid_cut(5, 5, 16, ONE_PIP, SMALL_COURTS)._replace(overlap=2),
    solid_cut(5, 3, 8),
    solid_cut(4, 4, 16)._replace(overlap=2),
    solid_cut(4, 3, 7),
    solid_cut(3, 4, 16)._replace(overlap=2),
    solid_cut(3, 2, 5),
)
GRAND_CUT = large_cut(9, grid=13, room=27, pips=FIVE_ROWS_OF_PIPS)
LARGE_CUT = large_cut(7, grid=11, room=20, pips=THREE_ROWS_OF_PIPS)

BOX_CUT = Cut(
    grid=7,
    overlap=2,
    room=10,
    marks=UNICODE_MARKS,
    face=framed(UNICODE_MARKS, 3, "{s}{r:>2}", " {s} "),
    edge="╭{s}{r:>2}╮",
    back=framed(UNICODE_MARKS, 3, "╳╳╳", "{m:╳^3}"),
    place=framed(UNICODE_MARKS, 3, "{m:^3}", "   "),
    strip="╭{m:─^3}╮",
)
SMALL_CUT = Cut(
    grid=4,
    overlap=1,
    room=5,
    marks=UNICODE_MARKS,
    face=("{s}{r:>2}", "  {s}"),
    edge="{s}{r:>2}",
    back=("╳╳╳", "{m:╳^3}"),
    place=("╭{m:─^1}╮", "╰─╯"),
    strip="{m:^3}",
    ruled=True,
)
GLYPH_CUT = Cut(
    grid=2,
    overlap=1,
    room=5,
    marks=UNICODE_MARKS,
    face=("{g}",),
    edge="{g}",
    back=("\U0001f0a0",),
    place=("{m:·^1}",),
    strip="{m:^1.1}",
)


def lettered_cuts(marks: Marks, weave: str) -> tuple[Cut, Cut]:
    """A box and a narrow cut, for terminals without suit symbols."""
    left, right, _, _, level, _ = list(marks.frame)
    back = (weave * 3, f"{{m:{weave}^3}}")
    box = BOX_CUT._replace(
        marks=marks,
        face=framed(marks, 3, "{n:<3}", "   "),
        edge=f"{left}{{n:<3}}{right}",
        back=framed(marks, 3, *back),
        place=framed(marks, 3, "{m:^3}", "   "),
        strip=f"{left}{{m:{level}^3}}{right}",
    )
    narrow = SMALL_CUT._replace(
        marks=marks, face=("{n:>3}", "   "), edge="{n:>3}", back=back, place=("[{m:^1}]", "[_]")
    )
    return box, narrow


SCREEN_SCHEMES: dict[str, tuple[Cut, ...]] = {
    "solid": SOLID_CUTS,
    "large": (GRAND_CUT, LARGE_CUT),
    "box": (BOX_CUT,),
    "small": (SMALL_CUT,),
    "glyph": (GLYPH_CUT,),
    "ascii": lettered_cuts(ASCII_MARKS, "#"),
    "vt220": lettered_cuts(DEC_MARKS, "▒"),
}
