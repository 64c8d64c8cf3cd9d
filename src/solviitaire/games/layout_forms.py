"""Reads the cards of a layout from the forms that other programs write, however they are spelt.

It knows no rules. layouts.py makes a position of what it finds.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterable

from solviitaire.base.cards import ACE, RANK_CODES, RANKS, SUITS, Card, Pile, make_card, rank_of
from solviitaire.base.errors import Refusal
from solviitaire.base.text import excerpt

SUIT_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f\ufeff")
CARD_WORD = re.compile(r"(?P<down><)?(?P<rank>10|[A2-9TJQK])(?P<suit>[CDHS])(?(down)>)", re.I)
HOME_WORD = re.compile(r"(?P<suit>[CDHS])-(?P<rank>10|[0-9ATJQK])", re.I)
LABELLED_LINE = re.compile(r"(?P<label>[^:]*):(?P<cards>.*)")
PILE_LABEL = re.compile(r"((pile|column)\s*)?[0-9]*", re.I)
DIGITS_LINE = re.compile(r"[0-9\s,]+")
LABELS = {
    "talon": "stock",
    "stock": "stock",
    "waste": "waste",
    "foundations": "foundation",
    "foundation": "foundation",
    "founds": "foundation",
    "freecells": "cell",
    "free cells": "cell",
    "cells": "cell",
    "fc": "cell",
}
NO_CARD = ("-", "--", "*", "")
FEWEST_CARDS = 10  # a text with fewer is no attempt at a layout
DIGITS_A_CARD = 3
DIGITS_PILES = 7
DIGITS_CARDS = 52


class BadLayout(Refusal):
    """A layout that cannot be played. The text is the cause."""


class CardLayout:
    """The cards that a layout lists. Only those that it marks so are face down."""

    def __init__(self) -> None:
        self.tableau: list[Pile] = []
        self.stock: Pile = ()  # in the order of drawing
        self.waste: Pile = ()
        self.cells: list[Pile] = []
        self.homes: list[Card] = []  # the top card of each foundation

    @property
    def cards(self) -> list[Card]:
        """Every card, face up, with those beneath the foundations' tops."""
        piles = [
            *self.tableau,
            self.stock,
            self.waste,
            *self.cells,
            *map(foundation_under, self.homes),
        ]
        return [abs(card) for pile in piles for card in pile]


def foundation_under(top: Card) -> Pile:
    """The foundation that has this card on top."""
    ace = top - rank_of(top) + ACE
    return tuple(range(ace, top + 1))


def read_layout(text: str) -> CardLayout | None:
    """The layout in a text of any of the forms, or None if it is not meant as one."""
    text = text.translate(SUIT_SIGNS)
    if re.search(r'"format"\s*:', text):  # a saved game
        return None
    if "tableau piles" in text.lower() and "{" in text:
        return read_json_layout(text[text.index("{") :])
    lines = [line.partition("#")[0].strip() for line in text.splitlines()]
    digits = re.sub(r"[^0-9]", "", "".join(filter(DIGITS_LINE.fullmatch, lines)))
    if len(digits) >= DIGITS_A_CARD * FEWEST_CARDS:
        return read_digits_layout(digits)
    cards = [word for line in lines for word in words_of(line) if CARD_WORD.fullmatch(word)]
    return read_text_layout(text) if len(cards) >= FEWEST_CARDS or has_label(lines) else None


def words_of(line: str) -> list[str]:
    return re.findall(r"[^\s,;:|]+", line)


def has_label(lines: list[str]) -> bool:
    return any(":" in line and line.partition(":")[0].strip().lower() in LABELS for line in lines)


def parse_rank(text: str) -> int:
    return int(text) if text.isdigit() else RANK_CODES.index(text.upper())


def parse_card(word: str, where: str) -> Card:
    match = CARD_WORD.fullmatch(word) if word.isascii() else None
    if not match:
        raise BadLayout(f'{where}: "{excerpt(word)}" is not a card')
    card = make_card(match["suit"].upper(), parse_rank(match["rank"]))
    return -card if match["down"] else card


def parse_cards(words: Iterable[str], where: str) -> Pile:
    return tuple(parse_card(word, where) for word in words if word not in NO_CARD)


def parse_homes(words: Iterable[str], where: str) -> list[Card]:
    """The foundations' top cards, each written as `H-5`, or as a card."""
    homes: list[Card] = []
    for word in words:
        match = HOME_WORD.fullmatch(word) if word.isascii() else None
        if not match:
            homes += map(abs, parse_cards([word], where))
        elif match["rank"] != "0":
            homes.append(make_card(match["suit"].upper(), parse_rank(match["rank"])))
    return homes


