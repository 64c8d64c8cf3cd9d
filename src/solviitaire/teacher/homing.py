"""The aim of getting a buried card home, in the games whose foundations are built card by card."""

from __future__ import annotations

from solviitaire.base.cards import card_glyph, make_card, rank_of, suit_of
from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.teacher.method import Aim


def homing_aim(game: Game, seen: Position) -> Aim | None:
    """To get home the lowest card that is next for home, and lies face up under others."""
    covered = {card for pile in game.tableau_piles(seen) for card in pile[:-1]}
    wanted = [
        make_card(game.places[home].suit, len(seen.piles[home]) + 1) for home in game.foundations
    ]
    card = min((card for card in wanted if card in covered), key=rank_of, default=None)
    if not card:
        return None
    home = game.foundations[suit_of(card)]
    return Aim("home", f"get {card_glyph(card)} home", lambda after: card in after.piles[home])
