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


class Hint(NamedTuple):
    move: Move | None
    basis: Literal["winnable", "lost", "unknown", "stuck"]


class Oracle:
    """Serves one set of rules."""

    def __init__(self, game: Game, solver: Solver, seconds: float) -> None:
        self.game = game
        self.solver = solver
        self.seconds = seconds
        # Solving afresh after each hint makes hints loop, so whole lines are kept.
        self.winning: dict[Situation, Move] = {}
        self.guessed: dict[Situation, Move] = {}
        self.lost: set[Situation] = set()
        self.undecided: set[Situation] = set()  # a full search has failed there

    def situation(self, position: Position) -> Situation:
        """All that bears on winning, so not the score."""
        return position.piles, self.game.stock_left(position)

    def keep(self, book: dict[Situation, Move], position: Position, line: Sequence[Move]) -> None:
        if len(book) > MAX_REMEMBERED:
            book.clear()
        # Where a line passes a position twice the later move stands, which skips the loop.
        for move in line:
            book[self.situation(position)] = move
            position = self.game.apply(position, move)

    def known(self, play: Play, index: int) -> VerdictKind:
        here = play.positions[index]
        if self.situation(here) in self.winning or self.game.won(here):
            return "winnable"
        # Whatever follows a lost position is lost.
        recent = play.positions[max(0, index - 300) : index + 1] if self.lost else []
        return "lost" if self.lost.intersection(map(self.situation, recent)) else "unknown"

    def check(self, play: Play, index: int, seconds: float) -> Generator[None, None, VerdictKind]:
        word, position = self.known(play, index), play.positions[index]
        if word == "unknown" and self.situation(position) not in self.undecided:
            word = yield from self.decide(position, seconds)
        if word == "lost":
            play.note_loss(index)
        return word

    def decide(self, position: Position, seconds: float) -> Generator[None, None, VerdictKind]:
        word, line = yield from judge(self.solver, self.game, position, seconds)
        self.keep(self.winning, position, line)
        if word == "lost":
            self.lost.add(self.situation(position))
        elif word == "unknown" and seconds >= self.seconds:
            self.undecided.add(self.situation(position))
        return word

    def line_from(self, position: Position, length: int) -> list[Move]:
        """The start of the line that hints would follow."""
        book = self.winning if self.situation(position) in self.winning else self.guessed
        line: list[Move] = []
        while len(line) < length and self.situation(position) in book:
            line.append(book[self.situation(position)])
            position = self.game.apply(position, line[-1])
        return line

    def hint(self, play: Play) -> Generator[None, None, Hint]:
        position, here = play.position, self.situation(play.position)
        word = yield from self.check(play, play.index, self.seconds)
        if word == "winnable":
            return Hint(self.winning[here], word)
        if here not in self.guessed:
            line = yield from way_forward(self.game, position)
            if not line:
                return Hint(None, "stuck" if line is None else word)
            self.keep(self.guessed, position, line)
        return Hint(self.guessed[here], word)

    def last_winnable(self, play: Play) -> Generator[None, None, tuple[int, bool]]:
        """The latest index shown to be winnable (or -1), and whether all later ones are lost.

        What precedes a winnable position is winnable, so bisection finds it. A round gives each
        probe a little time and steps back from the undecided; the next round gives them more.
        """
        good, lost = -1, play.index + 1
        deadline = time.process_time() + self.seconds
        for share in (self.seconds / 50 * 3**nth for nth in range(5)):
            ceiling, probe = lost, lost - 1
            while good < probe and time.process_time() < deadline:
                seconds = min(share, deadline - time.process_time())
                word = yield from self.check(play, probe, seconds)
                good, ceiling = (probe, ceiling) if word == "winnable" else (good, probe)
                lost = probe if word == "lost" else lost
                probe = (good + ceiling) // 2
        return good, good + 1 == lost

    def try_deal(self, deal: int, tries: int) -> Generator[None, None, bool]:
        """Whether it is soon won. Trying another is quicker than solving a hard one."""
        position, seconds = self.game.deal(deal), min(self.seconds, 0.1) + 0.01 * tries
        word, line = yield from judge(self.solver, self.game, position, seconds)
        self.keep(self.winning, position, line)
        return word == "winnable"
