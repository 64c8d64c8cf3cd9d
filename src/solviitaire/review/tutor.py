"""Judges one decision as it is made, from the cards seen before it."""

from __future__ import annotations

from solviitaire.base.tasks import Job
from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.play.history import Play
from solviitaire.review.slips import Met, find_slip, habits_met
from solviitaire.review.stretches import POINT, Judgement, Slip, Stretch, judge_stretch
from solviitaire.teacher.advisor import Advisor, last_new_card
from solviitaire.teacher.forecast import Forecaster
from solviitaire.teacher.mask import fair_part, masked, shows_unseen
from solviitaire.teacher.plans import Plan

# More than a slip in a review costs, since one move is judged less surely than a whole stretch.
TUTOR_COST = 5 * POINT


def objection_to(
    forecaster: Forecaster, advisor: Advisor, play: Play, index: int, moves: Plan
) -> Job[Slip | None]:
    """What is wrong with making these moves at an index of the game, if they are costly.

    They are charged as the review charges their stretch, less what was told of its earlier moves.
    """
    game = play.game
    seen = masked(game, play.positions[index])
    moves = fair_part(game, seen, moves)
    if can_be_reversed(game, seen, moves):
        return None
    first = last_new_card(play, index)
    so_far = Stretch(first, masked(game, play.positions[first]), tuple(play.moves[first:index]))
    stretch = so_far._replace(moves=so_far.moves + moves)
    before = yield from judge_stretch(forecaster, so_far)
    after = yield from judge_stretch(forecaster, stretch)
    if after.cost - before.cost < TUTOR_COST:
        return None
    if (yield from advisor.would_advise(play, index, moves)):
        return None
    told = before.played if before.cost >= TUTOR_COST else after.advised
    advised = (yield from forecaster.by_advice(seen))._replace(prospect=told.prospect)
    met = [
        Met(habit, occasion._replace(step=first + occasion.step - index))
        for habit, occasion in (yield from habits_met(forecaster, stretch))
        if first + occasion.step >= index
    ]
    judgement = Judgement(Stretch(index, seen, moves), advised, after.played)
    return (yield from find_slip(forecaster, judgement, met))


def can_be_reversed(game: Game, seen: Position, moves: Plan) -> bool:
    """Whether one move puts the cards back. Then any fall in the chance is the search's error."""
    end = game.after(seen, moves)
    if shows_unseen(end):
        return False
    return any(game.apply(end, move).piles == seen.piles for move in game.card_moves(end))
