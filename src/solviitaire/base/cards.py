"""A card is 16 * suit + rank, negated while it is face down.

So `card + 1` is the next higher card of the same suit.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable

Card = int
Pile = tuple[Card, ...]  # from the bottom card to the top one

ACE, JACK, KING = 1, 11, 13
RANKS = range(ACE, KING + 1)
SUIT_LENGTH = len(RANKS)
SUITS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"
SUIT_WORDS = ("clubs", "diamonds", "hearts", "spades")
# These three are indexed by rank, which starts at 1.
RANK_CODES = " A23456789TJQK"
RANK_LABELS = ("", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
RANK_WORDS = ("", "ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king")

# Unicode's Playing Cards block has a row of 16 characters for each suit, with the clubs last.
CLUBS_GLYPH_ROW = 0x1F0D0
GLYPH_ROW_LENGTH = 16


def make_card(suit: str, rank: int) -> Card:
    """The face-up card of a suit, given as a letter of SUITS, and a rank."""
    return 16 * SUITS.index(suit) + rank


# Deal numbers shuffle this order, so it must never change.
WHOLE_DECK = [make_card(suit, rank) for rank in RANKS for suit in SUITS]


def rank_of(card: Card) -> int:
    """The rank of a face-up card, from ACE to KING."""
    return card & 15


def suit_of(card: Card) -> int:
    """The suit of a face-up card, as an index into SUITS."""
    return card >> 4


def is_red(card: Card) -> bool:
    """Whether a face-up card is a diamond or a heart."""
    return 16 < card < 48  # diamonds and hearts are suits 1 and 2


def count_face_down(pile: Pile) -> int:
    """How many cards of a pile are face down. They are always at its bottom."""
    count = 0
    while count < len(pile) and pile[count] < 0:
        count += 1
    return count


def all_cards(piles: Iterable[Pile]) -> list[Card]:
    """The cards of some piles, face up."""
    return [abs(card) for pile in piles for card in pile]


def turn_over(cards: Pile) -> Pile:
    """The cards turned over as one packet, which reverses their order."""
    return tuple([-card for card in reversed(cards)])


def card_code(card: Card) -> str:
    """A card as two characters for programs: `TH`, or `??` if it is face down."""
    if card < 0:
        return "??"
    return RANK_CODES[rank_of(card)] + SUITS[suit_of(card)]


def card_label(card: Card, suits: str = SUITS) -> str:
    """A card for people, such as `10H`. `suits` has the sign for each suit."""
    return RANK_LABELS[rank_of(card)] + suits[suit_of(card)]


def card_glyph(card: Card) -> str:
    """The card's character in Unicode's Playing Cards block.

    Messages name cards this way, and each interface translates them with `spelling`.
    """
    column = rank_of(card)
    if column > JACK:
        column += 1  # the block has a knight between jack and queen
    return chr(CLUBS_GLYPH_ROW - GLYPH_ROW_LENGTH * suit_of(card) + column)


def run_glyphs(cards: Pile) -> str:
    """Cards that move together, for a message: the first and the last, or the only one."""
    if len(cards) == 1:
        return card_glyph(cards[0])
    return f"{card_glyph(cards[0])}-{card_glyph(cards[-1])}"


@functools.lru_cache(maxsize=8)
def spelling(name: Callable[[Card], str]) -> dict[int, str]:
    """A table for `str.translate` that writes out the cards in a message."""
    return {ord(card_glyph(card)): name(card) for card in WHOLE_DECK}


@functools.cache
def card_speller(suits: str = SUITS) -> dict[int, str]:
    """A table for `str.translate` that writes each card as `card_label` does with these signs."""
    return spelling(lambda card: card_label(card, suits))


def rank_phrase(rank: int, colour: str = "") -> str:
    """A rank in words, with its article: "a black 10", "an 8"."""
    words = f"{colour} {RANK_WORDS[rank]}".strip()
    return f"an {words}" if words.startswith(("ace", "8")) else f"a {words}"


def child_phrase(card: Card) -> str:
    """The cards that could lie on this one, such as "a red 6"."""
    return rank_phrase(rank_of(card) - 1, "black" if is_red(card) else "red")


def card_phrase(card: Card) -> str:
    """A card in words, such as "the king of clubs"."""
    return f"the {RANK_WORDS[rank_of(card)]} of {SUIT_WORDS[suit_of(card)]}"
