"""One game in progress: a list of positions, and an index into it."""

from __future__ import annotations

import copy
import datetime
import time
from typing import NamedTuple

from solviitaire.base.deals import LAYOUT_DEAL, daily_date
from solviitaire.base.errors import IllegalMove, MalformedMove, Refusal
from solviitaire.games.game import Game
from solviitaire.games.notation import read_explicit, resolve_move, write_move
from solviitaire.games.table import Move, Position
from solviitaire.play.clock import Clock
from solviitaire.play.result import Best, HabitCounts, Result, origin_of, whole_result

MAX_MOVES = 100_000


class Snapshot(NamedTuple):
    """A game as it stands at one moment."""

    game: Game
    deal: int
    position: Position
    moves: int
    score: int | None
    seconds: int
    won: bool
    begun: bool = False  # it counts in the statistics
    result: Result = Result()  # and for this
    label: str = ""  # "daily", or its level
    hints: int = 0  # the steps so far that a hint gave
    asked_solver: bool = False
    can_go_back: bool = False  # an earlier position may be winnable, for all that is known


def timestamp() -> int:
    """The present time, in microseconds since 1970."""
    return time.time_ns() // 1000


class Play:
    """One game in progress: its moves, the positions that they lead to, and its clock."""

    def __init__(self, game: Game, deal: int, layout: Position | None = None) -> None:
        """Start at a deal number; or, with LAYOUT_DEAL, at a layout of cards."""
        self.game = game
        self.deal = deal
        self.positions = [layout or game.deal(deal)]
        self.origin = origin_of(game, layout)
        self.moves: list[Move] = []  # moves[i] leads from positions[i] to positions[i + 1]
        self.written: list[str] = []  # the same moves as text, so that saving is one join
        self.joined: set[int] = set()  # the moves that one undo takes back with the move before
        self.hinted: set[int] = set()  # the moves that a hint gave
        self.index = 0  # of the position on the table, and so the number of moves made
        self.clock = Clock()
        self.redo_seconds = 0.0  # what a restart took off the clock; a redo puts it back
        # The index that a restart or a branch left, while redo can still lead there; or else 0.
        self.attempt_end = 0
        self.started: int | None = None  # the time of the first move
        self.best: Best | None = None  # a win stays on record, even if it is undone
        # The solver or the teacher has been asked, or a script has played. Only the session sets
        # this. Files and marks record it, and a win notes what it was at the time.
        self.helped = False
        self.asked_solver = False  # since the game was opened; no file records it
        self.lost_at: int | None = None  # the first index that has been proved lost
        self.level = ""  # if it was dealt for one
        self.other_attempts = Result()
        # These are None where nobody has noted them, as in the files of the first releases.
        self.daily: bool | None = None  # it was dealt on the day that its number spells
        self.undos: int | None = None  # how often moves have been taken back
        self.accuracy: int | None = None  # of all of `moves`, undone or not, once they are judged
        self.habits: HabitCounts | None = None  # likewise

    @property
    def layout(self) -> Position | None:
        """The first position, if it came from no deal number."""
        return self.positions[0] if self.deal == LAYOUT_DEAL else None

    @property
    def day(self) -> datetime.date | None:
        """The day whose daily this is, if it is one."""
        return daily_date(self.deal, self.started, self.daily)

    @property
    def attempt_score(self) -> int | None:
        """In a game for money, the score of the attempt that a restart or a review has left."""
        if self.attempt_end and self.game.for_money:
            return self.game.score(self.positions[self.attempt_end], self.seconds)
        return None

    @property
    def result(self) -> Result:
        """What the game counts for, with all of its attempts."""
        own = Result(self.best, self.score, self.day, self.accuracy, self.origin)
        return whole_result([own, Result(furthest=self.attempt_score), self.other_attempts])

    @property
    def position(self) -> Position:
        """The position on the table."""
        return self.positions[self.index]

    @property
    def won(self) -> bool:
        """Whether the position on the table is won."""
        return self.game.won(self.position)

    @property
    def ends_in_win(self) -> bool:
        """Whether the last of the moves wins, though it may have been undone."""
        return self.game.won(self.positions[-1])

    @property
    def seconds(self) -> int:
        """The whole seconds played."""
        return int(self.clock.seconds)

    @property
    def score(self) -> int | None:
        """The score now, or None if the rules keep none."""
        return self.game.score(self.position, self.seconds)

    @property
    def snapshot(self) -> Snapshot:
        """A snapshot of the game, for an interface to show."""
        return Snapshot(
            game=self.game,
            deal=self.deal,
            position=self.position,
            moves=self.index,
            score=self.score,
            seconds=self.seconds,
            won=self.won,
            begun=self.started is not None,
            result=self.result,
            label="daily" if self.day else self.level,
            hints=sum(number < self.index for number in self.hinted - self.joined),
            asked_solver=self.asked_solver,
            can_go_back=self.index > 0 and self.lost_at != 0,
        )

    def enter(self, text: str, meant: Move | None = None) -> None:
        """Add a move to the history, in place of any that could have been redone.

        This is the only way in, for a move that is played and for one that is loaded. It takes
        the text that a file holds, so whatever is saved can be loaded. Raises a Refusal.
        """
        if self.index >= MAX_MOVES:
            raise Refusal(f"a game holds at most {MAX_MOVES:,} moves")
        written = read_explicit(self.game, text)
        if not written:
            raise MalformedMove(f"{text} is not a move")
        position = self.position
        move = resolve_move(self.game, position, written)
        if meant and move != meant:
            raise IllegalMove(f"that move cannot be saved, since {text} means another")
        self.positions[self.index + 1 :] = [self.game.apply(position, move)]
        self.moves[self.index :] = [move]
        self.written[self.index :] = [text]
        self.index += 1

    def append(self, move: Move) -> None:
        """Add a move to the history, and leave the clock and the result alone."""
        self.enter(write_move(self.game, self.position, move), move)

    def make(self, move: Move, joined: bool = False, hinted: bool = False) -> None:
        """Play a move. If it is `joined`, one undo takes it back with the move before."""
        number = self.index
        self.append(move)
        # What was known about the moves that this one replaces is of no more use.
        if self.lost_at is not None and self.lost_at > number:
            self.lost_at = None
        self.joined = {earlier for earlier in self.joined if earlier < number}
        self.redo_seconds = 0
        self.attempt_end = 0
        self.accuracy = self.habits = None
        self.hinted = {earlier for earlier in self.hinted if earlier < number}
        if hinted:
            self.hinted.add(number)
        if joined:
            self.joined.add(number)
        if self.started is None:
            self.started = timestamp()
        self.update_clock_and_best()

    def note_loss(self, index: int) -> None:
        """Remember that the position at `index` has been proved lost."""
        if self.lost_at is None or index < self.lost_at:
            self.lost_at = index

    @property
    def proved_lost(self) -> bool:
        """Whether the position on the table, or one before it, has been proved lost."""
        return self.lost_at is not None and self.lost_at <= self.index

    def branch(self, index: int) -> None:
        """Go back so that a new move leaves the present line as an earlier attempt."""
        if index < self.index:
            self.attempt_end = max(self.attempt_end, self.index)
            self.go_back(index)

    def step_from(self, index: int, direction: int) -> int:
        """The index one undo (`direction` -1) or one redo (+1) away from `index`."""
        index += direction
        while index in self.joined:
            index += direction
        return index

    def undo(self, steps: int) -> None:
        """Take back up to `steps` steps."""
        index = self.index
        while index > 0 and steps:
            index = self.step_from(index, -1)
            steps -= 1
        self.go_back(index)

    def go_back(self, index: int) -> None:
        """Put an earlier position on the table. The later moves stay as redo steps."""
        self.index = index
        if self.undos is not None:
            self.undos += 1
        self.update_clock_and_best()

    def redo(self, steps: int) -> None:
        """Make up to `steps` undone steps again."""
        if self.index == len(self.moves):
            raise Refusal("nothing to redo")
        while self.index < len(self.moves) and steps:
            self.index = self.step_from(self.index, 1)
            steps -= 1
        if self.index >= self.attempt_end:
            self.attempt_end = 0
        self.clock.banked += self.redo_seconds
        self.redo_seconds = 0
        self.update_clock_and_best()

    def restart(self) -> None:
        """Go back to the deal. The moves stay as redo steps, so a slipped key loses nothing."""
        self.branch(0)
        self.redo_seconds += self.clock.seconds
        self.clock = Clock()

    def earlier_attempt(self) -> Play | None:
        """The line that a new move would destroy, if it won, or a restart or a review left it."""
        has_undone_win = self.ends_in_win and not self.won
        end = len(self.moves) if has_undone_win else self.attempt_end
        if not end:
            return None
        earlier = copy.copy(self)
        earlier.positions = list(self.positions)
        earlier.moves = list(self.moves)
        earlier.written = list(self.written)
        earlier.index = end
        earlier.clock = Clock(self.clock.seconds + self.redo_seconds)
        earlier.attempt_end = 0
        earlier.redo_seconds = 0
        return earlier

    def update_clock_and_best(self) -> None:
        """Run the clock, or stop it and record the win."""
        won = self.won
        self.clock.run(not won)
        if won:
            win = Best(self.seconds, self.index, self.score, self.helped, self.undos == 0)
            self.best = win.merge(self.best)

    def become_separate(self) -> None:
        """Go on as a game of its own. Any earlier win stays with the game that it was."""
        self.started = timestamp()
        self.best = None
        self.other_attempts = Result()
        if self.won:
            self.update_clock_and_best()

    def resume(self) -> None:
        """Start the clock of a loaded game, unless it is at its deal or won."""
        self.clock.run(self.index > 0 and not self.won)
