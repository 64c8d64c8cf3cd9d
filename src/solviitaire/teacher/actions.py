"""Groups the moves of a plan into the actions that a player thinks in."""

from __future__ import annotations

import itertools
from typing import NamedTuple

from solviitaire.base.cards import Card
from solviitaire.games.game import Game
from solviitaire.games.table import DRAW, Move, Position
from solviitaire.teacher.plans import Plan


class PlanAction(NamedTuple):
    """One move; or draws in a row; or a series that carries a run."""

    before: Position  # masked
    move: Move  # for a series, that of the whole run
    moves: Plan
    sought: Card | None = None  # the card that the draws bring up, if it has been seen

    @property
    def is_series(self) -> bool:
        return self.move != DRAW and len(self.moves) > 1


def actions_of(game: Game, start: Position, plan: Plan) -> list[PlanAction]:
    """The actions that make up a plan from a masked position."""
    positions = list(itertools.accumulate(plan, game.apply, initial=start))
    actions = []
    step = 0
    while step < len(plan):
        if plan[step] == DRAW:
            action = drawing_action(game, positions[step:], plan[step:])
        else:
            move, count = game.first_run(positions[step:], plan[step:])
            action = PlanAction(positions[step], move, plan[step : step + count])
        actions.append(action)
        step += len(action.moves)
    return actions


def drawing_action(game: Game, positions: list[Position], plan: Plan) -> PlanAction:
    draws = tuple(itertools.takewhile(lambda move: move == DRAW, plan))
    following = plan[len(draws) : len(draws) + 1]
    sought = None
    if following and following[0].source in game.places_of("waste"):
        sought = positions[len(draws)].piles[following[0].source][-1]
    return PlanAction(positions[0], DRAW, draws, sought)
