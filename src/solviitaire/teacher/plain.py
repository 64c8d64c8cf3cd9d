"""Plans for any game, which look one move ahead."""

from __future__ import annotations

from solviitaire.games.autoplay import worthwhile_moves
from solviitaire.games.game import Game
from solviitaire.games.table import DRAW, Move, Position, uncovers
from solviitaire.teacher.mask import UNSEEN
from solviitaire.teacher.plans import Planning


def plan_plainly(game: Game, position: Position) -> Planning:
    """Plans of one move each, which makes progress or shows a new card, so they cannot loop."""
    yield
    useful = [
        move
        for move in worthwhile_moves(game, position)
        if uncovers(position, move) or makes_progress(game, position, move)
    ]
    if UNSEEN in game.stock_pile(position) and not game.draw_problem(position):
        useful.append(DRAW)
    return [(move,) for move in useful]


def makes_progress(game: Game, position: Position, move: Move) -> bool:
    """Whether a move gains something that anyone can see."""
    return game.progress(game.apply(position, move)) > game.progress(position)
