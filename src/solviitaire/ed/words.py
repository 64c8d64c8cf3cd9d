"""The table in sentences, for screen readers."""

from __future__ import annotations

import re

from solviitaire.base.cards import (
    SUIT_WORDS,
    WHOLE_DECK,
    Card,
    card_glyph,
    count_face_down,
    rank_of,
    spelling,
    suit_of,
)
from solviitaire.base.text import plural, wrap_phrases
from solviitaire.commands.wording.describe import top_card_lines, visible_cards
from solviitaire.ed.pictures import PAPER_WIDTH
from solviitaire.games.game import Game
from solviitaire.games.table import Place, Position

NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
SPOKEN_RANKS = ("", "ace", *NUMBER_WORDS[2:], "jack", "queen", "king")
RUN_GLYPHS = re.compile("([\U0001f0a0-\U0001f0df])-([\U0001f0a0-\U0001f0df])")  # see `run_glyphs`


def card_of_glyph(glyph: str) -> Card:
    return next(card for card in WHOLE_DECK if card_glyph(card) == glyph)


def spoken_runs(cards: list[Card]) -> list[list[Card]]:
    """Cards in groups, each of which descends in one suit."""
    runs: list[list[Card]] = []
    for card in cards:
        if runs and runs[-1][-1] == card + 1:
            runs[-1].append(card)
        else:
            runs.append([card])
    return runs


class Words:
    """The scheme that says the table. It reads each pile from the bottom up, card by card."""

    def label(self, card: Card) -> str:
        """A card's name, such as "nine of hearts"."""
        return f"{SPOKEN_RANKS[rank_of(card)]} of {SUIT_WORDS[suit_of(card)]}"

    def spell(self, text: str) -> str:
        """A message with its cards and runs in words."""
        text = RUN_GLYPHS.sub(lambda run: self.run_phrase(*map(card_of_glyph, run.groups())), text)
        return text.translate(spelling(self.label))

    def run_phrase(self, head: Card, end: Card) -> str:
        """A run from its playable end, such as "six to nine of hearts"."""
        if head == end:
            return self.label(head)
        first = SPOKEN_RANKS[rank_of(end)] if suit_of(end) == suit_of(head) else self.label(end)
        return f"{first} to {self.label(head)}"

    def table(self, game: Game, position: Position) -> list[str]:
        """The lines that say the table. The first foundation speaks for them all."""
        above = [place for kind in ("stock", "waste", "cell") for place in game.places_of(kind)]
        places = [*above, *game.foundations[:1], *game.tableau]
        return [line for place in places for line in self.pile(game, position, place)]

    def pile(self, game: Game, position: Position, place: int) -> list[str]:
        """The lines that say one pile."""
        phrases = self.pile_phrases(game.places[place], visible_cards(game, position, place))
        first, *rest = phrases or ["empty"]
        # A reader must never stop inside a card's name.
        return wrap_phrases(
            [f"{spoken_title(game.places[place])}: {first}", *rest], PAPER_WIDTH, "  "
        )

    def tops(self, game: Game, position: Position) -> list[str]:
        """A line for each pile that cards are played from, naming its top card."""
        return top_card_lines(game, position)

    def tableau_phrases(self, face_up: list[Card], face_down: int) -> list[str]:
        return [*face_down_phrases(face_down), *map(self.label, face_up)]

    def pile_phrases(self, place: Place, cards: list[Card]) -> list[str]:
        face_down = count_face_down(tuple(cards))
        if place.kind == "tableau":
            return self.tableau_phrases(cards[face_down:], face_down)
        if place.kind == "foundation" and not place.key:
            return [SUIT_WORDS[suit_of(card)] for card in cards] or ["none"]
        if face_down:
            return [plural(face_down, "card")]
        phrases = [self.label(card) for card in cards]
        if place.kind == "waste" and len(phrases) > 1:
            phrases[-1] += " on top"
        return phrases


class ListenersWords(Words):
    """Words for a person. A pile is read from its playable end, and a run is one phrase."""

    def tableau_phrases(self, face_up: list[Card], face_down: int) -> list[str]:
        runs = [self.run_phrase(run[0], run[-1]) for run in reversed(spoken_runs(face_up))]
        return [*runs, *face_down_phrases(face_down)]

    def tops(self, game: Game, position: Position) -> list[str]:
        return top_card_lines(game, position, with_runs=True)


def face_down_phrases(count: int) -> list[str]:
    if not count:
        return []
    return [f"{NUMBER_WORDS[count] if count < len(NUMBER_WORDS) else count} face down"]


def spoken_title(place: Place) -> str:
    if place.kind == "tableau":
        return f"Pile {place.key}"
    if place.kind == "foundation":
        return f"Foundations, key {place.key}" if place.key else "Finished"
    return f"{place.kind.title()}, key {place.key}"
