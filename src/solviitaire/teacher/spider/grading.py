"""Grades a deal by how far a hasty player gets with it, over several tries."""

from __future__ import annotations

import random
from collections.abc import Generator

from solviitaire.base.cards import count_face_down
from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.teacher.method import Rating, masked
from solviitaire.teacher.spider.planning import plan_by_weights, suit_count
from solviitaire.teacher.spider.weights import Stages, tuned_stages

FACE_DOWN_AT_FIRST = 44
SPIDER_TRIALS, TRIAL_WORK, TRIAL_WHIM = 6, 300, 0.25
# For each number of suits, its levels, with the least ease of each.
LEAST_EASE = {
    1: {"easy": 1.8, "medium": 0.0},
    2: {"easy": 1.6, "medium": 1.2, "hard": 0.0},
    4: {"easy": 0.8, "medium": 0.5, "hard": 0.0},
}


def spider_levels(game: Game) -> tuple[str, ...]:
    return tuple(LEAST_EASE[suit_count(game)])


def rate_spider(game: Game, deal: Position) -> Generator[None, None, Rating]:
    ends = yield from spider_trials(game, deal)
    ease = sum(how_far(game, end) for end in ends) / len(ends)
    levels = LEAST_EASE[suit_count(game)]
    level = next(level for level, least in levels.items() if ease >= least)
    return Rating(level, any(map(game.won, ends)))


def spider_trials(game: Game, deal: Position) -> Generator[None, None, list[Position]]:
    """Where each try ends. Each has tastes of its own, so that they take different paths."""
    chance, ends = random.Random(0), []
    for _ in range(SPIDER_TRIALS):
        stages = {}
        for name, (first, last, ending) in tuned_stages(suit_count(game)).items():
            whim = 1 + TRIAL_WHIM * (2 * chance.random() - 1)
            stages[name] = round(first * whim), round(last * whim), round(ending * whim)
        ends.append((yield from play_spider_out(game, deal, stages, TRIAL_WORK)))
    return ends


def play_spider_out(
    game: Game, position: Position, stages: dict[str, Stages], work: int
) -> Generator[None, None, Position]:
    """Follow the best plan until there is none."""
    while True:
        plans = yield from plan_by_weights(game, masked(game, position), stages, work)
        if not plans:
            return position
        for move in plans[0]:
            position = game.apply(position, move)


def how_far(game: Game, end: Position) -> float:
    """From 0 to 1 for the share of the face-down cards that were turned, and 2 for a win."""
    face_down = sum(map(count_face_down, game.tableau_piles(end)))
    return game.won(end) + 1 - face_down / FACE_DOWN_AT_FIRST
