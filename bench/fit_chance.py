"""Fits the chance: a logistic regression of how games ended on what was in view before."""

from __future__ import annotations

import functools
import math
import random
from collections.abc import Callable
from operator import mul
from typing import NamedTuple

from bench.players import Rescue, Turn, for_each_deal, plain_spider, play_on, rescued_game
from bench.tune_patience import aligned_table, solved
from solviitaire.base.tasks import run_to_end
from solviitaire.games.patience import Patience
from solviitaire.games.rules import RuleValue
from solviitaire.games.spider import Spider
from solviitaire.play.history import Play
from solviitaire.solvers.patience.masks import DECK_SIZE
from solviitaire.teacher.mask import shows_unseen
from solviitaire.teacher.odds import Features, share_of
from solviitaire.teacher.patience.appraisal import chance_features
from solviitaire.teacher.spider.appraisal import spider_chance_features
from solviitaire.teacher.spider.weights import SUIT_COUNTS

FIRST_FIT_DEAL = 4_000_001  # clear of the benchmark's deals, and of the tuners'
# By the draw, and whether redeals are limited. Draw 3 shows the fewest new cards in a game.
PATIENCE_GAMES = {(1, False): 1800, (1, True): 1800, (3, False): 7200, (3, True): 1800}
SPIDER_GAMES = 1000  # for each number of suits
PATIENCE_SHARE = 0.35  # of the turns are studied, since their features take a search
LIMITS = {1: (0, 1, 0, 2, 3), 3: (2, 1, 2, 3, 0)}  # on redeals, by the draw; Vegas's most often
NEWTON_STEPS = 12
RIDGE = 0.3  # holds back the weights that the games say little about


class Sample(NamedTuple):
    """The end of one line, and how its game came out."""

    column: str
    features: Features
    won: bool
    share_home: float | None  # in a game for money


def studied_turns(rescue: Rescue) -> list[Turn]:
    """The turns that show a new card, and after which the advice played all the rest."""
    game = rescue.play.game
    turns = [*rescue.poor_turns[-1:], *rescue.advised_turns]
    return [turn for turn in turns if shows_unseen(game.after(turn.seen, turn.moves))]


def patience_samples(draw: int, limited: bool, deal: int) -> list[Sample]:
    redeals: RuleValue = LIMITS[draw][deal % len(LIMITS[draw])] if limited else "unlimited"
    scoring = "vegas" if limited or deal % 3 == 0 else "standard"
    game = Patience({"draw": draw, "redeals": redeals, "scoring": scoring})
    rescue = rescued_game(game, deal)
    play = rescue.play
    share_home = game.cards_home(play.position) / DECK_SIZE if game.for_money else None
    chance = random.Random(deal)
    samples = []
    for turn in studied_turns(rescue):
        if chance.random() < PATIENCE_SHARE:
            column, features = run_to_end(chance_features(game, *turn))
            samples.append(Sample(column, features, play.won, share_home))
    return samples


def spider_samples(suits: int, rough: bool, deal: int) -> list[Sample]:
    game = Spider({"suits": suits})
    if rough:
        play = Play(game, deal)
        rescue = Rescue(play, [], play_on(play, plain_spider))
    else:
        rescue = rescued_game(game, deal)
    return [
        Sample(f"suits{suits}", spider_chance_features(game, *turn), rescue.play.won, None)
        for turn in studied_turns(rescue)
    ]


def logistic_fit(rows: list[list[float]], results: list[float]) -> list[float]:
    """The weights under which the results are likeliest, by Newton's method."""
    size = len(rows[0])
    weights = [0.0] * size
    for _ in range(NEWTON_STEPS):
        # Each equation ends with its right-hand side.
        equations = [[0.0] * size + [-RIDGE * weight] for weight in weights]
        for index in range(size):
            equations[index][index] = RIDGE
        for row, result in zip(rows, results):
            said = share_of(math.fsum(map(mul, weights, row)))
            terms = [said * (1 - said) * value for value in row] + [result - said]
            for equation, value in zip(equations, row):
                if value:
                    equation[:] = [old + value * term for old, term in zip(equation, terms)]
        weights = [weight + step for weight, step in zip(weights, solved(equations))]
    return weights


def fitted_table(samples: list[Sample], result_of: Callable[[Sample], float | None]) -> str:
    """A table of weights as `fitted_share` reads it, from the samples that have a result."""
    names = list(samples[0].features)
    columns = [["feature", *names]]
    for heading in sorted({sample.column for sample in samples}):
        rows, results = [], []
        for sample in samples:
            result = result_of(sample)
            if sample.column == heading and result is not None:
                rows.append(list(sample.features.values()))
                results.append(result)
        columns.append([heading, *(f"{weight:.4f}" for weight in logistic_fit(rows, results))])
    return aligned_table([list(row) for row in zip(*columns)])


def gather(work: Callable[[int], list[Sample]], games: int) -> list[Sample]:
    deals = range(FIRST_FIT_DEAL, FIRST_FIT_DEAL + games)
    return [sample for samples in for_each_deal(work, deals) for sample in samples]


def patience_chance_tables() -> tuple[str, str]:
    """The tables for the chance of a win, and for the share of the cards that get home."""
    samples = []
    for (draw, limited), games in PATIENCE_GAMES.items():
        samples += gather(functools.partial(patience_samples, draw, limited), games)
    return (
        fitted_table(samples, lambda sample: float(sample.won)),
        fitted_table(samples, lambda sample: sample.share_home),
    )


def spider_chance_table(rough: bool, games: int = SPIDER_GAMES) -> str:
    """The table for the chance of a win. The advice needs one, so a rough one is fitted first."""
    samples = []
    for suits in SUIT_COUNTS:
        samples += gather(functools.partial(spider_samples, suits, rough), games)
    return fitted_table(samples, lambda sample: float(sample.won))
