"""The chance, and the account that is made from it."""

import random
from statistics import mean

import pytest

from bench.players import advised, play_on
from helpers import (
    LOST_GAMES,
    PATIENCE_WIN,
    SPIDER_WINS,
    TEACHERS,
    account_for,
    forecaster_for,
    played,
    staged,
    with_unseen_shuffled,
)
from solviitaire.base.deals import LAYOUT_DEAL
from solviitaire.base.tasks import run_to_end
from solviitaire.commands.wording.chance import graph_rows, in_points
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.games.table import DRAW, Move
from solviitaire.play.history import Play
from solviitaire.review.account import accuracy_of
from solviitaire.review.retry import CLOSE_CHANCE, judge_retry
from solviitaire.review.stretches import POINT, SLIP_COST, Judgement, Slip, Stretch, judge_stretch
from solviitaire.review.tutor import can_be_reversed, objection_to
from solviitaire.teacher.advisor import Advisor
from solviitaire.teacher.forecast import Forecast, Forecaster
from solviitaire.teacher.mask import masked
from solviitaire.teacher.prospect import CERTAIN, Prospect
from solviitaire.teacher.spider import SPIDER_TEACHER

RULE_SETS = [
    Patience({}),
    Patience({"draw": 3}),
    Patience({"scoring": "vegas"}),
    Patience({"draw": 3, "scoring": "vegas"}),
    Patience({"redeals": 7}),
    *(Spider({"suits": suits}) for suits in (1, 2, 4)),
]
EVERY_RULE_SET = pytest.mark.parametrize("game", RULE_SETS, ids=lambda game: game.describe_rules())
# Deals 545 and 564 were played carelessly too, but their random moves happened to cost little.
CARELESS = [game for game in LOST_GAMES if game.deal in (202, 401)]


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


@pytest.mark.slow
@EVERY_RULE_SET
def test_a_game_played_by_the_advice_costs_nothing(game):
    account = account_for(advised_game(game, 11, 30))
    assert (account.decisions, account.slips, account.accuracy) == (0, (), 100)


def test_a_detour_costs_nothing():
    game = next(game for game in LOST_GAMES if game.deal == 303)
    play = game.play(12)
    there, back = next(
        (move, Move(move.target, move.source, move.size))
        for move in game.game.card_moves(play.position)
        if can_be_reversed(game.game, masked(game.game, play.position), (move,))
    )
    for move in (there, back, *game.play(30).moves[12:]):
        play.make(move)
    assert account_for(play).decisions == account_for(game.play(30)).decisions


@pytest.mark.slow
@pytest.mark.parametrize("game", CARELESS, ids=repr)
def test_a_careless_game_has_slips_that_its_account_bears_out(game):
    play = game.play()
    account = account_for(play)
    chances = account.chances
    assert len(chances) == play.index + 1
    assert chances[0] + account.decisions + account.luck == chances[-1]
    assert 0 < sum(slip.cost for slip in account.slips) <= -account.decisions
    assert 0 <= account.accuracy < 100
    costs = sorted((slip.cost for slip in account.slips), reverse=True)
    assert [slip.cost for slip in account.worst_slips] == costs[:3]
    for slip in account.slips:
        assert chances[slip.at] == slip.chance_before
        assert slip.played.moves[0] == play.moves[slip.at]
        assert play.game.play_through(play.positions[slip.at], list(slip.better.moves))
        assert slip.better.chance > slip.played.chance


def test_what_turned_up_later_does_not_change_the_charge_for_a_move():
    play = Play(Spider({}), 5)
    other = Play(
        play.game, LAYOUT_DEAL, with_unseen_shuffled(play.game, play.position, random.Random(0))
    )
    play.make(DRAW)
    other.make(DRAW)
    assert account_for(play).slips == account_for(other).slips != ()


