"""Fits how far the advice recovers from a bad position, beyond what the chance's tables say."""

from __future__ import annotations

import functools
import math
import random

from bench.fit_chance import FIRST_FIT_DEAL, PATIENCE_SHARE, studied_turns
from bench.players import Rescue, Turn, advised, for_each_deal, play_on, rough_start
from solviitaire.base.tasks import run_to_end
from solviitaire.games.game import Game
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.play.history import Play
from solviitaire.teacher.odds import fitted_share, recovered
from solviitaire.teacher.patience.appraisal import chance_features
from solviitaire.teacher.patience.fitted import PATIENCE_CHANCE
from solviitaire.teacher.prospect import CERTAIN
from solviitaire.teacher.spider.appraisal import spider_chance_features
from solviitaire.teacher.spider.chance import spider_chance
from solviitaire.teacher.spider.planning import suit_count

PATIENCE_RECOVERY_GAMES = {1: 1800, 3: 850}  # by the draw
SPIDER_RECOVERY_GAMES = {1: 600, 2: 550, 4: 400}  # by the number of suits
ADVISED_SHARE = 6  # one game in so many is all the advice's
RECOVERIES = [hundredths / 100 for hundredths in range(80)]
LEAST_LIKELIHOOD = 1 / CERTAIN

Estimate = tuple[float, bool]  # the chance by the tables, and whether the game was then won


def table_chance(game: Game, turn: Turn) -> float:
    if isinstance(game, Patience):
        return fitted_share(PATIENCE_CHANCE, *run_to_end(chance_features(game, *turn)))
    return spider_chance(suit_count(game), spider_chance_features(game, *turn)) / CERTAIN


def estimates_on(game: Game, deal: int) -> list[Estimate]:
    play = Play(game, deal)
    poor_turns = rough_start(play) if deal % ADVISED_SHARE else []
    turns = studied_turns(Rescue(play, poor_turns, play_on(play, advised)))
    if isinstance(game, Patience):
        chance = random.Random(deal)
        turns = [turn for turn in turns if chance.random() < PATIENCE_SHARE]
    return [(table_chance(game, turn), play.won) for turn in turns]


def likeliest_recovery(estimates: list[Estimate]) -> float:
    """The recovery under which the games' results are likeliest."""

    def log_likelihood(recovery: float) -> float:
        said = [(recovered(share, recovery), won) for share, won in estimates]
        likelihoods = [share if won else 1 - share for share, won in said]
        return math.fsum(math.log(max(one, LEAST_LIKELIHOOD)) for one in likelihoods)

    return max(RECOVERIES, key=log_likelihood)


def recovery_in(game: Game, games: int) -> float:
    deals = range(FIRST_FIT_DEAL, FIRST_FIT_DEAL + games)
    by_deal = for_each_deal(functools.partial(estimates_on, game), deals)
    return likeliest_recovery([estimate for estimates in by_deal for estimate in estimates])


def patience_recoveries() -> dict[int, float]:
    counts = PATIENCE_RECOVERY_GAMES.items()
    return {draw: recovery_in(Patience({"draw": draw}), games) for draw, games in counts}


def spider_recoveries() -> dict[int, float]:
    counts = SPIDER_RECOVERY_GAMES.items()
    return {suits: recovery_in(Spider({"suits": suits}), games) for suits, games in counts}
