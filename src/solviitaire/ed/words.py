"""The table in sentences, for screen readers."""

from __future__ import annotations

from solviitaire.base.cards import SUIT_WORDS, Card, count_face_down, rank_of, suit_of
from solviitaire.base.text import plural, wrap
from solviitaire.commands.wording.describe import visible_cards
from solviitaire.ed.pictures import PAPER_WIDTH
from solviitaire.games.game import Game
from solviitaire.games.table import Place, Position

NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
SPOKEN_RANKS = ("", "ace", *NUMBER_WORDS[2:], "jack", "queen", "king")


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
    """The scheme that says the table. With `joins_runs`, a run of one suit is a single phrase."""

    def __init__(self, joins_runs: bool = False) -> None:
        self.joins_runs = joins_runs

    def label(self, card: Card) -> str:
        """A card's name, such as "nine of hearts"."""
        return f"{SPOKEN_RANKS[rank_of(card)]} of {SUIT_WORDS[suit_of(card)]}"

    def short_label(self, card: Card) -> str:
        """A card's name where room is short, such as "nine hearts"."""
        return f"{SPOKEN_RANKS[rank_of(card)]} {SUIT_WORDS[suit_of(card)]}"

    def phrases(self, cards: list[Card]) -> list[str]:
        """A phrase for each card, or for each run of one suit, such as "nine to six of hearts"."""
        if not self.joins_runs:
            return [self.label(card) for card in cards]
        return [self.run_phrase(run) for run in spoken_runs(cards)]

    def run_phrase(self, run: list[Card]) -> str:
        if len(run) == 1:
            return self.label(run[0])
        return f"{SPOKEN_RANKS[rank_of(run[0])]} to {self.label(run[-1])}"

    def table(self, game: Game, position: Position) -> list[str]:
        """The lines that say the whole table. The first foundation speaks for them all."""
        above = [place for kind in ("stock", "waste", "cell") for place in game.places_of(kind)]
        places = [*above, *game.foundations[:1], *game.tableau]
        return [line for place in places for line in self.pile(game, position, place)]

    def pile(self, game: Game, position: Position, place: int) -> list[str]:
        """The lines that say one pile, from the bottom up."""
        phrases = self.pile_phrases(game.places[place], visible_cards(game, position, place))
        # Spaces are hidden from `wrap`, so that a reader never stops inside a card's name.
        text = ", ".join(phrase.replace(" ", "_") for phrase in phrases) or "empty"
        lines = wrap(f"{spoken_title(game.places[place])}: {text}", PAPER_WIDTH, "  ")
        return [line.replace("_", " ") for line in lines]

    def pile_phrases(self, place: Place, cards: list[Card]) -> list[str]:
        face_down = count_face_down(tuple(cards))
        if place.kind == "tableau":
            phrases = self.phrases(cards[face_down:])
            if face_down:
                phrases.insert(0, f"{NUMBER_WORDS[face_down]} face down")
            return phrases
        if place.kind == "foundation" and not place.key:
            return [SUIT_WORDS[suit_of(card)] for card in cards] or ["none"]
        if face_down:
            return [plural(face_down, "card")]
        phrases = [self.label(card) for card in cards]
        if place.kind == "waste" and len(phrases) > 1:
            phrases[-1] += " on top"
        return phrases


def spoken_title(place: Place) -> str:
    if place.kind == "tableau":
        return f"Pile {place.key}"
    if place.kind == "foundation":
        return f"Foundations, key {place.key}" if place.key else "Finished"
    return f"{place.kind.title()}, key {place.key}"
