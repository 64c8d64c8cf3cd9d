"""The goals that the puzzles of several games may set. Each is handed a masked position."""

from __future__ import annotations

from solviitaire.base.cards import Card, card_glyph, suit_of
from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.practice.graph import MoveGraph
from solviitaire.teacher.goals import Goal
from solviitaire.teacher.mask import UNSEEN


def turning_goals(game: Game, seen: Position) -> list[Goal]:
    """To turn a card in each pile that has one face down."""

    def goal_in(place: int) -> Goal:
        words = f"turn a card in {game.places[place].title}"
        return Goal("turn", words, lambda after: -UNSEEN in after.piles[place])

    return [goal_in(place) for place in game.tableau if UNSEEN in seen.piles[place]]


def emptying_goals(game: Game, seen: Position) -> list[Goal]:
    """To empty each pile that has no card face down."""

    def goal_in(place: int) -> Goal:
        words = f"empty {game.places[place].title}"
        return Goal("empty", words, lambda after: not after.piles[place])

    return [goal_in(place) for place in game.tableau if UNSEEN not in seen.piles[place]]


def homing_goals(game: Game, reached: list[Position]) -> list[Goal]:
    """To get home each card that is there in any of these positions, but not in the first."""

    def goal_for(card: Card) -> Goal:
        home = game.foundations[suit_of(card)]
        return Goal("home", f"get {card_glyph(card)} home", lambda after: card in after.piles[home])

    return [
        goal_for(card)
        for home in game.foundations
        for card in max(one.piles[home] for one in reached)[len(reached[0].piles[home]) :]
    ]


def goals_in_sight(graph: MoveGraph, goals: list[Goal]) -> list[Goal]:
    """Those to which every shortest way is in the graph. Any other would pass for a wrong turn."""
    depths = [0]
    for entrances in graph.entrances[1:]:
        depths.append(depths[entrances[0]] + 1)
    horizon = min(depths[len(graph.exits) :], default=depths[-1])
    near = [position for position, depth in zip(graph.positions, depths) if depth <= horizon]
    return [goal for goal in goals if any(map(goal.is_reached, near))]
