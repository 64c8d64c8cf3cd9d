"""The Patience solver."""

from __future__ import annotations

from collections.abc import Generator

from solviitaire.base.tasks import Task
from solviitaire.games.game import Game
from solviitaire.games.patience import Patience
from solviitaire.games.table import Position
from solviitaire.solvers.patience.draws import Schedule, in_order
from solviitaire.solvers.patience.gated import GatedSearch
from solviitaire.solvers.patience.moves import name_piles, steps_to, without_detours
from solviitaire.solvers.patience.search import PatienceSearch
from solviitaire.solvers.search import Search

HEAD_START = 6  # slices, in which most deals are settled
DRAW_1_SHARE = 4  # slices for each of the real game's: a deal that is hard there is seldom won


def solve_patience(game: Game, position: Position) -> Search:
    assert isinstance(game, Patience)
    search = PatienceSearch(position, game.fan, game.stock_left(position)[1])
    exact, proof = Task(search.run()), Task(easier_loss(search, position))
    slices, hopeful = 0, True
    while exact.step():
        yield
        slices += 1
        if hopeful and slices > HEAD_START:
            hopeful = proof.step()
            if not hopeful and proof.outcome:
                return None
    if exact.outcome is None:
        return None
    steps = yield from without_detours(search, steps_to(exact.outcome))
    planned = name_piles(game, position, steps)
    if search.lazy:
        return Schedule(game, position, planned).moves()
    return in_order(game, position, planned)


def easier_loss(search: PatienceSearch, position: Position) -> Generator[None, None, bool]:
    """Whether a game that allows all of these moves, and is quicker to search, is lost."""
    if search.lazy:
        return False
    draw_1 = Task(PatienceSearch(position, 1, None).run())
    while all(draw_1.step() for _ in range(DRAW_1_SHARE)):
        yield
    if draw_1.outcome is None:
        return True
    return search.draw == 3 and (yield from GatedSearch(position).run()) is None
