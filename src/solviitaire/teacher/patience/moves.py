"""From a line of the search to real moves, draws included."""

from __future__ import annotations

from solviitaire.base.cards import Card, suit_of
from solviitaire.games.patience import FOUNDATION, WASTE, Patience
from solviitaire.games.table import DRAW, Move, Position
from solviitaire.solvers.patience.masks import BITS, all_lower, card_set, safe_cards
from solviitaire.solvers.patience.node import Node
from solviitaire.solvers.patience.player import StepPlayer
from solviitaire.solvers.patience.steps import steps_to
from solviitaire.teacher.plans import Plan


def plan_to(game: Patience, position: Position, end: Node) -> Plan:
    """The moves from the position at the root of a search to one of its nodes."""
    return tuple(LinePlayer(game, position, steps_to(end)).play())


class LinePlayer(StepPlayer):
    """Makes the steps of a line that stops short of a win."""

    def passing_move(self) -> Move:
        """In draw 1, a safe card goes home as it comes by, unless the line lays it or a lower."""
        move = self.game.home_move(self.position, WASTE)
        if not move or self.game.fan > 1:
            return DRAW
        piles = self.position.piles
        card = BITS[piles[WASTE][-1]]
        home = sum(map(card_set, piles[FOUNDATION:]))
        laid = card_set({step.card for step in self.steps if not step.goes_home})
        is_needed = (card | all_lower(card)) & laid
        return move if card & safe_cards(home) and not is_needed else DRAW

    def lateness(self, card: Card) -> int:
        """The line does not tell, so guess: the fewer of its suit are at home, the later."""
        return -len(self.position.piles[FOUNDATION + suit_of(card)])
