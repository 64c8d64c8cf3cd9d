"""Judges another try at the position of a slip."""

from __future__ import annotations

from typing import NamedTuple

from solviitaire.base.tasks import Job
from solviitaire.games.table import Position
from solviitaire.review.judge import Judge
from solviitaire.review.slips import SLIP_COST
from solviitaire.teacher.forecast import Forecast
from solviitaire.teacher.mask import has_unseen, shows_unseen
from solviitaire.teacher.plans import Plan


class Retry(NamedTuple):
    """How other moves compare with a slip."""

    hint: Forecast  # from the slip's position
    tried: Forecast  # after the moves, with the hints' way on from there
    slip_cost: int
    is_over: bool  # the moves have come to a new card, or to where there is none to come

    @property
    def cost(self) -> int:
        return max(0, self.hint.value - self.tried.value)

    @property
    def is_answer(self) -> bool:
        """Whether the moves save most of what the slip cost, as far as they go."""
        return self.cost < max(SLIP_COST, self.slip_cost / 2) and not self.tried.unsettled


def judge_retry(judge: Judge, seen: Position, slip_cost: int, moves: Plan) -> Job[Retry]:
    """Judge moves from a slip's masked position. Only the last may show an unseen card."""
    game = judge.game
    forecasts = yield from judge.forecaster.along(seen, moves)
    end = game.after(seen, moves)
    is_over = shows_unseen(end)
    if not is_over and not has_unseen(game, end):
        # A move that the next could take back has decided nothing.
        is_over = all(after.piles != seen.piles for _, after in game.successors(end))
    return Retry(forecasts[0], forecasts[-1], slip_cost, is_over)
