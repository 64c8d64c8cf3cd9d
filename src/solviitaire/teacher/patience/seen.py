"""What a player knows of a game of Patience, on the solver's sets of cards.

A node is the solver's, but its talon holds only cards that have been seen, and each node differs
from its parent by one card. A base is *covering* if face-down cards lie beneath it. A *line* is a
chain of nodes that ends as an unseen card is about to show, and a *turn* is the move that
uncovers one on the tableau.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from solviitaire.base.cards import count_face_down
from solviitaire.games.patience import FOUNDATION, STOCK, WASTE, Patience
from solviitaire.games.table import Position
from solviitaire.solvers.patience.masks import (
    ACES,
    BITS,
    DECK,
    KINGS,
    open_pairs,
    safe_cards,
    successors_of,
)
from solviitaire.solvers.patience.search import (
    FACE_UP,
    HOME,
    REDEALS,
    TALON,
    WASTE_SIZE,
    Node,
    talon_stops,
)
from solviitaire.teacher.method import UNSEEN

# int.bit_count is much quicker, but new in Python 3.10.
count_cards: Callable[[int], int] = getattr(int, "bit_count", lambda cards: bin(cards).count("1"))


def unseen_cards(node: Node) -> int:
    return DECK & ~(node[HOME] | node[TALON] | node[FACE_UP])


class LineEnd(NamedTuple):
    """The moment before an unseen card shows."""

    node: Node
    base: int  # the covering base that has just left, or 0 if the player is about to draw


class SeenStock:
    def __init__(self, order: list[int], unseen: int, fan: int, limited: bool) -> None:
        self.order = order  # the cards that have been seen, in the order of drawing
        self.unseen = unseen
        self.fan = fan
        self.limited = limited
        self.lazy = fan == 1 and not limited and not unseen  # any card can be had at any time
        self.rows: dict[int, list[int]] = {}

    def row(self, talon: int) -> list[int]:
        if talon not in self.rows:
            self.rows[talon] = [card for card in self.order if card & talon]
        return self.rows[talon]

    def stops(self, node: Node) -> list[tuple[int, int, int]]:
        """As `talon_stops`, but never drawing an unseen card."""
        waste, redeals = node[WASTE_SIZE], node[REDEALS]
        if self.unseen:
            return [(waste - 1, 0, redeals)] if waste else []
        return talon_stops(len(self.row(node[TALON])), waste, self.fan, redeals, self.limited)[1]


class SeenTable:
    """What stays the same until an unseen card shows."""

    def __init__(self, stock: SeenStock, depths: dict[int, int]) -> None:
        self.stock = stock
        self.depths = depths  # how many face-down cards are under each covering base
        self.covering = sum(depths)
        self.face_down = sum(depths.values())
        self.two_deep = sum([base for base in depths if depths[base] >= 2])
        self.three_deep = sum([base for base in depths if depths[base] >= 3])

    def under(self, bases: int, power: int = 1) -> int:
        """The sum of these bases' depths, each raised to a power."""
        return sum([depth**power for base, depth in self.depths.items() if base & bases])

    def tidied(self, node: Node, fetch: bool = False, only_safe: bool = True) -> Node:
        """With cards sent home while that turns none up. `fetch` takes them from a lazy talon."""
        stock = self.stock
        while True:
            home, talon, up, bases, waste, redeals, _ = node
            ready = safe_cards(home) if only_safe else successors_of(home) | ACES
            free = ready & up & ~self.covering
            free = free and free & open_pairs(up, bases)
            if stock.lazy and fetch:
                free |= ready & talon
            elif not free and waste and ready & talon and (stock.fan == 1 or not redeals):
                free, waste = ready & stock.row(talon)[waste - 1], waste - 1
            if not free:
                return node
            card = free & -free
            node = (home | card, talon & ~card, up & ~card, bases & ~card, waste, redeals, node)

    def revealed(self, end: LineEnd, cards: list[int]) -> tuple[SeenTable, Node]:
        """The game once one card has turned up at the end of a line, or these have been drawn."""
        home, talon, up, bases, waste, redeals, _ = end.node
        stock, depths = self.stock, dict(self.depths)
        if end.base:
            card, depth = cards[0], depths.pop(end.base) - 1
            if depth:
                depths[card] = depth
            up, bases = up | card, bases | (card if depth else card & ~KINGS)
        else:
            unseen = stock.unseen - len(cards)
            stock = SeenStock(stock.order + cards, unseen, stock.fan, stock.limited)
            talon, waste = talon | sum(cards), 0 if stock.lazy else waste + len(cards)
        table = SeenTable(stock, depths)
        return table, table.tidied((home, talon, up, bases, waste, redeals, None), fetch=True)


def read_table(game: Patience, position: Position) -> tuple[SeenTable, Node]:
    """From a masked position."""
    piles = position.piles
    talon = piles[WASTE] + piles[STOCK][::-1]
    order = [BITS[abs(card)] for card in talon if card != UNSEEN]
    redeals = game.stock_left(position)[1]
    # No card needs more than one redeal to reach, so a limit that high is none.
    if redeals is not None and redeals >= len(talon):
        redeals = None
    stock = SeenStock(order, len(talon) - len(order), game.fan, redeals is not None)
    depths, up, bases = {}, 0, 0
    for pile in filter(None, piles[:STOCK]):
        depth = count_face_down(pile)
        base = BITS[pile[depth]]
        if depth:
            depths[base] = depth
        up |= sum(BITS[card] for card in pile[depth:])
        bases |= base if depth else base & ~KINGS
    home = sum(BITS[card] for pile in piles[FOUNDATION:] for card in pile)
    waste = 0 if stock.lazy else len(piles[WASTE])
    root = (home, sum(order), up, bases, waste, 1 if redeals is None else redeals, None)
    return SeenTable(stock, depths), root
