"""Which size of card suits the window, and how its rows are shared out."""

from __future__ import annotations

from typing import NamedTuple

from solviitaire.base.cards import Pile, count_face_down
from solviitaire.games.game import Game
from solviitaire.screen.canvas import Size
from solviitaire.screen.device import Device
from solviitaire.screen.schemes import (
    LARGE_DESIGNS,
    SCREEN_SCHEMES,
    CardDesign,
)

NARROWEST = 36  # the buttons need this much
SIDE_MARGINS = 4  # columns that stretching leaves free
AISLE = 3  # columns
SHORT_WINDOW = 20  # with fewer rows than this, there are none to spare
BAR_ROWS = 3  # the status, the message and the buttons
KEY_ROWS = 2  # one above each row of cards
PILE_ROWS = 3  # the least that a pile needs besides its last card, to count those hidden
LONG_PILE = 24  # rows that the tableau keeps, before an upper row that may be low gets whole cards
# A blank row goes above and below the upper row only if the tableau has:
AMPLE_ROOM = 20  # so many rows
SPARE_ROWS = 10  # and so many more than its cards want


class Geometry(NamedTuple):
    """The design of the cards, and where the two rows of them lie."""

    design: CardDesign
    rows: range  # all that the table may use
    upper_y: int  # if this is the first of `rows`, there is no row above it for keys
    upper_lines: int  # how many lines its cards show
    tableau_y: int

    @property
    def room(self) -> int:
        """The rows that the piles have."""
        return self.rows.stop - self.tableau_y


def fan_step(design: CardDesign) -> int:
    """The columns from one card of a fanned waste to the next. Four show any card's name."""
    return min(4, design.column_pitch)


def stock_step(design: CardDesign) -> int:
    """The columns from one back of a fanned stock to the next. Five take the room of two piles."""
    return (2 * design.column_pitch - 1 - design.width) // 4


def aisle_width(game: Game) -> int:
    """The columns that part the cells from the foundations. The tableau keeps in line with them."""
    return AISLE if game.places_of("cell") else 0


def table_width(game: Game, design: CardDesign) -> int:
    """The columns of the tableau, or of the upper row if a fanned waste makes that wider."""
    step = fan_step(design)
    apart = 1 if step < design.width or game.fan == 1 else 3  # a loose fan needs a clearer gap
    upper = (len(game.places) - game.columns - 2) * design.column_pitch + (game.fan - 1) * step
    last_left = max((game.columns - 1) * design.column_pitch, upper + design.width + apart)
    return last_left + design.width + aisle_width(game)


def size_needed(game: Game, design: CardDesign) -> Size:
    """The columns and rows of the smallest window in which a design can be played."""
    width = max(NARROWEST, table_width(game, design) + design.margins)
    return Size(width, BAR_ROWS + KEY_ROWS + PILE_ROWS + 2 * design.height)


def usable_schemes(device: Device) -> tuple[str, ...]:
    """The names of the schemes that a terminal can show."""
    names = [
        name
        for name, designs in SCREEN_SCHEMES.items()
        if device.unicode or not designs[0].marks.unicode
    ]
    return ("auto", *names)


def designs_of(scheme: str, device: Device) -> tuple[CardDesign, ...]:
    """A scheme's designs, the largest first. What `auto` has depends on the terminal."""
    if scheme != "auto":
        return SCREEN_SCHEMES[scheme]
    if device.vt or device.console or not device.unicode:
        return SCREEN_SCHEMES["vt220" if device.vt else "ascii"]
    large = SCREEN_SCHEMES["large"]  # a variant that replaces it has chosen the default look
    return SCREEN_SCHEMES["solid"] if large == LARGE_DESIGNS else large


def pile_height(pile: Pile) -> int:
    """The fewest rows that hide no face-up card of a pile."""
    face_down = count_face_down(pile)
    return len(pile) - face_down + min(1, face_down)


def stretched(game: Game, design: CardDesign, width: int) -> CardDesign:
    """The design with its columns as far apart as it allows, and the window has room for."""
    for extra in range(design.stretch, 0, -1):
        wider = design._replace(column_pitch=design.column_pitch + extra)
        if table_width(game, wider) <= width - SIDE_MARGINS:
            return wider
    return design


def upper_row_may_be_low(game: Game) -> bool:
    """Whether no card is played from the upper row or to it, so that it needs no whole cards."""
    return not any(place.key for place in game.places if place.kind not in ("tableau", "stock"))


def share_rows(game: Game, design: CardDesign, rows: range, tallest: int) -> Geometry:
    room = len(rows) - KEY_ROWS - design.height
    has_spare_rows = room >= max(AMPLE_ROOM, design.rows_wanted + SPARE_ROWS, tallest + 2)
    if upper_row_may_be_low(game) and room < LONG_PILE and not has_spare_rows:
        lines = min(design.height, 1 if len(rows) + BAR_ROWS < SHORT_WINDOW else 2)
        return Geometry(design, rows, rows.start, lines, rows.start + lines + 1)
    above = 2 if has_spare_rows else 1  # rows above each row of cards
    upper_y = rows.start + above
    return Geometry(design, rows, upper_y, design.height, upper_y + design.height + above)


def choose_geometry(
    game: Game, designs: tuple[CardDesign, ...], width: int, rows: range, tallest: int
) -> Geometry | None:
    """The largest cards that have the rows they want, and show a pile of `tallest` rows unfolded.

    Failing that, the smallest. None if the window is too small for any.
    """
    # Smaller cards gain rows only by lowering the upper row, so not if that is low already.
    rows_needed = 0 if upper_row_may_be_low(game) else tallest
    geometry = None
    for design in designs:
        least = size_needed(game, design)
        if width >= least.width and len(rows) + BAR_ROWS >= least.height:
            geometry = share_rows(game, stretched(game, design, width), rows, rows_needed)
            if geometry.room >= max(rows_needed, design.rows_wanted):
                break
    if geometry and geometry.design.is_solid:  # if one pile must close up, all do
        design = geometry.design
        if design.covered_lines * tallest + design.height // 2 > geometry.room:
            return geometry._replace(design=design._replace(covered_lines=1))
    return geometry
