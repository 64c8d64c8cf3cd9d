"""The *talon*, which is the stock and the waste as one row, and the cards that drawing reaches.

Draws are not moves to a search: a move takes any card at which drawing can stop.
"""

from __future__ import annotations

import functools
from typing import NamedTuple

from solviitaire.solvers.patience.masks import count_cards
from solviitaire.solvers.patience.node import Node

OFFER_BITS = 32  # for each count of redeals: more than the cards of any talon


class TalonStop(NamedTuple):
    """A card of the talon on top of the waste."""

    row_index: int
    draws: int  # that bring it there
    redeals: int  # left by then


class Stock:
    """What is known of the talon's order, and the rules for drawing from it."""

    def __init__(self, order: list[int], unseen: int, draw_size: int, limited: bool) -> None:
        self.order = order  # the cards that are known, in the order of drawing
        self.unseen = unseen  # how many more follow them; the solver knows them all
        self.draw_size = draw_size
        self.limited = limited  # whether the redeals may run out
        self.all_at_hand = draw_size == 1 and not limited and not unseen  # any card, at any time
        self.rows: dict[int, list[int]] = {}  # what `row` has worked out

    def row(self, talon: int) -> list[int]:
        """The talon's cards in the order of drawing."""
        if talon not in self.rows:
            self.rows[talon] = [card for card in self.order if card & talon]
        return self.rows[talon]

    def stops(self, node: Node) -> list[TalonStop]:
        """Each card at which drawing can stop without showing an unseen one, the nearest first."""
        if self.unseen:  # any draw would show one, so there is only the top of the waste
            return [TalonStop(node.waste - 1, 0, node.redeals)] if node.waste else []
        size = len(self.row(node.talon))
        return talon_stops(size, node.waste, self.draw_size, node.redeals, self.limited)

    def shown_by_drawing(self, node: Node) -> int:
        """The cards at which drawing can stop, as a set."""
        if self.all_at_hand:
            return node.talon
        row = self.row(node.talon)
        return sum([row[stop.row_index] for stop in self.stops(node)])

    def shown_by_playing(self, node: Node, playable: int) -> int:
        """The further cards that might come to show once the playable ones have been taken."""
        if self.all_at_hand:
            return 0
        row = self.row(node.talon)
        buried = 0 if node.redeals else node.waste  # so many will never be drawn again
        uncovered = sum([row[index - 1] for index in range(1, buried) if row[index] & playable])
        return uncovered | within_reach(row[buried:], playable)

    def offers(self, node: Node) -> int:
        """What drawing reaches from the node, as the set of `talon_offers`."""
        if self.all_at_hand:
            return 1
        size = count_cards(node.talon)
        return talon_offers(size, node.waste, self.draw_size, node.redeals, self.limited)


@functools.cache
def talon_stops(
    size: int, waste: int, draw_size: int, redeals: int, limited: bool
) -> list[TalonStop]:
    """Each card at which drawing can stop, in this pass or the next, the nearest first."""
    # Now, and after each draw: the size of the waste, and the redeals that are left.
    states = [(drawn, redeals) for drawn in (*range(waste, size, draw_size), size)]
    if redeals:
        after_redeal = redeals - 1 if limited else redeals
        states += [(drawn, after_redeal) for drawn in (*range(0, size, draw_size), size)]
    stops: dict[int, TalonStop] = {}
    for draws, (drawn, redeals_left) in enumerate(states):
        if drawn and drawn not in stops:
            stops[drawn] = TalonStop(drawn - 1, draws, redeals_left)
    return list(stops.values())


@functools.cache
def talon_offers(size: int, waste: int, draw_size: int, redeals: int, limited: bool) -> int:
    """The stops as a set, with a bit for each card and count of redeals up to those left.

    One talon offers all that another does exactly when its set includes the other's.
    """
    offers = 1  # so that an empty talon's set is not empty; the cards' bits start after this one
    for stop in talon_stops(size, waste, draw_size, redeals, limited):
        for left in range(stop.redeals + 1):
            offers |= 1 << (OFFER_BITS * left + stop.row_index + 1)
    return offers


def within_reach(row: list[int], playable: int) -> int:
    """The further talon cards that draw 3 might come to show, if `playable` ones are taken.

    Draw 3 shows every third card. Taking a card shows the one under it, and shifts the later ones.
    """
    reached = 0
    first_taken = None  # its index
    for index, card in enumerate(row):
        # With one card taken, that pass goes on in threes from it, and later passes show the
        # first card of each old three.
        if first_taken is not None and index % 3 in (0, first_taken % 3):
            reached |= card
        if card & playable:
            if index > 0:
                reached |= row[index - 1]
            if first_taken is not None:  # with two taken, any later card may show
                return reached | sum(row[index:])
            first_taken = index
    return reached
