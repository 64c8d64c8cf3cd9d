"""A trial game: no stock, no option, letters for keys, and a tableau that does not come first."""

from __future__ import annotations

from solviitaire.base.cards import RANKS, Card, make_card, rank_of
from solviitaire.base.errors import IllegalMove
from solviitaire.games.game import Game
from solviitaire.games.table import Move, Place, Position, carry
from solviitaire.solvers.forward import way_forward
from solviitaire.solvers.search import Search

CELLS_HOME = 2


class Cells(Game):
    name = "cells"
    places = (
        *(Place("cell", key) for key in "ax"),
        Place("foundation", "0", "S"),
        *(Place("tableau", key) for key in "123"),
    )
    rules_help = "Build the spades up. A cell holds one card."
    moves_help = (("1a", "pile 1 to cell a"),)

    def deal(self, number: int) -> Position:
        cards = [make_card("S", rank) for rank in RANKS]
        return Position(((), (), (), tuple(cards[:2]), tuple(cards[:1:-1]), ()))

    def follows(self, below: Card, card: Card) -> bool:
        return False

    def fits(self, position: Position, move: Move) -> bool:
        card, onto = position.piles[move.source][-1], position.piles[move.target]
        return rank_of(card) == len(onto) + 1 if move.target == CELLS_HOME else not onto

    def card_moves(self, position: Position) -> list[Move]:
        places = range(len(self.places))
        sources = [place for place in places if position.piles[place]]
        moves = [Move(source, target, 1) for source in sources for target in places]
        return [move for move in moves if self.fits(position, move)]

    def check_target(self, position: Position, move: Move) -> Move:
        if not self.fits(position, move):
            raise IllegalMove("it does not fit there")
        return move

    def apply(self, position: Position, move: Move) -> Position:
        return Position(tuple(carry(position, move)))


def solve_cells(game: Game, position: Position) -> Search:
    moves: list[Move] = []
    while not game.won(position):
        line = yield from way_forward(game, position)
        for move in line or ():
            position = game.apply(position, move)
            moves.append(move)
    return moves
