"""Fits the Spider teacher's weights by self-play, and prints them for teacher/spider/weights.py.

    PYTHONPATH=src pypy3 -m bench.tune_spider SUITS PAIRS

Each step nudges every weight up or down at random, plays one deal with those nudges and again
with their opposites, and moves a little towards the side that got further. Luck swamps any one
pair of games, so it takes tens of thousands of pairs to gain a point.
"""

from __future__ import annotations

import argparse
import random
from collections.abc import Iterator

from solviitaire.base.tasks import run_to_end
from solviitaire.games.game import Game
from solviitaire.games.spider import Spider
from solviitaire.teacher.spider.grading import how_far, play_spider_out
from solviitaire.teacher.spider.weights import StagedWeights, tuned_weights

FIRST_DEAL = 3_000_001  # apart from the benchmark's
NUDGE = 0.25  # as a share of the weight's size
LEAST_NUDGE = 5  # for small weights
STEP = 0.005  # the share of a nudge that is kept, for each point by which it did better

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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suits", type=int, choices=(1, 2, 4))
    parser.add_argument("pairs", type=int)
    parser.add_argument("--first", type=int, default=FIRST_DEAL, help="the first deal")
    parser.add_argument("--work", type=int, default=3000, help="for each plan")
    given = parser.parse_args()
    game = Spider({"suits": given.suits})
    tuned = tuned_weights(given.suits)
    for weights in tune(game, tuned, range(given.first, given.first + given.pairs), given.work):
        tuned = rounded(weights)
    for name, row in tuned.items():
        print(name, row)


if __name__ == "__main__":
    main()
