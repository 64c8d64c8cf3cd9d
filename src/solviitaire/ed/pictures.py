"""The table drawn in characters, for paper."""

from __future__ import annotations

from typing import NamedTuple

from solviitaire.base.cards import SUIT_SYMBOLS, SUITS, Card, card_label, is_red
from solviitaire.base.text import wrap
from solviitaire.commands.describe import list_pile, visible_cards
from solviitaire.games.game import Game
from solviitaire.games.table import Position

PAPER_WIDTH = 72
PITCH = 7
MAX_ROWS = 20  # a taller pile carries on across the page, to save paper


class Typeface(NamedTuple):
    """A print wheel. Every card is five characters wide."""

    suits: str
    black: str
    red: str
    back: str
    space: str
    head: str = ""  # lines above and below a pile, if any
    foot: str = ""

    def label(self, card: Card) -> str:
        return card_label(card, self.suits)

    def card(self, card: Card) -> str:
        if card < 0:
            return self.back
        return (self.red if is_red(card) else self.black).format(self.label(card))

    def framed(self, cards: list[str]) -> list[str]:
        return [self.head, *cards, self.foot] if self.head else cards

    def table(self, game: Game, position: Position) -> list[str]:
        places = range(game.columns)
        piles = [[self.card(card) for card in position.piles[place]] for place in places]
        keys = [game.places[place].key for place in places]
        columns = [
            [key.center(5), *self.framed(pile[:MAX_ROWS] or [self.space])]
            for key, pile in zip(keys, piles)
        ]
        lines = [*self.top_row(game, position), "", *side_by_side(columns)]
        for key, pile in zip(keys, position.piles):
            if len(pile) > MAX_ROWS:
                rest = " ".join(map(self.label, pile[MAX_ROWS:]))
                lines += wrap(f"Pile {key} goes on: {rest}", PAPER_WIDTH, "  ")
        return lines

    def top_row(self, game: Game, position: Position) -> list[str]:
        count = len(position.piles[game.columns])
        stock = (
            self.back.replace(self.back[1:4], f"{count:{self.back[1]}>3}") if count else self.space
        )
        groups = [(f"{game.places[game.columns].key} stock", [stock])]
        for place in game.places_of("waste"):
            cards = [self.card(card) for card in visible_cards(game, position, place)]
            groups.append((f"{game.places[place].key} waste", cards or [self.space]))
        homes = game.places_of("foundation")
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
