"""Klondike-Solver's two ways to write a layout, turned into the common text."""

from __future__ import annotations

import re

from solviitaire.base.cards import RANKS, SUITS, card_code, make_card
from solviitaire.games.layout_forms import BadLayout

DIGITS_LINE = re.compile(r"^[0-9 \t,]+(?=#|$)", re.M)
DIGITS_A_CARD = 3
DIGITS_A_DEAL = 52 * DIGITS_A_CARD
FEWEST_DIGITS = 30  # fewer are a title, or the numbers of the piles
NUMBERED_WASTE, NUMBERED_STOCK = 0, 8  # the four foundations follow the stock
NUMBERED_LINE = re.compile(r"^[ \t]*(?P<number>[0-9]{1,2}):(?P<cards>[^#\n]*)", re.M)
NUMBERED_FACE_DOWN = re.compile(r"-((?:10|\w)[CDHS])", re.I)
# What tells it from the common text with its piles numbered: the last foundation, or a minus.
NUMBERED_SIGN = re.compile(r"^[ \t]*(12:\s|12:$|[0-9]:[^#\n]*-\w+[CDHS]\b)", re.M | re.I)


def from_klondike_solver(text: str, columns: int) -> str:
    """A layout in the common text, if it is in either form; or else as it is."""
    digits = re.sub(r"[^0-9]", "", "".join(DIGITS_LINE.findall(text)))
    if len(digits) >= FEWEST_DIGITS:
        return from_digits(digits, columns)
    return NUMBERED_LINE.sub(from_numbered, text) if NUMBERED_SIGN.search(text) else text


def from_digits(digits: str, columns: int) -> str:
    """Each card is two digits for its rank and one for its suit. They are dealt in rows."""
    if len(digits) != DIGITS_A_DEAL:
        raise BadLayout(f"{len(digits)} digits, where a deal has {DIGITS_A_DEAL}")
    cards = []
    for start in range(0, len(digits), DIGITS_A_CARD):
        code = digits[start : start + DIGITS_A_CARD]
        rank, suit = int(code[:2]), int(code[2]) - 1
        if rank not in RANKS or suit not in range(len(SUITS)):
            raise BadLayout(f"{code}, at digit {start + 1}, is not a card")
        cards.append(card_code(make_card(SUITS[suit], rank)))
    rows = [" ".join(cards.pop(0) for _ in range(size)) for size in range(columns, 0, -1)]
    return "\n".join([*rows, f"Talon: {' '.join(cards)}"])


def from_numbered(line: re.Match[str]) -> str:
    """A numbered pile has its top card first, and a minus before each that is face down."""
    number = int(line["number"])
    cards = NUMBERED_FACE_DOWN.sub(r" <\1> ", line["cards"]).split()
    if number > NUMBERED_STOCK:
        return f"Foundations: {' '.join(cards[:1])}"
    if number == NUMBERED_STOCK:
        return f"Talon: {' '.join(cards)}"
    label = "Waste" if number == NUMBERED_WASTE else number
    return f"{label}: {' '.join(reversed(cards))}"
