"""What is left to try when the usual search finds no way to bring a card into view."""

from __future__ import annotations

from collections.abc import Generator
from itertools import islice

from solviitaire.games.patience import Patience
from solviitaire.games.table import Position
from solviitaire.solvers.patience import solve_patience
from solviitaire.solvers.patience.masks import DECK, each_bit
from solviitaire.solvers.patience.moves import CARDS
from solviitaire.solvers.patience.search import HOME, TABLES, Node, PatienceSearch, Seen
from solviitaire.solvers.search import judge
from solviitaire.teacher.method import UNSEEN, Planning
from solviitaire.teacher.patience.lines import in_slices, most_cards_home
from solviitaire.teacher.patience.seen import SeenTable, count_cards, unseen_cards
from solviitaire.teacher.patience.spell import LineSpeller

TURN_WORK, HOME_WORK, SOLVER_SLICES = 2000, 200, 100


def any_turn(game: Patience, position: Position, root: Node) -> Generator[None, None, Node | None]:
    """The shortest line that turns a card, by the solver's moves, which miss none.

    The solver needs real cards. Any will do, because the search stops as the first one turns.
    """
    unseen = unseen_cards(root)
    spare = (-CARDS[card] for card in each_bit(unseen))
    piles = [tuple([next(spare) if c == UNSEEN else c for c in pile]) for pile in position.piles]
    search = PatienceSearch(Position(tuple(piles)), game.fan, game.stock_left(position)[1])
    queue = [search.root]
    met: Seen = [{} for _ in range(TABLES)]
    for node in islice(queue, TURN_WORK):
        yield
        for after in search.moves(node):
            if unseen_cards(after) != unseen:
                return after
            if search.is_new(after, met):
                queue.append(after)
    return None


def last_plans(game: Patience, position: Position, table: SeenTable, root: Node) -> Planning:
    """A roundabout way to turn a card; or a win; or else what can go home for the money."""
    if table.covering:
        turn = yield from in_slices(any_turn(game, position, root))
        if turn:
            return [LineSpeller(game, position).plan_to(turn)]
    else:
        verdict = yield from judge(solve_patience, game, position, slices=SOLVER_SLICES)
        if verdict.moves:
            return [verdict.moves]
    end = yield from in_slices(most_cards_home(table, root, HOME_WORK))
    pays = game.for_money and count_cards(end[HOME]) > count_cards(root[HOME])
    return [LineSpeller(game, position).plan_to(end)] if pays or end[HOME] == DECK else []
