"""Practice in FreeCell: its guided start, and what its puzzles ask."""

from __future__ import annotations

from solviitaire.base.cards import card_glyph, rank_of, suit_of
from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.teacher.freecell.planning import plan_freecell
from solviitaire.teacher.method import Aim, AimMaker, Course
from solviitaire.teacher.reach import emptying_aim

FREECELL_STEPS = (
    ("34", "A card goes on one that is a rank higher and of the other colour."),
    ("2a", "Each of the four cells holds any one card. Use one to reach an ace."),
    ("2h", "An ace starts a foundation: fill all four to win."),
    ("2h", "A foundation goes up in one suit, from the ace to the king."),
    ("24", "Cards in order move together: one more card than there are free cells."),
    ("a3", "A card leaves its cell when it fits on a pile, or on its foundation."),
    ("2a", "Emptying a pile is worth a cell."),
    ("23", "An empty pile doubles the number of cards that can move together."),
    ("12", "Any card may start an empty pile."),
    ("1h", "Nearly every deal can be won, if you free the low cards and keep room to move."),
)


def homing_aim(game: Game, seen: Position) -> Aim | None:
    """To get home the lowest card that is next for it, and lies under others."""
    covered = [card for pile in game.tableau_piles(seen) for card in pile[:-1]]
    built = [len(seen.piles[home]) for home in game.foundations]
    wanted = [card for card in covered if rank_of(card) == built[suit_of(card)] + 1]
    card = min(wanted, key=rank_of, default=None)
    if not card:
        return None
    home = game.foundations[suit_of(card)]
    return Aim("home", f"get {card_glyph(card)} home", lambda after: card in after.piles[home])


FREECELL_GOALS: dict[str, AimMaker] = {"home": homing_aim, "empty": emptying_aim}
FREECELL_COURSE = Course(
    {}, lambda game: game.deal(4404), FREECELL_STEPS, plan_freecell, lambda game: FREECELL_GOALS
)
