"""Patience as sets of cards, each set the bits of an integer.

Each rank has four bits. Twins (same rank, same colour) sit side by side as a *pair*, and the
colours swap sides from rank to rank, so the pair that a card may lie on is 4 bits above its own.
Those are its *parents*. Four more bits, above the kings, stand for an empty pile.

A *base* is the first face-up card of a pile, unless it is a king with nothing beneath. Every
other face-up card lies on one of a known pair, and it does not matter on which: if the other
twin is bare, the card can cross to it and back at will. So the face-up cards and the bases
describe the tableau, and all that matters about a pair is whether it is *open*: whether more
of it is face up than there are cards lying on it. This idea is from lonelybot.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable, Iterator

from solviitaire.base.cards import (
    KING,
    RANKS,
    SUITS,
    WHOLE_DECK,
    Card,
    is_red,
    make_card,
    rank_of,
    suit_of,
)

DECK_SIZE = 52
TABLEAU_PILES = 7
ONE_RANK = 4  # a shift by this many bits leads from a pair to its parents, or back

DECK = (1 << DECK_SIZE) - 1
ACES = 0b1111
KINGS = ACES << ONE_RANK * (KING - 1)
SPACE = KINGS << ONE_RANK  # an empty pile, which is a king's parent
FIRSTS = 0x5_5555_5555_5555  # the first bit of each pair
LEFTS = 0x3_3333_3333_3333  # the first pair of each rank
RIGHTS = DECK ^ LEFTS


def bit_of(card: Card) -> int:
    """The set that holds only this card."""
    place = ONE_RANK * (rank_of(card) - 1)
    odd_rank = rank_of(card) % 2 == 1
    if is_red(card) != odd_rank:  # the second pair of its rank
        place += 2
    if SUITS[suit_of(card)] in "HS":  # the second of its pair
        place += 1
    return 1 << place


BITS = {card: bit_of(card) for card in WHOLE_DECK}
CARD_OF_BIT = {bit: card for card, bit in BITS.items()}
SUIT_MASKS = [sum(BITS[make_card(suit, rank)] for rank in RANKS) for suit in SUITS]

# The size of a set. int.bit_count is much quicker, but new in Python 3.10.
count_cards: Callable[[int], int] = getattr(int, "bit_count", lambda cards: bin(cards).count("1"))


def card_set(cards: Iterable[Card]) -> int:
    """The set of these cards, whichever way up they lie."""
    return sum([BITS[abs(card)] for card in cards])


def lowest_card(cards: int) -> int:
    """The set's card of the lowest rank, or 0 if it is empty."""
    return cards & -cards


def each_bit(cards: int) -> Iterator[int]:
    """Each card of the set, the lowest rank first."""
    while cards:
        lowest = cards & -cards  # lowest_card, written out for speed
        yield lowest
        cards ^= lowest


def twins_of(cards: int) -> int:
    """The other card of each one's pair."""
    return (cards & FIRSTS) << 1 | (cards >> 1) & FIRSTS


def pairs_of(cards: int) -> int:
    """The cards and their twins."""
    return ((cards | cards >> 1) & FIRSTS) * 0b11  # the product copies a first bit to the second


def parents_of(cards: int) -> int:
    """The pairs that these cards may lie on."""
    return pairs_of(cards) << ONE_RANK


def children_of(pairs: int) -> int:
    """The cards that may lie on these whole pairs."""
    return pairs >> ONE_RANK


def successors_of(cards: int) -> int:
    """The next higher card of each one's suit. It is a rank up, and in the other pair."""
    return ((cards & LEFTS) << ONE_RANK + 2 | (cards & RIGHTS) << ONE_RANK - 2) & DECK


def predecessors_of(cards: int) -> int:
    """The next lower card of each one's suit."""
    return (cards & LEFTS) >> ONE_RANK - 2 | (cards & RIGHTS) >> ONE_RANK + 2


def all_lower(cards: int) -> int:
    """Every card that must go home before one of these."""
    lower = predecessors_of(cards)
    lower |= predecessors_of(lower)
    # Each round doubles the ranks covered. An even number of ranks away, a suit has the same place.
    for ranks in (2, 4, 8):
        lower |= lower >> ONE_RANK * ranks
    return lower


def all_higher(cards: int) -> int:
    """Every card that cannot go home before one of these."""
    higher = successors_of(cards)
    higher |= successors_of(higher)
    for ranks in (2, 4, 8):  # as in all_lower
        higher |= higher << ONE_RANK * ranks
    return higher & DECK


@functools.cache
def next_home(home: int) -> int:
    """The cards that the foundations take next."""
    return (successors_of(home) | ACES) & ~home


def open_pairs(up: int, bases: int) -> int:
    """The pairs that have room for one more card, with SPACE if a pile is empty."""
    loads = (up & ~bases) << ONE_RANK  # a bit in a pair for each card that lies on it
    # These two are right at the first bit of each pair.
    some_up_and_no_load = (up | up >> 1) & ~(loads | loads >> 1)
    both_up_and_not_full = up & up >> 1 & ~(loads & loads >> 1)
    opened = ((some_up_and_no_load | both_up_and_not_full) & FIRSTS) * 0b11
    piles_in_use = count_cards(bases | up & KINGS)
    return opened | SPACE if piles_in_use < TABLEAU_PILES else opened


@functools.cache
def safe_cards(home: int) -> int:
    """The cards that can go home next and never be missed on the tableau.

    A card is missed only as a parent. If both foundations of the other colour are within 2 of
    it, its children can go home instead of onto it. With its twin's foundation within 3, so can
    the cards that would have lain on those children.
    """
    built = {suit: count_cards(home & mask) for suit, mask in zip(SUITS, SUIT_MASKS)}
    safe = 0
    for colour, other_colour in (("CS", "DH"), ("DH", "CS")):
        other_built = min(built[suit] for suit in other_colour)
        for suit, twin_suit in zip(colour, reversed(colour)):
            rank = built[suit] + 1
            if rank <= min(other_built + 2, built[twin_suit] + 3, KING):
                safe |= BITS[make_card(suit, rank)]
    return safe


def turn_up(card: int, up: int, bases: int, beneath: dict[int, int]) -> tuple[int, int]:
    """The face-up cards and the bases, once a card has left its place.

    `beneath` has the card under each card that is or will be a base, or 0 under a pile's last.
    """
    if not card & bases:
        return up, bases
    below = beneath[card]
    bases ^= card
    if below in beneath:  # it is not a king with nothing under it
        bases |= below
    return up | below, bases
