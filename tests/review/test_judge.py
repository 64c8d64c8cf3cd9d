"""One judge gives the graph, the slips, the tutor, another try and the accuracy."""

import pytest

from bench.players import advised, play_on
from helpers import LOST_GAMES, analysis_of, played
from review.poor_games import (
    EACH_RULE_SET,
    GAMES,
    dealt_too_soon,
    reviewed,
    shared_analysis,
    shared_judge,
    with_shared_judge,
)
from solviitaire.base.tasks import run_to_end
from solviitaire.games.table import DRAW, Move, uncovers
from solviitaire.play.history import Play
from solviitaire.review.analysis import analyse
from solviitaire.review.moves import lasting_falls
from solviitaire.review.retry import judge_retry
from solviitaire.review.slips import BAD_LUCK_COST
from solviitaire.review.tutor import TUTOR_COST, objection_to
from solviitaire.teacher.mask import masked
from solviitaire.teacher.prospect import POINT
from talker import Talker


def start_of(play, length):
    return played(play.game, play.deal, " ".join(play.written[:length]))


@pytest.mark.slow
@EACH_RULE_SET
def test_the_graph_is_what_the_chance_said_at_each_move(rules):
    play, judge, review = reviewed(rules)[0]
    for index, prospect in enumerate(review.analysis.prospects):
        assert run_to_end(judge.forecast(start_of(play, index))).prospect == prospect


@pytest.mark.slow
@EACH_RULE_SET
def test_what_is_charged_is_shown_and_each_lasting_fall_has_its_sentence(rules):
    analyses = [review.analysis for _, _, review in reviewed(rules)]
    shown = sum(slip.cost for analysis in analyses for slip in analysis.slips)
    assert 0.8 <= shown / sum(analysis.cost for analysis in analyses) <= 1
    for analysis in analyses:
        values = [prospect.value for prospect in analysis.prospects]
        told = {point.at for point in (*analysis.slips, *analysis.bad_luck)}
        for at, value in enumerate(values[:-1]):
            assert at in told or value - max(values[at + 1 :]) < BAD_LUCK_COST
        for slip in analysis.slips:
            assert slip.cost <= values[slip.at] - analysis.judgements[slip.at].chosen.value


@pytest.mark.slow
@EACH_RULE_SET
def test_the_tutor_charges_each_move_what_a_review_then_does(rules):
    play, judge, review = reviewed(rules)[0]
    for at, judgement in enumerate(review.analysis.judgements):
        told = run_to_end(objection_to(judge, play, at, (play.moves[at],), ()))
        if judgement.cost >= TUTOR_COST:  # later moves may win some of it back, but never add
            assert told.cost >= judgement.cost
        if told:
            assert told == run_to_end(analyse(judge, play, at + 1)).slips[-1]
            assert told.at == at


def test_the_tutor_does_not_charge_an_earlier_slip_again():
    play, judge, review = reviewed("vegas")[1]
    costs = [judgement.cost for judgement in review.analysis.judgements]
    after_slips = [
        at
        for at in range(1, len(costs))
        if costs[at - 1] >= TUTOR_COST
        and review.analysis.judgements[at - 1].chosen == review.analysis.judgements[at].before
        and review.analysis.judgements[at].before.value
        == review.analysis.judgements[at].chosen.value
    ]
    assert after_slips
    for at in after_slips:
        assert not run_to_end(objection_to(judge, play, at, (play.moves[at],), ()))


@pytest.mark.slow
@EACH_RULE_SET
def test_a_game_played_by_the_hints_costs_nothing(rules):
    play = Play(GAMES[rules][0], 11)
    play_on(play, advised, 20)
    analysis = analysis_of(play)
    assert (analysis.cost, analysis.slips, analysis.accuracy) == (0, [], 100)


def test_a_detour_costs_nothing():
    known = next(game for game in LOST_GAMES if game.deal == 303)
    game, play = known.game, known.play(12)
    there, back = next(
        (move, back)
        for move in game.card_moves(play.position)
        for back in [Move(move.target, move.source, move.size)]
        if (game.play_through(play.position, [move, back]) or play.positions[0]).piles
        == play.position.piles
    )
    for move in (there, back, *known.play(20).moves[12:]):
        play.make(move)
    assert shared_analysis(play).cost == shared_analysis(known.play(20)).cost


@pytest.mark.parametrize(
    ("points", "falls"),
    [
        ([50, 40, 30], [10, 10]),
        ([50, 20, 50], [0, 0]),  # a dip that is put right
        ([50, 20, 45], [5, 0]),
        ([50, 40, 48, 40], [2, 0, 8]),
        ([50, 54, 50], [0, 0]),  # a rise within the search's error
        ([50, 80, 50], [0, 30]),  # a find that is thrown away
    ],
)
def test_only_a_fall_that_lasts_is_charged(points, falls):
    assert lasting_falls([one * POINT for one in points]) == [one * POINT for one in falls]


def test_the_accuracy_falls_with_each_slip():
    accuracies = [shared_analysis(dealt_too_soon("d " * deals)).accuracy for deals in range(3)]
    assert 100 == accuracies[0] > accuracies[1] > accuracies[2] > 0


def test_a_try_is_an_answer_only_if_it_saves_most_of_the_slip():
    play = dealt_too_soon()
    judge, (slip,) = shared_judge(play.game), shared_analysis(play).slips
    seen = masked(play.game, play.positions[0])

    def retry(*moves):
        return run_to_end(judge_retry(judge, seen, slip.cost, moves))

    assert (retry(DRAW).cost, retry(DRAW).is_answer) == (slip.cost, False)
    assert retry(*slip.better).is_answer
    assert retry(*slip.better).is_over
    nearly = retry(DRAW)._replace(slip_cost=slip.cost * 3 // 2)
    assert (nearly.is_answer, nearly._replace(slip_cost=slip.cost * 3).is_answer) == (False, True)


def test_a_try_is_over_only_at_the_next_new_card():
    play = dealt_too_soon("d d")
    judge, seen = shared_judge(play.game), masked(play.game, play.positions[1])
    quiet = next(move for move in play.game.card_moves(seen) if not uncovers(seen, move))
    tries = [run_to_end(judge_retry(judge, seen, TUTOR_COST, (move,))) for move in (quiet, DRAW)]
    assert [one.is_over for one in tries] == [False, True]


def test_a_slip_is_not_charged_to_bad_luck_as_well():
    analyses = [review.analysis for rules in GAMES for _, _, review in reviewed(rules)]
    lucks = [(analysis, luck) for analysis in analyses for luck in analysis.bad_luck]
    assert any(analysis.judgements[luck.at].cost for analysis, luck in lucks)
    for analysis, luck in lucks:
        after = analysis.prospects[luck.at + 1]
        assert luck.cost == pytest.approx(
            analysis.judgements[luck.at].chosen.value - after.value, abs=1
        )


def test_the_tutor_lets_pass_whatever_a_hint_has_offered():
    talker = with_shared_judge(Talker(dealt_too_soon("")))
    assert "Tutor" in talker.ask("o tutor on", "d")
    talker.ask("u")
    talker.session.note_hint((DRAW,))
    assert "Tutor" not in talker.ask("d")
