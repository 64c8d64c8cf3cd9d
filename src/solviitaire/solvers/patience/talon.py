"""The *talon*, which is the stock and the waste as one row, and the cards that drawing reaches.

Draws are not moves to a search: a move takes any card at which drawing can stop.
"""

from __future__ import annotations

import functools
from typing import NamedTuple

from solviitaire.base.cards import Pile
from solviitaire.games.patience import STOCK, WASTE
from solviitaire.games.table import Position

OFFER_BITS = 32  # for each count of redeals: more than the cards of any talon


class TalonStop(NamedTuple):
    """A card of the talon on top of the waste."""

    spot: int  # its index in the row
    draws: int  # that bring it there
    redeals: int  # left by then


def talon_cards(position: Position) -> Pile:
    """The waste and then the stock, in the order of drawing."""
    return position.piles[WASTE] + position.piles[STOCK][::-1]


def binding_limit(redeals: int | None, size: int) -> int | None:
    """The limit on redeals, or None if a talon of this size could never feel it.

    No card needs more than one redeal to reach.
    """
    return None if redeals is None or redeals >= size else redeals


@functools.cache
def talon_stops(size: int, waste: int, fan: int, redeals: int, limited: bool) -> list[TalonStop]:
    """Each card at which drawing can stop, in this pass or the next, the nearest first."""
    states = [(drawn, redeals) for drawn in (*range(waste, size, fan), size)]
    if redeals:
        after_redeal = redeals - 1 if limited else redeals
        states += [(drawn, after_redeal) for drawn in (*range(0, size, fan), size)]
    stops: dict[int, TalonStop] = {}
    for draws, (drawn, left) in enumerate(states):
        if drawn:
            stops.setdefault(drawn, TalonStop(drawn - 1, draws, left))
    return list(stops.values())


@functools.cache
def talon_offers(size: int, waste: int, fan: int, redeals: int, limited: bool) -> int:
    """The stops as a set, with a bit for each card and count of redeals up to those left.

    One talon offers all that another does exactly when its set includes the other's.
    """
    offers = 1  # so that an empty talon's set is not empty
    for stop in talon_stops(size, waste, fan, redeals, limited):
        for left in range(stop.redeals + 1):
            offers |= 1 << OFFER_BITS * left + stop.spot + 1
    return offers


def within_reach(row: list[int], playable: int) -> int:
    """The further talon cards that draw 3 might come to show, if `playable` ones are taken.

    A card needs the next one gone, or a shift from cards gone before it. One card gone leaves the
    rest of that pass in step with itself, and shifts later passes by one. Two can do anything.
    """
    reached = 0
    first_gone = None
    for index, card in enumerate(row):
        if first_gone is not None and index % 3 in (0, first_gone % 3):
            reached |= card
        if card & playable:
            if index > 0:
                reached |= row[index - 1]
            if first_gone is not None:
                return reached | sum(row[index:])
            first_gone = index
    return reached
