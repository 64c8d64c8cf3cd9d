"""A puzzle, and how it stands after some moves."""

from __future__ import annotations

from typing import Literal, NamedTuple

from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.teacher.goals import Goal
from solviitaire.teacher.habits import ChoiceFinder
from solviitaire.teacher.plans import Plan
from solviitaire.teacher.reach import count_actions


class Puzzle(NamedTuple):
    """A position, and the moves that answer it."""

    game: Game
    start: Position
    theme: str  # one word
    answer: Plan
    goal: Goal | None = None  # the guided start has none, nor has a player's own mistake
    rating: int = 0
    detours: int = 0  # steps beside the answer that only waste moves
    choices: ChoiceFinder | None = None  # those of a lesson's habit

    @property
    def par(self) -> int:
        return count_actions(self.answer)

    @property
    def is_guided(self) -> bool:
        return self.theme == "start"


class Ruling(NamedTuple):
    """How a puzzle stands after some moves."""

    state: Literal["open", "solved", "failed"]
    reason: str = ""  # why it has failed, or what the moves have cost
    rest: Plan = ()  # a way to solve it from there, if one is known
