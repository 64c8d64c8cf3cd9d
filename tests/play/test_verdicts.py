"""Unknown is not lost, and every command reads the same verdicts."""

import json

import pytest

from helpers import FREECELL_WIN, MIDGAME, played
from solviitaire.base.tasks import run_to_end
from solviitaire.entry.batch import review_report
from solviitaire.games.freecell import FreeCell
from solviitaire.play.verdicts import KnownVerdicts
from solviitaire.review.analysis import analyse
from solviitaire.review.judge import Judge
from solviitaire.solvers.freecell import solve_freecell
from solviitaire.teacher.freecell import FREECELL_TEACHER
from solviitaire.teacher.prospect import CERTAIN
from talker import Talker

THROWN_AWAY = "35 74 6a 64 6h 2b 2c 28 2h 6h 2h 3d 36 3h 76"  # deal 7304
NO_TIME = 1e-9  # seconds


def freecell(deal, moves="", seconds=NO_TIME):
    return Talker(played(FreeCell({}), deal, moves), seconds=seconds)


def test_a_deal_that_the_search_cannot_settle_is_not_called_lost():
    talker = freecell(1647)
    assert talker.ask("%").startswith("unknown")
    hint = talker.ask("i")
    assert "(a guess)" in hint
    assert "cannot tell" in talker.ask(hint.split()[0], "v")
    assert talker.play.index == 1


def test_guesses_come_to_an_end_without_a_loop():
    talker = freecell(11982)
    while not talker.ask("follow").startswith("?"):
        assert talker.play.index < 200
    assert talker.play.index


def test_a_move_into_the_unknown_is_not_blamed():
    talker = freecell(657, seconds=60)
    assert talker.ask("c").startswith("winnable")
    talker.session.verdicts.seconds = NO_TIME
    assert "Tutor" not in talker.ask("o tutor on", "1a")
    review = talker.ask("v")
    assert "could be won from the deal. The search cannot tell" in review
    assert "1a" not in review
    assert talker.ask("v 1").startswith("? there is no slip")


def test_a_loss_that_one_command_has_proved_is_known_to_all():
    talker = freecell(7304, THROWN_AWAY, seconds=60)
    assert talker.ask("c").startswith("lost")
    talker.session.verdicts.seconds = 0
    assert talker.ask("%").startswith("0%")
    assert "the game is lost" in talker.ask("i")
    assert "It is lost after move 15. The search cannot tell which move" in talker.ask("v")


def test_a_win_that_the_teacher_has_found_is_known_to_all():
    talker = Talker(FREECELL_WIN.play(40), seconds=NO_TIME)
    assert talker.ask("c").startswith("unknown")
    hint = talker.ask("i")
    assert "guess" not in hint
    assert talker.ask("c").startswith("winnable")
    assert talker.ask("t").split()[0] == hint.split()[0]
    assert "it can still be won" in talker.ask("v")


def test_a_position_before_a_win_is_winnable_without_a_search():
    talker = Talker(FREECELL_WIN.play(), seconds=NO_TIME)
    assert talker.ask("999u", "c").startswith("winnable")


@pytest.mark.parametrize("unsettled", [False, True])
def test_the_analysis_blames_a_move_only_between_a_proved_win_and_a_proved_loss(unsettled):
    play = played(FreeCell({}), 7304, THROWN_AWAY)
    verdicts = KnownVerdicts(play.game, solve_freecell)
    _, lost = run_to_end(verdicts.narrow(play.positions, verdicts.seconds))
    verdicts = KnownVerdicts(play.game, solve_freecell)
    if unsettled:
        verdicts.undecided.add(verdicts.key_of(play.positions[lost]))
    analysis = run_to_end(analyse(Judge(FREECELL_TEACHER, verdicts), play, play.index))
    assert [slip.at + 1 for slip in analysis.slips] == ([] if unsettled else [lost])
    assert list(analysis.unsettled) == ([lost] if unsettled else [])
    first, *_, last = analysis.prospects
    assert (first.chance, analysis.cost, last.chance) == (CERTAIN, CERTAIN, 0)


def test_a_deal_that_was_never_winnable_is_not_called_lost_by_a_later_move():
    """Proving the last position lost takes all the time there is, and the deal gets its own."""
    play = played(FreeCell({}), 1, "1a 2b")

    def slow_to_lose(game, position):
        if position == play.positions[0]:
            yield from [None] * 9
        return None

    verdicts = KnownVerdicts(play.game, slow_to_lose, slices=10)
    verdicts.lost.add(verdicts.key_of(play.position))
    verdicts.undecided.add(verdicts.key_of(play.positions[1]))
    assert run_to_end(verdicts.narrow(play.positions, verdicts.seconds)) == (-1, 0)


def test_the_json_keeps_numbers_and_lists_the_unsettled(monkeypatch):
    monkeypatch.setattr("solviitaire.entry.batch.COUNTED_SLICES", 40)
    talker = Talker(played(FreeCell({}), 657, "1a"))
    fields = json.loads(review_report(talker.session, talker.play))
    assert (fields["chances"], fields["slips"], fields["decisions"]) == ([1, 1], [], 0)
    assert 1 in fields["unsettled"]


@pytest.mark.parametrize(
    "row", [row for row in MIDGAME if row.row["verdict"] == "lost"][:6], ids=repr
)
def test_with_no_win_in_hand_the_solvers_hint_is_the_teachers(row):
    talker = Talker(row.play(), seconds=0.05)
    for _ in range(300):
        guess, advice = talker.ask("t"), talker.ask("i")
        if advice.startswith("No advice"):
            assert guess.startswith("No useful move")
            return
        assert "(a guess" in guess
        assert guess.split()[0] == advice.split()[0]
        talker.ask(guess.split()[0])
    raise AssertionError("the hints go round for ever")
