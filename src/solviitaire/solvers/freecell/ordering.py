"""What a FreeCell position costs. The search takes the cheapest first."""

from __future__ import annotations

from typing import NamedTuple

from solviitaire.base.cards import KING, WHOLE_DECK, Card, is_red, make_card, rank_of


class Ordering(NamedTuple):
    """The weights of one search."""

    card: int  # each that is not yet home
    blocker: int  # each card that lies above a lower one
    low_blocked: int  # more for each rank by which that lower card is below the king
    out_of_order: int  # each card that does not fit the one beneath it
    next_depth: int  # each card that covers the next of any suit to go home
    cell: int  # each that is in use
    no_cell: int  # more if none is free
    pile: int  # each that is in use
    move: int  # each that has been made


# `python -m bench.tune_freecell` finds the first. The others only have to differ from it.
ORDERINGS = (
    Ordering(21, 8, 1, 7, 4, 24, 19, 16, 9),
    Ordering(30, 20, 0, 5, 5, 20, 10, 30, 2),
    Ordering(10, 10, 0, 20, 15, 30, 0, 20, 5),
    Ordering(20, 0, 2, 10, 20, 10, 10, 10, 0),
)


class PileFacts(NamedTuple):
    """What the search needs to know of a pile. It is worked out once for each."""

    cost: int
    run: int  # how many top cards move together
    lowest: int  # rank


class PileBook(dict[bytes, PileFacts]):
    """The facts of each pile that has been asked for."""

    def __init__(self, ordering: Ordering) -> None:
        super().__init__({b"": PileFacts(cost=0, run=0, lowest=KING + 1)})
        self.ordering = ordering

    def __missing__(self, pile: bytes) -> PileFacts:
        """A new pile's facts, from those of the same pile less its top card."""
        weights = self.ordering
        cost, run, lowest = self[pile[:-1]]
        rank = rank_of(pile[-1])
        cost += weights.card
        if len(pile) == 1:
            cost += weights.pile
        elif pile[-2] not in PARENTS[pile[-1]]:
            cost += weights.out_of_order
            run = 0
        if rank > lowest:
            cost += weights.blocker + weights.low_blocked * (KING - lowest)
        facts = self[pile] = PileFacts(cost, run + 1, min(rank, lowest))
        return facts


def parents_of_card(card: Card) -> tuple[Card, ...]:
    suits = "CS" if is_red(card) else "DH"
    return tuple(make_card(suit, rank_of(card) + 1) for suit in suits)


# The two cards on which each may lie. A king's do not exist.
PARENTS = {card: parents_of_card(card) for card in WHOLE_DECK}
