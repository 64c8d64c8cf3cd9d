"""The chance that `%` gives."""

import random
from statistics import mean

import pytest

from bench.players import advised, play_on
from helpers import PATIENCE_WIN, SPIDER_WINS, forecaster_for, staged, with_unseen_shuffled
from solviitaire.base.tasks import run_to_end
from solviitaire.commands.wording.chance import in_points
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.games.table import Move
from solviitaire.play.history import Play
from solviitaire.teacher.mask import masked
from solviitaire.teacher.prospect import CERTAIN, POINT

RULE_SETS = [
    Patience({}),
    Patience({"draw": 3}),
    Patience({"scoring": "vegas"}),
    Patience({"draw": 3, "scoring": "vegas"}),
    Patience({"redeals": 7}),
    *(Spider({"suits": suits}) for suits in (1, 2, 4)),
]
EVERY_RULE_SET = pytest.mark.parametrize("game", RULE_SETS, ids=lambda game: game.describe_rules())


def prospect_at(game, position):
    return run_to_end(forecaster_for(game).by_advice(masked(game, position))).prospect


def advised_game(game, deal, plans):
    play = Play(game, deal)
    play_on(play, advised, plans)
    return play


@EVERY_RULE_SET
def test_the_unseen_cards_do_not_change_the_chance(game):
    chance = random.Random(0)
    for position in advised_game(game, 7, 9).positions[::5]:
        prospect = prospect_at(game, position)
        assert 0 <= prospect.chance < CERTAIN
        assert (prospect.score is not None) == game.for_money
        assert prospect == prospect_at(game, with_unseen_shuffled(game, position, chance))


def test_the_chance_follows_the_rules_and_the_progress():
    def at_the_deal(game):
        return prospect_at(game, game.deal(7)).chance

    assert at_the_deal(RULE_SETS[0]) > at_the_deal(RULE_SETS[1]) > at_the_deal(RULE_SETS[2])
    assert at_the_deal(RULE_SETS[5]) > at_the_deal(RULE_SETS[6]) > at_the_deal(RULE_SETS[7])
    for win in (PATIENCE_WIN, SPIDER_WINS[-1]):
        assert prospect_at(win.game, win.play(-3).position).chance == CERTAIN


@pytest.mark.parametrize(("chance", "points"), [(0, 0), (1, 1), (CERTAIN - 1, 99), (CERTAIN, 100)])
def test_only_what_is_certain_reads_as_0_or_100(chance, points):
    assert in_points(chance) == points


@pytest.mark.parametrize(("draw", "wins", "balance"), [(1, 5, -1), (3, 14, 13)])
def test_what_a_vegas_deal_promises_is_near_what_the_advice_makes(draw, wins, balance):
    game = Patience({"draw": draw, "scoring": "vegas"})
    prospects = [prospect_at(game, game.deal(deal)) for deal in range(1, 201)]
    assert mean(one.chance for one in prospects) / POINT == pytest.approx(wins, abs=2.5)
    assert mean(one.score for one in prospects) == pytest.approx(balance, abs=6)


def test_a_nearly_hopeless_game_is_not_called_certain():
    game = Patience({"draw": 3, "redeals": 0})
    assert in_points(prospect_at(game, game.deal(1)).chance) == 1


def test_a_join_that_can_still_be_made_after_the_turn_loses_no_chance():
    play = staged(Spider({}), "-KS 5S", "QH 6S", "KH 8H", "JS 9H", *["-2S -3S AH"] * 6)
    forecaster, seen = forecaster_for(play.game), masked(play.game, play.position)
    join, turn = Move(2, 3, 1), Move(0, 1, 1)
    before, after = (
        run_to_end(forecaster.appraise(seen, line)) for line in [(join, turn), (turn,)]
    )
    assert 1 < before.chance == after.chance < CERTAIN - 1
