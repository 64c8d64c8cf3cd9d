"""The table drawn in characters, for paper."""

from __future__ import annotations

from typing import NamedTuple

from solviitaire.base.cards import SUIT_SYMBOLS, SUITS, Card, card_label, is_red
from solviitaire.base.text import wrap
from solviitaire.commands.wording.describe import list_pile, visible_cards
from solviitaire.games.game import Game
from solviitaire.games.table import Position

PAPER_WIDTH = 72
PITCH = 7
MAX_ROWS = 20  # a taller pile carries on across the page, to save paper


class Typeface(NamedTuple):
    """The characters of one scheme. Every card is five characters wide."""

    suits: str
    black: str
    red: str
    back: str
    space: str
    head: str = ""  # lines above and below a pile, if any
    foot: str = ""

    def label(self, card: Card) -> str:
        return card_label(card, self.suits)

    def short_label(self, card: Card) -> str:
        return self.label(card)

    def card(self, card: Card) -> str:
        if card < 0:
            return self.back
        return (self.red if is_red(card) else self.black).format(self.label(card))

    def framed(self, cards: list[str]) -> list[str]:
        return [self.head, *cards, self.foot] if self.head else cards

    def table(self, game: Game, position: Position) -> list[str]:
        places = game.tableau
        piles = [[self.card(card) for card in position.piles[place]] for place in places]
        keys = [game.places[place].key for place in places]
        columns = [
            [key.center(5), *self.framed(pile[:MAX_ROWS] or [self.space])]
            for key, pile in zip(keys, piles)
        ]
        lines = [*self.top_row(game, position), "", *side_by_side(columns)]
        for key, pile in zip(keys, game.tableau_piles(position)):
            if len(pile) > MAX_ROWS:
                rest = " ".join(map(self.label, pile[MAX_ROWS:]))
                lines += wrap(f"Pile {key} goes on: {rest}", PAPER_WIDTH, "  ")
        return lines

    def counted_back(self, count: int) -> str:
        return self.back.replace(self.back[1:4], f"{count:{self.back[1]}>3}")

    def top_row(self, game: Game, position: Position) -> list[str]:
        groups = []
        for place, (kind, key, _) in enumerate(game.places):
            if kind in ("stock", "waste", "cell"):
                pile = visible_cards(game, position, place)
                cards = [self.counted_back(len(pile))] if kind == "stock" else map(self.card, pile)
                groups.append((f"{key} {kind}", list(cards) if pile else [self.space]))
        homes = game.foundations
        tops = [
            self.card(position.piles[home][-1]) if position.piles[home] else self.space
            for home in homes
        ]
        key = game.places[homes[0]].key
        groups.append((f"{key} foundations" if key else "finished", tops))
        blocks = [
            [title, *("".join(row) for row in zip(*(self.framed([card]) for card in cards)))]
            for title, cards in groups
        ]
        # The foundations end where the tableau does.
        indent = PITCH * game.columns - 2 - len(blocks[-1][-1])
        return [
            ("".join(part.ljust(9) for part in row[:-1]).ljust(indent) + row[-1]).rstrip()
            for row in zip(*blocks)
        ]

    def pile(self, game: Game, position: Position, place: int) -> list[str]:
        return wrap(list_pile(game, position, place, self.label), PAPER_WIDTH, "   ")


def side_by_side(columns: list[list[str]]) -> list[str]:
    return [
        "".join(
            (column[row] if row < len(column) else "").ljust(PITCH) for column in columns
        ).rstrip()
        for row in range(max(map(len, columns)))
    ]


# Paper has no colour, so red cards are the round ones.
ASCII_FACE = Typeface(SUITS, "[{:>3}]", "({:>3})", "[###]", "[   ]")
IBM_FACE = Typeface(SUIT_SYMBOLS, "│{:>3}│", "│{:>3}│", "│▒▒▒│", "│   │", "┌───┐", "└───┘")
