"""The ways to move one card, each with only the preparation that it needs.

Any other move on the tableau can wait until more has been seen, and loses nothing by waiting.
Leaving those out keeps the search small and the plans free of needless moves.
"""

from __future__ import annotations

from solviitaire.solvers.patience.masks import (
    DECK,
    FIRSTS,
    LEFTS,
    ONE_RANK,
    RIGHTS,
    SPACE,
    all_lower,
    children_of,
    each_bit,
    next_home,
    open_pairs,
    pairs_of,
    parents_of,
    predecessors_of,
    successors_of,
)
from solviitaire.solvers.patience.node import Node
from solviitaire.teacher.patience.seen import SeenTable

MAX_OPENINGS = 60  # tried for one card, so that no key waits for a tangle of them
MAX_WAYS = 8  # kept for one pair


def parents_within(cards: int, among: int) -> int:
    """The parents of the cards, their parents and so on, for as long as they are among those."""
    found = 0
    while cards:
        cards = parents_of(cards) & among
        found |= cards
    return found


def in_easier_game(node: Node, covering: int, at_hand: int, opened: int) -> tuple[int, int]:
    """The pairs that could open and the cards that could go home, if nothing were used up.

    No card turns in this game. `at_hand` are the talon cards that it may play, and `opened` the
    pairs that are open at its start.
    """
    up = node.up
    lying = up & ~node.bases
    last_in_pile = node.bases & ~covering
    can_be_brought = at_hand | node.home
    homeable = next_home(node.home)
    # This loop is where the teacher's time goes, so the functions of masks.py are written out.
    # The tests hold it to a plain version.
    while True:
        fitting = opened >> ONE_RANK
        gone_home = homeable & (at_hand | up & opened)
        # A pair opens when one of it reaches the tableau, or a card lying on it goes home.
        opening = can_be_brought & fitting | (lying & gone_home) << ONE_RANK
        opening = ((opening | opening >> 1) & FIRSTS) * 0b11  # pairs_of
        if last_in_pile & (fitting | gone_home):
            opening |= SPACE
        higher = ((gone_home & LEFTS) << 6 | (gone_home & RIGHTS) << 2) & DECK  # successors_of
        if not (opening & ~opened or higher & ~homeable):
            return opened, homeable
        opened |= opening
        homeable |= higher


class Ways:
    """Finds the ways to move cards from one node. A way is the node that it leads to.

    In the methods, `busy` has the pairs that are being opened already, so that no way goes round
    in a circle.
    """

    def __init__(self, table: SeenTable, node: Node) -> None:
        self.node = node
        self.covering = table.covering
        self.at_hand = node.talon if table.stock.all_at_hand else 0
        self.opened = open_pairs(node.up, node.bases)
        self.openable, self.homeable = in_easier_game(
            node, self.covering, self.at_hand, self.opened
        )
        self.layable = children_of(self.openable)
        self.movable = self.layable | self.homeable  # no other card is worth trying
        self.tries = 0  # to open a pair, for the present card

    def to_move(self, card: int) -> list[Node]:
        """The ways to send a card home, and then those to lay it on the tableau."""
        ways = []
        if card & self.homeable:
            self.tries = 0
            ways += self.to_send_home(card, self.node)
        if card & self.layable:
            self.tries = 0
            ways += self.to_lay(card, self.node)
        return ways

    def to_open(self, pair: int, node: Node, busy: int) -> list[Node]:
        """The ways to make room on a pair of twins, or to empty a pile if `pair` is SPACE."""
        if pair & open_pairs(node.up, node.bases):
            return [node]
        if pair & busy or not pair & self.openable or self.tries == MAX_OPENINGS:
            return []
        self.tries += 1
        if pair & SPACE:  # move a base that has nothing beneath it
            busy |= SPACE
            to_lay = to_send = node.bases & ~self.covering
        else:  # bring one of the pair, or send home a card that lies on it
            busy |= pair
            to_lay = pair & (node.home | node.talon & self.at_hand)
            to_send = children_of(pair) & node.up & ~node.bases
        ways = []
        for card in each_bit(to_lay):
            ways += self.to_lay(card, node, busy)
        for card in each_bit(to_send & self.homeable):
            ways += self.to_send_home(card, node, busy)
        return [way for way in ways[:MAX_WAYS] if pair & open_pairs(way.up, way.bases)]

    def to_lay(self, card: int, node: Node, busy: int = 0) -> list[Node]:
        """The ways to lay a card on the tableau. From home, those above it come down first."""
        above = successors_of(card)
        starts = self.to_lay(above, node, busy) if above & node.home else [node]
        rest = ~card
        ways = []
        for start in starts:
            for way in self.to_open(parents_of(card), start, busy):
                moved = (way.home ^ node.home) | (way.up ^ node.up) | (way.bases ^ node.bases)
                if card & moved or above & way.home:  # the preparation has spoilt it
                    continue
                ways.append(
                    way.then(way.home & rest, way.talon & rest, way.up | card, way.bases & rest)
                )
        return ways

    def to_send_home(self, card: int, node: Node, busy: int = 0) -> list[Node]:
        """The ways to send a card home, after any lower ones of its suit."""
        below = predecessors_of(card)
        starts = [node]
        if below & ~node.home:
            free = node.home | node.up & ~self.covering | node.talon & self.at_hand
            if all_lower(card) & ~free:
                return []
            starts = self.to_send_home(below, node, busy)
        rest = ~card
        ways = []
        for start in starts:
            bared = self.to_open(pairs_of(card), start, busy) if card & start.up else [start]
            for way in bared:
                if below & ~way.home or card & way.home:  # the preparation has spoilt it
                    continue
                ways.append(
                    way.then(way.home | card, way.talon & rest, way.up & rest, way.bases & rest)
                )
        return ways
