"""The Patience solver."""

from __future__ import annotations

from solviitaire.games.game import Game
from solviitaire.games.patience import Patience
from solviitaire.games.table import Position
from solviitaire.solvers.patience_moves import act_out, reorder, steps_to
from solviitaire.solvers.patience_search import PatienceSearch
from solviitaire.solvers.search import Search


def solve_patience(game: Game, position: Position) -> Search:
    assert isinstance(game, Patience)
    search = PatienceSearch(position, game.fan, game.stock_left(position)[1])
    exact = search.run()
    easier = None if search.lazy else PatienceSearch(position, 1, None).run()
    while True:
        try:
            next(exact)
            next(exact)
        except StopIteration as end:
            if end.value is None:
                return None
            moves = act_out(game, position, steps_to(end.value))
            return reorder(game, position, moves) if search.lazy else moves
        if easier:
            try:
                next(easier)
            except StopIteration as end:
                if end.value is None:
                    return None
                easier = None
        yield
