"""The table drawn in characters, for paper."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from typing import NamedTuple

from solviitaire.base.cards import SUIT_SYMBOLS, SUITS, Card, card_label, card_speller, is_red
from solviitaire.base.text import plural, wrap
from solviitaire.commands.wording.describe import list_pile, playing_places, visible_cards
from solviitaire.games.game import Game
from solviitaire.games.table import Position

PAPER_WIDTH = 72
PAPER_CARD_WIDTH = 5
PILE_GAP = 2
PITCH = PAPER_CARD_WIDTH + PILE_GAP  # from one pile of the tableau to the next
TOP_PITCH = 9  # likewise in the top row, where the titles are wider than the cards


class Typeface(NamedTuple):
    """A scheme that draws the table, as the characters that it draws with."""

    suits: str
    black: str  # a black card, with a field for its label
    red: str
    back: str  # a face-down card
    space: str  # an empty pile
    head: str = ""  # lines above and below a pile, if any
    foot: str = ""

    def label(self, card: Card) -> str:
        """A card's name, such as "9H"."""
        return card_label(card, self.suits)

    def spell(self, text: str) -> str:
        """A message with its cards written out."""
        return text.translate(card_speller(self.suits))

    def table(self, game: Game, position: Position) -> list[str]:
        """The lines that draw the table."""
        columns = []
        for place in game.tableau:
            key = game.places[place].key.center(PAPER_CARD_WIDTH)
            columns.append([key, *self.framed(self.drawn(position.piles[place]))])
        return [*self.top_row(game, position), "", *side_by_side(columns)]

    def tops(self, game: Game, position: Position) -> list[str]:
        """Two lines: the key of each pile that cards are played from, and its top card."""
        places = playing_places(game)
        keys = [game.places[place].key.center(PAPER_CARD_WIDTH) for place in places]
        cards = [self.drawn(position.piles[place][-1:])[0] for place in places]
        return [" ".join(keys).rstrip(), " ".join(cards)]

    def pile(self, game: Game, position: Position, place: int) -> list[str]:
        """The lines that list one pile, from the bottom up."""
        return wrap(list_pile(game, position, place, self.label), PAPER_WIDTH, "   ")

    def card(self, card: Card) -> str:
        if card < 0:
            return self.back
        template = self.red if is_red(card) else self.black
        return template.format(self.label(card))

    def drawn(self, cards: Sequence[Card]) -> list[str]:
        """Each of these cards, or an empty space if there is none."""
        return [self.card(card) for card in cards] or [self.space]

    def framed(self, cards: list[str]) -> list[str]:
        return [self.head, *cards, self.foot] if self.head else cards

    def stock_block(self, title: str, count: int) -> list[str]:
        """The stock's title, and its size in words. On a card, a number would read as a rank."""
        margin = [""] if self.head else []
        return [title, *margin, plural(count, "card"), *margin]

    def titled_row(self, title: str, cards: list[str]) -> list[str]:
        """A title, and under it cards that lie edge to edge."""
        framed_cards = [self.framed([card]) for card in cards]
        return [title, *("".join(parts) for parts in zip(*framed_cards))]

    def top_row(self, game: Game, position: Position) -> list[str]:
        """The stock, waste and cells at the left, and foundations that end as the tableau does."""
        blocks = []
        for index, place in enumerate(game.places):
            if place.kind in ("stock", "waste", "cell"):
                pile, title = visible_cards(game, position, index), f"{place.key} {place.kind}"
                if place.kind == "stock" and pile:
                    blocks.append(self.stock_block(title, len(pile)))
                else:
                    blocks.append(self.titled_row(title, self.drawn(pile)))
        foundations = self.foundations_block(game, position)
        indent = PITCH * game.columns - PILE_GAP - len(foundations[-1])
        lines = []
        for *left_parts, right in zip(*blocks, foundations):
            left = "".join(part.ljust(TOP_PITCH) for part in left_parts)
            lines.append((left.ljust(indent) + right).rstrip())
        return lines

    def foundations_block(self, game: Game, position: Position) -> list[str]:
        tops = []
        for place in game.foundations:
            tops += self.drawn(position.piles[place][-1:])
        key = game.places[game.foundations[0]].key
        return self.titled_row(f"{key} foundations" if key else "finished", tops)


def side_by_side(columns: list[list[str]]) -> list[str]:
    rows = itertools.zip_longest(*columns, fillvalue="")
    return ["".join(cell.ljust(PITCH) for cell in row).rstrip() for row in rows]


# Paper has no colour, so red cards are the round ones.
ASCII_FACE = Typeface(SUITS, "[{:>3}]", "({:>3})", "[###]", "[   ]")
IBM_FACE = Typeface(SUIT_SYMBOLS, "│{:>3}│", "│{:>3}│", "│▒▒▒│", "│   │", "┌───┐", "└───┘")
