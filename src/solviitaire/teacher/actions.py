"""Groups the moves of a plan into the actions that a player thinks in."""

from __future__ import annotations

from typing import NamedTuple

from solviitaire.base.cards import Card
from solviitaire.games.game import Game
from solviitaire.games.table import DRAW, Move, Position
from solviitaire.teacher.plans import Plan
from solviitaire.teacher.tracing import positions_along


class PlanAction(NamedTuple):
    """One move; or draws in a row; or a series that carries a run."""

    before: Position  # masked
    move: Move  # for a series, that of the whole run
    moves: Plan
    sought: Card | None = None  # the card that the draws bring up, if it has been seen


def actions_of(game: Game, start: Position, plan: Plan) -> list[PlanAction]:
    """The actions that make up a plan from a masked position."""
    positions, actions = positions_along(game, start, plan), []
    while plan:
        action = leading_action(game, positions, plan)
        actions.append(action)
        done = len(action.moves)
        positions, plan = positions[done:], plan[done:]
    return actions


def leading_action(game: Game, positions: list[Position], plan: Plan) -> PlanAction:
    if plan[0] != DRAW:
        move, count = game.first_run(positions, plan)
        return PlanAction(positions[0], move, plan[:count])
    for count, move in enumerate(plan):
        if move != DRAW:
            is_drawn = move.source in game.places_of("waste")
            sought = positions[count].piles[move.source][-1] if is_drawn else None
            return PlanAction(positions[0], DRAW, plan[:count], sought)
    return PlanAction(positions[0], DRAW, plan)
