"""From a line of the search to real moves, draws included."""

from __future__ import annotations

from solviitaire.base.cards import Card, rank_of, suit_of
from solviitaire.games.patience import FOUNDATION, STOCK, WASTE, Patience
from solviitaire.games.table import DRAW, Move, Position
from solviitaire.solvers.patience.masks import BITS, DECK, safe_cards
from solviitaire.solvers.patience.moves import steps_to
from solviitaire.solvers.patience.search import HOME, Node
from solviitaire.teacher.method import Plan
from solviitaire.teacher.patience.seen import count_cards


class LineSpeller:
    def __init__(self, game: Patience, position: Position) -> None:
        self.game, self.position = game, position
        self.moves: list[Move] = []

    def plan_to(self, end: Node) -> Plan:
        steps = steps_to(end)  # which goes on to send all the other cards home
        self.steps = steps[: len(steps) - count_cards(DECK & ~end[HOME])]
        for card, goes_home in self.steps:
            self.carry(card, goes_home)
        return tuple(self.moves)

    def make(self, move: Move) -> None:
        self.moves.append(move)
        self.position = self.game.apply(self.position, move)

    def place_of(self, card: Card) -> int:
        """Where the card can be picked up, after any draws that it takes."""
        for place, pile in enumerate(self.position.piles):
            if card in pile and place != WASTE:
                return place
        while self.position.piles[WASTE][-1:] != (card,):
            self.make(self.passing_move() or DRAW)
        return WASTE

    def passing_move(self) -> Move | None:
        """In draw 1, a safe card goes home as it comes by, unless the line lays it or a lower."""
        move = self.game.home_move(self.position, WASTE)
        if not move or self.game.fan > 1:
            return None
        piles = self.position.piles
        card, home = piles[WASTE][-1], sum(BITS[c] for pile in piles[FOUNDATION:] for c in pile)
        laid = any((card - below, False) in self.steps for below in range(rank_of(card)))
        return move if BITS[card] & safe_cards(home) and not laid else None

    def carry(self, card: Card, goes_home: bool) -> None:
        source = self.place_of(card)
        piles = self.position.piles
        size = len(piles[source]) - piles[source].index(card)
        if not goes_home:
            fitting = [place for place in range(STOCK) if self.game.accepts(piles[place], card)]
            self.make(Move(source, min(fitting, key=self.suit_built), size))
        elif source < FOUNDATION:  # or it went home in passing
            if size > 1:  # what lies on it crosses to its twin
                self.carry(piles[source][1 - size], False)
            self.make(Move(source, FOUNDATION + suit_of(card), 1))

    def suit_built(self, place: int) -> int:
        """Of two twins, it is best to cover the one that will go home later."""
        piles = self.position.piles
        return len(piles[FOUNDATION + suit_of(piles[place][-1])]) if piles[place] else 0
