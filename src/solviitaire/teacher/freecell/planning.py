"""Looks for a shorter win than the solver's, or else a guess, and cuts it into parts."""

from __future__ import annotations

from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.solvers.freecell import solve_freecell
from solviitaire.solvers.freecell.moves import moves_of_win
from solviitaire.solvers.freecell.ordering import ORDERINGS, PileBook
from solviitaire.solvers.freecell.search import CellNode, CellSearch, root_of
from solviitaire.solvers.search import COUNTED_SLICES, verdict_on
from solviitaire.teacher.achievements import AchievementKind, up_to_achievement
from solviitaire.teacher.plans import Plan, Planning

SEARCH_LIMITS = (150, 600, 2400)  # positions; a search goes on only while there is no guess
MOVE_WEIGHT = 12  # a search that minds its moves this much finds shorter wins, when it finds one
GUESSES_TRIED = 20
GUESSED_CELL = 30  # the cost of the first cell in use; a guess is wary of each further one


def plan_freecell(game: Game, position: Position) -> Planning:
    """The shortest of a few wins, or no plan if none is found. It remembers nothing."""
    verdict = yield from verdict_on(solve_freecell, game, position, slices=COUNTED_SLICES)
    if not verdict.moves:
        return []
    plans = yield from short_plans(game, position)
    wins = [plan for plan in plans if game.won(game.after(position, plan))]
    return [min([verdict.moves, *wins], key=len)]


def short_plans(game: Game, position: Position) -> Planning:
    """The shortest win that a few short searches find, or else a way to a better position."""
    thrifty = [ordering._replace(move=ordering.move + MOVE_WEIGHT) for ordering in ORDERINGS]
    searches = [CellSearch(position, ordering) for ordering in thrifty]
    for limit in SEARCH_LIMITS:
        wins = []
        for search in searches:
            win = yield from search.run(limit)
            if win:
                wins.append(tuple(moves_of_win(game, position, win)))
        if wins:
            return [min(wins, key=len)]
        # A node waits once for each of its moves, and holds a list, so it cannot go in a set.
        reached = {id(node): node for search in searches for _, _, node, _ in search.waiting}
        guesses = yield from best_guess(game, position, [*reached.values()])
        if guesses:
            return guesses
    return []


def best_guess(game: Game, position: Position, reached: list[CellNode]) -> Planning:
    """The way to the least troubled of these nodes that a short search cannot prove lost."""
    book = PileBook(ORDERINGS[0])

    def trouble(node: CellNode) -> int:
        return sum(book[pile].cost for pile in node.piles) + GUESSED_CELL * len(node.cells) ** 2

    # Each guess ends with less trouble than it began with, so guesses never loop.
    start = trouble(root_of(position))
    better = [node for node in reached if trouble(node) < start]
    better.sort(key=lambda node: trouble(node) + MOVE_WEIGHT * node.depth)
    for node in better[:GUESSES_TRIED]:
        guess = tuple(moves_of_win(game, position, node))
        search = CellSearch(game.after(position, guess), ORDERINGS[0])
        win = yield from search.run(SEARCH_LIMITS[0])
        is_lost = not win and search.exhausted
        if not is_lost:
            return [guess]
    return []


def first_freecell_part(game: Game, position: Position, plan: Plan) -> int:
    """A part ends when a card goes home, or there is more room. Mere tidying up is one part."""
    if all(move.target in game.foundations for move in plan):
        return len(plan)
    return len(up_to_achievement(game, position, plan, AchievementKind.FREE_CELL))
