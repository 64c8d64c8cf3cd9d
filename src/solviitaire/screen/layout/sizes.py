"""Which cut of which scheme suits the window, and how the rows are shared out."""

from __future__ import annotations

from typing import NamedTuple

from solviitaire.base.cards import Pile, count_face_down
from solviitaire.games.game import Game
from solviitaire.screen.device import Device
from solviitaire.screen.layout.stacking import stacking_of
from solviitaire.screen.schemes import BOX_CUT, GRAND_CUT, LARGE_CUT, SCREEN_SCHEMES, SMALL_CUT, Cut

NARROWEST = 36  # the buttons need this much
SIDE_MARGINS = 4  # columns that stretching leaves free
AISLE = 3  # columns
SHORT_WINDOW = 20  # with fewer rows than this, there are none to spare
OTHER_ROWS = 5  # status, two rows of keys, message, buttons
TROPHY_ROOM = 8  # more rows of tableau, before an upper row that is only for show gets whole cards


class Fit(NamedTuple):
    """A cut, with the window's rows shared out."""

    cut: Cut
    top: int  # the row of the places above the tableau; at `head`, their keys have no row
    upper: int  # how many lines those places show
    lower: int  # the tableau's first row
    head: int = 1  # the rows of status above them
    mirrored: bool = False  # the foundations are at the left

    def room(self, height: int) -> int:
        """The rows that the piles have in a window of this height."""
        return height - 2 - self.lower


def fan_step(cut: Cut) -> int:
    """The columns from one card of a fanned waste to the next. Four show any card's name."""
    return min(4, cut.grid)


def aisle_width(game: Game) -> int:
    """The columns that part the cells from the foundations. The tableau keeps in line with them."""
    return AISLE if game.places_of("cell") else 0


def table_width(game: Game, cut: Cut) -> int:
    """The columns of the tableau, or of the upper row if a fanned waste makes that wider."""
    step = fan_step(cut)
    apart = 1 if step < cut.width or game.fan == 1 else 3  # a loose fan needs a clearer gap
    upper = (len(game.places) - game.columns - 2) * cut.grid + (game.fan - 1) * step
    last_left = max((game.columns - 1) * cut.grid, upper + cut.width + apart)
    return last_left + cut.width + aisle_width(game)


def size_needed(game: Game, cut: Cut) -> tuple[int, int]:
    """The columns and rows of the smallest window in which a cut can be played."""
    return max(NARROWEST, table_width(game, cut)), OTHER_ROWS + 2 * cut.height + 3


def usable_schemes(device: Device) -> tuple[str, ...]:
    """The names of the schemes that a terminal can show."""
    names = [
        name for name, cuts in SCREEN_SCHEMES.items() if device.unicode or not cuts[0].marks.unicode
    ]
    return ("auto", *names)


def cuts_of(scheme: str, device: Device) -> tuple[Cut, ...]:
    """A scheme's cuts, the largest first. What `auto` has depends on the terminal."""
    if scheme != "auto":
        return SCREEN_SCHEMES[scheme]
    if device.vt or device.console or not device.unicode:
        return SCREEN_SCHEMES["vt220" if device.vt else "ascii"]
    # A variant chooses the default look by replacing one of these three.
    cuts = tuple(cut for name in ("large", "box", "small") for cut in SCREEN_SCHEMES[name])
    return SCREEN_SCHEMES["solid"] if cuts == (GRAND_CUT, LARGE_CUT, BOX_CUT, SMALL_CUT) else cuts


def pile_height(pile: Pile) -> int:
    """The fewest rows that hide no face-up card of a pile."""
    closed = count_face_down(pile)
    face_up = len(pile) - closed
    return face_up + 1 if closed else face_up


def stretched(game: Game, cut: Cut, width: int) -> Cut:
    """The cut with its columns as far apart as it allows, and the window has room for."""
    for extra in range(cut.stretch, 0, -1):
        wider = cut._replace(grid=cut.grid + extra)
        if table_width(game, wider) <= width - SIDE_MARGINS:
            return wider
    return cut


def fits_of(game: Game, cut: Cut, height: int) -> list[Fit]:
    """The ways to share out the rows, the most handsome first."""
    stacking = stacking_of(cut)
    room = height - OTHER_ROWS - cut.height
    gap = 1 if room >= stacking.airy_room else 0
    top = 2 + gap + max(0, stacking.spare_rows(room) // 2 - 1)
    whole = Fit(cut, top, upper=cut.height, lower=top + cut.height + 1 + gap)
    if any(place.key and place.kind not in ("tableau", "stock") for place in game.places):
        return [whole, whole._replace(top=2, lower=cut.height + 3)]
    # No card is played from the upper row, so it can give up lines.
    fits = [whole] if room >= cut.room + TROPHY_ROOM else []
    if height >= SHORT_WINDOW and cut.height >= 2:
        fits.append(Fit(cut, top=1, upper=2, lower=4))
    return [*fits, Fit(cut, top=1, upper=1, lower=3)]


def can_hold(size: tuple[int, int], game: Game, cut: Cut) -> bool:
    width, height = size
    least_width, least_height = size_needed(game, cut)
    return width >= least_width and height >= least_height


def choose_fit(
    game: Game, cuts: tuple[Cut, ...], size: tuple[int, int], tallest: int
) -> Fit | None:
    """The largest cards that are comfortable and show a pile of `tallest` rows unfolded.

    Failing that, whichever hide the least. None if the window is too small for any.
    """
    width, height = size
    fits = [
        fit
        for cut in cuts
        if can_hold(size, game, cut)
        for fit in fits_of(game, stretched(game, cut, width), height)
    ]
    comfortable = [fit for fit in fits if fit.room(height) >= fit.cut.room]

    def rows_shown(fit: Fit) -> int:
        return min(tallest, fit.room(height) + 1 - stacking_of(fit.cut).least_lines)

    fit = max(comfortable or fits[::-1], key=rows_shown, default=None)
    if not fit:
        return None
    return fit._replace(cut=stacking_of(fit.cut).cut_for(tallest, fit.room(height)))
