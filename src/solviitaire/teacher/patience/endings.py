"""What is left to try when the usual search finds no way to bring a card into view."""

from __future__ import annotations

from collections import deque

from solviitaire.base.tasks import Job
from solviitaire.games.patience import Patience
from solviitaire.games.table import Position
from solviitaire.solvers.patience import solve_patience
from solviitaire.solvers.patience.masks import CARD_OF_BIT, DECK, count_cards, each_bit
from solviitaire.solvers.patience.node import Node
from solviitaire.solvers.patience.search import SeenNodes
from solviitaire.solvers.patience.tree import PatienceTree
from solviitaire.solvers.search import verdict_on
from solviitaire.solvers.thrift import thriftiest_win
from solviitaire.teacher.mask import UNSEEN
from solviitaire.teacher.patience.lines import in_slices, most_cards_home
from solviitaire.teacher.patience.moves import plan_to
from solviitaire.teacher.patience.seen import SeenTable, unseen_cards
from solviitaire.teacher.plans import Planning

ANY_TURN_NODES = 2000
HOME_NODES = 200
SOLVER_SLICES = 100


def with_any_cards(position: Position, unseen: int) -> Position:
    """The piles of a masked position, with the unseen cards filled in from the lowest up."""
    spare = (-CARD_OF_BIT[card] for card in each_bit(unseen))
    piles = [[next(spare) if card == UNSEEN else card for card in pile] for pile in position.piles]
    return Position(tuple(map(tuple, piles)))


def any_turn(game: Patience, position: Position, root: Node) -> Job[Node | None]:
    """The shortest line that turns a card, by the solver's moves, which miss none.

    The solver needs real cards. Any will do, because the search stops as the first one turns.
    """
    unseen = unseen_cards(root)
    _, redeals = game.stock_left(position)
    tree = PatienceTree(with_any_cards(position, unseen), game.fan, redeals)
    queue = deque([tree.root])
    seen = SeenNodes(tree.stock)
    for _ in range(ANY_TURN_NODES):
        if not queue:
            break
        yield
        for after in tree.moves(queue.popleft()):
            if unseen_cards(after) != unseen:
                return after
            if seen.add(after):
                queue.append(after)
    return None


def last_plans(game: Patience, position: Position, table: SeenTable, root: Node) -> Planning:
    """A roundabout way to turn a card; or a win; or else what can go home for the money."""
    if table.covering:
        turn = yield from in_slices(any_turn(game, position, root))
        if turn:
            return [plan_to(game, position, turn)]
    else:
        verdict = yield from verdict_on(solve_patience, game, position, slices=SOLVER_SLICES)
        if verdict.moves:
            win = yield from thriftiest_win(solve_patience, game, position, list(verdict.moves))
            return [tuple(win)]
    end = yield from in_slices(most_cards_home(table, root, HOME_NODES))
    pays = game.for_money and count_cards(end.home) > count_cards(root.home)
    if pays or end.home == DECK:
        return [plan_to(game, position, end)]
    return []
