"""A trial game in which any face-up card moves with those on it, in whatever order they are."""

from __future__ import annotations

from solviitaire.base.cards import KING, RANKS, SUITS, count_face_down, make_card, rank_of
from solviitaire.base.deals import shuffled
from solviitaire.base.errors import IllegalMove
from solviitaire.games.alternating import AlternatingGame
from solviitaire.games.table import Move, Place, Position, carry


class Yukon(AlternatingGame):
    name = "yukon"
    places = (
        *(Place("tableau", key) for key in "1234567"),
        *(Place("foundation", "0", suit) for suit in SUITS),
    )
    rules_help = "Any face-up card moves with those on it, onto the next rank of the other colour."
    moves_help = (("35", "pile 3 to pile 5"),)

    def deal(self, number: int) -> Position:
        deck = shuffled([make_card(suit, rank) for suit in SUITS for rank in RANKS], number)
        piles = []
        for column in self.tableau:
            down = [-deck.pop() for _ in range(column)]
            piles.append((*down, *[deck.pop() for _ in range(5 if column else 1)]))
        return Position((*piles, (), (), (), ()))

    def movable(self, position: Position, place: int) -> int:
        pile = position.piles[place]
        return len(pile) - count_face_down(pile) if place in self.tableau else 0

    def fits(self, position: Position, move: Move) -> bool:
        card, onto = position.piles[move.source][-move.size], position.piles[move.target]
        return self.follows(onto[-1], card) if onto else rank_of(card) == KING

    def card_moves(self, position: Position) -> list[Move]:
        homes = [self.home_move(position, source) for source in self.tableau]
        moves = [
            Move(source, target, size + 1)
            for source in self.tableau
            for target in self.tableau
            for size in range(self.movable(position, source))
            if source != target
        ]
        return [*filter(None, homes), *(move for move in moves if self.fits(position, move))]

    def check_target(self, position: Position, move: Move) -> Move:
        if move.target in self.foundations:
            return self.check_home_move(position, move)
        if not self.fits(position, move):
            raise IllegalMove("it does not fit there")
        return move

    def apply(self, position: Position, move: Move) -> Position:
        return Position(tuple(carry(position, move)))
