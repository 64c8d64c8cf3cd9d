"""What a game offers to practise."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from solviitaire.games.game import Game
from solviitaire.games.rules import RuleSet
from solviitaire.games.table import Position
from solviitaire.solvers.search import VerdictKind
from solviitaire.teacher.goals import GoalMaker
from solviitaire.teacher.habits import Choice, ChoiceFinder
from solviitaire.teacher.plans import Plan, Planning

Outlook = Callable[[Game, Position], VerdictKind]


class Course(NamedTuple):
    """What a game offers to practise: a guided start, and the makings of puzzles."""

    rules: RuleSet  # of the guided start
    opening: Callable[[Game], Position]
    steps: tuple[tuple[str, str], ...]  # each move as it is typed, and the rule that it teaches
    player: Callable[[Game, Position], Planning]  # of the games that puzzles come from
    goals: Callable[[Game], dict[str, GoalMaker]]  # what they ask under a rule set, by name
    # A lesson's rules, and a seed for each of its puzzles. Any seed will do, but some take seconds.
    lesson: Callable[[Game, str], tuple[RuleSet, tuple[int, ...]]]
    due_work: int  # how much the puzzles' maker does in about half a second
    most_moves: int = 11  # that a puzzle offers at first; more leave too many lines to search
    outlook: Outlook | None = None  # where nothing is hidden, no answer may lose the game
    # Whether an answer uses each of the game's tricks. It is known by the first that it does.
    tricks: Callable[[Game, Position, Plan], list[bool]] | None = None
    # The moves that tempt, in the puzzles of a habit that a mere draw would keep.
    lures: ChoiceFinder | None = None
    # How hard a choice is, given its answer, or 0 if it is too easy.
    weigh: Callable[[Game, Position, Plan, tuple[Choice, ...]], int] = lambda *_: 0
