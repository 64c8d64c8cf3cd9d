"""The one judge of a move, behind the graph, the slips, the tutor and the accuracy.

    before = the prospect before the move, which is what `%` says
    chosen = the prospect after it, with any new card still masked
    after  = the prospect once that card has been seen

The fall from `before` to `chosen` is the move's cost, and the change from there on is luck.
"""

from __future__ import annotations

import itertools
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from solviitaire.base.tasks import Job
from solviitaire.games.table import Move, Position
from solviitaire.play.history import Play
from solviitaire.teacher.forecast import Forecast, Forecaster
from solviitaire.teacher.mask import count_unseen, masked
from solviitaire.teacher.plans import Plan
from solviitaire.teacher.prospect import POINT, Prospect

REAL_RISE = 10 * POINT  # the player has found a way that the hints did not see


class Stretch(NamedTuple):
    """The moves from one new card to the next. Only the last may show one."""

    first: int  # the index of its first move in the game
    seen: Position  # before that move, masked
    moves: Plan
    hinted: tuple[bool, ...]  # for each move, whether a hint gave it


class Judgement(NamedTuple):
    """One move, with the forecasts on either side of it."""

    at: int  # its index in the game
    seen: Position
    move: Move
    before: Forecast
    chosen: Forecast
    cost: int  # as a prospect's value

    @property
    def loss(self) -> Prospect:
        """The cost as a chance, and where it is money, as that too."""
        if self.before.prospect.score is None:
            return Prospect(self.cost)
        fall = max(0, self.before.chance - self.chosen.chance) if self.cost else 0
        return Prospect(fall, self.cost / POINT)


def stretches_of(play: Play, length: int) -> Iterator[Stretch]:
    """The stretches of a game's first moves. The last shows no new card, and may have no moves."""
    game, first = play.game, 0
    positions, moves = play.positions[: length + 1], play.moves[:length]  # play may go on meanwhile
    for _, alike in itertools.groupby(count_unseen(game, position) for position in positions):
        end = first + len(list(alike))
        yield stretch_at(first, masked(game, positions[first]), moves[first:end], play.hinted)
        first = end


def stretch_at(
    first: int, seen: Position, moves: Sequence[Move], hinted: Container[int]
) -> Stretch:
    flags = tuple(first + step in hinted for step in range(len(moves)))
    return Stretch(first, seen, tuple(moves), flags)


def judge_moves(forecaster: Forecaster, stretch: Stretch) -> Job[list[Judgement]]:
    """Judge each move of a stretch. None costs more than the hint in its place would save."""
    forecasts = yield from forecaster.along(stretch.seen, stretch.moves)
    falls = lasting_falls([forecast.value for forecast in forecasts])
    seen, judgements = stretch.seen, []
    for step, (move, cost) in enumerate(zip(stretch.moves, falls)):
        if stretch.hinted[step] or forecasts[0].unsettled:
            cost = 0
        elif cost:
            cost = min(cost, (yield from forecaster.given_up(seen, (move,))))
        before, chosen = forecasts[step : step + 2]
        judgements.append(Judgement(stretch.first + step, seen, move, before, chosen, cost))
        seen = forecaster.game.apply(seen, move)
    return judgements


def lasting_falls(values: Sequence[int]) -> list[int]:
    """For each step from one value to the next, the part of its fall that is never made good.

    A small rise is within the search's error, so to fall back from it is no fall. Then only the
    two ends decide the sum, and a detour or another order is free.
    """
    ceiling, held = values[0], []
    for value in values:
        if value >= ceiling + REAL_RISE:
            ceiling = value
        held.append(min(value, ceiling))
    best_later = list(itertools.accumulate(reversed(values), max))[::-1]
    return [max(0, value - later) for value, later in zip(held, best_later[1:])]
