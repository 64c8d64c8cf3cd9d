"""The aim of getting a buried card home, in the games whose foundations are built card by card."""

from __future__ import annotations

from solviitaire.base.cards import card_glyph, rank_of, suit_of
from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.teacher.method import Aim

SOON = 2  # ranks above its foundation


def homing_aim(game: Game, seen: Position) -> Aim | None:
    """To get home the lowest card that is soon wanted there, and lies face up under others."""
    covered = [card for pile in game.tableau_piles(seen) for card in pile[:-1] if card > 0]
    built = [len(seen.piles[home]) for home in game.foundations]
    wanted = [card for card in covered if rank_of(card) <= built[suit_of(card)] + SOON]
    card = min(wanted, key=rank_of, default=None)
    if not card:
        return None
    home = game.foundations[suit_of(card)]
    return Aim("home", f"get {card_glyph(card)} home", lambda after: card in after.piles[home])
