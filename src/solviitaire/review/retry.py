"""Judges another try at a decision that was a slip."""

from __future__ import annotations

from typing import Literal, NamedTuple

from solviitaire.base.tasks import Job
from solviitaire.games.table import Position
from solviitaire.review.stretches import POINT, Slip, count_shared
from solviitaire.teacher.forecast import Forecaster
from solviitaire.teacher.plans import Plan

CLOSE_CHANCE = 2 * POINT  # a smaller difference says nothing


class Retry(NamedTuple):
    """Other moves from the position of a slip, and how they compare."""

    moves: Plan
    chance: int
    verdict: Literal["same move", "best", "better", "no better", "worse", "unknown"]


def judge_retry(forecaster: Forecaster, seen: Position, slip: Slip, moves: Plan) -> Job[Retry]:
    """Compare moves from a slip's masked position with those played, and with the advice's."""
    if count_shared(moves, slip.played.moves) == len(moves):
        return Retry(moves, slip.played.chance, "same move")
    if count_shared(moves, slip.better.moves) == len(moves):
        return Retry(moves, slip.better.chance, "best")
    forecast = yield from forecaster.after(seen, moves)
    if forecast.unsettled:
        return Retry(moves, forecast.chance, "unknown")
    chance = forecast.chance
    gain = chance - slip.played.chance
    margin = min(CLOSE_CHANCE, slip.cost // 3)
    if gain < -margin:
        return Retry(moves, chance, "worse")
    if gain <= margin:
        return Retry(moves, chance, "no better")
    return Retry(moves, chance, "best" if chance >= slip.better.chance - margin else "better")
