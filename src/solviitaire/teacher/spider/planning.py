"""Chooses among the lines that the search finds: turn a card, or else tidy up and deal.

Every plan turns a card, deals, finishes a suit or lowers the cost. The first three cannot be
undone, and between them the cost depends on the piles alone, so following plans never loops.
"""

from __future__ import annotations

from solviitaire.base.tasks import Job
from solviitaire.games.game import Game
from solviitaire.games.table import DRAW, Move, Position
from solviitaire.solvers.spider.stacks import ROW_SIZE
from solviitaire.teacher.plans import Plan, Planning
from solviitaire.teacher.spider.ahead import LookAhead
from solviitaire.teacher.spider.counting import CardCount
from solviitaire.teacher.spider.moves import Shift, all_shifts, moves_of_shift, sensible_shifts
from solviitaire.teacher.spider.next_cards import dealing_cost
from solviitaire.teacher.spider.piles import PilePricer
from solviitaire.teacher.spider.search import (
    Reached,
    VisibleSearch,
    cost_with_moves,
    starting_point,
)
from solviitaire.teacher.spider.weights import StagedWeights, tuned_weights, weights_at_stage

MAX_SPIDER_PLANS = 4
ADVICE_WORK = 16_000
TRIED_FOR_DEAL = 8  # positions whose empty piles are filled, to see which then costs least


def plan_spider(game: Game, position: Position) -> Planning:
    """The teacher's plans for a masked position, the best first."""
    weights = tuned_weights(suit_count(game))
    return plan_with_weights(game, position, weights, ADVICE_WORK, looks_ahead=True)


def suit_count(game: Game) -> int:
    """How many suits this game of Spider has."""
    return int(game.rules["suits"])


def plan_with_weights(
    game: Game,
    position: Position,
    staged: StagedWeights,
    work: int,
    wanted: int = MAX_SPIDER_PLANS,
    looks_ahead: bool = False,
) -> Planning:
    """Up to `wanted` plans that begin differently, found with these weights and this much work."""
    deals = len(game.stock_pile(position)) // ROW_SIZE
    pricer = PilePricer(weights_at_stage(staged, deals), CardCount(position, suit_count(game)))
    start = starting_point(pricer, game.tableau_piles(position))
    search = VisibleSearch(pricer, start)
    yield from search.run(sensible_shifts, work)
    if not deals and not search.turning and not tidier_positions(search):
        search = VisibleSearch(pricer, start)
        yield from search.run(all_shifts, work)
    yield
    turns = best_beginnings(search.turning, wanted)
    if turns and looks_ahead:
        best = yield from LookAhead(pricer, suit_count(game), deals).best_end(search.turning)
        turns.insert(0, best)
    plans = [plan_to(search, end) for end in turns]
    if deals and not plans:
        ends = yield from ready_to_deal(search)
        plans = [plan_to_deal(search, end) for end in best_beginnings(ends, wanted)]
    if len(plans) < wanted:
        plans += [plan_to(search, end) for end in best_beginnings(tidier_positions(search), wanted)]
    by_first_move: dict[Move, Plan] = {}
    for plan in plans:
        by_first_move.setdefault(plan[0], plan)
    return list(by_first_move.values())[:wanted]


def best_beginnings(ends: list[Reached], wanted: int) -> list[Reached]:
    """The cheapest few ends whose lines begin differently."""
    best: dict[tuple[Shift, ...], Reached] = {}
    for end in sorted(ends, key=cost_with_moves):
        best.setdefault(end.shifts[:1], end)
        if len(best) == wanted:
            break
    return list(best.values())


def tidier_positions(search: VisibleSearch) -> list[Reached]:
    """The positions found that cost less than the start, with no card turned."""
    return [end for end in search.quiet if cost_with_moves(end) < search.start.cost]


def ready_to_deal(search: VisibleSearch) -> Job[list[Reached]]:
    """Good positions with their empty piles filled, and the cost of a deal added.

    A filling may turn a card that the search ran out of work to reach. The line then ends there.
    """
    pricer = search.pricer
    weights = pricer.weights
    ends = sorted(search.quiet, key=lambda end: cost_with_moves(end) + weights.filling * end.gaps)
    ready = []
    for end in ends[:TRIED_FOR_DEAL]:
        while has_gap_to_fill(end) and not turns_a_card(end):
            end = min(gap_fillings(pricer, end), key=cost_with_moves)
            yield
        cost = end.cost + dealing_cost(end.piles, weights, pricer.count)
        ready.append(Reached(end.piles, end.shifts, cost, end.key, end.shape, end.gaps))
    return ready


def has_gap_to_fill(end: Reached) -> bool:
    """With too few cards on the table to fill every pile, the rules let piles stay empty."""
    return end.gaps > 0 and sum(pile.size for pile in end.piles) >= ROW_SIZE


def gap_fillings(pricer: PilePricer, here: Reached) -> list[Reached]:
    """The ways to fill the first empty pile without emptying another."""
    gap = next(place for place, pile in enumerate(here.piles) if pile.empty)
    return [
        here.after((source, gap, size), *pricer.shift(pile, here.piles[gap], size))
        for source, pile in enumerate(here.piles)
        for size in range(1, pile.run + 1)
        if size < pile.size
    ]


def turns_a_card(end: Reached) -> bool:
    return any(pile.blind for pile in end.piles)


def plan_to(search: VisibleSearch, end: Reached) -> Plan:
    """The legal moves that lead from the search's start to that end."""
    piles = search.start.piles[:]
    moves = []
    for shift in end.shifts:
        moves += moves_of_shift(piles, shift)
        source, target, size = shift
        piles[source], piles[target] = search.pricer.shift(piles[source], piles[target], size)
    return tuple(moves)


def plan_to_deal(search: VisibleSearch, end: Reached) -> Plan:
    """The moves to that end and then a deal, unless a card has turned on the way."""
    if turns_a_card(end):
        return plan_to(search, end)
    return (*plan_to(search, end), DRAW)
