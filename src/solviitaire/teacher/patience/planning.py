"""Chooses the plans to offer."""

from __future__ import annotations

from solviitaire.base.tasks import Job
from solviitaire.games.game import Game
from solviitaire.games.patience import WASTE, Patience
from solviitaire.games.table import DRAW, Move, Position
from solviitaire.solvers.patience.masks import BITS, each_bit, safe_cards
from solviitaire.solvers.patience.node import Node
from solviitaire.teacher.mask import shows_unseen
from solviitaire.teacher.patience.appraisal import as_planned, line_of, plain_worth
from solviitaire.teacher.patience.endings import last_plans
from solviitaire.teacher.patience.lines import Effort, LineSearch, in_slices
from solviitaire.teacher.patience.moves import plan_to
from solviitaire.teacher.patience.seen import LineEnd, SeenTable, read_table
from solviitaire.teacher.patience.value import careful_worth, ranked_lines
from solviitaire.teacher.patience.ways import Ways
from solviitaire.teacher.patience.weights import WEIGHT_UNIT
from solviitaire.teacher.plans import Plan, Planning
from solviitaire.teacher.prospect import CERTAIN

PLANS_OFFERED = 4
LINES_TRIED = 12  # to find those, since many start with the same move
FREE_PASS_EFFORT = Effort(enough=30, most=1)
USUAL_EFFORT = Effort(enough=200, most=1000)
# It looks ahead from at most so many lines, whose scores are within so much of the best.
CLOSE_LINES = 4
CLOSE_SCORE = WEIGHT_UNIT // 2
# A game whose best line is worth this much is as good as won, and so its score begins to matter.
SAFE_WORTH = 0.96 * CERTAIN
THRIFT_PRICE = 0.01 * CERTAIN  # the most worth that is given up to save a redeal's points


def free_pass_lines(table: SeenTable, root: Node) -> Job[list[LineEnd]]:
    """The lines for a first pass that costs nothing: plain turns, else a draw, then the rest.

    A turn is plain if it uses no card of the talon, and leaves the foundations alone unless its
    base goes there safely. Any other is better chosen once the whole stock has been seen.
    """

    def preference(end: LineEnd) -> tuple[bool, int]:
        sent_home = end.node.home ^ root.home
        keeps_foundations = sent_home in (0, end.base & safe_cards(root.home))
        is_plain = keeps_foundations and end.node.talon == root.talon
        return is_plain, table.depths.get(end.base, 0)  # a draw has no depth

    ends = yield from LineSearch(table, root).run(FREE_PASS_EFFORT)
    return sorted(ends, key=preference, reverse=True)


def best_lines(table: SeenTable, root: Node) -> Job[list[LineEnd]]:
    """The lines to the next unseen card, the best first."""
    if table.in_free_pass:
        return (yield from free_pass_lines(table, root))
    ranking = yield from ranked_lines(table, root, USUAL_EFFORT)
    ends = [line.end for line in ranking]
    close = [line for line in ranking[:CLOSE_LINES] if line.score > ranking[0].score - CLOSE_SCORE]
    if len(close) > 1:  # too close to call, so look a card further
        worths = {}
        for score, end in close:
            worths[end] = yield from careful_worth(table, end, score)
        ends[: len(close)] = sorted(worths, key=lambda end: worths[end], reverse=True)
    return ends


def safe_ways(game: Patience, position: Position, table: SeenTable, root: Node) -> list[Node]:
    """The nodes after one card that will never be missed has gone home."""
    ways = Ways(table, root)
    free = root.up & ways.opened
    waste = position.piles[WASTE]
    if waste and not game.taking_regroups_waste(position):
        free |= BITS[waste[-1]]
    cards = each_bit(free & safe_cards(root.home))
    return [way for card in cards for way in ways.to_send_home(card, root)]


def plans_under(game: Patience, position: Position) -> Planning:
    """The plans under exactly these rules. Each starts with a different move."""
    table, root = read_table(game, position)
    # Where each plan leads, and the draw with which it then ends, if any.
    goals: list[tuple[Node, Plan]] = [(node, ()) for node in safe_ways(game, position, table, root)]
    if not goals and not table.all_seen:
        ends = yield from in_slices(best_lines(table, root))
        goals = [(end.node, () if end.base else (DRAW,)) for end in ends]
    if not goals:
        return (yield from last_plans(game, position, table, root))
    plans: dict[Move, Plan] = {}  # by their first move
    for node, draw in goals[:LINES_TRIED]:
        yield
        plan = plan_to(game, position, node) + draw
        plans.setdefault(plan[0], plan)
    return [*plans.values()][:PLANS_OFFERED]


def plans_for_winning(game: Patience, position: Position) -> Planning:
    """The plans that give the best chance, whatever they score."""
    unlimited = as_planned(game, position)
    if unlimited is not game:
        plans = yield from plans_under(unlimited, position)
        legal = [plan for plan in plans if game.play_through(position, list(plan))]
        if legal or not plans:  # with no plan even there, there is none here
            return legal
    return (yield from plans_under(game, position))


def thrifty_plan(game: Patience, position: Position, best: Plan) -> Job[Plan]:
    """A plan that pays for no redeal, if the game is safe enough to afford one. Or else `best`."""
    end = game.after(position, best)
    if not shows_unseen(end):
        return best
    if best[-1] == DRAW:  # a pass that plays nothing leads to a redeal
        end = end._replace(passes=end.passes + 1)
    stricter = game.thriftier_games(position, end)
    if not stricter or game.redeals == position.passes:  # it pays for none, or none is left
        return best
    worth = yield from in_slices(plain_worth(*line_of(game, position, best)))
    if worth < SAFE_WORTH:
        return best
    assert isinstance(stricter[0], Patience)
    plans = yield from plans_under(stricter[0], position)
    if not plans:
        return best
    if not shows_unseen(game.after(position, plans[0])):
        return plans[0]  # a safe card goes home
    thrifty_worth = yield from in_slices(plain_worth(*line_of(game, position, plans[0])))
    return plans[0] if thrifty_worth > worth - THRIFT_PRICE else best


def plan_patience(game: Game, position: Position) -> Planning:
    """The teacher's plans for a masked position, the best first."""
    assert isinstance(game, Patience)
    if game.won(position):
        return []
    plans = yield from plans_for_winning(game, position)
    if not plans:
        return []
    best = yield from thrifty_plan(game, position, plans[0])
    return [best, *(plan for plan in plans if plan[0] != best[0])][:PLANS_OFFERED]
