"""A game between draw 3 and draw 1, to prove losses that both are slow to find or cannot.

Many deals of draw 3 are lost because a card near the front of the talon never shows. Here only
those front cards keep a rule about order, and a looser one than the real. All others are at hand,
as in draw 1, so the search stays lazy and small. Lost here means lost in draw 3.
"""

from __future__ import annotations

from solviitaire.games.table import Position
from solviitaire.solvers.patience.masks import SUIT_MASKS
from solviitaire.solvers.patience.relaxation import within_reach
from solviitaire.solvers.patience.search import WASTE_SIZE, Node, PatienceSearch, talon_stops

FRONT = 9  # a multiple of 3, so that the last of them shows in any case


class GatedSearch(PatienceSearch):
    def __init__(self, position: Position) -> None:
        super().__init__(position, 1, None)
        self.front = self.order[:FRONT]
        _, stops = talon_stops(len(self.order), self.root[WASTE_SIZE], 3, 1, False)
        self.gated = sum(self.front) & ~sum(self.order[index] for index, _, _ in stops)
        self.locks: dict[int, int] = {}

    def at_hand(self, talon: int) -> int:
        if not talon & self.gated:
            return talon
        gone = sum(self.front) & ~talon
        if gone not in self.locks:
            self.locks[gone] = self.gated & ~within_reach(self.front, gone)
        return talon & ~self.locks[gone]

    def talon_moves(
        self, node: Node, safe: int, opened: int, openable: int
    ) -> list[tuple[int, Node]]:
        """Taking a front card may free another, so these moves cannot wait to be needed."""
        home, talon, up, bases, _, _, _ = node
        hand, moves = self.at_hand(talon), []
        for card in self.front if hand != talon else ():
            if card & hand:
                ways = self.ways_to_bring(card, (home, talon, up), bases)
                run = next(suit for suit in SUIT_MASKS if suit & card) & (2 * card - 1)
                if not run & ~(home | hand):
                    ways.append((home | run, talon & ~run, up))
                moves += [(60, self.leave(card, *way, node)) for way in ways]
        return moves
