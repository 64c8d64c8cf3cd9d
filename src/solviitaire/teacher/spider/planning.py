"""Chooses among the lines that the search finds: turn a card, or else tidy up and deal.

Every plan turns a card, deals, finishes a suit or lowers the cost. The first three cannot be
undone, and between them the cost depends on the piles alone, so following plans never loops.
"""

from __future__ import annotations

from collections.abc import Iterable

from solviitaire.games.game import Game
from solviitaire.games.spider import SPIDER_STOCK
from solviitaire.games.table import DRAW, Position
from solviitaire.teacher.method import Plan, Planning
from solviitaire.teacher.spider.moves import Shift, all_shifts, sensible_shifts
from solviitaire.teacher.spider.piles import CardCount, PilePricer
from solviitaire.teacher.spider.search import Reached, VisibleSearch, replace_piles
from solviitaire.teacher.spider.weights import Stages, spider_weights, tuned_stages

SPIDER_PLANS = 4
ADVICE_WORK = 15_000


def plan_spider(game: Game, position: Position) -> Planning:
    return plan_by_weights(game, position, tuned_stages(suit_count(game)), ADVICE_WORK)


def suit_count(game: Game) -> int:
    return int(game.rules["suits"])


def plan_by_weights(
    game: Game, position: Position, stages: dict[str, Stages], work: int
) -> Planning:
    deals = len(position.piles[SPIDER_STOCK]) // 10
    pricer = PilePricer(spider_weights(stages, deals), CardCount(position, suit_count(game)))
    search = VisibleSearch(pricer, game.tableau_piles(position))
    yield from search.run(sensible_shifts, work)
    if not deals and not search.turning and not tidier(search):
        search = VisibleSearch(pricer, game.tableau_piles(position))
        yield from search.run(all_shifts, work)
    yield
    plans = [search.moves_of(end.shifts) for end in best_beginnings(search.turning)]
    if deals and not plans:
        plans = [(*search.moves_of(end.shifts), DRAW) for end in ready_to_deal(search)]
    yield
    plans += [search.moves_of(end.shifts) for end in best_beginnings(tidier(search))]
    firsts: dict[Shift, Plan] = {}
    for plan in plans:
        firsts.setdefault(plan[0], plan)
    return list(firsts.values())[:SPIDER_PLANS]


def effort_and_cost(end: Reached) -> int:
    return end.cost + len(end.shifts)


def best_beginnings(ends: Iterable[Reached]) -> list[Reached]:
    """The cheapest few that begin differently."""
    best: dict[tuple[Shift, ...], Reached] = {}
    for end in sorted(ends, key=effort_and_cost):
        best.setdefault(end.shifts[:1], end)
        if len(best) == SPIDER_PLANS:
            break
    return list(best.values())


def tidier(search: VisibleSearch) -> list[Reached]:
    return [end for end in search.quiet if effort_and_cost(end) < search.start.cost]


def ready_to_deal(search: VisibleSearch) -> list[Reached]:
    cheapest = sorted(search.quiet, key=effort_and_cost)[:8]
    return best_beginnings(with_gaps_filled(search.pricer, end) for end in cheapest)


def with_gaps_filled(pricer: PilePricer, end: Reached) -> Reached:
    """As cheaply as possible, so that the deal is allowed."""
    cost, piles, shifts = end
    gaps = [place for place, pile in enumerate(piles) if pile.empty]
    # With fewer than ten cards on the table, the rules let the piles stay empty.
    for gap in gaps if sum(pile.size for pile in piles) >= 10 else ():
        fillings = []
        for source, pile in enumerate(piles):
            for size in range(1, pile.run + bool(pile.run and pile.rest.run)):
                left, made = pricer.shift(pile, piles[gap], size)
                extra = left.cost + made.cost - pile.cost - piles[gap].cost
                fillings.append((extra, (source, gap, size), left, made))
        extra, shift, left, made = min(fillings)
        cost, piles, shifts = (
            cost + extra,
            replace_piles(piles, shift, left, made),
            (*shifts, shift),
        )
    return Reached(cost, piles, shifts)
