"""The one test of a puzzle: how a player who does not look ahead fares in it."""

from __future__ import annotations

import math
from functools import cache
from typing import NamedTuple

from solviitaire.base.cards import Card
from solviitaire.practice.graph import MoveGraph

HEED = 1 / 8  # how likely a step that does not tempt is to be tried, beside one that does
SURE_RATING = 750  # of a puzzle with no wrong turn; it keeps the scale of stored ratings
RATING_A_TENFOLD = 350  # for each tenfold fall in the chance of taking none


class Purpose(NamedTuple):
    """What a step does, as a hasty player sees it."""

    card: Card
    goes_home: bool


class HastyOdds(NamedTuple):
    """How a hasty player stands, somewhere on a way in par."""

    needed: set[Purpose]  # by the rest of such ways
    hasty_chance: float  # of par, for one who takes only steps that tempt
    chance: float  # and for one who now and then tries another

    @property
    def is_plain(self) -> bool:
        return self.hasty_chance > 0.5

    @property
    def rating(self) -> int:
        """How hard the answer is to find, on the scale of the players' ratings."""
        return round(SURE_RATING - RATING_A_TENFOLD * math.log10(self.chance))


def hasty_odds(graph: MoveGraph, distances: dict[int, int]) -> HastyOdds:
    """Those at the start, of a player who sees which cards must move, but not when or where.

    It sends such a card home if it can, and otherwise makes any one's best-looking move. Its
    chances are summed over all its choices, so they owe nothing to luck.
    """

    @cache
    def at(node: int) -> HastyOdds:
        if not distances[node]:
            return HastyOdds(set(), 1, 1)
        right = {after: at(after) for after in graph.right_turns(node, distances)}
        purposes, best_looking = purposes_at(graph, node)
        needed = {one for after in right for one in (purposes[after], *right[after].needed)}
        homeward = [after for after, one in purposes.items() if one.goes_home and one in needed]
        tempting = homeward or [
            after
            for after in best_looking
            if graph.tempts(node, after, purposes[after] in needed, is_fatal=after not in distances)
        ]
        hasty = sum(right[after].hasty_chance for after in tempting if after in right)
        weights = {after: 1 if after in tempting else HEED for after in purposes}
        chance = sum(weights[after] * right[after].chance for after in right)
        return HastyOdds(needed, hasty / max(len(tempting), 1), chance / sum(weights.values()))

    return at(0)


def purposes_at(graph: MoveGraph, node: int) -> tuple[dict[int, Purpose], list[int]]:
    """What each step from a node does, and the steps that look best for their purpose."""
    game, purposes, merits = graph.game, {}, {}
    for after, (*draws, move) in graph.exits[node].items():
        drawn = game.after(graph.positions[node], draws)
        card = drawn.piles[move.source][-move.size]
        purposes[after] = Purpose(card, move.target in game.foundations)
        merits[after] = game.merit(drawn, move)
    best = {purposes[after]: merits[after] for after in sorted(merits, key=merits.__getitem__)}
    return purposes, [after for after in purposes if merits[after] == best[purposes[after]]]
