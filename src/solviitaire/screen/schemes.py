"""How cards look, as data. A scheme is one or more designs, the largest first.

A card's lines are format strings. They may use `s` (suit), `r` (rank), `n` (rank, then suit),
`g` (glyph) and `p[i]` (a row of pips). Backs and places may use `m`, a count or a mark.
"""

from __future__ import annotations

from typing import NamedTuple

from solviitaire.base.cards import SUIT_SYMBOLS, SUITS
from solviitaire.screen.artwork import (
    COURTS,
    FIVE_ROWS_OF_PIPS,
    GRAND_COURTS,
    NARROW_COURTS,
    ONE_PIP,
    SEVEN_ROWS_OF_PIPS,
    SMALL_COURTS,
    THREE_ROWS_OF_PIPS,
)


class Marks(NamedTuple):
    """The characters that go with a design, apart from its cards."""

    suits: str
    frame: str  # the corners from the upper left clockwise, then level and upright
    cursor: str  # to the left and right of a card
    up: str
    down: str
    again: str  # on an empty stock that can be redealt
    endless: str  # the count of unlimited redeals
    unicode: bool = False


TALL_CARD = 5  # lines; a card with more has room for an ace's picture, and for a weave
NARROW_CARD = 5  # columns; only a card with no more may touch the edge, rather than shrink
ROOMY_TABLEAU = 16  # rows; a solid design that wants so many shows two lines of a covered card


class CardDesign(NamedTuple):
    """One size of a scheme's cards."""

    width: int  # of a card
    column_pitch: int  # from the left of one pile to the left of the next
    covered_lines: int  # the lines that a covered card shows
    rows_wanted: int  # of tableau; with fewer, a smaller design is better
    marks: Marks
    face: tuple[str, ...]
    squeezed: str  # a face in one line
    back: tuple[str, ...]
    place: tuple[str, ...]
    strip: str  # one line that stands for several cards
    pips: tuple[str, ...] = ()  # for each rank, rows parted by `/`, with `*` for the suit
    ruled: bool = False  # it has no frame, so an underline parts the cards
    is_solid: bool = False  # a block of paper, which draw/solid.py paints
    stretch: int = 0  # how much the column_pitch may grow to use a wide window
    margins: int = 0  # the columns beside the table that it must leave free
    courts: str = ""  # pictures, which take the place of pips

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


