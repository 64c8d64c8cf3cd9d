"""Judges a move as it is made, from the moves since the last new card."""

from __future__ import annotations

from collections.abc import Container

from solviitaire.base.tasks import Job
from solviitaire.play.history import Play
from solviitaire.review.judge import Judge
from solviitaire.review.moves import judge_moves, stretch_at
from solviitaire.review.slips import Slip
from solviitaire.teacher.advisor import last_new_card
from solviitaire.teacher.mask import fair_part, masked
from solviitaire.teacher.plans import Plan
from solviitaire.teacher.prospect import POINT

TUTOR_COST = 5 * POINT  # a lesser slip is not worth an interruption


def objection_to(
    judge: Judge, play: Play, index: int, moves: Plan, hinted: Container[int]
) -> Job[Slip | None]:
    """The costly slip that a review would find in these moves, if they were made at an index.

    `hinted` tells which of them a hint gave, by their indexes in the game.
    """
    game, first = play.game, last_new_card(play, index)
    moves = fair_part(game, masked(game, play.positions[index]), moves)
    seen = masked(game, play.positions[first])
    stretch = stretch_at(first, seen, (*play.moves[first:index], *moves), hinted)
    judgements = yield from judge_moves(judge.forecaster, stretch)
    worst = max(judgements[index - first :], key=lambda judgement: judgement.cost)
    if worst.cost < TUTOR_COST or worst.before.unsettled:
        return None
    return (yield from judge.slip_of(worst, stretch, (yield from judge.occasions_in(stretch))))
