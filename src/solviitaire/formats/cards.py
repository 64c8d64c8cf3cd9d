"""The cards that a layout lists, however they are spelt. This knows no rules."""

from __future__ import annotations

import re
from collections.abc import Iterable

from solviitaire.base.cards import ACE, RANK_CODES, Card, Pile, all_cards, make_card, rank_of
from solviitaire.base.errors import Refusal
from solviitaire.base.text import excerpt, whole_number

WRITTEN_RANK = "(?:1[0-3]|[1-9ATJQK])"
CARD_WORD = re.compile(
    rf"(?P<down><)?(?P<rank>{WRITTEN_RANK})(?P<suit>[CDHS])(?(down)>)", re.I | re.ASCII
)
HOME_WORD = re.compile(rf"\b(?P<suit>[CDHS])-(?P<rank>0|{WRITTEN_RANK})\b", re.I | re.ASCII)
NO_CARD = ("-", "--", "*", "")
HOW_TO_WRITE_CARDS = "write cards as in <7H> TC 9H, where the first is face down"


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
        # The cards on lines that were taken for remarks, each with its line's number.
        self.cards_in_remarks: dict[Card, int] = {}

    @property
    def cards(self) -> list[Card]:
        """Every card, face up."""
        return all_cards([*self.tableau, self.stock, self.waste, *self.cells, *self.homes])


def pile_heights(piles: list[Pile]) -> list[int]:
    return list(map(len, piles))


def foundation_under(top: Card) -> Pile:
    """The foundation that has this card on top."""
    ace = top - rank_of(top) + ACE
    return tuple(range(ace, top + 1))


def parse_card(word: str, where: str) -> Card:
    match = CARD_WORD.fullmatch(word)
    if not match:
        raise BadLayout(f'{where}: "{excerpt(word)}" is not a card', HOW_TO_WRITE_CARDS)
    rank = whole_number(match["rank"]) or RANK_CODES.index(match["rank"].upper())
    card = make_card(match["suit"].upper(), rank)
    return -card if match["down"] else card


def parse_cards(words: Iterable[str], where: str) -> Pile:
    return tuple(parse_card(word, where) for word in words if word not in NO_CARD)
