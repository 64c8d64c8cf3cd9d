"""From the cost of a position's piles to the chance that the advice wins it."""

from __future__ import annotations

from solviitaire.teacher.odds import Features, fitted_share
from solviitaire.teacher.prospect import CERTAIN
from solviitaire.teacher.spider.piles import PricedPile
from solviitaire.teacher.spider.weights import SPIDER_DEALS

COST_UNIT = 1000  # it keeps the fitted weights readable


def cost_features(piles: list[PricedPile], cost: int, deals: int, dealing: bool) -> Features:
    """What the chance goes by, just before a card turns or a row is dealt."""
    features: Features = {f"deals_{left}": 0 for left in range(SPIDER_DEALS + 1)}
    features[f"deals_{deals}"] = 1
    measures = {"cost": cost / COST_UNIT, "face_down": sum([pile.down for pile in piles])}
    for name, value in measures.items():
        features[name] = value
        features[f"{name}_by_deals"] = value * deals
        features[f"{name}_at_end"] = 0 if deals else value
    features["dealing"] = 1 if dealing else 0
    features["dealing_by_deals"] = deals if dealing else 0
    return features


def spider_chance(table: str, suits: int, features: Features) -> int:
    """The chance that a table of weights gives these features, from 0 to CERTAIN."""
    return round(CERTAIN * fitted_share(table, f"suits{suits}", features))
