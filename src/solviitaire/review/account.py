"""A game's account: where its chance started, what the decisions cost, and what was luck."""

from __future__ import annotations

from collections.abc import Container, Generator, Sequence
from typing import NamedTuple

from solviitaire.base.tasks import relay
from solviitaire.games.table import Move, Position
from solviitaire.play.result import HabitCount, HabitCounts
from solviitaire.review.slips import Met, find_slip, habits_met
from solviitaire.review.stretches import (
    POINT,
    SLIP_COST,
    Judgement,
    Slip,
    Stretch,
    judge_stretch,
    stretches_of,
    with_second_look,
)
from solviitaire.teacher.forecast import Forecaster
from solviitaire.teacher.habits import Habit
from solviitaire.teacher.mask import masked

WORST_SLIPS = 3  # as many as a player can take in
# It is added to each chance before their ratio is taken, or a game that is already as good as lost
# would decide the accuracy.
ACCURACY_CUSHION = 10 * POINT


class GameAnalysis(NamedTuple):
    """Chances are in millionths, and `chances[0] + decisions + luck == chances[-1]`."""

    chances: tuple[int, ...]  # one for each position, from the deal to the end
    decisions: int  # never above 0
    luck: int
    accuracy: int  # from 0 to 100
    slips: tuple[Slip, ...]  # in the order of play
    habits: HabitCounts
    unsettled: range = range(0)  # the indexes whose chance the solver could not tell

    @property
    def is_faultless(self) -> bool:
        """Whether the moves gave away no more than the hints might."""
        return not self.slips and -self.decisions < SLIP_COST

    @property
    def worst_slips(self) -> list[Slip]:
        """The few that cost the most, the worst first."""
        return sorted(self.slips, key=lambda slip: slip.cost, reverse=True)[:WORST_SLIPS]


def account_of(
    forecaster: Forecaster,
    positions: Sequence[Position],
    moves: Sequence[Move],
    hinted: Container[int] = (),
) -> Generator[int, None, GameAnalysis]:
    """Judges a whole game. It yields the number of moves judged so far.

    The moves at the `hinted` indexes were a hint's, and say nothing of the player's habits.
    """
    game, positions = forecaster.game, positions[: len(moves) + 1]
    judgements, met = [], {}
    for stretch in stretches_of(game, positions, moves):
        met[stretch] = yield from relay(habits_met(forecaster, stretch), stretch.first)
        judgements.append((yield from relay(judge_stretch(forecaster, stretch), stretch.first)))
    counts = count_habits(forecaster.teacher.habits(game), met, hinted)
    last = yield from relay(forecaster.by_advice(masked(game, positions[-1])), len(moves))
    if len(judgements) > 1 and not judgements[-1].advised.chance:  # the last new card was the end
        judgements[-2] = yield from relay(with_second_look(forecaster, judgements[-2]), len(moves))
    chances: list[int] = []
    slips = []
    for judgement in judgements:
        slip = None
        if judgement.is_slip:
            job = find_slip(forecaster, judgement, met[judgement.stretch])
            slip = yield from relay(job, len(moves))
        slips += [slip] if slip else []
        chances += chances_along(judgement, slip)
    chances.append(last.chance)
    decisions = -sum(judgement.cost for judgement in judgements)
    luck = chances[-1] - chances[0] - decisions
    return GameAnalysis(
        tuple(chances), decisions, luck, accuracy_of(judgements), tuple(slips), counts
    )


def count_habits(
    habits: Sequence[Habit], met: dict[Stretch, list[Met]], hinted: Container[int]
) -> HabitCounts:
    """How often the player's own moves met each habit, and how often they missed it."""
    missed: dict[str, list[bool]] = {habit.name: [] for habit in habits}
    for stretch, occasions in met.items():
        for habit, occasion in occasions:
            if occasion.is_counted and stretch.first + occasion.step not in hinted:
                missed[habit.name].append(bool(occasion.better))
    return {name: HabitCount(len(misses), sum(misses)) for name, misses in missed.items()}


def chances_along(judgement: Judgement, slip: Slip | None) -> list[int]:
    """The chance before each move of a stretch. It falls after its slip, or else at its end."""
    stretch, chance = judgement.stretch, judgement.advised.chance
    indexes = range(stretch.first, stretch.first + len(stretch.moves))
    return [chance - judgement.cost if slip and index > slip.at else chance for index in indexes]


def accuracy_of(judgements: Sequence[Judgement]) -> int:
    """The share of the chance that all the decisions together kept, in per cent."""
    kept = 1.0
    for judgement in judgements:
        kept *= 1 - judgement.cost / (judgement.advised.chance + ACCURACY_CUSHION)
    return round(100 * kept)
