"""Where cards lie, in words."""

from __future__ import annotations

from solviitaire.base.cards import RANK_WORDS, card_glyph, run_glyphs
from solviitaire.base.text import plural
from solviitaire.commands.replies import Found
from solviitaire.games.game import Game
from solviitaire.games.table import Position


def found_lines(game: Game, found: Found) -> list[str]:
    """A phrase for each card that was found, or one sentence to say that there is none."""
    lines = []
    for sighting in found.sightings:
        title = game.places[sighting.place].title
        depth = f"under {plural(sighting.depth, 'card')}" if sighting.depth else "on top"
        lines.append(f"{card_glyph(sighting.card)} in {title}, {depth}")
    return lines or [f"No {RANK_WORDS[found.rank]} is face up."]


def playing_places(game: Game) -> list[int]:
    """The places that cards are played from."""
    return [*game.places_of("waste"), *game.places_of("cell"), *game.tableau]


def top_card_lines(game: Game, position: Position, with_runs: bool = False) -> list[str]:
    """A line for each pile that cards are played from, naming its top card, or its top run."""
    lines = []
    for place in playing_places(game):
        pile = position.piles[place]
        title = game.places[place].title.removeprefix("the ").capitalize()
        size = game.movable(position, place) if with_runs else 1
        top = run_glyphs(pile[-size:]) if pile else "empty"
        lines.append(f"{title}: {top}")
    return lines
