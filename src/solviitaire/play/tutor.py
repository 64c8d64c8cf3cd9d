"""Judges one decision as it is made, from the cards seen before it."""

from __future__ import annotations

from collections.abc import Generator

from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.play.advisor import Advisor
from solviitaire.play.chance import Forecaster
from solviitaire.play.history import Play
from solviitaire.play.stretches import POINT, Slip, Stretch, judge_stretch, slip_of
from solviitaire.teacher.mask import fair_part, masked, shows_unseen
from solviitaire.teacher.method import Plan

# More than a slip in a review costs, since one move is judged less surely than a whole stretch.
TUTOR_COST = 5 * POINT


def objection_to(
    forecaster: Forecaster, advisor: Advisor, play: Play, index: int, moves: Plan
) -> Generator[None, None, Slip | None]:
    """What is wrong with making these moves at an index of the game, if they are costly."""
    game = play.game
    seen = masked(game, play.positions[index])
    moves = fair_part(game, seen, moves)
    if can_be_reversed(game, seen, moves):
        return None
    judgement = yield from judge_stretch(forecaster, Stretch(index, seen, moves))
    if judgement.cost < TUTOR_COST or (yield from advisor.would_advise(play, index, moves)):
        return None
    return slip_of(forecaster, judgement.stretch, judgement, judgement.advised)


def can_be_reversed(game: Game, seen: Position, moves: Plan) -> bool:
    """Whether one move puts the cards back. Then any fall in the chance is the search's error."""
    end = game.after(seen, moves)
    if shows_unseen(end):
        return False
    return any(game.apply(end, move).piles == seen.piles for move in game.card_moves(end))
