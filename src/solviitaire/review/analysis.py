"""A whole game's analysis: where its chance started, what the moves cost, and what was luck."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from typing import NamedTuple

from solviitaire.base.tasks import relay
from solviitaire.play.history import Play
from solviitaire.play.result import HabitCount, HabitCounts
from solviitaire.review.judge import Judge
from solviitaire.review.moves import Judgement, stretches_of
from solviitaire.review.slips import BadLuck, Slip
from solviitaire.teacher.forecast import final_prospect
from solviitaire.teacher.prospect import POINT, Prospect

# It is added to each value before their ratio is taken, or a game that is already as good as lost
# would decide the accuracy.
ACCURACY_CUSHION = 10 * POINT


class GameAnalysis(NamedTuple):
    """All that the judge has found in a game. Its lists are in the order of play."""

    prospects: list[Prospect]  # one for each position, from the deal to the end
    judgements: list[Judgement]  # one for each move
    slips: list[Slip]
    bad_luck: list[BadLuck]
    habits: HabitCounts
    accuracy: int  # from 0 to 100
    unsettled: list[int]  # the indexes whose chance the solver could not tell

    @property
    def cost(self) -> int:
        """The value that all the moves gave up."""
        return sum(judgement.cost for judgement in self.judgements)

    @property
    def peak(self) -> Prospect:
        return max(self.prospects, key=lambda prospect: prospect.value)

    @property
    def luck(self) -> int:
        """Every other change in the value."""
        return self.prospects[-1].value - self.prospects[0].value + self.cost


def analyse(judge: Judge, play: Play, length: int) -> Generator[int, None, GameAnalysis]:
    """Judge a game's first moves. It yields the number judged so far."""
    judgements: list[Judgement] = []
    slips: list[Slip] = []
    bad_luck: list[BadLuck] = []
    habits = {habit.name: HabitCount() for habit in judge.teacher.habits(judge.game)}
    for stretch in stretches_of(play, length):
        yield stretch.first
        if judgements:
            luck = yield from relay(judge.bad_luck_of(judgements[-1], stretch.seen), stretch.first)
            if luck:
                bad_luck.append(luck)
        judged = yield from relay(judge.judge_stretch(stretch), stretch.first)
        judgements += judged.judgements
        slips += judged.slips
        for habit, occasion in judged.occasions:
            # A hint's move says nothing of the player's habits.
            if occasion.is_counted and not stretch.hinted[occasion.step]:
                met, missed = habits[habit.name]
                habits[habit.name] = HabitCount(met + 1, missed + bool(occasion.better))
    forecasts = [judgement.before for judgement in judgements]
    if stretch.moves:
        forecasts.append(judgements[-1].chosen)
    else:
        forecasts += yield from relay(judge.forecaster.along(stretch.seen, ()), length)
    prospects = [forecast.prospect for forecast in forecasts]
    unsettled = [index for index, forecast in enumerate(forecasts) if forecast.unsettled]
    accuracy = accuracy_of(judgements, final_prospect(play.game, play.positions[0]).value)
    return GameAnalysis(prospects, judgements, slips, bad_luck, habits, accuracy, unsettled)


def accuracy_of(judgements: Sequence[Judgement], least: int) -> int:
    """The share that all the moves together kept of the value above the least, in per cent."""
    kept = 1.0
    for judgement in judgements:
        at_stake = max(judgement.cost, judgement.before.value - least)
        kept *= 1 - judgement.cost / (at_stake + ACCURACY_CUSHION)
    return round(100 * kept)
