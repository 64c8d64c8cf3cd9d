"""Grades a deal by how far a hasty player gets with it, over several tries."""

from __future__ import annotations

import math
import random

from solviitaire.base.cards import count_face_down
from solviitaire.base.tasks import Job
from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.teacher.levels import Rating
from solviitaire.teacher.mask import masked
from solviitaire.teacher.spider.marks import SPIDER_LEVELS
from solviitaire.teacher.spider.planning import plan_with_weights, suit_count
from solviitaire.teacher.spider.weights import StagedWeights, tuned_weights

FACE_DOWN_AT_FIRST = 44
MAX_WEIGHT_NOISE = 0.25  # the share by which a try may change a weight
# By the number of suits: how many tries, and the work for each of their plans.
SPIDER_TRIES = {1: 6, 2: 6, 4: 5}
HASTY_WORK = {1: 200, 2: 200, 4: 400}


def spider_levels(game: Game) -> tuple[str, ...]:
    """The levels that deals with this many suits can have, the easiest first."""
    return tuple(SPIDER_LEVELS[suit_count(game)].least_marks)


def spider_wins(game: Game) -> dict[str, int]:
    """How often the advice wins at each level."""
    return SPIDER_LEVELS[suit_count(game)].advice_wins


def rate_spider(game: Game, deal: Position) -> Job[Rating]:
    """A deal's level, and whether one of the tries won it."""
    mark, won = yield from mark_spider(game, deal)
    return Rating(SPIDER_LEVELS[suit_count(game)].level_of(mark), won)


def mark_spider(game: Game, deal: Position) -> Job[tuple[int, bool]]:
    """How far the tries get on average, in hundredths, and whether any wins."""
    rng = random.Random(0)
    suits = suit_count(game)
    ends = []
    for _ in range(SPIDER_TRIES[suits]):
        weights = with_weight_noise(tuned_weights(suits), rng)
        ends.append((yield from play_spider_out(game, deal, weights, HASTY_WORK[suits])))
    mean = math.fsum(how_far(game, end) for end in ends) / len(ends)
    return max(0, round(100 * mean)), any(map(game.won, ends))


def with_weight_noise(weights: StagedWeights, rng: random.Random) -> StagedWeights:
    """The weights, each a little off, so that the tries take different paths."""
    changed = {}
    for name, (first, last, ending) in weights.items():
        factor = 1 + MAX_WEIGHT_NOISE * (2 * rng.random() - 1)
        changed[name] = round(first * factor), round(last * factor), round(ending * factor)
    return changed


def play_spider_out(
    game: Game, position: Position, weights: StagedWeights, work: int
) -> Job[Position]:
    """Follow the best plan until there is none, and return the position then."""
    while True:
        plans = yield from plan_with_weights(game, masked(game, position), weights, work, wanted=1)
        if not plans:
            return position
        for move in plans[0]:
            position = game.apply(position, move)


def how_far(game: Game, end: Position) -> float:
    """How far a game got: 2 for a win, or else the share of the face-down cards that it turned."""
    if game.won(end):
        return 2
    face_down = sum(map(count_face_down, game.tableau_piles(end)))
    return 1 - face_down / FACE_DOWN_AT_FIRST
