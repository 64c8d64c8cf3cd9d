"""One game in progress: a list of positions, and an index into it."""

from __future__ import annotations

import copy
import time
from typing import NamedTuple

from solviitaire.base.deals import daily_date
from solviitaire.base.errors import Refusal
from solviitaire.games.game import Game
from solviitaire.games.notation import write_move
from solviitaire.games.table import Move, Position
from solviitaire.play.clock import Clock

MAX_MOVES = 100_000


class Best(NamedTuple):
    """The best of each figure, over all the times that one game was won."""

    seconds: int
    moves: int
    score: int | None
    helped: bool = False  # every one of those wins was, so it sets no record

    def merge(self, other: Best | None) -> Best:
        other = other or self
        if self.helped != other.helped:
            return other if self.helped else self
        scores = [score for score in (self.score, other.score) if score is not None]
        return Best(
            min(self.seconds, other.seconds),
            min(self.moves, other.moves),
            max(scores, default=None),
            self.helped,
        )


class Standing(NamedTuple):
    """A game as it stands at one moment."""

    game: Game
    deal: int
    position: Position
    moves: int
    score: int | None
    seconds: int
    won: bool
    begun: bool = False  # it counts in the statistics
    label: str = ""  # "daily", or its level


def timestamp() -> int:
    """Microseconds since 1970."""
    return time.time_ns() // 1000


class Play:
    def __init__(self, game: Game, deal: int) -> None:
        self.game = game
        self.deal = deal
        self.positions = [game.deal(deal)]
        self.moves: list[Move] = []  # moves[i] leads from positions[i] to positions[i + 1]
        self.written: list[str] = []  # the same moves as text, so that saving is one join
        self.joined: set[int] = set()  # the moves that one undo takes back with the move before
        self.index = 0
        self.clock = Clock()
        self.redo_seconds = 0.0  # what a restart took off the clock; a redo puts it back
        self.attempt_end = (
            0  # the index that a restart or a branch left, while redo can still lead there
        )
        self.started: int | None = None  # the time of the first move
        self.best: Best | None = None  # a win stays on record, even if it is undone
        self.helped = False  # the solver or the teacher has been asked, or a script has played
        self.lost_at: int | None = None  # the first index that has been proved lost
        self.level = ""  # if it was dealt for one

    @property
    def position(self) -> Position:
        return self.positions[self.index]

    @property
    def won(self) -> bool:
        return self.game.won(self.position)

    @property
    def seconds(self) -> int:
        return int(self.clock.seconds)

    @property
    def score(self) -> int | None:
        return self.game.score(self.position, self.seconds)

    @property
    def standing(self) -> Standing:
        return Standing(
            self.game,
            self.deal,
            self.position,
            self.index,
            self.score,
            self.seconds,
            self.won,
            bool(self.started),
            "daily" if daily_date(self.deal, self.started) else self.level,
        )

    def append(self, move: Move) -> None:
        """Add a legal move to the history, in place of any that could have been redone."""
        if self.index >= MAX_MOVES:
            raise Refusal(f"a game holds at most {MAX_MOVES:,} moves")
        position = self.position
        del self.positions[self.index + 1 :], self.moves[self.index :], self.written[self.index :]
        self.positions.append(self.game.apply(position, move))
        self.moves.append(move)
        self.written.append(write_move(self.game, position, move))
        self.index += 1

    def make(self, move: Move, joined: bool = False) -> None:
        self.append(move)
        if self.lost_at is not None and self.lost_at >= self.index:
            self.lost_at = None
        self.joined = {index for index in self.joined if index < self.index - 1}
        self.joined.update([self.index - 1] * joined)
        self.started = self.started or timestamp()
        self.redo_seconds = self.attempt_end = 0
        self.update_clock_and_best()

    def note_loss(self, index: int) -> None:
        self.lost_at = index if self.lost_at is None else min(index, self.lost_at)

    @property
    def proved_lost(self) -> bool:
        return self.lost_at is not None and self.lost_at <= self.index

    def branch(self, index: int) -> None:
        """Go back so that a new move leaves the present line as an earlier attempt."""
        if index < self.index:
            self.attempt_end = max(self.attempt_end, self.index)
            self.go_back(index)

    def step_from(self, index: int, direction: int) -> int:
        """The index one undo or redo away."""
        index += direction
        while index in self.joined:
            index += direction
        return index

    def undo(self, steps: int) -> int:
        if not self.index:
            raise Refusal("nothing to undo")
        index, taken = self.index, 0
        while index and taken < steps:
            index, taken = self.step_from(index, -1), taken + 1
        self.go_back(index)
        return taken

    def go_back(self, index: int) -> None:
        self.index = index
        self.update_clock_and_best()

    def redo(self, steps: int) -> int:
        if self.index == len(self.moves):
            raise Refusal("nothing to redo")
        taken = 0
        while self.index < len(self.moves) and taken < steps:
            self.index, taken = self.step_from(self.index, 1), taken + 1
        if self.index >= self.attempt_end:
            self.attempt_end = 0
        self.clock.banked += self.redo_seconds
        self.redo_seconds = 0
        self.update_clock_and_best()
        return taken

    def restart(self) -> None:
        """Back to the deal. The moves stay as redo steps, so a slip of the finger loses nothing."""
        self.attempt_end = max(self.attempt_end, self.index)
        self.index = 0
        self.redo_seconds += self.clock.seconds
        self.clock = Clock()

    def earlier_attempt(self) -> Play | None:
        """The game as a restart left it, if a new move would now destroy that."""
        if not self.attempt_end:
            return None
        earlier = copy.copy(self)
        earlier.positions, earlier.moves = list(self.positions), list(self.moves)
        earlier.written = list(self.written)
        earlier.index, earlier.clock = (
            self.attempt_end,
            Clock(self.clock.seconds + self.redo_seconds),
        )
        earlier.attempt_end = earlier.redo_seconds = 0
        return earlier

    def update_clock_and_best(self) -> None:
        """Run the clock, or stop it and record the win."""
        won = self.won
        self.clock.run(not won)
        if won:
            self.best = Best(self.seconds, self.index, self.score, self.helped).merge(self.best)

    def resume(self) -> None:
        self.clock.run(self.index > 0 and not self.won)
