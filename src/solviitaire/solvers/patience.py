"""The Patience solver."""

from __future__ import annotations

from solviitaire.base.steps import Task
from solviitaire.games.game import Game
from solviitaire.games.patience import Patience
from solviitaire.games.table import Position
from solviitaire.solvers.patience_draws import Schedule, in_order
from solviitaire.solvers.patience_moves import name_piles, steps_to, without_detours
from solviitaire.solvers.patience_search import PatienceSearch
from solviitaire.solvers.search import Search

HEAD_START = 6  # slices, in which most deals are settled


def solve_patience(game: Game, position: Position) -> Search:
    assert isinstance(game, Patience)
    search = PatienceSearch(position, game.fan, game.stock_left(position)[1])
    exact = Task(search.run())
    # Draw 1 with no limit allows every move of the other rules, and is lost much sooner.
    draw_1 = None if search.lazy else Task(PatienceSearch(position, 1, None).run())
    slices = 0
    while exact.step():
        yield
        slices += 1
        if draw_1 and slices > HEAD_START and slices % 2 and not draw_1.step():
            if draw_1.outcome is None:
                return None
            draw_1 = None
    if exact.outcome is None:
        return None
    steps = yield from without_detours(search, steps_to(exact.outcome))
    errands = name_piles(game, position, steps)
    if search.lazy:
        return Schedule(game, position, errands).moves()
    return in_order(game, position, errands)
