"""The table in sentences, for screen readers."""

from __future__ import annotations

from solviitaire.base.cards import SUIT_WORDS, Card, count_face_down, rank_of, suit_of
from solviitaire.base.text import plural, wrap
from solviitaire.commands.wording.describe import visible_cards
from solviitaire.ed.pictures import PAPER_WIDTH
from solviitaire.games.game import Game
from solviitaire.games.table import Position

NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
SPOKEN_RANKS = ("", "ace", *NUMBER_WORDS[2:], "jack", "queen", "king")


class Words:
    def __init__(self, joins_runs: bool = False) -> None:
        self.joins_runs = joins_runs

    def phrases(self, cards: list[Card]) -> list[str]:
        """A phrase for each card, or for each run of one suit."""
        runs: list[list[Card]] = []
        for card in cards:
            if self.joins_runs and runs and runs[-1][-1] == card + 1:
                runs[-1].append(card)
            else:
                runs.append([card])
        return [
            f"{SPOKEN_RANKS[rank_of(run[0])]} to " * (len(run) > 1) + self.label(run[-1])
            for run in runs
        ]

    def label(self, card: Card) -> str:
        return f"{SPOKEN_RANKS[rank_of(card)]} of {SUIT_WORDS[suit_of(card)]}"

    def short_label(self, card: Card) -> str:
        return f"{SPOKEN_RANKS[rank_of(card)]} {SUIT_WORDS[suit_of(card)]}"

    def table(self, game: Game, position: Position) -> list[str]:
        above = [place for kind in ("stock", "waste", "cell") for place in game.places_of(kind)]
        places = [*above, *game.foundations[:1], *game.tableau]
        return [line for place in places for line in self.pile(game, position, place)]

    def pile(self, game: Game, position: Position, place: int) -> list[str]:
        kind, key, _ = game.places[place]
        cards = visible_cards(game, position, place)
        hidden = count_face_down(tuple(cards))
        parts = [self.label(card) for card in cards[hidden:]]
        if kind == "tableau":
            title = f"Pile {key}"
            parts = [f"{NUMBER_WORDS[hidden]} face down"] if hidden else []
            parts += self.phrases(cards[hidden:])
        elif kind == "foundation" and not key:
            title = "Finished"
            parts = [SUIT_WORDS[suit_of(card)] for card in cards] or ["none"]
        else:
            title = f"{kind.title()}{'s' * (kind == 'foundation')}, key {key}"
            parts = [plural(hidden, "card")] if hidden else parts
            if kind == "waste" and len(parts) > 1:
                parts[-1] += " on top"
        # Lines break between cards, so that a reader never stops inside a name.
        text = ", ".join(part.replace(" ", "_") for part in parts) or "empty"
        return [line.replace("_", " ") for line in wrap(f"{title}: {text}", PAPER_WIDTH, "  ")]
