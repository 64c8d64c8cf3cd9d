"""From a line of the search to real moves, draws included."""

from __future__ import annotations

from solviitaire.base.cards import Card, suit_of
from solviitaire.games.patience import FOUNDATION, STOCK, WASTE, Patience
from solviitaire.games.table import DRAW, Move, Position
from solviitaire.solvers.patience.masks import BITS, all_lower, card_set, safe_cards
from solviitaire.solvers.patience.node import Node
from solviitaire.solvers.patience.steps import CardStep, steps_to
from solviitaire.teacher.plans import Plan


def plan_to(game: Patience, position: Position, end: Node) -> Plan:
    """The moves from the position at the root of a search to one of its nodes."""
    steps = steps_to(end)
    player = StepPlayer(game, position, steps)
    for step in steps:
        if step.goes_home:
            player.send_home(step.card)
        else:
            player.lay(step.card)
    return tuple(player.moves)


class StepPlayer:
    """Makes the steps of a line on a real position, and keeps the moves."""

    def __init__(self, game: Patience, position: Position, steps: list[CardStep]) -> None:
        self.game = game
        self.position = position
        self.laid = card_set({step.card for step in steps if not step.goes_home})
        self.moves: list[Move] = []

    def make(self, move: Move) -> None:
        self.moves.append(move)
        self.position = self.game.apply(self.position, move)

    def lay(self, card: Card) -> None:
        source = self.reach(card)
        piles = self.position.piles
        size = len(piles[source]) - piles[source].index(card)
        fitting = [place for place in range(STOCK) if self.game.accepts(piles[place], card)]
        # Of two twins, it is best to cover the one that will go home later.
        self.make(Move(source, min(fitting, key=self.suit_built), size))

    def send_home(self, card: Card) -> None:
        source = self.reach(card)
        if source >= FOUNDATION:  # it went home in passing
            return
        pile = self.position.piles[source]
        if pile[-1] != card:  # what lies on it crosses to its twin
            self.lay(pile[pile.index(card) + 1])
        self.make(Move(source, FOUNDATION + suit_of(card), 1))

    def reach(self, card: Card) -> int:
        """Make any draws that it takes to reach a card, and return its place."""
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
        card = BITS[piles[WASTE][-1]]
        home = sum(map(card_set, piles[FOUNDATION:]))
        needed = (card | all_lower(card)) & self.laid
        return move if card & safe_cards(home) and not needed else None

    def suit_built(self, place: int) -> int:
        """How many cards are at home in the suit of the pile's top card."""
        piles = self.position.piles
        return len(piles[FOUNDATION + suit_of(piles[place][-1])]) if piles[place] else 0