def test_another_try_is_judged_beside_the_slip_and_the_advice():
    play = played(Spider({}), 5, "d")
    (slip,) = account_for(play).slips
    seen = masked(play.game, play.positions[0])

    def retry(*moves):
        return run_to_end(judge_retry(forecaster_for(play.game), seen, slip, moves))

    assert retry(DRAW).verdict == "same move"
    assert retry(*slip.better.moves).verdict == "best"
    for move in play.game.card_moves(seen):
        assert (retry(move).verdict in ("better", "best")) == (
            retry(move).chance > slip.played.chance + min(CLOSE_CHANCE, slip.cost // 3)
        )


@pytest.mark.parametrize("game", [Patience({"draw": 3}), Spider({})], ids=lambda game: game.name)
def test_the_tutor_never_objects_to_the_advice(game):
    play, forecaster = Play(game, 3), forecaster_for(game)
    advisor = Advisor(game, TEACHERS[game.name])
    for _ in range(40):
        moves = run_to_end(advisor.advise(play, play.index)).actions[0].moves
        assert not run_to_end(objection_to(forecaster, advisor, play, play.index, moves))
        for move in moves:
            play.make(move)


def judged(advised_points, played_points):
    advised, played = (
        Forecast((), Prospect(round(points * POINT))) for points in (advised_points, played_points)
    )
    return Judgement(Stretch(0, None, ()), advised, played)


@pytest.mark.parametrize(
    ("advised", "played", "is_slip"),
    [(60, 57, True), (60, 58, False), (5, 3.5, True), (2, 1.5, False), (50, 60, False)],
)
def test_a_slip_costs_three_points_or_a_good_share_of_what_is_left(advised, played, is_slip):
    assert judged(advised, played).is_slip == is_slip


def test_the_accuracy_is_the_share_of_the_chance_that_was_kept():
    assert accuracy_of([judged(90, 40), judged(40, 15)]) == 25
    assert accuracy_of([judged(1, 0)]) > 90  # so little was left that it hardly counts


def test_a_try_that_lowers_the_chance_is_called_worse():
    game = Spider({})
    seen, forecaster = masked(game, game.deal(5)), forecaster_for(game)
    best = run_to_end(forecaster.by_advice(seen))
    slip = Slip(
        0, SLIP_COST, Forecast((Move(0, 0, 1),), Prospect(best.chance - SLIP_COST)), best, None, ""
    )
    assert run_to_end(judge_retry(forecaster, seen, slip, (DRAW,))).verdict == "worse"


def test_the_tutor_lets_pass_a_move_that_can_be_reversed_whatever_the_chance_says():
    play = staged(Spider({}), "-2C 6H 5S", "-3C 6H", "-4C 9S", "-5C TS", stock="KS " * 10)
    falling = iter([CERTAIN // 2, 0])

    def appraise(game, seen, moves):
        yield
        return Prospect(next(falling))

    teacher = SPIDER_TEACHER._replace(appraise=appraise)
    judges = Forecaster(play.game, teacher), Advisor(play.game, teacher)
    assert not run_to_end(objection_to(*judges, play, 0, (Move(0, 1, 1),)))


@pytest.mark.parametrize(("draw", "wins", "balance"), [(1, 5, -1), (3, 14, 13)])
def test_what_a_vegas_deal_promises_is_near_what_the_advice_makes(draw, wins, balance):
    game = Patience({"draw": draw, "scoring": "vegas"})
    prospects = [prospect_at(game, game.deal(deal)) for deal in range(1, 201)]
    assert mean(one.chance for one in prospects) / POINT == pytest.approx(wins, abs=2.5)
    assert mean(one.score for one in prospects) == pytest.approx(balance, abs=6)


def test_a_nearly_hopeless_game_is_not_called_certain():
    game = Patience({"draw": 3, "redeals": 0})
    assert in_points(prospect_at(game, game.deal(1)).chance) == 1


def test_a_graphs_bars_rise_from_its_foot():
    assert graph_rows([0, CERTAIN // 4, CERTAIN], 3, 2, " .#") == ["  #", " .#"]


@pytest.mark.parametrize(("said", "tempered"), [(20, 50), (60, 60), (70, 70), (0, 0)])
def test_only_an_estimated_fall_is_tempered(said, tempered):
    teacher = SPIDER_TEACHER._replace(lasting_share=lambda game: 0.25)
    forecast = Forecast((DRAW,), Prospect(said * POINT))
    assert Forecaster(Spider({}), teacher).tempered(forecast, 60 * POINT).chance == tempered * POINT


def test_a_careless_deal_is_charged_the_lasting_share_and_a_retry_is_judged_alike():
    game = Spider({})
    seen = masked(game, game.deal(3))
    whole, half = (
        Forecaster(game, SPIDER_TEACHER._replace(lasting_share=lambda game, share=share: share))
        for share in (1, 0.5)
    )
    in_full, halved = (
        run_to_end(judge_stretch(forecaster, Stretch(0, seen, (DRAW,))))
        for forecaster in (whole, half)
    )
    assert in_full.cost > POINT
    assert halved.cost == pytest.approx(in_full.cost / 2, abs=1)
    assert halved.advised == in_full.advised

    as_costly = Slip(0, halved.cost, halved.played._replace(moves=()), halved.advised, None, "")
    assert run_to_end(judge_retry(half, seen, as_costly, (DRAW,))).verdict == "no better"


def test_an_unfinished_stretch_ends_at_the_chance_that_a_player_is_told():
    play = Play(Spider({}), 4)
    play.make(DRAW)
    before = account_for(play)
    play.make(Move(6, 8, 1))
    account = account_for(play)
    assert account.decisions < before.decisions
    assert account.chances[-1] == prospect_at(play.game, play.position).chance
