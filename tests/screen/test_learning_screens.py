"""Hints and the tutor on the full screen."""

import re

import pytest

from helpers import LOST_GAMES, MIDGAME, NAMED, PATIENCE_WIN, known, played
from screen.driver import Driver
from solviitaire.base.tasks import run_to_end
from solviitaire.commands.handlers.dead_end import is_dead_end
from solviitaire.games.spider import Spider
from solviitaire.screen.layout.window import message_lines
from solviitaire.teacher.patience import PatienceTeacher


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