def filled_frame(marks: Marks, width: int, height: int, fill: str = " ") -> tuple[str, ...]:
    """A back or an empty place of that size, with its mark in the middle."""
    rows = [fill * (width - 2)] * (height - 2)
    rows[len(rows) // 2] = f"{{m:{fill}^{width - 2}}}"
    return framed(marks, width - 2, *rows)


def pip_rows(width: int, count: int) -> list[str]:
    return [f"{{p[{row}]:^{width}}}" for row in range(count)]


def large_design(width: int, height: int, rows_wanted: int, pips: tuple[str, ...]) -> CardDesign:
    """A framed card of that size, with pips."""
    inside = width - 2
    upper_name, lower_name = f"{{n:<{inside - 1}}}{{s}}", f"{{s}}{{n:>{inside - 1}}}"
    return CardDesign(
        width=width,
        column_pitch=width + 2,
        covered_lines=2,
        rows_wanted=rows_wanted,
        marks=UNICODE_MARKS,
        face=framed(UNICODE_MARKS, inside, upper_name, *pip_rows(inside, height - 4), lower_name),
        squeezed=f"╭{{n:─<{inside}}}╮",
        back=filled_frame(UNICODE_MARKS, width, height, "╳"),
        place=filled_frame(UNICODE_MARKS, width, height),
        strip=f"╭{{m:─^{inside}}}╮",
        pips=pips,
    )


def solid_design(
    width: int, height: int, rows_wanted: int, pips: tuple[str, ...] = (), courts: str = ""
) -> CardDesign:
    """A solid card of that size, with any pips and court pictures."""
    blank, strip = " " * width, f"{{m:^{width}}}"
    name = "{n:>3}" + blank[3:]
    if pips:
        face = (name, *pip_rows(width, height - 2), blank[3:] + "{n:<3}")
        # At 80x24 a weave would cost too many bytes a draw.
        back = filled_frame(SOLID_MARKS, width, height, "░" if height > TALL_CARD else " ")
    else:
        face = (name, *[blank] * (height - 2), f"{{s:^{width}}}")
        back = (blank, strip, blank, blank)[:height]
    return CardDesign(
        width=width,
        column_pitch=width + 1,
        covered_lines=2 if rows_wanted >= ROOMY_TABLEAU else 1,
        rows_wanted=rows_wanted,
        marks=SOLID_MARKS,
        face=face,
        squeezed=name,
        back=back,
        place=filled_frame(SOLID_MARKS, width, height) if height > 2 else ("┌{m:─^1}┐", "└─┘"),
        strip=strip,
        pips=pips,
        is_solid=True,
        stretch=width // 3,
        margins=2 if width > NARROW_CARD else 0,
        courts=courts,
    )


SOLID_DESIGNS = (
    solid_design(13, 9, 24, SEVEN_ROWS_OF_PIPS, GRAND_COURTS),
    solid_design(11, 7, 19, FIVE_ROWS_OF_PIPS, COURTS),
    # This and the 6x5 are for ten piles in 120 and 80 columns, where the card above would touch.
    solid_design(9, 7, 19, FIVE_ROWS_OF_PIPS, COURTS)._replace(column_pitch=12),
    solid_design(9, 5, 13, THREE_ROWS_OF_PIPS, SMALL_COURTS),
    solid_design(7, 5, 12, ONE_PIP, SMALL_COURTS),
    solid_design(6, 5, 12, ONE_PIP, NARROW_COURTS)._replace(column_pitch=8),
    # Each narrow width has a tall card too, for a phone's window.
    solid_design(5, 5, 16, ONE_PIP, SMALL_COURTS),
    solid_design(5, 3, 8),
    solid_design(4, 4, 16),
    solid_design(4, 3, 7),
    solid_design(3, 4, 16),
    solid_design(3, 2, 5),
)
LARGE_DESIGNS = (
    large_design(11, 9, 27, FIVE_ROWS_OF_PIPS),
    large_design(9, 7, 20, THREE_ROWS_OF_PIPS),
)


def box_design(marks: Marks, name: str, squeezed_name: str, pip: str, weave: str) -> CardDesign:
    """A framed card of 5x4. The name and the pip are its two rows, and the weave fills its back."""
    left, right, _, _, level, _ = list(marks.frame)
    return CardDesign(
        width=5,
        column_pitch=7,
        covered_lines=2,
        rows_wanted=10,
        marks=marks,
        face=framed(marks, 3, name, pip),
        squeezed=left + squeezed_name + right,
        back=filled_frame(marks, 5, 4, weave),
        place=framed(marks, 3, "{m:^3}", "   "),
        strip=f"{left}{{m:{level}^3}}{right}",
    )


BOX_CUT = box_design(UNICODE_MARKS, "{s}{r:>2}", "{s}{r:>2}", " {s} ", "╳")
SMALL_CUT = CardDesign(
    width=3,
    column_pitch=4,
    covered_lines=1,
    rows_wanted=5,
    marks=UNICODE_MARKS,
    face=("{s}{r:>2}", "  {s}"),
    squeezed="{s}{r:>2}",
    back=("╳╳╳", "{m:╳^3}"),
    place=("╭{m:─^1}╮", "╰─╯"),
    strip="{m:^3}",
    ruled=True,
)
GLYPH_DESIGN = CardDesign(
    width=1,
    column_pitch=2,
    covered_lines=1,
    rows_wanted=5,
    marks=UNICODE_MARKS,
    face=("{g}",),
    squeezed="{g}",
    back=("\U0001f0a0",),
    place=("{m:·^1}",),
    strip="{m:^1.1}",
)


def lettered_designs(marks: Marks, weave: str) -> tuple[CardDesign, CardDesign]:
    """A box and a narrow design, for terminals without suit symbols."""
    *_, level, _ = list(marks.frame)
    box = box_design(marks, "{n:<3}", f"{{n:{level}<3}}", "   ", weave)
    narrow = SMALL_CUT._replace(
        marks=marks,
        face=("{n:>3}", "   "),
        squeezed="{n:>3}",
        back=(weave * 3, f"{{m:{weave}^3}}"),
        place=("[{m:^1}]", "[_]"),
    )
    return box, narrow


SCREEN_SCHEMES: dict[str, tuple[CardDesign, ...]] = {
    "solid": SOLID_DESIGNS,
    "large": LARGE_DESIGNS,
    "box": (BOX_CUT,),
    "small": (SMALL_CUT,),
    "glyph": (GLYPH_DESIGN,),
    "ascii": lettered_designs(ASCII_MARKS, "#"),
    "vt220": lettered_designs(DEC_MARKS, "▒"),
}
