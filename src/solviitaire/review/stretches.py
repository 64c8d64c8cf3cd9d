"""Judges a stretch: the moves from one new card to the next.

Only its end is compared with the advice's, just before the card shows. So another order of the
same moves, or a detour that is taken back, costs nothing.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solviitaire.base.tasks import Job
from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position
from solviitaire.teacher.forecast import Forecast, Forecaster
from solviitaire.teacher.habits import Habit
from solviitaire.teacher.mask import masked, shows_unseen
from solviitaire.teacher.plans import Plan
from solviitaire.teacher.prospect import CERTAIN

POINT = CERTAIN // 100
# A slip costs three points of the chance. When little is left, one point will do, if that is a
# fifth of it.
SLIP_COST, SMALL_SLIP_COST, SMALL_SLIP_SHARE = 3 * POINT, POINT, 0.2


class Stretch(NamedTuple):
    """Moves in a row, of which only the last may show a new card."""

    first: int  # the index of its first move in the game
    seen: Position  # before that move, masked
    moves: Plan


class Judgement(NamedTuple):
    """Where a stretch led, beside where the advice would have led."""

    stretch: Stretch
    advised: Forecast
    played: Forecast

    @property
    def cost(self) -> int:
        """The chance that the player gave up against the advice."""
        return max(0, self.advised.chance - self.played.chance)

    @property
    def is_slip(self) -> bool:
        """Whether the cost is worth telling."""
        if self.cost >= SLIP_COST:
            return True
        return self.cost >= max(SMALL_SLIP_COST, SMALL_SLIP_SHARE * self.advised.chance)


class Slip(NamedTuple):
    """A costly decision."""

    at: int  # the index of the move at which the chance fell
    cost: int
    played: Forecast  # the player's moves from that one to the end of the stretch
    better: Forecast  # a short line in their place, with its chance if the advice goes on
    habit: Habit | None  # the one that the move broke
    reason: str  # a sentence about that move

    @property
    def chance_before(self) -> int:
        """The chance that the stretch began with."""
        return self.played.chance + self.cost


def stretches_of(
    game: Game, positions: Sequence[Position], moves: Sequence[Move]
) -> Iterator[Stretch]:
    """A game's stretches in order. The last shows no new card, and may have no moves."""
    first = 0
    seen = here = masked(game, positions[0])
    for index, move in enumerate(moves):
        here = game.apply(here, move)
        if shows_unseen(here):
            yield Stretch(first, seen, tuple(moves[first : index + 1]))
            first = index + 1
            seen = here = masked(game, positions[first])
    yield Stretch(first, seen, tuple(moves[first:]))


def judge_stretch(forecaster: Forecaster, stretch: Stretch) -> Job[Judgement]:
    """Compares where a stretch led with where the advice would have led."""
    advised = yield from forecaster.by_advice(stretch.seen)
    if count_shared(stretch.moves, advised.moves) == len(stretch.moves):
        return Judgement(stretch, advised, advised)
    played = yield from forecaster.after(stretch.seen, stretch.moves)
    return Judgement(stretch, advised, played)


def with_second_look(forecaster: Forecaster, judgement: Judgement) -> Job[Judgement]:
    """The judgement against the hint just before the stretch's last move, if that was better."""
    stretch, advised, played = judgement
    if count_shared(stretch.moves, advised.moves) == len(stretch.moves):
        return judgement
    later = yield from forecaster.after(stretch.seen, stretch.moves[:-1])
    return Judgement(stretch, later, played) if later.chance > advised.chance else judgement


def count_shared(one: Plan, other: Plan) -> int:
    """How many moves two lines begin with alike."""
    count = 0
    while count < min(len(one), len(other)) and one[count] == other[count]:
        count += 1
    return count
