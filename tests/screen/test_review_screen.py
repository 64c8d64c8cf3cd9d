"""The review on the full screen."""

import pytest

from helpers import LOST_GAMES, NAMED, played
from review.poor_games import dealt_too_soon, with_shared_judge
from screen.driver import Driver
from solviitaire.base.cards import card_label, count_face_down
from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import run_to_end
from solviitaire.commands.wording.review import afterword_lines
from solviitaire.games.notation import write_moves
from solviitaire.games.patience import Patience
from solviitaire.screen.draw.palette import RICH_PALETTE
from solviitaire.screen.input.router import intent_of
from solviitaire.screen.keymap import KEY_LABELS
from solviitaire.screen.layout.bars import offered_buttons
from solviitaire.screen.layout.window import box_layout
from solviitaire.screen.watcher import judge_ahead
from solviitaire.storage.store import GameStore
from solviitaire.teacher import mask


def review_of_deals(deals="d", size=(80, 24)):
    """The review of a game of Spider in which each move, a deal, was a slip."""
    return with_shared_judge(Driver(dealt_too_soon(deals), size, seconds=0.01)).press("v")


@pytest.fixture
def cliff():
    return with_shared_judge(Driver(NAMED["cliff"].play(), seconds=0.01)).press("v")


def words_in_box(driver):
    box = box_layout(driver.state)
    assert not box.more_below
    return " ".join("".join(span.text for span in row) for row in box.rows)


@pytest.mark.parametrize("size", [(80, 24), (120, 36), (45, 30)])
def test_it_opens_on_the_table_at_the_first_turning_point(size):
    driver = review_of_deals("d d", size)
    assert "Move 1 cost" in driver.text
    for text in ("Your chance went from", "You deal, though", "Better: "):
        assert text in words_in_box(driver)
    assert ("2. Move 2 cost" in driver.text) == (size != (80, 24))
    table = "".join(driver.rows[: box_layout(driver.state).y])
    for pile in driver.play.game.tableau_piles(driver.play.positions[0]):
        assert card_label(pile[-1], "♣♦♥♠") in table
    papers = {style.bg for row in driver.cells for _, style in row}
    assert {RICH_PALETTE.hinted.bg, RICH_PALETTE.mistaken_key.bg} <= papers


def test_one_key_goes_through_the_points_to_the_end_and_round_again(cliff):
    driver = cliff
    review = driver.state.mode.review
    for point in review.points:
        assert driver.state.mode.point == point
        driver.press(" ")
    assert "Accuracy" in words_in_box(driver)
    assert driver.press(" ").state.mode.point == review.points[0]


def test_bad_luck_is_shown_with_its_card_turned_up(cliff):
    driver = cliff.press("end")
    assert "Move 73 turned 8♦, which has no place" in words_in_box(driver)
    assert driver.paper(5) == RICH_PALETTE.mistaken.bg


def test_the_better_line_can_be_stepped_through_and_shows_no_unseen_card():
    driver = review_of_deals().press("b", "end")
    dealt, shown = driver.play.positions[0], driver.state.on_show().position
    assert shown.piles != dealt.piles
    assert sum(map(count_face_down, shown.piles)) == sum(map(count_face_down, dealt.piles))
    assert "You deal, though" in words_in_box(driver)
    assert driver.press("escape").state.on_show().position == dealt


def test_one_key_tries_a_slip_again_and_the_game_stays():
    driver = review_of_deals()
    game, slip = driver.play, driver.state.mode.slip
    driver.press("t").run(write_moves(game.game, game.positions[0], slip.better))
    assert "Yes: that keeps" in driver.text
    assert driver.press("return").state.mode.slip == slip
    assert driver.play.written == ["d"]


def test_a_review_steps_through_the_game_without_changing_it(cliff):
    driver = cliff.press("home")
    assert "Moves 0" in driver.rows[0]
    assert "Moves 2" in driver.press("right", "right").rows[0]
    _, y = driver.find("|")
    assert "Moves 73" in driver.click((driver.rows[y].rindex("*"), y)).rows[0]
    assert driver.press("u", "escape").play.index == 73
    assert "Review:" not in driver.text


def test_playing_on_from_a_review_keeps_the_old_line(state):
    driver = Driver(NAMED["cliff"].play(15), store=GameStore(Patience, str(state)), seconds=0.01)
    assert driver.press("v", "home", "down", "right", "right", "return").play.index == 12
    assert "15 moves" in driver.press("R", "d", "g").text


def test_a_replay_goes_at_the_chosen_speed_pauses_and_stops_at_the_end():
    driver = Driver(played(Patience({}), 24, "30 54 d"), seconds=0.01).press("v", "home")
    driver.press("p", "+")  # with no other work left, these take no step
    assert "Speed 3 of 4" in driver.text
    assert not driver.press("p").state.mode.replaying
    driver.press("p")
    while driver.state.mode.replaying:
        driver.step()
    assert "Review: move 3 of 3" in driver.text


def test_a_key_stops_a_review_that_is_showing_its_progress():
    driver = Driver(LOST_GAMES[1].play())
    driver.screen.handle("v")
    while "Reviewing move" not in driver.text:
        driver.step()
    assert "Stopped " in driver.press("H").text


def test_moves_are_judged_while_the_player_thinks_and_that_is_no_help():
    driver = Driver(dealt_too_soon("d d"), seconds=0.01).settle(judging=True)
    assert not driver.play.helped
    searched = dict(driver.session.judge.forecaster.known)
    assert driver.press("v").session.judge.forecaster.known == searched


def test_the_clock_stops_during_a_review():
    driver = review_of_deals()
    driver.screen.hold_clock()
    assert driver.play.clock.since is None
    assert driver.press("escape").play.clock.since is not None


@pytest.mark.parametrize("size", [(80, 24), (120, 36), (45, 30)])
def test_the_bar_offers_only_what_a_review_takes(size):
    driver = Driver(played(Patience({}), 24, "30"), size, seconds=0.01)
    undo = driver.find("Undo")
    driver.press("v", "home")
    assert "Menu" in driver.text
    assert not any(word in driver.text for word in ("Undo", "Redo", "Hint"))
    assert driver.click(undo).play.index == 1
    for spot in offered_buttons(driver.state):
        key = KEY_LABELS[spot.command].replace("Tab", "\t")
        assert not isinstance(intent_of(driver.state, key, 0).action, Refusal), key
    assert "Undo" in driver.press("escape").text


def test_an_accuracy_is_set_beside_the_hints_only_if_it_is_lower(cliff):
    review = cliff.state.mode.review
    for accuracy, text in (
        (99, "Accuracy 99%, where the hints' moves would score 100%."),
        (100, "Accuracy 100%."),
    ):
        analysis = review.analysis._replace(accuracy=accuracy)
        assert text in afterword_lines(review._replace(analysis=analysis))


def test_judging_ahead_masks_a_position_only_to_judge_from_it(monkeypatch):
    driver = Driver(played(Patience({}), 24, "d"), seconds=0.01).settle(judging=True)
    masked_piles, real = [], mask.masked_pile
    monkeypatch.setattr(mask, "masked_pile", lambda pile: masked_piles.append(pile) or real(pile))
    run_to_end(judge_ahead(driver.session))
    # Before the draw and after it for the analysis, and once more for the chance.
    assert len(masked_piles) == 3 * len(Patience.places)
