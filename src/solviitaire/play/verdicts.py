"""The one store of verdicts, which everything that asks the solver reads and adds to."""

from __future__ import annotations

import math
import time
from collections.abc import Sequence

from solviitaire.base.cards import Pile
from solviitaire.base.tasks import Job
from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position
from solviitaire.play.history import Play
from solviitaire.solvers.search import Solver, Verdict, VerdictKind, verdict_on

PositionKey = tuple[tuple[Pile, ...], object]
MAX_REMEMBERED = 20_000  # positions
LOSS_LOOKBACK = 300  # how many earlier positions are searched for a known loss
# For each round of a bisection, the share of a full search that one probe may take.
PROBE_SHARES = (0.02, 0.06, 0.18, 0.54, 1.0)
# The time that a random deal gets to prove winnable, and how much more each further try gets.
DEAL_SECONDS = 0.1
DEAL_SECONDS_A_TRY = 0.01


class KnownVerdicts:
    """Asks the solver about games under one set of rules, and remembers its answers."""

    def __init__(
        self, game: Game, solver: Solver, seconds: float = math.inf, slices: float = math.inf
    ) -> None:
        self.game = game
        self.solver = solver
        # A full search takes so much processor time; or so many slices, alike on every machine.
        self.seconds = seconds
        self.slices = slices
        # Solving afresh after each hint makes hints loop, so whole lines are kept.
        self.winning: dict[PositionKey, Move] = {}
        self.lost: set[PositionKey] = set()
        self.undecided: set[PositionKey] = set()  # a full search has failed there

    def key_of(self, position: Position) -> PositionKey:
        """All of a position that bears on winning, so not the score."""
        return position.piles, self.game.stock_left(position)

    def keep(self, position: Position, line: Sequence[Move]) -> None:
        """Remember a line that ends in a win, or in a position that is known to be winnable."""
        # Where a line passes a position twice the later move stands, which skips the loop.
        for move in line:
            self.winning[self.key_of(position)] = move
            position = self.game.apply(position, move)

    def known(self, position: Position) -> VerdictKind:
        """The verdict on a position, from memory alone."""
        if self.key_of(position) in self.winning or self.game.won(position):
            return "winnable"
        return "lost" if self.key_of(position) in self.lost else "unknown"

    def win_from(self, position: Position) -> tuple[Move, ...]:
        """The moves that win from a position, if any are known."""
        line = []
        while self.key_of(position) in self.winning:
            line.append(self.winning[self.key_of(position)])
            position = self.game.apply(position, line[-1])
        return tuple(line)

    def decide(self, position: Position, seconds: float, slices: float) -> Job[VerdictKind]:
        """The verdict on a position, from memory or else a search within both limits."""
        here = self.key_of(position)
        if self.known(position) != "unknown" or here in self.undecided:
            return self.known(position)
        verdict, line = yield from verdict_on(self.solver, self.game, position, seconds, slices)
        if len(self.winning) > MAX_REMEMBERED:
            self.winning.clear()
        self.keep(position, line)
        if verdict == "lost":
            self.lost.add(here)
        elif verdict == "unknown" and seconds >= self.seconds and slices >= self.slices:
            self.undecided.add(here)
        return verdict

    def check(self, play: Play, index: int, seconds: float) -> Job[VerdictKind]:
        """The verdict at `index`, given the rest of the game too. A loss is noted in `play`."""
        position = play.positions[index]
        # Whatever follows a lost position is lost.
        recent = play.positions[max(0, index - LOSS_LOOKBACK) : index]
        if self.lost and "lost" in map(self.known, recent):
            self.lost.add(self.key_of(position))
        verdict = yield from self.decide(position, seconds, self.slices)
        if verdict == "lost":
            play.note_loss(index)
        if verdict == "unknown":
            # Whatever leads to a winnable one is winnable, if only by the moves that were undone.
            for later in range(index + 1, len(play.positions)):
                if self.known(play.positions[later]) == "winnable":
                    self.keep(position, play.moves[index:later])
                    return "winnable"
        return verdict

    def bounds(self, positions: Sequence[Position]) -> tuple[int, int]:
        """Of a game's positions, the last that is known to be winnable and the first known lost.

        Where there is none, the index lies just outside the game. Those between are unsettled.
        """
        known = [self.known(position) for position in positions]
        winnable = [index for index, verdict in enumerate(known) if verdict == "winnable"]
        lost = [index for index, verdict in enumerate(known) if verdict == "lost"]
        return max(winnable, default=-1), min(lost, default=len(positions))

    def narrow(self, positions: Sequence[Position], seconds: float) -> Job[tuple[int, int]]:
        """Bring the `bounds` of a game as close together as the time allows, by bisection.

        A round gives each probe a little time and steps back from the undecided; the next round
        gives them more. Then the first that is undecided gets that time again, to itself: if it
        is lost, so are all the rest.
        """
        winnable, lost = self.bounds(positions)
        deadline = time.process_time() + seconds
        for share in PROBE_SHARES:
            ceiling = lost  # this round has shown nothing from here on to be winnable
            probe = ceiling - 1
            while winnable < probe and time.process_time() < deadline:
                part = 1 if lost - winnable == 2 else share  # the last one gets all that is left
                allowed = min(part * seconds, deadline - time.process_time())
                verdict = yield from self.decide(positions[probe], allowed, part * self.slices)
                if verdict == "winnable":
                    winnable = probe
                else:
                    ceiling = probe
                if verdict == "lost":
                    lost = probe
                probe = (winnable + ceiling) // 2
        if winnable + 1 < lost < len(positions):
            yield from self.decide(positions[winnable + 1], seconds, self.slices)
        return self.bounds(positions)

    def try_deal(self, deal: int, tries: int) -> Job[bool]:
        """Whether the solver soon wins a deal. Trying another beats solving a hard one."""
        seconds = min(self.seconds, DEAL_SECONDS) + DEAL_SECONDS_A_TRY * tries
        return (yield from self.decide(self.game.deal(deal), seconds, self.slices)) == "winnable"


def full_verdict(verdicts: KnownVerdicts, position: Position) -> Job[Verdict]:
    """The verdict on a position, with its win, from memory or else a full search."""
    kind = yield from verdicts.decide(position, verdicts.seconds, verdicts.slices)
    return Verdict(kind, verdicts.win_from(position))
