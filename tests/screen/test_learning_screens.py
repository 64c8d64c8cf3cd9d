"""Hints, the tutor and the review on the full screen."""

import re

import pytest

from helpers import LOST_GAMES, MIDGAME, NAMED, PATIENCE_WIN, known, played
from screen.driver import Driver
from solviitaire.base.cards import count_face_down
from solviitaire.base.tasks import run_to_end
from solviitaire.commands.handlers.dead_end import is_dead_end
from solviitaire.games.notation import write_move
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.screen.draw.palette import RICH_PALETTE
from solviitaire.screen.layout.window import message_lines
from solviitaire.teacher.patience import PatienceTeacher


@pytest.fixture
def reviewing():
    """The review of a game of Spider whose first move, a deal, was a slip."""
    return Driver(played(Spider({}), 5, "d"), seconds=0.01).press("v")


def test_the_summary_has_a_graph_the_account_and_the_slip(reviewing):
    for text in ("100%", "██", "Your chance of winning", "1  Move 1, deal", "You deal, though"):
        assert text in reviewing.text


def test_a_slip_shows_both_moves_on_the_table_as_it_was(reviewing):
    reviewing.click(reviewing.find("Move 1, deal"))
    assert "Moves 0" in reviewing.rows[0]
    papers = {style.bg for row in reviewing.cells for _, style in row}
    assert {RICH_PALETTE.hinted.bg, RICH_PALETTE.mistaken_key.bg} <= papers


def test_the_better_line_can_be_stepped_through_and_shows_no_unseen_card(reviewing):
    reviewing.press("1", "b", "end")
    assert "That is the whole line" in reviewing.text
    dealt, shown = reviewing.play.positions[0], reviewing.state.on_show().position
    assert shown.piles != dealt.piles
    assert sum(map(count_face_down, shown.piles)) == sum(map(count_face_down, dealt.piles))


def test_trying_again_judges_the_move_and_changes_the_game_only_if_asked(reviewing):
    slip, game = reviewing.state.mode.slip, reviewing.play.game
    better = write_move(game, reviewing.play.positions[0], slip.better.moves[0])
    assert "That is what you played" in reviewing.press("1", "t", "d").text
    assert "Yes: " in reviewing.press("t", *better).text
    assert reviewing.play.written == ["d"]
    assert reviewing.press("p").play.written == [better]


def test_a_replay_goes_at_the_chosen_speed_pauses_and_stops_at_the_end():
    driver = Driver(played(Patience({}), 24, "30 54 d"), seconds=0.01).press("v", "p", "+")
    assert "Speed 3 of 4" in driver.text
    driver.press("p")
    assert driver.screen.wait() is None or not driver.screen.replay
    driver.press("p")
    while driver.screen.replay:
        driver.screen.replay_due = 0
        driver.step()
    assert "Review: 3 of 3" in driver.text


def test_a_key_stops_a_review_that_is_showing_its_progress():
    driver = Driver(LOST_GAMES[1].play())
    driver.screen.handle("v")
    while "Reviewing move" not in driver.text:
        driver.step()
    assert "Stopped " in driver.press("H").text


@pytest.mark.parametrize("by_mouse", [False, True])
def test_follow_plays_the_plan_on_show_and_one_undo_takes_it_back(by_mouse):
    driver = Driver(NAMED["detour"].play()).press("i")
    before, plan = driver.play.index, driver.state.advice.moves
    assert "4♦ onto 5♠, 3♠ onto 4♦" in driver.text
    if by_mouse:
        driver.click(driver.find("Follow"))
    else:
        driver.press("F")
    assert tuple(driver.play.moves[before:]) == plan
    assert driver.press("u").play.index == before


def test_the_tutor_speaks_before_a_new_card_shows():
    driver = Driver(played(Spider({}), 5), tutor=True).press("d")
    assert ("You deal, though" in driver.text, driver.play.index) == (True, 0)
    assert "Tutor" not in driver.press("escape").text
    assert (driver.play.index, driver.play.helped) == (0, True)
    assert driver.press("d").play.index == 1


def test_the_tutor_can_be_overruled_by_a_key_or_a_click():
    driver = Driver(played(Spider({}), 5), tutor=True).press("d", " ")
    assert driver.play.index == 1
    driver.press("u", "d")
    assert driver.click(driver.find("Play it anyway")).play.index == 1


@pytest.mark.parametrize(
    "game", [game for game in LOST_GAMES if game.row["player"] == "advice"], ids=repr
)
def test_a_game_that_the_advice_has_given_up_gets_the_dead_end_box(game):
    driver = Driver(game.play(), seconds=0.01).settle()
    assert "No useful move is left" in driver.text or driver.press("t").state.hint


def test_b_goes_back_to_the_move_that_the_review_names():
    driver = Driver(next(game for game in MIDGAME if game.deal == 32021).play(), seconds=60)
    driver.press("b")
    named = re.search(r"Move (\d+) lost it", " ".join(driver.text.split()))[1]
    driver.run("999r").press("v")
    assert driver.state.mode.review.proof.lost == int(named)


@pytest.mark.parametrize("size", [(80, 24), (45, 30), (40, 15)])
def test_a_long_plan_is_never_cut_off_without_saying_so(size):
    driver = Driver(known("spider-midgame")[1].play(), size).press("i")
    assert len(driver.state.advice.actions) > 1
    assert message_lines(driver.state, driver.state.message.text)[-1].endswith(".")


def test_there_is_no_dead_end_while_the_solver_sees_a_win():
    def no_plans(game, seen):
        yield
        return []

    driver = Driver(PATIENCE_WIN.play(-8))
    driver.session.teacher = PatienceTeacher()
    driver.session.teacher.plan = no_plans
    assert not run_to_end(is_dead_end(driver.session))


def test_a_try_stops_at_the_first_new_card(reviewing):
    assert "The try ends at the first new card" in reviewing.press("1", "t", "d", "d").text


def test_the_clock_stops_during_a_review(reviewing):
    reviewing.screen.hold_clock()
    assert reviewing.play.clock.since is None
    assert reviewing.press("escape").play.clock.since is not None
