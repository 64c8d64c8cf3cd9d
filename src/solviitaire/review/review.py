"""A game's review: the teacher's account of it, and the solver's proof as a footnote."""

from __future__ import annotations

from collections.abc import Generator
from typing import NamedTuple

from solviitaire.base.tasks import relay
from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position
from solviitaire.play.history import Play
from solviitaire.play.oracle import Oracle
from solviitaire.play.proof import Proof, find_proof
from solviitaire.review.account import WORST_SLIPS, GameAnalysis, account_of
from solviitaire.review.stretches import Slip
from solviitaire.teacher.forecast import Forecaster
from solviitaire.teacher.habits import Habit
from solviitaire.teacher.mask import masked


class Review(NamedTuple):
    """The moves of a game so far, and what is to be said of them."""

    game: Game
    positions: tuple[Position, ...]
    moves: tuple[Move, ...]
    account: GameAnalysis | None  # None if the game's teacher can give no chance
    proof: Proof
    helped: bool  # the game was won only with help
    habits: tuple[Habit, ...]
    story: str = ""  # where nothing was hidden: what happened, in place of the chances
    detours: tuple[Slip, ...] = ()  # in a won game, slips that cost only moves, the worst first

    @property
    def has_luck(self) -> bool:
        """Whether some cards were hidden."""
        return not self.story

    @property
    def weakest_habit(self) -> Habit | None:
        """The one to work on: that whose slips cost most, or else whose misses are worth most.

        There is none if the moves gave nothing away, since the hints too may break a habit.
        """
        if not self.account or (self.has_luck and self.account.is_faultless):
            return None
        slips, counts = self.account.slips, self.account.habits

        def harm(habit: Habit) -> tuple[int, int]:
            cost = sum(slip.cost for slip in slips if slip.habit == habit)
            return cost, counts[habit.name].missed * habit.worth

        missed = [habit for habit in self.habits if counts[habit.name].missed]
        return max(missed, key=harm, default=None)

    @property
    def worst_slips(self) -> list[Slip]:
        """The slips that a player is shown, the worst first."""
        return [*self.account.worst_slips, *self.detours[:WORST_SLIPS]] if self.account else []

    def slip_at(self, index: int) -> Slip | None:
        """The slip that the move at this index began, if it began one."""
        slips = self.account.slips if self.account else ()
        return next((slip for slip in slips + self.detours if slip.at == index), None)

    def seen_at(self, index: int) -> Position:
        """A position of the game, masked as it then was."""
        return masked(self.game, self.positions[index])


def review_game(
    play: Play, forecaster: Forecaster, oracle: Oracle, proof_seconds: float
) -> Generator[int, None, Review]:
    """Review the game up to the position on the table. Yields the number of moves judged so far."""
    positions = tuple(play.positions[: play.index + 1])
    moves = tuple(play.moves[: play.index])
    account = None
    if forecaster.available:
        account = yield from account_of(forecaster, positions, moves, play.hinted)
    proof = Proof("unknown", -1)
    # The solver sees the hidden cards, so it is not asked about a game that is still open.
    if play.won or play.proved_lost or not account or not account.chances[-1]:
        proof = yield from relay(find_proof(play, oracle, proof_seconds), len(moves))
    helped = play.best is not None and play.best.helped
    habits = forecaster.teacher.habits(play.game)
    return Review(play.game, positions, moves, account, proof, helped, habits)
