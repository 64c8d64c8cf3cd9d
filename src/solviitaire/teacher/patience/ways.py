"""The ways to move one card, each with only the preparation that it needs.

Any other move on the tableau can wait until more has been seen, and loses nothing by waiting.
Leaving those out keeps the search small and the plans free of needless moves.
"""

from __future__ import annotations

from solviitaire.solvers.patience.masks import (
    ACES,
    DECK,
    FIRSTS,
    LEFTS,
    RIGHTS,
    SPACE,
    each_bit,
    open_pairs,
    pairs_of,
    parents_of,
    successors_of,
)
from solviitaire.solvers.patience.search import BASES, FACE_UP, HOME, TALON, Node
from solviitaire.teacher.patience.seen import SeenTable

MAX_OPENINGS = 60  # tried for one card, so that no key waits for a tangle of them
MAX_WAYS = 8


def predecessors_of(cards: int) -> int:
    """The next lower card of each one's suit."""
    return (cards & LEFTS) >> 2 | (cards & RIGHTS) >> 6


def all_lower(cards: int) -> int:
    """Every card that must go home before one of these."""
    lower = predecessors_of(cards)
    lower |= predecessors_of(lower)
    lower |= lower >> 8  # two ranks down, a suit is in the same place again
    lower |= lower >> 16
    return lower | lower >> 32


def parents_within(cards: int, among: int) -> int:
    """The parents of the cards, their parents and so on, for as long as they are among those."""
    found = 0
    while cards:
        cards = parents_of(cards) & among
        found |= cards
    return found


def in_easier_game(node: Node, covering: int, at_hand: int, opened: int) -> tuple[int, int]:
    """The pairs that could open and the cards that could go home, if nothing were used up."""
    home, _, up, bases, _, _, _ = node
    lying, bare_bases, loose = up & ~bases, bases & ~covering, at_hand | home
    homeable = (successors_of(home) | ACES) & ~home
    while True:
        # This loop is where the time goes, so pairs_of and successors_of are written out.
        fitting, homed = opened >> 4, homeable & (at_hand | up & opened)
        more = loose & fitting | (lying & homed) << 4
        more = ((more | more >> 1) & FIRSTS) * 3 | (SPACE if bare_bases & (fitting | homed) else 0)
        higher = ((homed & LEFTS) << 6 | (homed & RIGHTS) << 2) & DECK
        if not (more & ~opened or higher & ~homeable):
            return opened, homeable
        opened |= more
        homeable |= higher


class Ways:
    """From one node. `busy` holds the pairs that are being opened already."""

    def __init__(self, table: SeenTable, node: Node) -> None:
        self.node = node
        self.covering = table.covering
        self.at_hand = node[TALON] if table.stock.lazy else 0
        self.opened = open_pairs(node[FACE_UP], node[BASES])
        self.openable, self.homeable = in_easier_game(
            node, self.covering, self.at_hand, self.opened
        )
        self.movable = self.openable >> 4 | self.homeable  # no other card is worth trying
        self.tries = 0

    def to_move(self, card: int) -> list[Node]:
        self.tries = 0
        ways = self.to_send_home(card, self.node, 0) if card & self.homeable else []
        self.tries = 0
        return ways + self.to_lay(card, self.node, 0) if card << 4 & self.openable else ways

    def to_open(self, pair: int, node: Node, busy: int) -> list[Node]:
        home, talon, up, bases, _, _, _ = node
        if pair & open_pairs(up, bases):
            return [node]
        if pair & busy or not pair & self.openable or self.tries == MAX_OPENINGS:
            return []
        self.tries += 1
        if pair & SPACE:
            busy |= SPACE
            to_lay = to_send = bases & ~self.covering
        else:  # bring one of the pair, or send home a card that lies on it
            busy |= pair
            to_lay, to_send = pair & (home | talon & self.at_hand), pair >> 4 & up & ~bases
        ways = []
        for card in each_bit(to_lay):
            ways += self.to_lay(card, node, busy)
        for card in each_bit(to_send & self.homeable):
            ways += self.to_send_home(card, node, busy)
        return [way for way in ways[:MAX_WAYS] if pair & open_pairs(way[FACE_UP], way[BASES])]

    def to_lay(self, card: int, node: Node, busy: int) -> list[Node]:
        above, ways = successors_of(card), []
        for start in self.to_lay(above, node, busy) if above & node[HOME] else (node,):
            for way in self.to_open(parents_of(card), start, busy):
                home, talon, up, bases, waste, redeals, _ = way
                moved = home ^ node[HOME] | up ^ node[FACE_UP] | bases ^ node[BASES]
                if not (card & moved or above & home):  # the preparation may have spoilt it
                    rest = ~card
                    ways.append(
                        (home & rest, talon & rest, up | card, bases & rest, waste, redeals, way)
                    )
        return ways

    def to_send_home(self, card: int, node: Node, busy: int) -> list[Node]:
        below, ways = predecessors_of(card), []
        starts = [node]
        if below & ~node[HOME]:
            free = node[HOME] | node[FACE_UP] & ~self.covering | node[TALON] & self.at_hand
            starts = [] if all_lower(card) & ~free else self.to_send_home(below, node, busy)
        for start in starts:
            on_table = card & start[FACE_UP]
            for way in self.to_open(pairs_of(card), start, busy) if on_table else (start,):
                home, talon, up, bases, waste, redeals, _ = way
                if not (below & ~home or card & home):
                    rest = ~card
                    ways.append(
                        (home | card, talon & rest, up & rest, bases & rest, waste, redeals, way)
                    )
        return ways
