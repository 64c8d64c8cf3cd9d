"""A simple, greedy Patience player, to check the teacher's levels against.

It shares nothing with the teacher, makes no search, and reads only cards that are face up.
"""

from __future__ import annotations

from solviitaire.base.cards import count_face_down
from solviitaire.games.game import Game
from solviitaire.games.patience import FOUNDATION, STOCK, WASTE
from solviitaire.games.table import DRAW, Move, Position, uncovers

# How much it wants each kind of move.
TURNING = 10  # and one more for each face-down card in the pile
GOING_HOME = 3
FROM_THE_WASTE = 2
EMPTYING = 1
USELESS = 0  # never made, so that the player cannot go round in circles


def greed(position: Position, move: Move) -> int:
    """How much the player wants to make a move."""
    pile = position.piles[move.source]
    if move.source >= FOUNDATION:
        return USELESS
    if move.source != WASTE and uncovers(position, move):
        return TURNING + count_face_down(pile)
    if move.target >= FOUNDATION:
        return GOING_HOME
    if move.source == WASTE:
        return FROM_THE_WASTE
    if move.size == len(pile) and position.piles[move.target]:
        return EMPTYING
    return USELESS


def greediest_move(game: Game, position: Position) -> Move | None:
    """The move of cards that the player wants most, or None if it would rather draw."""
    moves = [move for move in game.card_moves(position) if greed(position, move) != USELESS]
    return max(moves, key=lambda move: greed(position, move), default=None)


def simple_player(game: Game, deal: int) -> bool:
    """Whether it wins the deal. It gives up after two passes with nothing to play."""
    position = game.deal(deal)
    idle_draws = 0
    while not game.won(position):
        move = greediest_move(game, position)
        if move:
            idle_draws = 0
        else:
            longest_pass = len(position.piles[STOCK] + position.piles[WASTE]) + 1
            if game.draw_problem(position) or idle_draws > 2 * longest_pass:
                return False
            move = DRAW
            idle_draws += 1
        position = game.apply(position, move)
    return True
