"""Fits the share of a poor line's apparent cost that is real, so that the charges add up."""

from __future__ import annotations

import functools
from typing import NamedTuple

from bench.fit_chance import FIRST_FIT_DEAL
from bench.players import POOR_PLAYERS, TEACHERS, advised, for_each_deal, play_on
from solviitaire.base.tasks import run_to_end
from solviitaire.games.game import Game
from solviitaire.games.spider import Spider
from solviitaire.play.history import Play
from solviitaire.review.stretches import judge_stretch, stretches_of
from solviitaire.teacher.forecast import Forecaster
from solviitaire.teacher.prospect import CERTAIN
from solviitaire.teacher.spider.weights import SUIT_COUNTS

CHARGED_DEALS = 120  # for each number of suits


class Loss(NamedTuple):
    """What poor play threw away in one game, where a whole win is 1."""

    real: int  # the advice's result on the same deal, less the player's
    sure: float  # charged for a line that ended the game
    estimated: float  # charged for all the others, in full


def losses_on(game: Game, deal: int) -> list[Loss]:
    """A loss for each poor player."""
    teacher = TEACHERS[game.name]
    forecaster = Forecaster(game, teacher)
    by_advice = Play(game, deal)
    play_on(by_advice, advised)
    losses = []
    for player in POOR_PLAYERS.values():
        play = Play(game, deal)
        play_on(play, player)
        stretches = stretches_of(game, play.positions, play.moves)
        judgements = [run_to_end(judge_stretch(forecaster, stretch)) for stretch in stretches]
        sure = sum(one.cost for one in judgements if one.played.chance == 0)
        estimated = sum(one.cost for one in judgements) - sure
        losses.append(Loss(by_advice.won - play.won, sure / CERTAIN, estimated / CERTAIN))
    return losses


def lasting_share_of(losses: list[Loss]) -> float:
    """The share of the estimated charges that makes all the charges equal the real losses."""
    unexplained = sum(loss.real - loss.sure for loss in losses)
    return min(1, unexplained / sum(loss.estimated for loss in losses))


def spider_lasting_shares() -> dict[int, float]:
    """The share for each number of suits."""
    deals = range(FIRST_FIT_DEAL, FIRST_FIT_DEAL + CHARGED_DEALS)
    shares = {}
    for suits in SUIT_COUNTS:
        by_deal = for_each_deal(functools.partial(losses_on, Spider({"suits": suits})), deals)
        shares[suits] = lasting_share_of([loss for losses in by_deal for loss in losses])
    return shares
