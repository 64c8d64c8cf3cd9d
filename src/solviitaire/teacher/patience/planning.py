"""Chooses the plans to offer."""

from __future__ import annotations

from collections.abc import Generator

from solviitaire.games.game import Game
from solviitaire.games.patience import STOCK, WASTE, Patience
from solviitaire.games.table import DRAW, Move, Position
from solviitaire.solvers.patience.masks import BITS, each_bit, safe_cards
from solviitaire.solvers.patience.search import FACE_UP, HOME, REDEALS, TALON, Node
from solviitaire.teacher.method import Plan, Planning
from solviitaire.teacher.patience.endings import last_plans
from solviitaire.teacher.patience.lines import in_slices, line_ends
from solviitaire.teacher.patience.seen import LineEnd, SeenTable, read_table
from solviitaire.teacher.patience.spell import LineSpeller
from solviitaire.teacher.patience.value import ranked_lines, worth_ahead, worth_of
from solviitaire.teacher.patience.ways import Ways
from solviitaire.teacher.patience.weights import WEIGHT_UNIT

PLANS_OFFERED = 4
LINES_SPELT = 12  # many start with the same move
FIRST_WORK, USUAL_WORK, UTMOST_WORK = 30, 200, 1000  # as `line_ends` counts it
CLOSE_LINES, CLOSE_SCORE = 4, WEIGHT_UNIT // 2  # which lines are worth looking ahead from
AMPLE_REDEALS = {1: 4, 3: 6}  # by the draw


def first_look(table: SeenTable, root: Node) -> Generator[None, None, list[LineEnd]]:
    """The lines for a first pass that costs nothing: plain turns, else a draw, then the rest.

    A turn is plain if it uses no card of the talon and leaves the foundations alone. Any other
    is better chosen once the whole stock has been seen.
    """

    def order(end: LineEnd) -> tuple[bool, int]:
        safe = end.base & safe_cards(root[HOME]) & end.node[HOME]
        plain = (end.node[HOME], end.node[TALON]) == (root[HOME] | safe, root[TALON])
        return plain, table.depths.get(end.base, 0)

    return sorted((yield from line_ends(table, root, FIRST_WORK, 1)), key=order, reverse=True)


def best_lines(table: SeenTable, root: Node) -> Generator[None, None, list[LineEnd]]:
    if table.stock.unseen and not table.stock.limited:
        return (yield from first_look(table, root))
    ranking = yield from ranked_lines(table, root, USUAL_WORK, UTMOST_WORK)
    ends = [end for _, end in ranking]
    close = [line for line in ranking[:CLOSE_LINES] if line[0] > ranking[0][0] - CLOSE_SCORE]
    if len(close) > 1:
        worths = []  # a line's own score steadies the view ahead
        for score, end in close:
            worths.append(worth_of(score) + 3 * (yield from worth_ahead(table, end)))
        order = sorted(range(len(close)), key=worths.__getitem__, reverse=True)
        ends[: len(close)] = [ends[index] for index in order]
    return ends


def safe_lines(game: Patience, position: Position, table: SeenTable, root: Node) -> list[Node]:
    """Each sends home one card that will never be missed."""
    ways, waste = Ways(table, root), position.piles[WASTE]
    free = root[FACE_UP] & ways.opened
    # Otherwise, taking the waste's card changes which cards the next pass shows.
    if waste and (game.fan == 1 or not root[REDEALS] or not position.piles[STOCK]):
        free |= BITS[waste[-1]]
    cards = each_bit(free & safe_cards(root[HOME]))
    return [way for card in cards for way in ways.to_send_home(card, root, 0)]


def plans_under(game: Patience, position: Position) -> Planning:
    table, root = read_table(game, position)
    lines = [(node, False) for node in safe_lines(game, position, table, root)]
    if not lines and (table.covering or table.stock.unseen):
        ends = yield from in_slices(best_lines(table, root))
        lines = [(end.node, not end.base) for end in ends]
    if not lines:
        return (yield from last_plans(game, position, table, root))
    plans: dict[Move, Plan] = {}
    for node, then_draw in lines[:LINES_SPELT]:
        yield
        plan = LineSpeller(game, position).plan_to(node) + (DRAW,) * then_draw
        plans.setdefault(plan[0], plan)
    return [*plans.values()][:PLANS_OFFERED]


def plan_patience(game: Game, position: Position) -> Planning:
    assert isinstance(game, Patience)
    if game.won(position):
        return []
    # The weights for a limit are thrifty with redeals, which is a waste while there are plenty.
    if (game.stock_left(position)[1] or 0) >= AMPLE_REDEALS[game.fan]:
        plans = yield from plans_under(Patience({**game.rules, "redeals": "unlimited"}), position)
        legal = [plan for plan in plans if game.play_through(position, list(plan))]
        if legal or not plans:
            return legal
    return (yield from plans_under(game, position))
