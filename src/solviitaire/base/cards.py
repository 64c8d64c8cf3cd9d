"""A card is 16 * suit + rank, negated while it is face down.

So `card + 1` is the next higher card of the same suit.
"""

from __future__ import annotations

import functools
from collections.abc import Callable

Card = int
Pile = tuple[Card, ...]  # from the bottom card to the top one

ACE, KING = 1, 13
RANKS = range(ACE, KING + 1)
SUITS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"
SUIT_WORDS = ("clubs", "diamonds", "hearts", "spades")
RANK_LABELS = ("", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
RANK_WORDS = ("", "ace", *RANK_LABELS[2:11], "jack", "queen", "king")


def make_card(suit: str, rank: int) -> Card:
    return 16 * SUITS.index(suit) + rank


def rank_of(card: Card) -> int:
    return card & 15


def suit_of(card: Card) -> int:
    return card >> 4


def is_red(card: Card) -> bool:
    return 16 < card < 48


def count_face_down(pile: Pile) -> int:
    """Face-down cards are always at the bottom."""
    count = 0
    while count < len(pile) and pile[count] < 0:
        count += 1
    return count


def turn_over(cards: Pile) -> Pile:
    return tuple([-card for card in reversed(cards)])


def card_code(card: Card) -> str:
    """Two characters, for programs."""
    return "??" if card < 0 else " A23456789TJQK"[rank_of(card)] + SUITS[suit_of(card)]


def card_label(card: Card, suits: str = SUITS) -> str:
    return RANK_LABELS[rank_of(card)] + suits[suit_of(card)]


def card_glyph(card: Card) -> str:
    """The card's character in Unicode's Playing Cards block.

    Messages name cards this way, and each interface translates them with `spelling`.
    """
    knight = rank_of(card) > 11  # the block has one between jack and queen
    return chr(0x1F0D0 - 16 * suit_of(card) + rank_of(card) + knight)


@functools.lru_cache(maxsize=8)
def spelling(name: Callable[[Card], str]) -> dict[int, str]:
    """A table for `str.translate` that writes out the cards in a message."""
    deck = (make_card(suit, rank) for suit in SUITS for rank in RANKS)
    return {ord(card_glyph(card)): name(card) for card in deck}


@functools.cache
def card_speller(suits: str = SUITS) -> dict[int, str]:
    """The spelling that writes a rank, and then one of these signs for the suit."""
    return spelling(lambda card: card_label(card, suits))


def rank_phrase(rank: int, colour: str = "") -> str:
    """With its article: a black 10, an 8."""
    words = f"{colour} {RANK_WORDS[rank]}".strip()
    return f"an {words}" if words[0] in "a8" else f"a {words}"
