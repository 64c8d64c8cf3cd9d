"""The one test of a puzzle: how a player who does not look ahead fares in it."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from solviitaire.base.cards import Card, Pile
from solviitaire.practice.graph import MoveGraph

HEED = 1 / 4  # how likely a step that does not tempt is to be tried, beside one that does
SIGHT = 1 / 2  # how likely the player is to see one step further ahead
SURE_RATING = 350  # of a puzzle that cannot be missed; it keeps the scale of stored ratings
RATING_A_TENFOLD = 300  # for each tenfold fall in the chance of finding the answer


class Purpose(NamedTuple):
    card: Card
    goes_home: bool


class HastyStep(NamedTuple):
    """A step, as a hasty player sees it."""

    merit: tuple[int, ...]
    purpose: Purpose
    covered: Pile
    after: int  # the node that it leads to


class HastyOdds(NamedTuple):
    """How a hasty player stands, somewhere on a way in par."""

    needed: set[Purpose]  # by the rest of such ways
    hasty_chance: float  # of par, for one who takes only steps that tempt
    chance: float  # and for one who now and then tries another, and may lose sight of the goal
    detours: int  # how many steps off such a way only waste moves

    @property
    def is_plain(self) -> bool:
        return self.hasty_chance > 0.5

    @property
    def rating(self) -> int:
        """How hard the answer is to find, on the scale of the players' ratings."""
        return round(SURE_RATING - RATING_A_TENFOLD * math.log10(self.chance))


def hasty_odds(graph: MoveGraph, distances: dict[int, int]) -> HastyOdds:
    """Those at the start, of a player who sees which cards must move, but not when or where.

    Its chances are summed over all its choices, so they owe nothing to luck.
    """

    @cache
    def at(node: int) -> HastyOdds:
        if not distances[node]:
            return HastyOdds(set(), 1, 1, 0)
        right = {after: at(after) for after in graph.right_turns(node, distances)}
        steps = list(hasty_steps(graph, node))
        needed = {step.purpose for step in steps if step.after in right}
        needed = needed.union(*(odds.needed for odds in right.values()))
        tempting = [
            step
            for step in steps
            if graph.tempts(node, step.after, step.purpose in needed, step.after not in distances)
        ]
        chosen = [step.after for step in hasty_choices(tempting, needed)]
        hasty = sum(right[after].hasty_chance for after in chosen if after in right)
        weights = {after: 1 if after in chosen else HEED for after in graph.exits[node]}
        chance = SIGHT * sum(weights[after] * right[after].chance for after in right)
        detours = len(weights.keys() & distances) - len(right)
        return HastyOdds(
            needed,
            hasty / max(len(chosen), 1),
            chance / sum(weights.values()),
            detours + min(odds.detours for odds in right.values()),
        )

    return at(0)


def hasty_steps(graph: MoveGraph, node: int) -> Iterator[HastyStep]:
    game = graph.game
    for after, (*draws, move) in graph.exits[node].items():
        drawn = game.after(graph.positions[node], draws)
        purpose = Purpose(drawn.piles[move.source][-move.size], move.target in game.foundations)
        yield HastyStep(game.merit(drawn, move), purpose, drawn.piles[move.target], after)


def hasty_choices(tempting: list[HastyStep], needed: set[Purpose]) -> list[HastyStep]:
    """A card that must go home goes at once. Otherwise any card makes its best-looking move.

    A move looks worst if it covers a card that must move.
    """
    must_move = {purpose.card for purpose in needed}

    def looks(step: HastyStep) -> tuple[bool, tuple[int, ...]]:
        return must_move.isdisjoint(step.covered), step.merit

    best = {step.purpose: looks(step) for step in sorted(tempting, key=looks)}
    homeward = [step for step in tempting if step.purpose.goes_home and step.purpose in needed]
    return homeward or [step for step in tempting if looks(step) == best[step.purpose]]
