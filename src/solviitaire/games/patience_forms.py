"""Klondike-Solver's two ways to write a layout, turned into the common text."""

from __future__ import annotations

import re

from solviitaire.base.cards import RANKS, SUITS, card_code, make_card
from solviitaire.games.layout_forms import BadLayout, split_label

DIGITS_LINE = re.compile(r"[0-9\s,]+")
DIGITS_A_CARD = 3
DIGITS_A_DEAL = 52 * DIGITS_A_CARD
FEWEST_DIGITS = 30  # fewer are a title, or the numbers of the piles
NUMBERED_WASTE, NUMBERED_STOCK, LAST_NUMBERED = 0, 8, 12  # the foundations follow the stock
NUMBERED_FACE_DOWN = re.compile(r"-((?:10|\w)[CDHS])", re.I)


def from_klondike_solver(text: str, columns: int) -> str:
    """A layout in the common text, if it is in either form; or else as it is."""
    lines = text.splitlines()
    parts = list(map(split_label, lines))
    digits = [rest for label, rest in parts if label is None and DIGITS_LINE.fullmatch(rest)]
    codes = re.sub(r"[^0-9]", "", "".join(digits))
    if len(codes) >= FEWEST_DIGITS:
        return from_digits(codes, columns)
    numbers = {str(number): number for number in range(LAST_NUMBERED + 1)}
    found = {numbers[label]: rest for label, rest in parts if label in numbers}
    if LAST_NUMBERED not in found and not NUMBERED_FACE_DOWN.search("".join(found.values())):
        return text
    return "\n".join(
        from_numbered(numbers[label], rest) if label in numbers else line
        for line, (label, rest) in zip(lines, parts)
    )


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


def from_numbered(number: int, text: str) -> str:
    """A numbered pile has its top card first, and a minus before each that is face down."""
    cards = NUMBERED_FACE_DOWN.sub(r" <\1> ", text).split()
    if number > NUMBERED_STOCK:
        return f"Foundations: {' '.join(cards[:1])}"
    if number == NUMBERED_STOCK:
        return f"Talon: {' '.join(cards)}"
    label = "Waste" if number == NUMBERED_WASTE else number
    return f"{label}: {' '.join(reversed(cards))}"
