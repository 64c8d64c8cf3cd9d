"""The FreeCell solver: short searches with different weights in turn, and then a complete one."""

from __future__ import annotations

from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.solvers.freecell.moves import moves_of_win
from solviitaire.solvers.freecell.ordering import ORDERINGS
from solviitaire.solvers.freecell.search import CellSearch
from solviitaire.solvers.search import Search

# Each set of weights gets stuck on other deals, so a fresh one beats going on with the first.
SHORT_SEARCHES = (400, 800, 1200, 1600)  # the positions that each of ORDERINGS may look at
MOST_POSITIONS = 400_000  # it bounds the memory


def solve_freecell(game: Game, position: Position) -> Search:
    """Search for a win. Any of the searches proves a loss if it runs out of positions."""
    attempts = [*zip(ORDERINGS, SHORT_SEARCHES), (ORDERINGS[0], MOST_POSITIONS)]
    for ordering, limit in attempts:
        search = CellSearch(position, ordering)
        win = yield from search.run(limit)
        if win is not None:
            return moves_of_win(game, position, win)
        if search.exhausted:
            return None
    yield from search.forget()
    while True:  # out of room, it can never tell
        yield