def is_title(line: str) -> bool:
    """Whether a line above the cards is something else, as most of its words are no cards."""
    words = words_of(line)
    cards = [word for word in words if CARD_WORD.fullmatch(word)]
    return bool(words) and 2 * len(cards) <= len(words)


def read_text_layout(text: str) -> CardLayout:
    """The text of PySolFC and Freecell Solver: a line for each pile, and some with labels."""
    layout = CardLayout()
    above_cards = True
    for number, whole_line in enumerate(text.splitlines(), 1):
        line = whole_line.partition("#")[0].strip()
        labelled = LABELLED_LINE.fullmatch(line)
        label = labelled["label"].strip().lower() if labelled else ""
        is_pile = labelled and PILE_LABEL.fullmatch(label)
        words = words_of(labelled["cards"] if labelled else line)
        where = f"line {number}"
        if label in LABELS:
            read_labelled(layout, LABELS[label], words, where)
        elif not line or (above_cards and not is_pile and is_title(line)):
            continue
        elif labelled and not is_pile:
            raise BadLayout(f'{where}: "{excerpt(label)}" is not a part of a layout')
        else:
            layout.tableau.append(parse_cards(words, where))
        above_cards = False
    return layout


def read_labelled(layout: CardLayout, kind: str, words: list[str], where: str) -> None:
    if kind == "foundation":
        layout.homes += parse_homes(words, where)
    elif kind == "cell":
        layout.cells += [parse_cards([word], where) for word in words]
    elif kind == "stock":
        layout.stock += parse_cards(words, where)
    else:
        layout.waste += parse_cards(words, where)


def json_list(value: object, where: str) -> list[object]:
    if not isinstance(value, list):
        raise BadLayout(f"{where} must be a list")
    return value


def json_pile(value: object, where: str) -> Pile:
    return parse_cards([str(word or "").strip() for word in json_list(value, where)], where)


def read_json_layout(text: str) -> CardLayout:
    """The JSON of Solvitaire and lonelybot, whose stock is drawn from its end."""
    try:
        parsed, _ = json.JSONDecoder().raw_decode(text)
    except json.JSONDecodeError as error:
        raise BadLayout(f"damaged JSON at line {error.lineno}, column {error.colno}") from None
    except (ValueError, RecursionError):
        raise BadLayout("damaged JSON") from None
    fields = {key.lower(): value for key, value in parsed.items()}
    layout = CardLayout()
    written = json_list(fields.get("tableau piles"), '"tableau piles"')
    for number, pile in enumerate(written, 1):
        cards = json_pile(pile, f"pile {number}")
        layout.tableau.append(with_small_suits_down(cards, json_list(pile, ""), written))
    layout.stock = json_pile(fields.get("stock", []), '"stock"')[::-1]
    layout.waste = json_pile(fields.get("waste", []), '"waste"')
    for word in json_list(fields.get("cells", []), '"cells"'):
        layout.cells.append(json_pile([word], '"cells"'))
    homes: list[Card] = []
    for item in json_list(fields.get("foundation", fields.get("foundations", [])), '"foundation"'):
        homes += map(abs, json_pile(item if isinstance(item, list) else [item], '"foundation"'))
    layout.homes = [card for card in homes if card + 1 not in homes]
    return layout


def with_small_suits_down(cards: Pile, words: list[object], tableau: list[object]) -> Pile:
    """A small suit marks a face-down card, unless the whole tableau is in small letters."""
    if not re.search("[CDHS]", str(tableau)):
        return cards
    suits = [str(word).strip()[-1] for word in words if word and str(word).strip() not in NO_CARD]
    return tuple(-abs(card) if suit.islower() else card for card, suit in zip(cards, suits))


def read_digits_layout(digits: str) -> CardLayout:
    """Klondike-Solver's digits: two for a rank and one for a suit, dealt in rows from the left."""
    if len(digits) != DIGITS_A_CARD * DIGITS_CARDS:
        raise BadLayout(f"{len(digits)} digits, where a deal has {DIGITS_A_CARD * DIGITS_CARDS}")
    cards = []
    for start in range(0, len(digits), DIGITS_A_CARD):
        code = digits[start : start + DIGITS_A_CARD]
        rank, suit = int(code[:2]), int(code[2]) - 1
        if rank not in RANKS or suit not in range(len(SUITS)):
            raise BadLayout(f"{code}, at digit {start + 1}, is not a card")
        cards.append(make_card(SUITS[suit], rank))
    layout = CardLayout()
    layout.tableau = [() for _ in range(DIGITS_PILES)]
    for first in range(DIGITS_PILES):
        for column in range(first, DIGITS_PILES):
            layout.tableau[column] += (cards.pop(0),)
    layout.stock = tuple(cards)
    return layout
