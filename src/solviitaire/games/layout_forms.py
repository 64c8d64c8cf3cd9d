"""Reads the cards of a layout from its text or its JSON, however they are spelt.

It knows no rules. layouts.py makes a position of what it finds.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterable

from solviitaire.base.cards import ACE, RANK_CODES, SUITS, Card, Pile, make_card, rank_of
from solviitaire.base.errors import Refusal
from solviitaire.base.text import excerpt

MAX_LAYOUT = 2**16  # characters. Two decks take 3,000, even as indented JSON.
SUIT_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f\ufeff")
LAYOUT_WORD = re.compile(r"[^\s,;:|\"]+")
CARD_WORD = re.compile(
    r"(?P<down><)?(?P<rank>10|[1-9ATJQK])(?P<suit>[CDHS])(?(down)>)", re.I | re.ASCII
)
HOME_WORD = re.compile(r"(?P<suit>[CDHS])-(?P<rank>10|[0-9ATJQK])", re.I | re.ASCII)
PILE_LABEL = re.compile(r"(?:pile|column)?\s*(?P<number>[0-9]{0,2})")
LABELS = {
    "talon": "stock",
    "stock": "stock",
    "waste": "waste",
    "discards": "discards",
    "foundations": "foundation",
    "foundation": "foundation",
    "founds": "foundation",
    "found": "foundation",
    "freecells": "cell",
    "free cells": "cell",
    "cells": "cell",
    "fc": "cell",
}
NO_CARD = ("-", "--", "*", "")


class BadLayout(Refusal):
    """A layout that cannot be played. The text is the cause."""


class CardLayout:
    """The cards that a layout lists. Only those that it marks so are face down."""

    def __init__(self) -> None:
        self.tableau: list[Pile] = []
        # In a text: how many blank lines lie above each line of the tableau, and below the last.
        self.blanks = [0]
        self.stock: Pile = ()  # in the order of drawing
        self.waste: Pile = ()
        self.cells: list[Pile] = []
        self.homes: list[Pile] = []

    @property
    def cards(self) -> list[Card]:
        """Every card, face up."""
        piles = [*self.tableau, self.stock, self.waste, *self.cells, *self.homes]
        return [abs(card) for pile in piles for card in pile]


def foundation_under(top: Card) -> Pile:
    """The foundation that has this card on top."""
    ace = top - rank_of(top) + ACE
    return tuple(range(ace, top + 1))


def check_layout_size(text: str) -> None:
    if len(text) > MAX_LAYOUT:
        raise BadLayout("too large for a layout: the limit is 64 KB")


def split_label(line: str) -> tuple[str | None, str]:
    """A line's label in small letters, or None if it has no colon; and the rest, less a comment."""
    label, colon, rest = line.partition("#")[0].partition(":")
    return (label.strip(' \t"').lower(), rest) if colon else (None, label)


def parse_rank(text: str) -> int:
    return int(text) if text.isdigit() else RANK_CODES.index(text.upper())


def parse_card(word: str, where: str) -> Card:
    match = CARD_WORD.fullmatch(word)
    if not match:
        raise BadLayout(f'{where}: "{excerpt(word)}" is not a card')
    card = make_card(match["suit"].upper(), parse_rank(match["rank"]))
    return -card if match["down"] else card


def parse_cards(words: Iterable[str], where: str) -> Pile:
    return tuple(parse_card(word, where) for word in words if word not in NO_CARD)


def parse_homes(words: Iterable[str], where: str) -> list[Pile]:
    """The foundations, from their top cards. Each is written as `H-5`, or as a card."""
    tops: list[Card] = []
    for word in words:
        match = HOME_WORD.fullmatch(word)
        if not match:
            tops += map(abs, parse_cards([word], where))
        elif match["rank"] != "0":
            tops.append(make_card(match["suit"].upper(), parse_rank(match["rank"])))
    return list(map(foundation_under, tops))


def is_remark(line: str, above_cards: bool) -> bool:
    """Whether a line is a title, a rule or the like, rather than a pile.

    Among the piles, even one card makes it a pile, so that a slip of the pen in it is named.
    """
    words = LAYOUT_WORD.findall(line.partition("#")[0])
    cards = list(filter(CARD_WORD.fullmatch, words))
    if len(words) == 1 and words[0] in NO_CARD:
        return False
    return 2 * len(cards) <= len(words) if above_cards else not cards


def read_text_layout(text: str) -> CardLayout:
    """The text of Freecell Solver and PySolFC: a line for each pile, and some with labels."""
    check_layout_size(text)
    layout = CardLayout()
    above_cards = True
    for number, line in enumerate(text.splitlines(), 1):
        label, rest = split_label(line)
        words, where = LAYOUT_WORD.findall(rest), f"line {number}"
        pile_label = None if label is None else PILE_LABEL.fullmatch(label)
        if not line.strip():
            layout.blanks[-1] += 1
            continue
        if label in LABELS:
            read_labelled(layout, LABELS[label], words, where)
            above_cards = False
        elif pile_label or not is_remark(line, above_cards):
            if label and not pile_label:
                raise BadLayout(f'{where}: "{excerpt(label)}" is not a part of a layout')
            pile_number = int(pile_label["number"] or 0) if pile_label else 0
            add_pile(layout, parse_cards(words, where), pile_number)
            above_cards = False
        if not layout.tableau:
            layout.blanks = [0]  # one above a title or a label is no pile
    return layout


def add_pile(layout: CardLayout, pile: Pile, number: int) -> None:
    """Add the next pile. If its number passes over some, they are empty."""
    skipped = number - 1 - len(layout.tableau)
    for next_pile in [()] * skipped + [pile]:
        layout.tableau.append(next_pile)
        layout.blanks.append(0)


def read_labelled(layout: CardLayout, kind: str, words: list[str], where: str) -> None:
    if kind == "foundation":
        layout.homes += parse_homes(words, where)
    elif kind == "cell":
        layout.cells += [parse_cards([word], where) for word in words]
    elif kind == "stock":
        layout.stock += parse_cards(words, where)
    elif kind == "waste":
        layout.waste += parse_cards(words, where)
    else:
        layout.homes.append(tuple(map(abs, parse_cards(words, where))))


def json_list(value: object, where: str) -> list[object]:
    if not isinstance(value, list):
        raise BadLayout(f"{where} must be a list")
    return value


def json_pile(value: object, where: str, marked: bool = False) -> Pile:
    """The cards of a list. If it is `marked`, one with its suit in small letters is face down."""
    words = [str(word or "").strip() for word in json_list(value, where)]
    if marked:
        words = [re.sub(r"^\w+[cdhs]$", r"<\g<0>>", word) for word in words]
    return parse_cards(words, where)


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
    has_capitals = bool(re.search("[CDHS]", str(written)))  # or else small letters mark nothing
    for number, pile in enumerate(written, 1):
        layout.tableau.append(json_pile(pile, f"pile {number}", marked=has_capitals))
    layout.stock = json_pile(fields.get("stock", []), '"stock"')[::-1]
    layout.waste = json_pile(fields.get("waste", []), '"waste"')
    for word in json_list(fields.get("cells", []), '"cells"'):
        layout.cells.append(json_pile([word], '"cells"'))
    homes: list[Card] = []
    for item in json_list(fields.get("foundation", fields.get("foundations", [])), '"foundation"'):
        homes += map(abs, json_pile(item if isinstance(item, list) else [item], '"foundation"'))
    layout.homes = [foundation_under(card) for card in homes if card + 1 not in homes]
    return layout
