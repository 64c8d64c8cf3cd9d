"""Which cut of which scheme suits the window, and how the rows are shared out."""

from __future__ import annotations

import functools
from typing import NamedTuple

from solviitaire.base.cards import Pile, count_face_down
from solviitaire.games.game import Game
from solviitaire.screen.device import Device
from solviitaire.screen.layout.pile import least_lines
from solviitaire.screen.schemes import BOX_CUT, GRAND_CUT, LARGE_CUT, SCREEN_SCHEMES, SMALL_CUT, Cut

NARROWEST = 36  # the buttons need this much
OTHER_ROWS = 5  # status, two rows of keys, message, buttons
TROPHY_ROOM = 8  # more rows of tableau, before an upper row that is only for show gets whole cards


class Fit(NamedTuple):
    cut: Cut
    top: int  # the row of the places above the tableau; at 1 their keys have no row of their own
    upper: int  # how many lines those places show
    lower: int  # the tableau's first row

    def room(self, height: int) -> int:
        return height - 2 - self.lower


def fan_step(cut: Cut) -> int:
    """Four columns show any card's name."""
    return min(4, cut.grid)


def table_width(game: Game, cut: Cut) -> int:
    """That of the tableau, unless a fanned waste makes the upper row wider."""
    step = fan_step(cut)
    apart = 1 if step < cut.width else 3  # a fan whose cards do not touch needs a clearer gap
    upper = (len(game.places) - game.columns - 2) * cut.grid + (game.fan - 1) * step
    return max((game.columns - 1) * cut.grid, upper + cut.width + apart) + cut.width


def size_needed(game: Game, cut: Cut) -> tuple[int, int]:
    return max(NARROWEST, table_width(game, cut)), OTHER_ROWS + 2 * cut.height + 3


def usable_schemes(device: Device) -> tuple[str, ...]:
    names = [
        name for name, cuts in SCREEN_SCHEMES.items() if device.unicode or not cuts[0].marks.unicode
    ]
    return ("auto", *names)


def cuts_of(scheme: str, device: Device) -> tuple[Cut, ...]:
    if scheme != "auto":
        return SCREEN_SCHEMES[scheme]
    if device.vt or device.console or not device.unicode:
        return SCREEN_SCHEMES["vt220" if device.vt else "ascii"]
    # A variant chooses the default look by replacing one of these three.
    cuts = tuple(cut for name in ("large", "box", "small") for cut in SCREEN_SCHEMES[name])
    return SCREEN_SCHEMES["solid"] if cuts == (GRAND_CUT, LARGE_CUT, BOX_CUT, SMALL_CUT) else cuts


def pile_height(pile: Pile) -> int:
    """The fewest rows that hide no face-up card."""
    closed = count_face_down(pile)
    return len(pile) - closed + bool(closed)


def stretched(game: Game, cut: Cut, width: int) -> Cut:
    wider = (cut._replace(grid=cut.grid + extra) for extra in range(cut.stretch, 0, -1))
    return next((cut for cut in wider if table_width(game, cut) <= width - 4), cut)


def fits_of(game: Game, cut: Cut, height: int) -> list[Fit]:
    """The ways to share out the rows, the most handsome first."""
    room = height - OTHER_ROWS - cut.height
    airy = room >= max(cut.room + 2, 19) + 8 * cut.solid
    spare = 0 if cut.solid else room - cut.height - 18 * cut.overlap
    top = 2 + airy + max(0, spare // 2 - 1)
    whole = Fit(cut, top, cut.height, top + cut.height + 1 + airy)
    if any(place.key and place.kind not in ("tableau", "stock") for place in game.places):
        return [whole, whole._replace(top=2, lower=cut.height + 3)]
    short = [Fit(cut, 1, lines, lines + 2) for lines in (2, 1) if lines <= cut.height]
    return [whole] * (room >= cut.room + TROPHY_ROOM) + short[height < 20 :] or short


@functools.lru_cache(maxsize=4)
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
        if all(map(int.__le__, size_needed(game, cut), size))
        for fit in fits_of(game, stretched(game, cut, width), height)
    ]
    comfortable = [fit for fit in fits if fit.room(height) >= fit.cut.room]

    def rows_shown(fit: Fit) -> int:
        return min(tallest, fit.room(height) + 1 - least_lines(fit.cut))

    fit = max(comfortable or fits[::-1], key=rows_shown, default=None)
    if fit and fit.cut.solid and fit.cut.overlap * tallest + fit.cut.height // 2 > fit.room(height):
        # All piles close up together, or a longer one would be drawn shorter.
        return fit._replace(cut=fit.cut._replace(overlap=1))
    return fit
