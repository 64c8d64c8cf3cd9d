"""A trial game with a stock, and one foundation that is not built up by suit."""

from __future__ import annotations

from solviitaire.base.cards import RANKS, SUITS, Card, make_card, rank_of
from solviitaire.base.deals import shuffled
from solviitaire.base.errors import IllegalMove
from solviitaire.games.game import Game
from solviitaire.games.table import DRAW, Move, Place, Position, Transfer, carry

GOLF_STOCK, GOLF_HOLE = 7, 8


class Golf(Game):
    name = "golf"
    places = (
        *(Place("tableau", key) for key in "1234567"),
        Place("stock", "8"),
        Place("foundation", "0"),
    )
    rules_help = "Clear the piles, by playing cards one rank above or below the foundation's."
    moves_help = (("30", "pile 3 to the foundation"),)

    def deal(self, number: int) -> Position:
        deck = shuffled([make_card(suit, rank) for suit in SUITS for rank in RANKS], number)
        piles = [tuple(deck.pop() for _ in range(5)) for _ in self.tableau]
        first = deck.pop()
        return Position((*piles, tuple(-card for card in deck), (first,)))

    def follows(self, below: Card, card: Card) -> bool:
        return False

    def card_moves(self, position: Position) -> list[Move]:
        rank = rank_of(position.piles[GOLF_HOLE][-1])
        piles = enumerate(self.tableau_piles(position))
        fitting = [place for place, pile in piles if pile and abs(rank_of(pile[-1]) - rank) == 1]
        return [Move(place, GOLF_HOLE, 1) for place in fitting]

    def check_target(self, position: Position, move: Move) -> Move:
        if move not in self.card_moves(position):
            raise IllegalMove("it does not fit there")
        return move

    def draw_problem(self, position: Position) -> IllegalMove | None:
        return None if position.piles[GOLF_STOCK] else IllegalMove("the stock is empty")

    def draw_transfers(self, position: Position) -> list[Transfer]:
        return [Transfer(GOLF_STOCK, GOLF_HOLE, (-position.piles[GOLF_STOCK][-1],), True)]

    def stock_left(self, position: Position) -> tuple[str, int | None]:
        return "draw", len(position.piles[GOLF_STOCK])

    def apply(self, position: Position, move: Move) -> Position:
        if move != DRAW:
            return Position(tuple(carry(position, move)))
        stock, hole = position.piles[GOLF_STOCK:]
        return Position((*self.tableau_piles(position), stock[:-1], (*hole, -stock[-1])))

    def won(self, position: Position) -> bool:
        return not any(self.tableau_piles(position))
