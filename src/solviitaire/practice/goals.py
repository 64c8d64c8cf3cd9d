"""The goals that the puzzles of several games may set. Each is handed a masked position."""

from __future__ import annotations

from solviitaire.base.cards import Card, card_glyph, suit_of
from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.teacher.goals import Goal
from solviitaire.teacher.mask import UNSEEN


def pile_goals(game: Game, seen: Position, theme: str) -> list[Goal]:
    """To `turn` a card in each pile that has one face down, or to `empty` each other pile."""

    def goal_in(place: int) -> Goal:
        title = game.places[place].title
        if UNSEEN in seen.piles[place]:
            return Goal(
                "turn", f"turn a card in {title}", lambda after: -UNSEEN in after.piles[place]
            )
        return Goal("empty", f"empty {title}", lambda after: not after.piles[place])

    return [goal for goal in map(goal_in, game.tableau) if goal.name == theme]


def homing_goals(game: Game, reached: list[Position]) -> list[Goal]:
    """To get home each card that is there in any of these positions, but not in the first."""

    def goal_for(card: Card) -> Goal:
        home = game.foundations[suit_of(card)]
        return Goal("home", f"get {card_glyph(card)} home", lambda after: card in after.piles[home])

    fullest = {home: max(position.piles[home] for position in reached) for home in game.foundations}
    return [
        goal_for(card) for home in fullest for card in fullest[home][len(reached[0].piles[home]) :]
    ]
