"""The Patience solver."""

from __future__ import annotations

from solviitaire.base.tasks import Job, Task
from solviitaire.games.game import Game
from solviitaire.games.patience import Patience
from solviitaire.games.table import Position
from solviitaire.solvers.patience.draws import DrawSchedule
from solviitaire.solvers.patience.gated import GatedTree
from solviitaire.solvers.patience.player import StepPlayer
from solviitaire.solvers.patience.search import find_win
from solviitaire.solvers.patience.steps import steps_to_win, without_detours
from solviitaire.solvers.patience.tree import PatienceTree
from solviitaire.solvers.search import Search

HEAD_START = 6  # slices, in which most deals are settled
DRAW_1_SHARE = 4  # slices for each of the real game's: a deal that is hard there is seldom won


def solve_patience(game: Game, position: Position) -> Search:
    """Search for a win. Once that proves slow, also try to prove an easier game lost."""
    assert isinstance(game, Patience)
    _, redeals = game.stock_left(position)
    tree = PatienceTree(position, game.fan, redeals)
    search = Task(find_win(tree))
    proof = Task(easier_game_is_lost(tree, position))
    slices = 0
    proving = True
    while search.step():
        yield
        slices += 1
        if proving and slices > HEAD_START:
            proving = proof.step()
            if not proving and proof.outcome:
                return None
    winning_node = search.outcome
    if not winning_node:  # every position has been seen, which proves the loss
        return None
    steps = yield from without_detours(tree, steps_to_win(winning_node))
    player = StepPlayer(game, position, steps)
    win = player.play()
    if tree.stock.all_at_hand:
        return DrawSchedule(game, position, player.planned).play()
    return win


def easier_game_is_lost(tree: PatienceTree, position: Position) -> Job[bool]:
    """Whether a game that allows all of the tree's moves, and is quicker to search, is lost."""
    if tree.stock.all_at_hand:  # there is no easier game
        return False
    draw_1 = Task(find_win(PatienceTree(position, draw_size=1, redeals=None)))
    while all(draw_1.step() for _ in range(DRAW_1_SHARE)):
        yield
    if draw_1.outcome is None:  # it found no win
        return True
    if tree.stock.draw_size == 1:  # the gated game is easier only than draw 3
        return False
    gated_win = yield from find_win(GatedTree(position))
    return gated_win is None
