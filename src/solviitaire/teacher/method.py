"""What a game's teacher provides."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple, Optional

from solviitaire.base.tasks import Job
from solviitaire.games.game import Game
from solviitaire.games.rules import RuleSet
from solviitaire.games.table import Move, Position
from solviitaire.solvers.search import Solver, VerdictKind

CERTAIN = 10**6  # chances are in millionths, so that they add up alike on every machine
COUNTED_SLICES = 4000  # for a solver that must answer alike everywhere, even on hard deals
LEVELS = ("easy", "medium", "hard", "expert")
LEVEL_WORDS = {  # as they compare under one set of rules
    "any": "Any deal, winnable or not.",
    "winnable": "Any deal that can be won.",
    "easy": "Winnable, and the most forgiving.",
    "medium": "Winnable, but haste can lose it.",
    "hard": "Winnable, but it takes care.",
    "expert": "Winnable, with care and some luck.",
}

# Legal moves in a row. Only the last may bring an unseen card into view.
Plan = tuple[Move, ...]
# The job of making plans. It yields every millisecond or so. It returns plans, the best first, or
# none if it sees no use in any move.
Planning = Job[list[Plan]]


class Prospect(NamedTuple):
    """What the advice can expect, if it plays the rest of a game."""

    chance: int  # of winning, from 0 to CERTAIN
    score: float | None = None  # the mean final score, in a game that is played for money


# Given a masked position and any legal moves from it, of which the last shows an unseen card: the
# prospect just before that card is seen.
Appraise = Callable[[Game, Position, Plan], Job[Prospect]]


class Rating(NamedTuple):
    """How hard a teacher found a deal."""

    level: str  # one of the rule set's levels
    won: bool  # a trial game was won, which proves the deal winnable


class LevelTable(NamedTuple):
    """The levels of one rule set, the easiest first."""

    least_marks: dict[str, int]  # of a deal of each level
    advice_wins: dict[str, int]  # per cent, for each level, and for "any" and "winnable" deals

    def level_of(self, mark: int) -> str:
        """The level of a deal that has been given this mark."""
        return next(level for level, least in self.least_marks.items() if mark >= least)


class Aim(NamedTuple):
    """Something to bring about with the cards in view. It does not matter in which pile."""

    name: str  # one word
    words: str  # such as "turn a card"
    is_reached: Callable[[Position], bool]


class Fork(NamedTuple):
    """Two moves from one position, of which one keeps a habit and the other breaks it."""

    good: Move
    bad: Move
    reason: str  # a sentence on what is wrong with the bad one


class Occasion(NamedTuple):
    """A moment in a stretch at which a habit could be kept."""

    step: int  # how many of the stretch's moves came before it
    better: Plan = ()  # if it was missed, a short line from there that keeps it
    reason: str = ""  # and a sentence on the move that was made there
    is_counted: bool = True  # it is one of the things that the habit's `noun` names


Testing = Job[list[Occasion]]


AimMaker = Callable[[Game, Position], Optional[Aim]]  # is handed a masked position
Forks = Callable[[Game, Position], Iterator[Fork]]


class Habit(NamedTuple):
    """A rule of good play that can be tested on the cards in view."""

    name: str  # one word, which is saved with games
    sentence: str
    lapse: str  # what missing it is called, such as "Dealt with a card to turn"
    noun: str  # what an occasion of it is called, such as "deal"
    test: Callable[[Game, Position, Plan], Testing]  # is handed a masked position and a stretch
    # It is either an aim to take when it is in reach, or a way to choose at forks.
    aim: AimMaker | None = None
    forks: Forks | None = None
    worth: int = 0  # how many more games in 100 a player wins by keeping it


Outlook = Callable[[Game, Position], VerdictKind]


class Course(NamedTuple):
    """What a game offers to practise: a guided start, and the makings of puzzles."""

    rules: RuleSet  # of the guided start
    opening: Callable[[Game], Position]
    steps: tuple[tuple[str, str], ...]  # each move as it is typed, and the rule that it teaches
    player: Callable[[Game, Position], Planning]  # of the games that puzzles come from
    goals: Callable[[Game], dict[str, AimMaker]]  # what they ask under a rule set, by name
    # A lesson's rules, and a seed for each of its puzzles. Any seed will do, but some take seconds.
    lesson: Callable[[Game, str], tuple[RuleSet, tuple[int, ...]]]
    due_work: int  # how much the puzzles' maker does in about half a second
    most_moves: int = 11  # that a puzzle offers at first; more leave too many lines to search
    outlook: Outlook | None = None  # where nothing is hidden, no answer may lose the game
    # Whether an answer uses each of the game's tricks. It is known by the first that it does.
    tricks: Callable[[Game, Position, Plan], list[bool]] | None = None
    # The moves that tempt, in the puzzles of a habit that a mere draw would keep.
    lures: Forks | None = None
    # How hard a choice is, given its answer, or 0 if it is too easy.
    weigh: Callable[[Game, Position, Plan, tuple[Fork, ...]], int] = lambda *_: 0


class Assurance(NamedTuple):
    """Why a move of a plan may take the last cell."""

    step: int  # how many of the plan's moves come before it
    reason: str


def whole_plan(game: Game, position: Position, plan: Plan) -> int:
    return len(plan)


class Teacher(NamedTuple):
    """The functions that advise on one game and grade its deals.

    Their work is seeded and counted, never timed, so they answer alike on every machine.
    """

    plan: Callable[[Game, Position], Planning]  # is handed a masked position
    levels: Callable[[Game], tuple[str, ...]]  # those that the rule set really has, easiest first
    rate: Callable[[Game, Position], Job[Rating]]  # plays a deal several times
    solver_pace: int = 1000  # about how many slices the game's solver takes in a second
    appraise: Appraise | None = None  # without it there is no chance, account or tutor
    # Of the fall in the chance that `appraise` sees after a poor line, the share that is real.
    lasting_share: Callable[[Game], float] = lambda game: 1
    habits: Callable[[Game], tuple[Habit, ...]] = lambda game: ()  # those of a rule set
    advice_wins: Callable[[Game], dict[str, int]] = lambda game: {}  # as in LevelTable
    level_words: dict[str, str] = LEVEL_WORDS  # how hard each level is, for the choice of a game
    # How many of a plan's moves are shown as one part, with one goal.
    first_part: Callable[[Game, Position, Plan], int] = whole_plan
    solver: Solver | None = None  # only where nothing is hidden, so that asking it is no peeking
    course: Course | None = None  # without it there is no practice
