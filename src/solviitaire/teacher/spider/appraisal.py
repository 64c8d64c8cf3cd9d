"""The chance that the advice wins a game of Spider, from the end of any line of real moves."""

from __future__ import annotations

from solviitaire.base.tasks import Job
from solviitaire.games.game import Game
from solviitaire.games.table import DRAW, Position
from solviitaire.solvers.spider.stacks import ROW_SIZE
from solviitaire.teacher.mask import masked_top
from solviitaire.teacher.odds import Features
from solviitaire.teacher.plans import Plan
from solviitaire.teacher.prospect import Prospect
from solviitaire.teacher.spider.chance import cost_features, spider_chance
from solviitaire.teacher.spider.counting import CardCount
from solviitaire.teacher.spider.fitted import SPIDER_CHANCE
from solviitaire.teacher.spider.moves import sensible_shifts
from solviitaire.teacher.spider.next_cards import dealing_cost
from solviitaire.teacher.spider.piles import PilePricer
from solviitaire.teacher.spider.planning import suit_count
from solviitaire.teacher.spider.search import VisibleSearch, position_of
from solviitaire.teacher.spider.weights import tuned_weights, weights_at_stage

TIDYING_WORK = 600


def spider_chance_features(game: Game, seen: Position, moves: Plan) -> Job[Features]:
    """What the chance goes by, just before the unseen cards that the last move shows."""
    dealing = moves[-1] == DRAW
    end = game.after(seen, moves[:-1] if dealing else moves)
    tableau = [masked_top(pile) for pile in game.tableau_piles(end)]
    suits = suit_count(game)
    deals = len(game.stock_pile(end)) // ROW_SIZE
    weights = weights_at_stage(tuned_weights(suits), deals)
    count = CardCount(end._replace(piles=(*tableau, *end.piles[len(tableau) :])), suits)
    pricer = PilePricer(weights, count)
    piles = [pricer.pile(cards) for cards in tableau]
    if dealing:
        cost = sum(pile.cost for pile in piles) + dealing_cost(piles, weights, count)
        return {**cost_features(piles, cost, deals, dealing), "gaps_in_reach": 0}
    # A move that was put off can still be made once the card has turned. So what counts is the
    # best that the other piles can come to, however tidy they are now.
    search = VisibleSearch(pricer, position_of([pile for pile in piles if not pile.blind]))
    yield from search.run(sensible_shifts, TIDYING_WORK)
    cost = min(end.cost for end in search.quiet) + sum(pile.cost for pile in piles if pile.blind)
    gaps = max(end.gaps for end in search.quiet)
    return {**cost_features(piles, cost, deals, dealing), "gaps_in_reach": gaps}


def appraise_spider(game: Game, seen: Position, moves: Plan) -> Job[Prospect]:
    """The prospect just before the unseen cards that the last of these moves shows."""
    features = yield from spider_chance_features(game, seen, moves)
    return Prospect(spider_chance(SPIDER_CHANCE, suit_count(game), features))
