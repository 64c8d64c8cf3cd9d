"""Finds a short win, and cuts it into parts that each have a goal."""

from __future__ import annotations

from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.solvers.freecell import solve_freecell
from solviitaire.solvers.freecell.moves import moves_of_win
from solviitaire.solvers.freecell.ordering import ORDERINGS
from solviitaire.solvers.freecell.search import CellSearch
from solviitaire.solvers.search import judge
from solviitaire.teacher.goals import GoalKind, up_to_first_goal
from solviitaire.teacher.method import Plan, Planning

ADVICE_SLICES = 4000  # enough to prove the hardest deals lost
SHORTENING_POSITIONS = 150  # for each further search
MOVE_WEIGHT = 12  # a search that minds its moves this much finds shorter wins, when it finds one


def plan_freecell(game: Game, position: Position) -> Planning:
    """The shortest of a few wins, or no plan if none is found."""
    verdict = yield from judge(solve_freecell, game, position, slices=ADVICE_SLICES)
    if not verdict.moves:
        return []
    wins = [list(verdict.moves)]
    for ordering in ORDERINGS:
        search = CellSearch(position, ordering._replace(move=ordering.move + MOVE_WEIGHT))
        win = yield from search.run(SHORTENING_POSITIONS)
        if win:
            wins.append(moves_of_win(game, position, win))
    shortest = min(wins, key=len)
    return [tuple(shortest)]


def first_freecell_part(game: Game, position: Position, plan: Plan) -> int:
    """A part ends when a card goes home, or there is more room. Mere tidying up is one part."""
    if all(move.target in game.foundations for move in plan):
        return len(plan)
    return len(up_to_first_goal(game, position, plan, GoalKind.FREE_CELL))
