"""Tunes the Spider teacher's weights further by self-play, and prints them.

Each step nudges every weight up or down at random, plays one deal with those nudges and again
with their opposites, and moves a little towards the side that got further. Luck swamps any one
pair of games, so it takes tens of thousands of pairs to gain a point.

PYTHONPATH=src pypy3 -m bench.tune_spider PAIRS
"""

from __future__ import annotations

import collections
import functools
import random
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor

from solviitaire.base.tasks import run_to_end
from solviitaire.games.game import Game
from solviitaire.games.spider import Spider
from solviitaire.teacher.spider.grading import how_far, play_spider_out
from solviitaire.teacher.spider.weights import (
    SPIDER_TUNED,
    SUIT_COUNTS,
    StagedWeights,
    Stages,
    tuned_weights,
)

FIRST_DEAL = 3_000_001  # apart from the benchmark's
NUDGE = 0.25  # as a share of the weight's size
LEAST_NUDGE = 5  # for small weights
STEP = 0.005  # the share of a nudge that is kept, for each point by which it did better

TUNING_WORK = 1500  # for each plan

Fractional = dict[str, list[float]]


def moved(weights: Fractional, nudges: Fractional, share: float) -> Fractional:
    return {
        name: [weight + share * nudge for weight, nudge in zip(row, nudges[name])]
        for name, row in weights.items()
    }


def rounded(weights: Fractional) -> StagedWeights:
    return {name: (round(a), round(b), round(c)) for name, (a, b, c) in weights.items()}


def tune(game: Game, start: StagedWeights, deals: range, work: int) -> Iterator[Fractional]:
    """The weights after each deal."""
    rng = random.Random(deals.start)
    sizes = {name: max(LEAST_NUDGE, NUDGE * max(map(abs, row))) for name, row in start.items()}
    weights: Fractional = {name: list(row) for name, row in start.items()}
    for deal in map(game.deal, deals):
        nudges = {name: rng.choices((-size, size), k=3) for name, size in sizes.items()}
        nudged = run_to_end(play_spider_out(game, deal, rounded(moved(weights, nudges, 1)), work))
        opposed = run_to_end(play_spider_out(game, deal, rounded(moved(weights, nudges, -1)), work))
        weights = moved(weights, nudges, STEP * (how_far(game, nudged) - how_far(game, opposed)))
        yield weights


def tuned_for(pairs: int, suits: int) -> StagedWeights:
    start = tuned_weights(suits)
    deals = range(FIRST_DEAL, FIRST_DEAL + pairs)
    (weights,) = collections.deque(tune(Spider({"suits": suits}), start, deals, TUNING_WORK), 1)
    return rounded(weights)


def tuned_rows(pairs: int) -> dict[str, tuple[Stages, ...]]:
    """The value of SPIDER_TUNED, after so many pairs of games for each number of suits."""
    with ProcessPoolExecutor() as pool:
        columns = list(pool.map(functools.partial(tuned_for, pairs), SUIT_COUNTS))
    return {name: tuple(column[name] for column in columns) for name in SPIDER_TUNED}


if __name__ == "__main__":
    for name, row in tuned_rows(int(sys.argv[1])).items():
        print(f'    "{name}": {row},')
