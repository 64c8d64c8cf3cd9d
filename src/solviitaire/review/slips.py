"""Finds the one move of a costly stretch that is worth telling, with its reason and its answer.

It starts from a missed habit, which the player could have seen, and asks whether that mattered.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from solviitaire.base.tasks import Job
from solviitaire.games.table import DRAW
from solviitaire.review.stretches import POINT, Judgement, Slip, Stretch, count_shared
from solviitaire.teacher.achievements import AchievementKind
from solviitaire.teacher.forecast import Forecast, Forecaster
from solviitaire.teacher.habits import (
    Habit,
    Occasion,
    blocking_words,
    gain_words,
    harm_words,
    missed_words,
)
from solviitaire.teacher.plans import Plan
from solviitaire.teacher.reach import SHORT_LINE, count_actions
from solviitaire.teacher.routes import Route

MISSES_TRIED = 4  # in a stretch, since each is a search
ANSWER_SHARE = 0.5  # of a stretch's cost: an answer wins back more than this
BLAMED_SHARE = 0.75  # of it could still be saved just before a slip that breaks no habit
# Such a slip is told only if it costs this much, and twice as much if its answer is long.
PLAIN_SLIP_COST = 10 * POINT


class Met(NamedTuple):
    """An occasion of a habit."""

    habit: Habit
    occasion: Occasion


def habits_met(forecaster: Forecaster, stretch: Stretch) -> Job[list[Met]]:
    """Each occasion of each habit in a stretch."""
    met = []
    for habit in forecaster.teacher.habits(forecaster.game):
        occasions = yield from habit.test(forecaster.game, stretch.seen, stretch.moves)
        met += [Met(habit, occasion) for occasion in occasions]
    return met


def find_slip(forecaster: Forecaster, judgement: Judgement, met: Sequence[Met]) -> Job[Slip | None]:
    """The slip of a costly stretch, or None if it has no clear cause."""
    game, (_, seen, moves) = forecaster.game, judgement.stretch
    misses = [one for one in met if one.occasion.better]
    # The plainest goal that was let go says the most. After the goals, the latest miss comes first.
    misses.sort(key=lambda miss: miss.occasion.step, reverse=True)
    misses.sort(
        key=lambda miss: count_actions(miss.occasion.better) if miss.habit.goal else math.inf
    )
    for habit, (step, line, reason, _) in misses[:MISSES_TRIED]:
        before = game.after(seen, moves[:step])
        better = yield from forecaster.after(before, line)
        turned = Route(game, before, better.moves).turned
        if judgement.played.moves[-1] == DRAW and turned is not None and not habit.goal:
            continue  # what the answer wins back is the turn, and not the habit
        better = better._replace(moves=line)
        gain = better.chance - judgement.played.chance
        if gain > ANSWER_SHARE * judgement.cost and line[0] != moves[step]:
            return slip_at(judgement, step, better, habit, reason)
    if judgement.cost < PLAIN_SLIP_COST and judgement.played.chance:
        return None
    return (yield from plain_slip(forecaster, judgement))


def slip_at(
    judgement: Judgement, step: int, better: Forecast, habit: Habit | None, reason: str
) -> Slip:
    first, _, moves = judgement.stretch
    played = judgement.played._replace(moves=moves[step:])
    return Slip(first + step, judgement.cost, played, better, habit, reason)


def plain_slip(forecaster: Forecaster, judgement: Judgement) -> Job[Slip | None]:
    """A slip that breaks no habit. Its answer is the advice."""
    game, (_, seen, moves) = forecaster.game, judgement.stretch
    step, better = yield from last_good_step(forecaster, judgement)
    seen = game.after(seen, moves[:step])
    if not better.moves or not moves[step:]:
        return None
    route = Route(game, seen, better.moves)
    played = Route(game, seen, moves[step:])
    # That the advice turns another card is no reason, unless the move was in the way of that.
    is_even = played.turned is not None and not blocking_words(route, moves[step])
    gain = gain_words(
        played, route, AchievementKind.FINISH_SUIT if is_even else AchievementKind.EMPTY_PILE
    )
    is_short = count_actions(better.moves) <= SHORT_LINE
    if gain and (is_short or judgement.cost >= 2 * PLAIN_SLIP_COST):
        reason = missed_words(route, moves[step], gain)
    elif not judgement.played.chance:
        reason = f"{harm_words(route, moves[step])}, and no way on is left."
    else:
        return None
    return slip_at(judgement, step, better, None, reason)


def last_good_step(forecaster: Forecaster, judgement: Judgement) -> Job[tuple[int, Forecast]]:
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
