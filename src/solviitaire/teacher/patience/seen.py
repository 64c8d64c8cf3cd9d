"""What a player knows of a game of Patience, on the solver's sets of cards.

A node is the solver's, but its talon holds only cards that have been seen, and each node differs
from the previous one by one card. A base is *covering* if face-down cards lie beneath it. A
*line* is a chain of nodes that ends as an unseen card is about to show, and a *turn* is the move
that uncovers one on the tableau.
"""

from __future__ import annotations

from typing import NamedTuple

from solviitaire.base.cards import count_face_down
from solviitaire.games.patience import FOUNDATION, STOCK, WASTE, Patience
from solviitaire.games.table import Position
from solviitaire.solvers.patience.masks import (
    BITS,
    DECK,
    KINGS,
    card_set,
    lowest_card,
    next_home,
    open_pairs,
    safe_cards,
)
from solviitaire.solvers.patience.node import Node
from solviitaire.solvers.patience.talon import TalonStop, binding_limit, talon_cards, talon_stops
from solviitaire.teacher.mask import UNSEEN


def unseen_cards(node: Node) -> int:
    """The cards that the player has never seen, on the tableau or in the stock."""
    return DECK & ~(node.home | node.talon | node.up)


class LineEnd(NamedTuple):
    """The moment before an unseen card shows."""

    node: Node
    base: int  # the covering base that has just left, or 0 if the player is about to draw


class SeenStock:
    """What is known of the talon, and the rules for drawing from it."""

    def __init__(self, order: list[int], unseen: int, fan: int, limited: bool) -> None:
        self.order = order  # the cards that have been seen, in the order of drawing
        self.unseen = unseen  # how many more follow them
        self.fan = fan
        self.limited = limited  # whether the redeals may run out
        self.lazy = fan == 1 and not limited and not unseen  # any card can be had at any time
        self.rows: dict[int, list[int]] = {}  # what `row` has worked out

    def row(self, talon: int) -> list[int]:
        """The talon's cards in the order of drawing."""
        if talon not in self.rows:
            self.rows[talon] = [card for card in self.order if card & talon]
        return self.rows[talon]

    def stops(self, node: Node) -> list[TalonStop]:
        """Each card at which drawing can stop without showing an unseen one, the nearest first."""
        if self.unseen:
            return [TalonStop(node.waste - 1, 0, node.redeals)] if node.waste else []
        size = len(self.row(node.talon))
        return talon_stops(size, node.waste, self.fan, node.redeals, self.limited)


class SeenTable:
    """What stays the same until an unseen card shows."""

    def __init__(self, stock: SeenStock, depths: dict[int, int]) -> None:
        self.stock = stock
        self.depths = depths  # how many face-down cards are under each covering base
        self.covering = sum(depths)
        self.face_down = sum(depths.values())
        self.two_deep = sum([base for base in depths if depths[base] >= 2])
        self.three_deep = sum([base for base in depths if depths[base] >= 3])

    @property
    def all_seen(self) -> bool:
        """Whether no card is left to come into view."""
        return not self.covering and not self.stock.unseen

    @property
    def in_free_pass(self) -> bool:
        """Whether the stock has unseen cards, and it costs no chances to draw through them."""
        return self.stock.unseen > 0 and not self.stock.limited

    def under(self, bases: int) -> int:
        """How many face-down cards lie under these bases."""
        return sum([depth for base, depth in self.depths.items() if base & bases])

    def under_squared(self, bases: int) -> int:
        """The sum of the squares of these bases' depths, in which deep piles count for more."""
        return sum([depth * depth for base, depth in self.depths.items() if base & bases])

    def tidied(self, node: Node, fetch: bool = False, only_safe: bool = True) -> Node:
        """The node with cards sent home for as long as that turns none up.

        They come from the tableau, and from the top of the waste where that changes no later
        draw. With `fetch` they come from anywhere in a lazy talon.
        """
        stock = self.stock
        while True:
            home, talon, up, bases, waste = node.home, node.talon, node.up, node.bases, node.waste
            ready = safe_cards(home) if only_safe else next_home(home)
            free = ready & up & ~self.covering
            if free:  # the open pairs are dear to work out
                free &= open_pairs(up, bases)
            if stock.lazy and fetch:
                free |= ready & talon
            elif not free and waste and ready & talon and (stock.fan == 1 or not node.redeals):
                waste -= 1
                free = ready & stock.row(talon)[waste]
            if not free:
                return node
            card = lowest_card(free)
            rest = ~card
            node = Node(
                home | card, talon & rest, up & rest, bases & rest, waste, node.redeals, node
            )

    def revealed(self, end: LineEnd, cards: list[int]) -> tuple[SeenTable, Node]:
        """The game once one card has turned up at the end of a line, or these have been drawn."""
        if end.base:
            table, root = self.after_turn(end, *cards)
        else:
            table, root = self.after_draw(end.node, cards)
        return table, table.tidied(root, fetch=True)

    def after_turn(self, end: LineEnd, card: int) -> tuple[SeenTable, Node]:
        """The game once this card has turned up at the end of a line."""
        node = end.node
        depths = dict(self.depths)
        depth = depths.pop(end.base) - 1
        if depth:
            depths[card] = depth
        up, bases = node.up | card, node.bases | as_base(card, depth)
        root = Node(node.home, node.talon, up, bases, node.waste, node.redeals, None)
        return SeenTable(self.stock, depths), root

    def after_draw(self, node: Node, cards: list[int]) -> tuple[SeenTable, Node]:
        """The game once these unseen cards have been drawn."""
        old = self.stock
        stock = SeenStock(old.order + cards, old.unseen - len(cards), old.fan, old.limited)
        waste = 0 if stock.lazy else node.waste + len(cards)
        talon = node.talon | sum(cards)
        root = Node(node.home, talon, node.up, node.bases, waste, node.redeals, None)
        return SeenTable(stock, self.depths), root


def as_base(card: int, depth: int) -> int:
    """A pile's first face-up card, or 0 if it is a king with nothing beneath, which is no base."""
    return card if depth else card & ~KINGS


def read_table(game: Patience, position: Position) -> tuple[SeenTable, Node]:
    """What a masked position shows, and the node from which to search it."""
    talon = talon_cards(position)
    order = [BITS[abs(card)] for card in talon if card != UNSEEN]
    _, redeals = game.stock_left(position)
    limit = binding_limit(redeals, len(talon))
    stock = SeenStock(order, len(talon) - len(order), game.fan, limited=limit is not None)
    depths = {}
    up = bases = 0
    for pile in filter(None, position.piles[:STOCK]):
        depth = count_face_down(pile)
        first = BITS[pile[depth]]
        if depth:
            depths[first] = depth
        up |= card_set(pile[depth:])
        bases |= as_base(first, depth)
    home = sum(map(card_set, position.piles[FOUNDATION:]))
    waste = 0 if stock.lazy else len(position.piles[WASTE])
    root = Node(home, sum(order), up, bases, waste, 1 if limit is None else limit, None)
    return SeenTable(stock, depths), root
