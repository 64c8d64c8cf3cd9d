"""Aims for the games whose foundations are built card by card."""

from __future__ import annotations

from solviitaire.base.cards import KING, Card, card_glyph, make_card
from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.teacher.method import Aim


def homing_aim(card: Card, home: int) -> Aim:
    return Aim("home", f"get {card_glyph(card)} home", lambda after: card in after.piles[home])


def homing_aims(game: Game, seen: Position) -> list[Aim]:
    """To get home the next card of each suit."""
    return [
        homing_aim(make_card(game.places[home].suit, len(seen.piles[home]) + 1), home)
        for home in game.foundations
        if len(seen.piles[home]) < KING
    ]
