"""Slips and bad luck: the falls that are worth a sentence."""

from __future__ import annotations

from typing import NamedTuple

from solviitaire.teacher.habits import Habit
from solviitaire.teacher.plans import Plan
from solviitaire.teacher.prospect import POINT, Prospect

SLIP_COST = POINT
BAD_LUCK_COST = 10 * POINT


class Slip(NamedTuple):
    """A move that cost something."""

    at: int  # its index in the game
    loss: Prospect
    played: Plan  # that move; or in a detour, which costs only moves, all of them
    better: Plan  # a line in its place
    habit: Habit | None  # the one that it broke
    reason: str

    @property
    def cost(self) -> int:
        return self.loss.value


class BadLuck(NamedTuple):
    """A new card that cost something."""

    at: int  # the index of the move that showed it
    loss: Prospect
    reason: str

    @property
    def cost(self) -> int:
        return self.loss.value


def worst_first(slips: list[Slip]) -> list[Slip]:
    return sorted(slips, key=lambda slip: -slip.cost)


def is_heavy(cost: int, usual: int, before: Prospect) -> bool:
    """Whether a cost is the usual amount; or half of that, and a third of the chance left."""
    if cost >= usual:
        return True
    return before.score is None and 2 * cost >= usual and 3 * cost >= before.chance
