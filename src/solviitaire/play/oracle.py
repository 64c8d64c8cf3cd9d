"""Hints and verdicts, and what is remembered between them."""

from __future__ import annotations

import time
from collections.abc import Generator, Sequence
from typing import Literal, NamedTuple

from solviitaire.base.cards import Pile
from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position
from solviitaire.play.history import Play
from solviitaire.solvers.forward import way_forward
from solviitaire.solvers.search import Solver, VerdictKind, judge

Situation = tuple[tuple[Pile, ...], object]
MAX_REMEMBERED = 20_000  # positions
LOSS_LOOKBACK = 300  # how many earlier positions are searched for a known loss
# For each round of a bisection, the share of the whole time that one probe may take.
PROBE_SHARES = (0.02, 0.06, 0.18, 0.54, 1.0)
# The time that a random deal gets to prove winnable, and how much more each further try gets.
DEAL_SECONDS = 0.1
DEAL_SECONDS_A_TRY = 0.01


class Hint(NamedTuple):
    """The solver's move, if it has one, and what is known of the game."""

    move: Move | None
    basis: Literal["winnable", "lost", "unknown", "stuck"]


class Oracle:
    """Asks the solver about games under one set of rules, and remembers its answers."""

    def __init__(self, game: Game, solver: Solver, seconds: float) -> None:
        self.game = game
        self.solver = solver
        self.seconds = seconds  # the processor time for a full search
        # Solving afresh after each hint makes hints loop, so whole lines are kept.
        self.winning: dict[Situation, Move] = {}
        self.guessed: dict[Situation, Move] = {}  # lines that make progress, but may not win
        self.lost: set[Situation] = set()
        self.undecided: set[Situation] = set()  # a full search has failed there

    def situation(self, position: Position) -> Situation:
        """All of a position that bears on winning, so not the score."""
        return position.piles, self.game.stock_left(position)

    def keep(self, book: dict[Situation, Move], position: Position, line: Sequence[Move]) -> None:
        """Enter each move of a line in `book`, under the situation that it is made in."""
        if len(book) > MAX_REMEMBERED:
            book.clear()
        # Where a line passes a position twice the later move stands, which skips the loop.
        for move in line:
            book[self.situation(position)] = move
            position = self.game.apply(position, move)

    def known(self, play: Play, index: int) -> VerdictKind:
        """The verdict on the position at `index`, from memory alone."""
        here = play.positions[index]
        if self.situation(here) in self.winning or self.game.won(here):
            return "winnable"
        if not self.lost:
            return "unknown"
        # Whatever follows a lost position is lost.
        recent = play.positions[max(0, index - LOSS_LOOKBACK) : index + 1]
        if any(self.situation(position) in self.lost for position in recent):
            return "lost"
        return "unknown"

    def check(self, play: Play, index: int, seconds: float) -> Generator[None, None, VerdictKind]:
        """The verdict at `index`, from memory or else a search. A loss is noted in `play`."""
        position = play.positions[index]
        verdict = self.known(play, index)
        if verdict == "unknown" and self.situation(position) not in self.undecided:
            verdict = yield from self.decide(position, seconds)
        if verdict == "lost":
            play.note_loss(index)
        return verdict

    def decide(self, position: Position, seconds: float) -> Generator[None, None, VerdictKind]:
        """Search for a verdict, and remember it."""
        verdict, line = yield from judge(self.solver, self.game, position, seconds)
        self.keep(self.winning, position, line)
        if verdict == "lost":
            self.lost.add(self.situation(position))
        elif verdict == "unknown" and seconds >= self.seconds:
            self.undecided.add(self.situation(position))
        return verdict

    def line_from(self, position: Position, length: int) -> list[Move]:
        """The first `length` moves, at most, of the line that hints would follow."""
        book = self.winning if self.situation(position) in self.winning else self.guessed
        line: list[Move] = []
        while len(line) < length and self.situation(position) in book:
            move = book[self.situation(position)]
            line.append(move)
            position = self.game.apply(position, move)
        return line

    def hint(self, play: Play) -> Generator[None, None, Hint]:
        """A winning move if one is found, or else one that makes progress."""
        position = play.position
        here = self.situation(position)
        verdict = yield from self.check(play, play.index, self.seconds)
        if verdict == "winnable":
            return Hint(self.winning[here], verdict)
        if here not in self.guessed:
            line = yield from way_forward(self.game, position)
            if line is None:
                return Hint(None, "stuck")
            if not line:  # the search gave up
                return Hint(None, verdict)
            self.keep(self.guessed, position, line)
        return Hint(self.guessed[here], verdict)

    def last_winnable(self, play: Play, seconds: float) -> Generator[None, None, tuple[int, bool]]:
        """The latest index shown to be winnable (or -1), and whether all later ones are lost.

        What precedes a winnable position is winnable, so bisection finds it. A round gives each
        probe a little time and steps back from the undecided; the next round gives them more.
        """
        last_good = -1
        first_lost = play.index + 1
        deadline = time.process_time() + seconds
        for share in PROBE_SHARES:
            ceiling = first_lost  # this round has shown nothing from here on to be winnable
            probe = ceiling - 1
            while last_good < probe and time.process_time() < deadline:
                allowed = min(share * seconds, deadline - time.process_time())
                verdict = yield from self.check(play, probe, allowed)
                if verdict == "winnable":
                    last_good = probe
                else:
                    ceiling = probe
                if verdict == "lost":
                    first_lost = probe
                probe = (last_good + ceiling) // 2
        return last_good, first_lost == last_good + 1

    def try_deal(self, deal: int, tries: int) -> Generator[None, None, bool]:
        """Whether the solver soon wins a deal. Trying another beats solving a hard one."""
        position = self.game.deal(deal)
        seconds = min(self.seconds, DEAL_SECONDS) + DEAL_SECONDS_A_TRY * tries
        verdict, line = yield from judge(self.solver, self.game, position, seconds)
        self.keep(self.winning, position, line)
        return verdict == "winnable"
