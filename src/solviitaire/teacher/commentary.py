"""What the teacher of a game with nothing hidden provides, to go with the solver's verdicts."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from solviitaire.base.tasks import Job
from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position
from solviitaire.teacher.habits import Habit
from solviitaire.teacher.plans import Assurance, Plan, Planning


class Shortcut(NamedTuple):
    """Moves of a game, and fewer that reach the same cards."""

    first: int  # the index of the first in the game
    played: Plan
    better: Plan
    reason: str


class Blame(NamedTuple):
    """What was wrong with the move that lost a game."""

    better: Plan  # the start of a win
    habit: Habit | None
    reason: str


# Given a position: the moves that are known to win it, or none.
WinFinder = Callable[[Position], Job[Plan]]


class Commentary(NamedTuple):
    """Plans, and the reasons that go with them."""

    short_plans: Callable[[Game, Position], Planning]  # a quick, short win, or else a guess
    assure: Callable[[Game, Position, Plan, Plan], Assurance | None]  # of a plan, and all its win
    blame: Callable[[Game, Position, Move, WinFinder], Job[Blame]]
    shortcuts: Callable[[Game, Position, Plan], Job[list[Shortcut]]]
