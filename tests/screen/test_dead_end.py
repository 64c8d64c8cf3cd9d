"""What a dead end offers, and what a win says of its help."""

import pytest

from helpers import NAMED, PATIENCE_WIN, played
from screen.driver import Driver
from solviitaire.games.freecell import FreeCell
from solviitaire.games.patience import Patience
from talker import Talker


def stuck_in(deal):
    """A game of draw 3 that the hints have played to a dead end."""
    driver = Driver(played(Patience({"draw": 3}), deal))
    while not driver.state.stuck:
        driver.press("i")
        driver.press(" " if driver.state.hint else "d")
    return driver


def test_a_dead_ends_box_leads_back_to_a_winnable_position_as_a_peek():
    driver = Driver(NAMED["cliff"].play()).settle()
    end = driver.play.index
    assert "b peeks" in driver.text and not driver.play.helped
    driver.click(driver.find("b Go back"))
    assert driver.play.helped and driver.play.index < end
    assert "winnable - " in driver.press("c").text


def test_the_box_of_a_deal_that_is_found_unwinnable_offers_a_new_one_and_no_way_back():
    driver = stuck_in(32004)
    winnable_deal = Driver(NAMED["cliff"].play()).settle()
    assert driver.rows[-4:] == winnable_deal.rows[-4:]  # so the box gives nothing away
    driver.press("b")
    assert "could never be won" in driver.text and "Go back" not in driver.text
    assert driver.click(driver.find("n New")).play.deal != 32004


def test_a_box_that_was_closed_stays_closed_while_the_dead_end_lasts():
    driver = Driver(NAMED["cliff"].play()).settle()
    assert "No useful move" in driver.text
    assert "No useful move" not in driver.press("escape", "d").text


@pytest.mark.parametrize("line", ["c", "t", "i"])
def test_nothing_points_to_b_in_a_deal_that_could_never_be_won(line):
    talker = Talker(played(FreeCell({}), 781948, "1a"), seconds=60)
    said = talker.ask(line)
    assert "could never be won" in said and " b " not in said


def test_c_points_to_b_where_it_works():
    talker = Talker(NAMED["cliff"].play())
    assert "b looks for the way back" in talker.ask("c")
    assert talker.ask("b").startswith("Undid")


@pytest.mark.parametrize(
    ("keys", "said"),
    [("", ""), ("i ", "1 hint"), ("i i ", "2 hints"), ("c", "the solver"), ("i u", "")],
)
def test_a_win_says_how_it_was_helped(keys, said):
    driver = Driver(PATIENCE_WIN.play(-4)).press(*keys).press("a", "escape")
    assert driver.play.won
    lines = [row.strip(" │") for row in driver.rows if "With" in row]
    assert [line.partition("With ")[2].split("  ")[0] for line in lines] == ([said] if said else [])
