"""Patience as Klondike-Solver writes it: two forms of layout, and its moves."""

from __future__ import annotations

import re

from solviitaire.base.cards import RANKS, SUITS, card_code, make_card
from solviitaire.formats.cards import BadLayout
from solviitaire.formats.dialect import Dialect
from solviitaire.games.patience import Patience

# A short number after a label is a remark.
DIGITS_LINE = re.compile(r"^(?:[^#:\n]*:(?=[0-9 \t,]{30}))?([0-9 \t,]+)(?=#|$)", re.M)
DIGITS_A_CARD = 3
DIGITS_A_DEAL = 52 * DIGITS_A_CARD
FEWEST_DIGITS = 30  # fewer are a title, or the numbers of the piles
NUMBERED_WASTE, NUMBERED_STOCK = 0, 8  # the four foundations follow the stock
NUMBERED_LINE = re.compile(r"^[ \t]*(?P<number>[0-9]{1,2}):(?P<cards>[^#\n]*)", re.M)
NUMBERED_FACE_DOWN = re.compile(r"-(\w\d?[CDHS])", re.I)
# What tells it from the common text with its piles numbered: the last foundation, or a minus.
NUMBERED_SIGN = re.compile(r"^[ \t]*(12:\s|12:$|[0-9]:[^#\n]*-\w+[CDHS]\b)", re.M | re.I)
SOLVERS_DRAWS = re.compile(r"DR(?P<count>[12]?[0-9])|NEW", re.I)
SOLVERS_MOVE = re.compile(r"(?P<source>[1-7WCDHS])(?P<target>[1-7CDHS])(-(?P<count>[0-9]+))?", re.I)
SOLVERS_TURN = re.compile(r"F[1-7]", re.I)  # of a card, which turns up by itself here
SOLVERS_PLACES = str.maketrans("wcdhs", "90000")


class KlondikeDialect(Dialect):
    """Turns what Klondike-Solver writes into the common text and the usual notation."""

    def plain_layout(self, text: str) -> str:
        lines = [re.sub(r"[^0-9]", "", line) for line in DIGITS_LINE.findall(text)]
        whole_deals = [line for line in lines if len(line) == DIGITS_A_DEAL]
        digits = "".join(whole_deals or lines)
        if len(digits) >= FEWEST_DIGITS:
            return from_digits(digits)
        return NUMBERED_LINE.sub(from_numbered, text) if NUMBERED_SIGN.search(text) else text

    def plain_move(self, word: str) -> str:
        draws, move = SOLVERS_DRAWS.fullmatch(word), SOLVERS_MOVE.fullmatch(word.lower())
        if draws:
            return "d" * int(draws["count"] or 1)
        if not move:
            return "" if SOLVERS_TURN.fullmatch(word) else word
        keys = (move["source"] + move["target"]).translate(SOLVERS_PLACES)
        suffix = move["source"] if keys.startswith("0") else move["count"]
        return f"{keys}:{suffix}" if suffix else keys


def from_digits(digits: str) -> str:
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
    rows = [" ".join(cards.pop(0) for _ in range(size)) for size in range(Patience.columns, 0, -1)]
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
