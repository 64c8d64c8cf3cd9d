"""What a game offers to practise: a guided start, and the makings of puzzles."""

from __future__ import annotations

import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import ClassVar, NamedTuple

from solviitaire.base.tasks import Job
from solviitaire.games.game import Game
from solviitaire.games.rules import RuleSet
from solviitaire.games.table import Position
from solviitaire.practice.graph import MoveGraph
from solviitaire.practice.puzzle import Puzzle, Ruling
from solviitaire.teacher.goals import Goal


class Course(ABC):
    """A game's own course fills in what is abstract here. A game without one has no practice."""

    rules: ClassVar[RuleSet] = {}  # of the guided start
    steps: tuple[tuple[str, str], ...]  # its moves as they are typed, each with the rule it teaches
    graph: type[MoveGraph]  # what searches its puzzles
    most_steps: int  # that a puzzle offers at its start; more leave too many lines to search
    changes: tuple[Callable[[Puzzle, random.Random], Position], ...] = ()  # of its start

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

    def is_sound(self, puzzle: Puzzle) -> Job[bool]:
        """Whether a puzzle may be set, for a game in which to reach the goal is not enough."""
        yield
        return True

    def checked(self, ruling: Ruling, game: Game, seen: Position) -> Job[Ruling]:
        """The last word on a ruling, in such a game."""
        yield
        return ruling


class LessonPlan(NamedTuple):
    """Puzzles in which a move that breaks a habit fails. bench/practising.py finds seeds."""

    rules: RuleSet
    theme: str
    seeds: tuple[int, ...]  # of its made-up positions, the easiest first
