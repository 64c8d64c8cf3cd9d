"""The review as it is told: its verdict, its turning points, its advice and its graph."""

import json
import re

import pytest

from helpers import LOST_GAMES, NAMED, played
from review.poor_games import (
    EACH_RULE_SET,
    dealt_too_soon,
    reviewed,
    shared_analysis,
    with_shared_judge,
)
from solviitaire.base.tasks import run_to_end
from solviitaire.commands.wording.graph import graph_of
from solviitaire.commands.wording.review import advice_line, footnote, point_mark
from solviitaire.commands.wording.review_json import analysis_fields
from solviitaire.commands.wording.verdict import NO_FAULT, verdict_text
from solviitaire.games.notation import write_moves
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.review.review import turning_points
from solviitaire.review.slips import BadLuck, Slip
from solviitaire.teacher.mask import masked
from solviitaire.teacher.prospect import POINT, Prospect
from talker import Talker


def talking_of(play):
    return with_shared_judge(Talker(play, seconds=0.01))


def lost_game(deal):
    return Talker(next(game for game in LOST_GAMES if game.deal == deal).play(), seconds=0.01)


def test_a_review_gives_a_graph_a_verdict_the_slip_and_its_advice_once():
    talker = talking_of(dealt_too_soon())
    text = talker.ask("v")
    start, end = re.search(r"went from (\d+)% to (\d+)%", text).groups()
    assert talker.ask("%").startswith(f"{end}%")
    assert talker.ask("u", "%").startswith(f"{start}%")
    assert text.startswith("100% ")
    assert re.search(r"1\. Move 1 cost \d+%\. You deal, though .* turns a card", text)
    assert "before you deal. That would have helped at move 1." in text
    assert (text.count("Turn every card"), '"' in text, talker.play.helped) == (1, False, True)


def test_each_numbered_slip_can_be_shown_and_tried_again_and_the_game_stays():
    talker = talking_of(dealt_too_soon("d d"))
    assert len(re.findall(r"\d\. Move \d cost", talker.ask("v"))) == 2
    for number, slip in enumerate(shared_analysis(talker.play).slips):
        better = write_moves(talker.play.game, talker.play.positions[slip.at], slip.better)
        shown = talker.ask(f"v {number + 1}")
        assert f"({better.split()[0]})" in shown.partition("Better:")[2]
        assert shown.endswith(f"practice move {slip.at + 1}")
        assert talker.ask(f"v {number + 1} {better}").startswith(("Yes", "Better"))
        assert talker.ask(f"v {number + 1} d").startswith("No")
    assert talker.ask("v 3") == "? there is no slip 3: v lists them"
    assert talker.ask("v all").endswith("slip 2")
    assert talker.play.written == ["d", "d"]


def test_a_deal_that_could_never_be_won_is_said_to_be_so_first_but_only_once_it_is_over():
    talker = Talker(played(Patience({"draw": 3}), 10, "d"))
    assert "never be won" not in talker.ask("v")
    assert not talker.play.proved_lost
    while not talker.ask("follow").startswith("?"):
        pass
    sentences = [line for line in talker.lines("v") if re.search("[a-z]", line)]
    assert sentences[0].startswith("This deal could never be won")
    assert "go only by the cards that you saw" in talker.ask("v")


@pytest.mark.parametrize("deal", [523, 545, 564])
def test_no_advice_is_given_that_no_slip_bears_out(deal):
    text = lost_game(deal).ask("v")
    assert "Next time" not in text
    assert "Bad luck cost" in text


def test_a_stored_accuracy_stays_as_it_is():
    talker = talking_of(dealt_too_soon())
    talker.play.accuracy = 7
    assert "Accuracy 7%" not in talker.ask("v")
    assert talker.play.accuracy == 7


def story(*falls):
    """A review whose moves each lost so many points: to a slip, or if negative, to bad luck."""
    _, _, review = reviewed("draw 1")[0]
    prospects = [Prospect((sum(map(abs, falls[at:])) + 1) * POINT) for at in range(len(falls) + 1)]
    losses = [(at, fall, Prospect(abs(fall) * POINT)) for at, fall in enumerate(falls)]
    judgement = review.analysis.judgements[0]
    analysis = review.analysis._replace(
        prospects=prospects,
        judgements=[judgement._replace(cost=max(0, fall) * POINT) for fall in falls],
        slips=[Slip(at, loss, (), (), None, "") for at, fall, loss in losses if fall > 0],
        bad_luck=[BadLuck(at, loss, "") for at, fall, loss in losses if fall <= -10],
    )
    points = sorted(turning_points(analysis), key=lambda point: point.at)
    proof = review.proof._replace(kind="")
    return review._replace(analysis=analysis, points=points, slips=analysis.slips, proof=proof)


