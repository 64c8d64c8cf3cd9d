"""Grades a deal by how far a hasty player gets with it, over several tries."""

from __future__ import annotations

import random
from collections.abc import Generator

from solviitaire.base.cards import count_face_down
from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.teacher.method import Rating, masked
from solviitaire.teacher.spider.planning import plan_by_tastes, suit_count
from solviitaire.teacher.spider.weights import Tastes, tuned_tastes

FACE_DOWN_AT_FIRST = 44
MAX_WHIM = 0.25  # the share by which a try may change a weight
# By the number of suits: how many tries, and the work for each of their plans.
SPIDER_TRIES = {1: 6, 2: 6, 4: 5}
HASTY_WORK = {1: 200, 2: 200, 4: 400}
# Its levels, with the least ease of each. They compare deals of one rule set only.
LEAST_EASE = {
    1: {"easy": 2.0, "medium": 0.0},
    2: {"easy": 1.8, "medium": 1.4, "hard": 0.95, "expert": 0.0},
    4: {"easy": 1.0, "medium": 0.6, "hard": 0.0},
}


def spider_levels(game: Game) -> tuple[str, ...]:
    return tuple(LEAST_EASE[suit_count(game)])


def rate_spider(game: Game, deal: Position) -> Generator[None, None, Rating]:
    ease, won = yield from spider_ease(game, deal)
    levels = LEAST_EASE[suit_count(game)]
    level = next(level for level, least in levels.items() if ease >= least)
    return Rating(level, won)


def spider_ease(game: Game, deal: Position) -> Generator[None, None, tuple[float, bool]]:
    """How far the tries get on average, and whether any wins."""
    chance, suits, ends = random.Random(0), suit_count(game), []
    for _ in range(SPIDER_TRIES[suits]):
        tastes = with_whims(tuned_tastes(suits), chance)
        ends.append((yield from play_spider_out(game, deal, tastes, HASTY_WORK[suits])))
    return sum(how_far(game, end) for end in ends) / len(ends), any(map(game.won, ends))


def with_whims(tastes: Tastes, chance: random.Random) -> Tastes:
    """Each weight a little off, so that the tries take different paths."""
    changed = {}
    for name, (first, last, ending) in tastes.items():
        whim = 1 + MAX_WHIM * (2 * chance.random() - 1)
        changed[name] = round(first * whim), round(last * whim), round(ending * whim)
    return changed


def play_spider_out(
    game: Game, position: Position, tastes: Tastes, work: int
) -> Generator[None, None, Position]:
    """Follow the best plan until there is none."""
    while True:
        plans = yield from plan_by_tastes(game, masked(game, position), tastes, work, wanted=1)
        if not plans:
            return position
        for move in plans[0]:
            position = game.apply(position, move)


def how_far(game: Game, end: Position) -> float:
    """From 0 to 1 for the share of the face-down cards that were turned, and 2 for a win."""
    face_down = sum(map(count_face_down, game.tableau_piles(end)))
    return game.won(end) + 1 - face_down / FACE_DOWN_AT_FIRST
