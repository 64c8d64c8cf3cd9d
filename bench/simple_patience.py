"""A simple, greedy Patience player, to check the teacher's levels against.

It shares nothing with the teacher, makes no search, and reads only cards that are face up.
"""

from __future__ import annotations

from solviitaire.base.cards import count_face_down
from solviitaire.games.game import Game
from solviitaire.games.patience import FOUNDATION, STOCK, WASTE
from solviitaire.games.table import DRAW, Move, Position, uncovers


def greed(position: Position, move: Move) -> int:
    """Above 0 for a move that gets somewhere, so that the player cannot go round in circles."""
    pile = position.piles[move.source]
    if move.source >= FOUNDATION:
        return 0
    if move.source != WASTE and uncovers(position, move):
        return 10 + count_face_down(pile)
    if move.target >= FOUNDATION:
        return 3
    if move.source == WASTE:
        return 2
    return int(move.size == len(pile) and bool(position.piles[move.target]))  # it empties a pile


def simple_player(game: Game, deal: int) -> bool:
    """Whether it wins. It gives up after drawing through the stock with nothing to play."""
    position, idle = game.deal(deal), 0
    while not game.won(position):
        moves = [move for move in game.card_moves(position) if greed(position, move)]
        talon = len(position.piles[STOCK] + position.piles[WASTE])
        if moves:
            move, idle = max(moves, key=lambda move: greed(position, move)), 0
        elif game.draw_problem(position) or idle > 2 * (talon + 1):
            return False
        else:
            move, idle = DRAW, idle + 1
        position = game.apply(position, move)
    return True
