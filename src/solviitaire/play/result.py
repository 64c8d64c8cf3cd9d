"""What a game counts for, over all of its attempts.

The table, the lists and the statistics all read a `Result`, so that they cannot disagree.
"""

from __future__ import annotations

import datetime
import functools
from collections.abc import Iterable
from typing import Literal, NamedTuple

from solviitaire.base.cards import count_face_down
from solviitaire.games.game import Game
from solviitaire.games.table import Position

# How a game began: at a deal number; at a deal written as cards, which sets no record; or at a
# position in mid-game, which counts in no balance, streak or average either.
Origin = Literal["deal", "layout", "mid-game"]


class HabitCount(NamedTuple):
    """How often a habit could have been kept, and how often it was not."""

    met: int = 0
    missed: int = 0


HabitCounts = dict[str, HabitCount]  # by the habit's name


def known_values(*values: int | None) -> list[int]:
    return [value for value in values if value is not None]


class Best(NamedTuple):
    """The best of each figure, over all the times that one game was won."""

    seconds: int
    moves: int
    score: int | None
    helped: bool = False  # every one of those wins was, so it sets no record
    no_undo: bool = False  # one of them took nothing back

    def merge(self, other: Best | None) -> Best:
        """The better of each figure. A win without help outranks any with it."""
        if other is None:
            return self
        no_undo = self.no_undo or other.no_undo
        if self.helped != other.helped:
            return (other if self.helped else self)._replace(no_undo=no_undo)
        return Best(
            min(self.seconds, other.seconds),
            min(self.moves, other.moves),
            max(known_values(self.score, other.score), default=None),
            self.helped,
            no_undo,
        )


class Result(NamedTuple):
    """How one attempt at a game has come out, or several of them together."""

    best: Best | None = None  # of its wins, if it has any
    furthest: int | None = None  # the highest score at which an attempt stands
    day: datetime.date | None = None  # the one whose daily it is
    accuracy: int | None = None  # of the least accurate attempt that has been judged
    origin: Origin = "deal"

    @property
    def won(self) -> bool:
        return self.best is not None

    @property
    def helped(self) -> bool:
        """Whether it has been won, but only with help."""
        return self.best is not None and self.best.helped

    @property
    def score(self) -> int:
        """What the game adds to a balance."""
        if self.origin == "mid-game":
            return 0
        return (self.best.score if self.best else self.furthest) or 0

    def merge(self, other: Result) -> Result:
        """The result of a game that has both of these attempts."""
        return Result(
            self.best.merge(other.best) if self.best else other.best,
            max(known_values(self.furthest, other.furthest), default=None),
            self.day or other.day,
            min(known_values(self.accuracy, other.accuracy), default=None),
            other.origin if self.origin == "deal" else self.origin,
        )


def origin_of(game: Game, layout: Position | None) -> Origin:
    """How a game began that has this layout, or none. A deal is told by the shape of its piles."""
    if not layout:
        return "deal"
    return "layout" if shape_of(layout) == shape_of(game.deal(1)) else "mid-game"


def shape_of(position: Position) -> list[tuple[int, int]]:
    return [(len(pile), count_face_down(pile)) for pile in position.piles]


def whole_result(attempts: Iterable[Result]) -> Result:
    """The result of a game with these attempts."""
    return functools.reduce(Result.merge, attempts, Result())
