"""The text of Freecell Solver and PySolFC: a line for each pile, and some with labels."""

from __future__ import annotations

import re

from solviitaire.base.cards import Pile
from solviitaire.base.text import excerpt
from solviitaire.formats.cards import (
    CARD_WORD,
    HOME_WORD,
    NO_CARD,
    BadLayout,
    CardLayout,
    foundation_under,
    parse_cards,
)
from solviitaire.formats.lines import LABELS, LAYOUT_WORD, PILE_LABEL, split_label

ARROW = re.compile(r"[-=]+>|<[-=]+|[←→]")
PROSE_WORD = re.compile(r"[^\W\d]{2}")
HOW_TO_LABEL = (
    'a pile needs no label, and other lines are like "Talon: TC 4D" or "Foundations: H-4"'
)


def read_text_layout(text: str) -> CardLayout:
    """The cards in a text. Titles and remarks are passed over."""
    layout = CardLayout()
    for number, line in enumerate(text.splitlines(), 1):
        if not line.strip():
            layout.blanks[-1] += 1
            continue
        read_layout_line(layout, line, number)
        if not layout.tableau:
            layout.blanks = [0]  # one above a title or a label is no pile
    return layout


def read_layout_line(layout: CardLayout, line: str, number: int) -> None:
    label, rest = split_label(line)
    words, where = LAYOUT_WORD.findall(ARROW.sub(" ", rest)), f"line {number}"
    pile_label = None if label is None else PILE_LABEL.fullmatch(label)
    if label in LABELS:
        read_labelled(layout, LABELS[label], words, where)
    elif pile_label:
        add_pile(layout, parse_cards(words, where), int(pile_label["number"] or 0))
    elif is_remark(LAYOUT_WORD.findall(label or "") + words):
        for card in parse_cards(filter(CARD_WORD.fullmatch, words), where):
            layout.cards_in_remarks[abs(card)] = number
    elif label:
        raise BadLayout(f'{where}: "{excerpt(label)}" is not a part of a layout', HOW_TO_LABEL)
    else:
        add_pile(layout, parse_cards(words, where), 0)


def is_remark(words: list[str]) -> bool:
    """Whether a line is a title, a rule or the like, rather than a pile with a slip of the pen."""
    if len(words) == 1 and words[0] in NO_CARD:
        return False
    others = [word for word in words if not CARD_WORD.fullmatch(word)]
    is_prose = 2 * len(others) >= len(words) and any(map(PROSE_WORD.match, others))
    return is_prose or others == words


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


def parse_homes(words: list[str], where: str) -> list[Pile]:
    """The foundations, from their top cards, each written as `H-5` or `5H`. `H-0` is empty."""
    cards = [HOME_WORD.sub(r"\g<rank>\g<suit>", word) for word in words if word[1:] != "-0"]
    return [foundation_under(abs(top)) for top in parse_cards(cards, where)]
