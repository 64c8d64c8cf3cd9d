"""From steps, which name only cards, to real moves between piles, draws included."""

from __future__ import annotations

from typing import NamedTuple

from solviitaire.base.cards import Card, suit_of
from solviitaire.games.patience import FOUNDATION, STOCK, WASTE, Patience
from solviitaire.games.table import DRAW, Move, Position
from solviitaire.solvers.patience.steps import CardStep


class PlannedMove(NamedTuple):
    """A move of cards, among those that some steps take."""

    when: int  # its index among them
    card: Card  # the first that it carries
    move: Move


class MoveKeeper:
    """A position in which moves are made, and those moves."""

    def __init__(self, game: Patience, position: Position) -> None:
        self.game = game
        self.position = position
        self.moves: list[Move] = []

    def make(self, move: Move) -> None:
        self.moves.append(move)
        self.position = self.game.apply(self.position, move)


class StepPlayer(MoveKeeper):
    """Makes the steps of a win in their own order, each after the draws that it needs."""

    def __init__(self, game: Patience, position: Position, steps: list[CardStep]) -> None:
        super().__init__(game, position)
        self.steps = steps
        self.last_step = {step.card: index for index, step in enumerate(steps)}
        self.planned: list[PlannedMove] = []  # the moves, less the draws

    def play(self) -> list[Move]:
        """All the moves that the steps take."""
        for card, goes_home in self.steps:
            if goes_home:
                self.send_home(card)
            else:
                self.lay(card)
        return self.moves

    def lay(self, card: Card) -> None:
        """Move a card, with any that lie on it, to a pile of the tableau."""
        source = self.reach(card)
        piles = self.position.piles
        size = len(piles[source]) - piles[source].index(card)
        fitting = [place for place in range(STOCK) if self.game.accepts(piles[place], card)]
        # Of two twins, it is best to cover the one that will go home later.
        target = max(fitting, key=lambda to: self.lateness(piles[to][-1]) if piles[to] else 0)
        self.carry(card, Move(source, target, size))

    def send_home(self, card: Card) -> None:
        source = self.reach(card)
        if source >= FOUNDATION:  # it went home in passing
            return
        pile = self.position.piles[source]
        if pile[-1] != card:  # what lies on it crosses to its twin
            self.lay(pile[pile.index(card) + 1])
        self.carry(card, Move(source, FOUNDATION + suit_of(card), 1))

    def carry(self, card: Card, move: Move) -> None:
        self.planned.append(PlannedMove(len(self.planned), card, move))
        self.make(move)

    def reach(self, card: Card) -> int:
        """Make any draws that it takes to reach a card, and return its place."""
        for place, pile in enumerate(self.position.piles):
            if card in pile and place != WASTE:
                return place
        while self.position.piles[WASTE][-1:] != (card,):
            self.make(self.passing_move())
        return WASTE

    def passing_move(self) -> Move:
        """The move to make while the card that is wanted has yet to come to the waste."""
        return DRAW

    def lateness(self, card: Card) -> int:
        """A number that is higher for a card that will go home later."""
        return self.last_step[card]
