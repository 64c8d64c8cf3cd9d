"""A game between draw 3 and draw 1, to prove losses that both are slow to find or cannot.

Many deals of draw 3 are lost because a card near the front of the talon never shows. Here only
those front cards keep a rule about order, and a looser one than the real. All others are at hand,
as in draw 1, so the search stays small. Lost here means lost in draw 3.
"""

from __future__ import annotations

from solviitaire.games.table import Position
from solviitaire.solvers.patience.masks import SUIT_MASKS
from solviitaire.solvers.patience.node import Node
from solviitaire.solvers.patience.reading import stock_and_root
from solviitaire.solvers.patience.talon import within_reach
from solviitaire.solvers.patience.tree import PatienceTree, RankedNodes, suit_up_to

FRONT_CARDS = 9  # a multiple of 3, so that the last of them shows in any case
FRONT_MERIT = 60  # of taking one, beside the merits in tree.py


class GatedTree(PatienceTree):
    """Draw 1, but a front card that draw 3 hides is locked until cards near it have gone."""

    def __init__(self, position: Position) -> None:
        super().__init__(position, draw_size=1, redeals=None)
        self.front = self.stock.order[:FRONT_CARDS]
        draw_3, root = stock_and_root(position, draw_size=3, redeals=None)
        self.gated = sum(self.front) & ~draw_3.shown_by_drawing(root)
        self.locked: dict[int, int] = {}  # by the front cards that have gone

    def at_hand(self, talon: int) -> int:
        """The talon, less the cards that are still locked."""
        if not talon & self.gated:
            return talon
        gone = sum(self.front) & ~talon
        if gone not in self.locked:
            self.locked[gone] = self.gated & ~within_reach(self.front, gone)
        return talon & ~self.locked[gone]

    def talon_moves(self, node: Node, opened: int, openable: int) -> RankedNodes:
        """The moves of the front cards. Each may unlock another, so cannot wait to be needed."""
        at_hand = self.at_hand(node.talon)
        if at_hand == node.talon:  # nothing is left to unlock
            return []
        ranked = []
        for card in self.front:
            if not card & at_hand:
                continue
            ways = self.ways_to_bring(card, (node.home, node.talon, node.up), node.bases)
            suit = next(suit for suit in SUIT_MASKS if suit & card)
            run = suit_up_to(suit, card)
            if not run & ~(node.home | at_hand):  # it can go home, after the lower ones
                ways.append((node.home | run, node.talon & ~run, node.up))
            ranked += [(FRONT_MERIT, self.after_move(card, *way, node)) for way in ways]
        return ranked
