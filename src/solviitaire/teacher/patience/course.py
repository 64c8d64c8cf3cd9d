"""Practice in Patience: its guided start, and what its puzzles ask."""

from __future__ import annotations

from collections.abc import Iterator

from solviitaire.base.cards import Card, card_glyph
from solviitaire.games.game import Game
from solviitaire.games.patience import STOCK, WASTE
from solviitaire.games.table import Position
from solviitaire.teacher.homing import homing_aims
from solviitaire.teacher.mask import UNSEEN
from solviitaire.teacher.method import Aim, Course
from solviitaire.teacher.patience.planning import plan_patience
from solviitaire.teacher.reach import known_draws, turning_aim

PATIENCE_STEPS = (
    ("24", "A card goes on one that is a rank higher and of the other colour."),
    ("60", "The card beneath turned up. An ace starts a foundation: fill all four to win."),
    ("47", "Cards that lie in order move together."),
    ("d", "The stock holds the cards that were not dealt."),
    ("91", "The top card of the waste can be played."),
    ("25", "Moving a pile's last card leaves a space."),
    ("62", "Only a king may fill a space."),
    ("d", "When the stock runs out, a draw turns the waste over for another pass."),
    ("90", "A foundation goes up in one suit, from the ace to the king."),
    ("34", "Turning the face-down cards is what wins games."),
)


def fetching_aim(card: Card) -> Aim:
    def is_played(position: Position) -> bool:
        return card not in position.piles[WASTE] and -card not in position.piles[STOCK]

    return Aim("fetch", f"bring up {card_glyph(card)} and play it", is_played)


def fetching_aims(game: Game, seen: Position) -> Iterator[Aim]:
    """To play each card of a known stock that no number of draws brings up, as in draw 3."""
    if UNSEEN in seen.piles[STOCK]:
        return
    wastes = [after.piles[WASTE] for _, after in known_draws(game, seen)]
    tops = {waste[-1] for waste in (seen.piles[WASTE], *wastes) if waste}
    for card in map(abs, seen.piles[STOCK] + seen.piles[WASTE]):
        if card not in tops:
            yield fetching_aim(card)


def patience_aims(game: Game, seen: Position) -> list[Aim | None]:
    return [turning_aim(game, seen), *homing_aims(game, seen), *fetching_aims(game, seen)]


PATIENCE_COURSE = Course(
    rules={},
    opening=lambda game: game.deal(3234),
    steps=PATIENCE_STEPS,
    player=plan_patience,
    aims=patience_aims,
    goals=lambda game: ("turn", "home", "fetch") if game.fan > 1 else ("turn", "home"),
)
