"""The Patience solver."""

from __future__ import annotations

import itertools

from solviitaire.games.game import Game
from solviitaire.games.patience import Patience
from solviitaire.games.table import Position
from solviitaire.solvers.patience_moves import (
    as_they_come,
    in_order,
    name_piles,
    steps_to,
    without_detours,
)
from solviitaire.solvers.patience_search import PatienceSearch
from solviitaire.solvers.search import Search

DRAW_1_EVERY = 3  # slices


def solve_patience(game: Game, position: Position) -> Search:
    assert isinstance(game, Patience)
    search = PatienceSearch(position, game.fan, game.stock_left(position)[1])
    exact = search.run()
    # Draw 1 with no limit allows every move of the other rules, and is lost much sooner.
    draw_1 = None if search.lazy else PatienceSearch(position, 1, None).run()
    for turn in itertools.count(1):
        running = draw_1 if draw_1 and turn > 6 and turn % DRAW_1_EVERY == 0 else exact
        try:
            yield next(running)
        except StopIteration as end:
            if end.value is None:
                return None
            if running is exact:
                steps = yield from without_detours(search, steps_to(end.value))
                break
            draw_1 = None
    arrange = as_they_come if search.lazy else in_order
    return arrange(game, position, name_piles(game, position, steps))