@pytest.mark.parametrize(
    ("falls", "shown", "cause"),
    [
        ([40, 2], [0], "through one slip."),
        ([-40, 1], [0], f"through bad luck: {NO_FAULT}."),
        ([-2] * 15, [], f"through a run of unlucky cards: {NO_FAULT}."),
        ([2] * 15, [], "through small slips that add up to 30%."),
        ([30, 20, -10], [0, 1, 2], "mostly through 2 slips."),
        ([8, -50], [0, 1], "mostly through bad luck, and partly through one slip."),
        ([-30, 30], [0, 1], "through both bad luck and one slip."),
        ([6, 7, 8, 9, 10, 11], [2, 3, 4, 5], "through 6 slips."),
        (
            [-20, -21, -22, -23, 8],
            [1, 2, 3, 4],
            "mostly through bad luck, and partly through one slip.",
        ),
        ([15, 14, 13, 12, -11, -11, -11], [0, 1, 2, 3], "through both bad luck and 4 slips."),
    ],
)
def test_the_verdict_agrees_with_the_lines_under_it(falls, shown, cause):
    review = story(*falls)
    assert [point.at for point in review.points] == shown
    assert verdict_text(review).endswith(f"%, {cause}")


def test_slips_that_cost_more_than_the_whole_fall_are_set_beside_the_good_luck():
    review = story(30, 30)
    prospects = [Prospect(points * POINT) for points in (61, 51, 21)]
    review = review._replace(analysis=review.analysis._replace(prospects=prospects))
    assert verdict_text(review).endswith("61% to 21%, through 2 slips, in spite of good luck.")


def test_bad_luck_that_was_made_good_is_no_turning_point():
    review = story(-20, 10)
    start, dip, end = review.analysis.prospects
    assert len(turning_points(review.analysis._replace(prospects=[start, dip, end]))) == 2
    assert len(turning_points(review.analysis._replace(prospects=[start, dip, start]))) == 1


@pytest.mark.slow
@EACH_RULE_SET
def test_advice_names_the_moves_that_broke_its_habit(rules):
    for _, _, review in reviewed(rules):
        advice = advice_line(review)
        for number in re.findall(r"\d+", advice.partition(" at move")[2]):
            assert review.slip_at(int(number) - 1).habit.sentence in advice
        assert [point.at for point in review.points] == sorted(one.at for one in review.points)


@pytest.mark.parametrize("width", [20, 67])
def test_a_graph_falls_at_its_mark_and_ends_where_the_game_was_decided(width):
    review = story(0, 0, 0, 60, 0, 0, -30, *[0] * 30)
    graph = graph_of(review, width)
    (row,) = graph.rows(1, "0123456789ABCDEFGHIJ")
    falls = [column for column in range(1, width) if row[column] < row[column - 1]]
    assert [(column, point_mark(review, graph.marks()[column])) for column in falls] == list(
        zip(falls, "1*")
    )
    assert [graph.index_of(column) for column in (*falls, width - 1)] == [4, 7, 7]


def test_vegas_is_told_in_money_and_its_json_keeps_the_chance():
    play, _, review = reviewed("vegas")[1]
    assert re.search(r"expected balance went from -?\$\d+", verdict_text(review))
    fields = json.loads(json.dumps(analysis_fields(play, review.analysis)))
    money, chances = fields["money"], fields["chances"]
    balances = money["balances"]
    assert balances[0] + money["decisions"] + money["luck"] == pytest.approx(balances[-1])
    assert chances[0] + fields["decisions"] + fields["luck"] == pytest.approx(chances[-1])
    assert sum(slip["money"] for slip in fields["slips"]) >= -0.8 * money["decisions"]
    assert all(0 <= chance <= 1 for chance in chances)


def test_the_json_lists_bad_luck():
    talker = talking_of(NAMED["cliff"].play())
    told = re.findall(r"Bad luck cost (\d+)%\. Move (\d+)", talker.ask("v"))
    from_json = analysis_fields(talker.play, shared_analysis(talker.play))["bad_luck"][-1]
    assert told[-1] == (str(round(100 * from_json["cost"])), str(from_json["move"]))
    assert from_json["why"].startswith("Move 73 turned the 8 of diamonds, which has no place.")


def test_the_hints_of_another_try_give_the_better_line_though_it_is_not_the_teachers_plan():
    talker = talking_of(played(Spider({"suits": 1}), 91012, "d d 42 d 56 45 d 13 13 d"))
    slip = shared_analysis(talker.play).slips[-1]
    seen = masked(talker.play.game, talker.play.positions[slip.at])
    assert run_to_end(talker.session.judge.forecaster.by_advice(seen)).moves != slip.better
    talker.ask("v", f"practice move {slip.at + 1}")
    while talker.session.attempt.ruling.state == "open":
        talker.ask("i")
    assert talker.session.attempt.made == slip.better
    assert talker.session.attempt.ruling.state == "solved"


def test_the_move_that_the_solver_names_is_excused_only_if_it_was_no_slip():
    review = story(40, -20)
    for at, is_excused in [(0, False), (1, True)]:
        proof = review.proof._replace(kind="lost at move", winnable=at, lost=at + 1)
        assert ("no slip" in footnote(review._replace(proof=proof))) == is_excused
