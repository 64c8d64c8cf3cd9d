"""Games of poor players, each judged once for all the tests that read it."""

import functools

import pytest

from bench.players import hasty, impatient, play_on, sloppy
from helpers import judge_of, played
from solviitaire.base.tasks import run_to_end
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.play.history import Play
from solviitaire.review.analysis import analyse
from solviitaire.review.review import review_game

GAMES = {  # with each game's player, its deal, and the most plans that it makes
    "draw 1": (Patience({}), [(hasty, 1, 70), (impatient, 2, 70)]),
    "draw 3": (Patience({"draw": 3}), [(hasty, 1, 70), (impatient, 2, 70), (sloppy, 3, 50)]),
    "vegas": (Patience({"draw": 3, "scoring": "vegas"}), [(hasty, 1, 60), (impatient, 2, 60)]),
    "2 suits": (Spider({"suits": 2}), [(hasty, 1, 25), (impatient, 2, 25)]),
    "4 suits": (Spider({"suits": 4}), [(hasty, 1, 25)]),
}
EACH_RULE_SET = pytest.mark.parametrize("rules", GAMES)
SPIDER = Spider({})


@functools.cache
def shared_judge(game):
    """It remembers its answers, so no position under these rules is searched twice."""
    return judge_of(game)


def shared_analysis(play):
    return run_to_end(analyse(shared_judge(play.game), play, len(play.moves)))


def with_shared_judge(interface):
    """A `Talker` or a `Driver`, whose session now has that judge."""
    interface.session.judge = shared_judge(interface.play.game)
    return interface


def dealt_too_soon(deals="d"):
    """Spider's stock is used while cards could be turned, which is a slip on any deal."""
    return played(SPIDER, 5, deals)


@functools.cache
def reviewed(rules):
    """Each game of a rule set, with the judge that has reviewed it, and that review."""
    game, players = GAMES[rules]
    games = []
    for player, deal, plans in players:
        play, judge = Play(game, deal), judge_of(game)
        play_on(play, player, plans)
        games.append((play, judge, run_to_end(review_game(judge, play, 0))))
    return games
