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
from solviitaire.teacher.spider.next_cards import dealing_cost, turning_credit
from solviitaire.teacher.spider.piles import PilePricer
from solviitaire.teacher.spider.planning import suit_count
from solviitaire.teacher.spider.weights import tuned_weights, weights_at_stage


def spider_chance_features(game: Game, seen: Position, moves: Plan) -> Features:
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
    cost = sum(pile.cost for pile in piles)
    if dealing:
        cost += dealing_cost(piles, weights, count)
    else:
        cost -= turning_credit(piles, weights, count)
    return cost_features(piles, cost, deals, dealing)


def appraise_spider(game: Game, seen: Position, moves: Plan) -> Job[Prospect]:
    """The prospect just before the unseen cards that the last of these moves shows."""
    yield
    features = spider_chance_features(game, seen, moves)
    return Prospect(spider_chance(SPIDER_CHANCE, suit_count(game), features))
