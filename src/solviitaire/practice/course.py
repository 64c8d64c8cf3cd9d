"""What a game offers to practise: a guided start, and the makings of puzzles."""

from __future__ import annotations

import random
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import ClassVar, NamedTuple

from solviitaire.base.tasks import Job
from solviitaire.games.game import Game
from solviitaire.games.rules import RuleSet
from solviitaire.games.table import Position
from solviitaire.practice.graph import MoveGraph
from solviitaire.solvers.search import VerdictKind
from solviitaire.teacher.goals import Goal

LEAST_PAR, MOST_PAR = 3, 12


class Course(ABC):
    """A game's own course fills in what is abstract here. A game without one has no practice."""

    rules: ClassVar[RuleSet] = {}  # of the guided start
    steps: tuple[tuple[str, str], ...]  # its moves as they are typed, each with the rule it teaches
    graph = MoveGraph  # what searches its puzzles
    most_steps: int  # that a puzzle offers at its start; more leave too many lines to search
    most_positions: int  # that are looked at from a puzzle's start
    due_work: int  # how many positions are looked at in about half a second

    @abstractmethod
    def opening(self, game: Game) -> Position:
        """Where the guided start begins."""

    @abstractmethod
    def themes(self, game: Game) -> tuple[str, ...]:
        """The names of the goals that numbered puzzles take in turn. The first is never rare."""

    @abstractmethod
    def made_up_position(self, game: Game, theme: str, dice: random.Random) -> Position:
        """A position such as the middle of a game has, which may or may not make a puzzle."""

    @abstractmethod
    def goals(self, theme: str, graph: MoveGraph) -> Iterable[Goal]:
        """The goals of a theme that might be set at the start of a graph that has been explored."""

    @abstractmethod
    def lessons(self, game: Game) -> dict[str, LessonPlan]:
        """The lessons that there are under these rules, by the name of their habit."""

    def least_par(self, game: Game) -> int:
        """Shorter puzzles are left to beginners."""
        return LEAST_PAR

    def verdict(self, game: Game, seen: Position) -> Job[VerdictKind]:
        """Whether the game can still be won. While cards are hidden, it is taken that it can."""
        yield
        return "winnable"


class LessonPlan(NamedTuple):
    """Puzzles in which a move that breaks a habit fails. bench/practising.py finds seeds."""

    rules: RuleSet
    theme: str
    seeds: tuple[int, ...]  # of its made-up positions, the easiest first
