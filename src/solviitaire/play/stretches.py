"""Judges a stretch: the moves from one new card to the next.

Only its end is compared with the advice's, just before the card shows. So another order of the
same moves, or a detour that is taken back, costs nothing.
"""

from __future__ import annotations

from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple

from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position
from solviitaire.play.chance import Forecast, Forecaster
from solviitaire.teacher.mask import masked, shows_unseen
from solviitaire.teacher.method import CERTAIN, Plan
from solviitaire.teacher.why import Why, why_better

POINT = CERTAIN // 100
# A slip costs three points of the chance. When little is left, one point will do, if that is a
# fifth of it.
SLIP_COST, SMALL_SLIP_COST, SMALL_SLIP_SHARE = 3 * POINT, POINT, 0.2
BLAMED_SHARE = 0.75  # of a stretch's cost could still be saved just before its slip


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
        if self.advised.unsettled:  # the game may have been lost already
            return 0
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
    better: Forecast  # the advice's in their place
    why: Why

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


def judge_stretch(forecaster: Forecaster, stretch: Stretch) -> Generator[None, None, Judgement]:
    """Compares where a stretch led with where the advice would have led."""
    advised = yield from forecaster.by_advice(stretch.seen)
    if count_shared(stretch.moves, advised.moves) == len(stretch.moves):
        return Judgement(stretch, advised, advised)
    played = yield from forecaster.after(stretch.seen, stretch.moves)
    # An unfinished stretch is carried on by the advice, which mends what it can.
    if shows_unseen(forecaster.game.after(stretch.seen, stretch.moves)):
        played = forecaster.tempered(played, advised.chance)
    return Judgement(stretch, advised, played)


def find_slip(forecaster: Forecaster, judgement: Judgement) -> Generator[None, None, Slip]:
    """Looks inside a costly stretch for the move at which the chance fell, and says why it did."""
    game, stretch = forecaster.game, judgement.stretch
    step, better = yield from last_good_step(forecaster, judgement)
    seen = game.after(stretch.seen, stretch.moves[:step])
    return slip_of(
        forecaster, Stretch(stretch.first + step, seen, stretch.moves[step:]), judgement, better
    )


def slip_of(
    forecaster: Forecaster, costly: Stretch, judgement: Judgement, better: Forecast
) -> Slip:
    """The slip that starts these moves, given the judgement of their stretch and a better line."""
    game, teacher, moves = forecaster.game, forecaster.teacher, costly.moves
    if teacher.solver:  # one move lost the game, and the start of the win shows why
        moves = moves[:1]
        better = better._replace(
            moves=better.moves[: teacher.first_part(game, costly.seen, better.moves)]
        )
    why = why_better(game, teacher.contrasts, costly.seen, moves, better.moves)
    return Slip(costly.first, judgement.cost, judgement.played._replace(moves=moves), better, why)


def last_good_step(
    forecaster: Forecaster, judgement: Judgement
) -> Generator[None, None, tuple[int, Forecast]]:
    """How many of a stretch's moves kept most of the chance, and the advice after those.

    It bisects, since each look is a search.
    """
    game, moves = forecaster.game, judgement.stretch.moves
    enough = judgement.played.chance + BLAMED_SHARE * judgement.cost
    good, better = past_shared_moves(moves, 0, judgement.advised)
    bad = len(moves)
    while bad - good > 1:
        middle = (good + bad) // 2
        seen = game.after(judgement.stretch.seen, moves[:middle])
        forecast = yield from forecaster.by_advice(seen)
        step, forecast = past_shared_moves(moves, middle, forecast)
        if forecast.chance >= enough and step < len(moves):
            good, better = step, forecast
        else:
            bad = middle
    return good, better


def past_shared_moves(moves: Plan, step: int, advised: Forecast) -> tuple[int, Forecast]:
    """The step at which the player left a line advised at `step`, and the rest of that line."""
    shared = count_shared(moves[step:], advised.moves)
    return step + shared, advised._replace(moves=advised.moves[shared:])


def count_shared(one: Plan, other: Plan) -> int:
    """How many moves two lines begin with alike."""
    count = 0
    while count < min(len(one), len(other)) and one[count] == other[count]:
        count += 1
    return count
