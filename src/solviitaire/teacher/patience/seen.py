"""What a player knows of a game of Patience, on the solver's sets of cards.

A node is the solver's, but its talon holds only cards that have been seen, and each node differs
from the previous one by one card. A base is *covering* if face-down cards lie beneath it. A
*line* is a chain of nodes that ends as an unseen card is about to show, and a *turn* is the move
that uncovers one on the tableau.
"""

from __future__ import annotations

from typing import NamedTuple

from solviitaire.base.cards import count_face_down
from solviitaire.games.patience import STOCK, Patience
from solviitaire.games.table import Position
from solviitaire.solvers.patience.masks import (
    BITS,
    DECK,
    lowest_card,
    next_home,
    open_pairs,
    safe_cards,
)
from solviitaire.solvers.patience.node import Node
from solviitaire.solvers.patience.reading import as_base, stock_and_root
from solviitaire.solvers.patience.talon import Stock


def unseen_cards(node: Node) -> int:
    """The cards that the player has never seen, on the tableau or in the stock."""
    return DECK & ~(node.home | node.talon | node.up)


class LineEnd(NamedTuple):
    """The moment before an unseen card shows."""

    node: Node
    base: int  # the covering base that has just left, or 0 if the player is about to draw


class SeenTable:
    """What stays the same until an unseen card shows."""

    def __init__(self, stock: Stock, depths: dict[int, int]) -> None:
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
        draw. With `fetch` they come from anywhere in a talon that is all at hand.
        """
        stock = self.stock
        keeps_draws = (
            stock.draw_size == 1 or not node.redeals
        )  # when a card is taken from the waste
        while True:
            home, talon, up, bases, waste = node.home, node.talon, node.up, node.bases, node.waste
            ready = safe_cards(home) if only_safe else next_home(home)
            free = ready & up & ~self.covering
            if free:  # the open pairs are dear to work out
                free &= open_pairs(up, bases)
            if stock.all_at_hand and fetch:
                free |= ready & talon
            elif not free and waste and ready & talon and keeps_draws:
                free = ready & stock.row(talon)[waste - 1]  # the top card, if it is ready
                waste -= 1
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
        stock = Stock(old.order + cards, old.unseen - len(cards), old.draw_size, old.limited)
        waste = 0 if stock.all_at_hand else node.waste + len(cards)
        talon = node.talon | sum(cards)
        root = Node(node.home, talon, node.up, node.bases, waste, node.redeals, None)
        return SeenTable(stock, self.depths), root


def read_table(game: Patience, position: Position) -> tuple[SeenTable, Node]:
    """What a masked position shows, and the node from which to search it."""
    _, redeals = game.stock_left(position)
    stock, root = stock_and_root(position, game.fan, redeals)
    depths = {}
    for pile in position.piles[:STOCK]:
        depth = count_face_down(pile)
        if depth:
            depths[BITS[pile[depth]]] = depth
    return SeenTable(stock, depths), root
