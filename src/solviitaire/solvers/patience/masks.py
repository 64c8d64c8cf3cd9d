"""Patience as sets of cards, each set the bits of an integer.

Each rank has four bits. Twins (same rank, same colour) sit side by side as a *pair*, and the
colours swap sides from rank to rank, so the pair that a card may lie on is 4 bits above its own.
Four more bits, above the kings, stand for an empty pile.

A *base* is the first face-up card of a pile, unless it is a king with nothing beneath. Every
other face-up card lies on one of a known pair, and it does not matter on which: if the other
twin is bare, the card can cross to it and back at will. So the face-up cards and the bases
describe the tableau, and all that matters about a pair is whether it is *open*: whether more
of it is face up than there are cards lying on it. This idea is from lonelybot.
"""

from __future__ import annotations

import functools
from collections.abc import Iterator

from solviitaire.base.cards import KING, RANKS, SUITS, Card, is_red, make_card, rank_of

DECK = (1 << 52) - 1
ACES = 0xF
KINGS = 0xF << 48
SPACE = 0xF << 52
FIRSTS = DECK // 3  # the first bit of each pair
LEFTS = DECK // 5  # the first pair of each rank
RIGHTS = DECK ^ LEFTS


def bit_of(card: Card) -> int:
    second = SUITS[card >> 4] in "HS"
    return 1 << 4 * (rank_of(card) - 1) + 2 * (is_red(card) ^ rank_of(card) & 1) + second


BITS = {card: bit_of(card) for card in (make_card(suit, rank) for suit in SUITS for rank in RANKS)}
SUIT_MASKS = [sum(BITS[make_card(suit, rank)] for rank in RANKS) for suit in SUITS]


def each_bit(cards: int) -> Iterator[int]:
    """The lowest rank first."""
    while cards:
        lowest = cards & -cards
        yield lowest
        cards ^= lowest


def pairs_of(cards: int) -> int:
    """The cards and their twins."""
    return ((cards | cards >> 1) & FIRSTS) * 3


def parents_of(cards: int) -> int:
    return pairs_of(cards) << 4


def successors_of(cards: int) -> int:
    """The next higher card of each one's suit."""
    return ((cards & LEFTS) << 6 | (cards & RIGHTS) << 2) & DECK


def open_pairs(up: int, bases: int) -> int:
    lying = (up & ~bases) << 4
    one = (up | up >> 1) & ~(lying | lying >> 1)
    two = up & up >> 1 & ~(lying & lying >> 1)
    piles = bin(bases | up & KINGS).count("1")
    return ((one | two) & FIRSTS) * 3 | (SPACE if piles < 7 else 0)


@functools.cache
def safe_cards(home: int) -> int:
    """The cards that can go home next and never be missed on the tableau.

    A card is missed only as a parent. If both foundations of the other colour are within 2 of
    it, its children can go home instead of onto it. With its twin's foundation within 3, so can
    the cards that would have lain on those children.
    """
    clubs, diamonds, hearts, spades = built = [bin(home & suit).count("1") for suit in SUIT_MASKS]
    blacks, reds = min(clubs, spades), min(diamonds, hearts)
    limits = (reds + 2, blacks + 2, blacks + 2, reds + 2)
    return sum(
        BITS[make_card(suit, count + 1)]
        for suit, count, limit, twin in zip(SUITS, built, limits, reversed(built))
        if count < min(limit, twin + 3, KING)
    )


def turn_up(card: int, up: int, bases: int, beneath: dict[int, int]) -> tuple[int, int]:
    """The face-up cards and the bases, once a card has left its place."""
    if not card & bases:
        return up, bases
    below = beneath[card]
    return up | below, bases ^ card | (below if below in beneath else 0)
