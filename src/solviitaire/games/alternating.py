"""The rules that games share which build down in alternating colours, and up by suit."""

from __future__ import annotations

from collections.abc import Iterable

from solviitaire.base.cards import (
    ACE,
    SUITS,
    Card,
    Pile,
    card_glyph,
    is_red,
    make_card,
    rank_of,
    suit_of,
)
from solviitaire.base.errors import IllegalMove
from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position, first_card_moved, why_not_on

OWN_COLOUR_LAG = 3  # see `is_needless`


class AlternatingGame(Game):
    """A game whose last places are a foundation for each suit, in the order of SUITS."""

    own_colour_lag = OWN_COLOUR_LAG

    def follows(self, below: Card, card: Card) -> bool:
        return rank_of(below) == rank_of(card) + 1 and is_red(below) != is_red(card)

    def home_move(self, position: Position, source: int) -> Move | None:
        """The move of a place's top card to its foundation, if that is legal."""
        pile = position.piles[source]
        if pile:
            home = self.foundations[suit_of(pile[-1])]
            if len(position.piles[home]) + 1 == rank_of(pile[-1]):
                return Move(source, home, 1)
        return None

    def check_home_move(self, position: Position, move: Move) -> Move:
        """Check a move to any of the foundations, and aim it at the one for the card's suit."""
        card = first_card_moved(position, move)
        if move.source in self.foundations:
            raise IllegalMove(f"{card_glyph(card)} is on its foundation already")
        if move.size > 1:
            raise IllegalMove("cards go to the foundations one at a time")
        home = self.home_move(position, move.source)
        if home:
            return home
        built = len(position.piles[self.foundations[suit_of(card)]])
        wanted = card_glyph(make_card(SUITS[suit_of(card)], built + 1))
        raise IllegalMove(f"{card_glyph(card)} cannot go up yet", f"{wanted} comes first")

    def lowest_home_move(self, position: Position, sources: Iterable[int]) -> Move | None:
        """The move of the lowest card that can go home from these places."""
        tried = (self.home_move(position, source) for source in sources)
        moves = [move for move in tried if move]
        return min(moves, key=lambda move: len(position.piles[move.target]), default=None)

    def safe_home_move(self, position: Position, sources: Iterable[int]) -> Move | None:
        """A move home from one of these places, of a card that the tableau will never need."""
        homes = position.piles[self.foundations[0] :]
        for source in sources:
            move = self.home_move(position, source)
            if move and is_needless(position.piles[source][-1], homes, self.own_colour_lag):
                return move
        return None


def why_not_alternating(card: Card, below: Card) -> IllegalMove:
    """Why one card cannot go on another of the wrong rank or colour."""
    return why_not_on(card, below, "black" if is_red(card) else "red")


def is_needless(card: Card, foundations: tuple[Pile, ...], lag: int = OWN_COLOUR_LAG) -> bool:
    """Whether no card will need to lie on this one, even by coming back from the foundations.

    That holds for an ace or a two. A higher card needs the other colour home to one rank below it,
    and its own colour to `lag` below.
    """
    rank = rank_of(card)
    if rank <= ACE + 1:
        return True
    for suit, pile in zip(SUITS, foundations):
        same_colour = is_red(make_card(suit, ACE)) == is_red(card)
        needed_rank = rank - lag if same_colour else rank - 1
        if len(pile) < needed_rank:
            return False
    return True
