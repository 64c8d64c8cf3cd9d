"""What is in the air while cards glide."""

import pytest
from driver import Driver

from helpers import cards, make_moves, played, run_of, staged
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.screen.layout.glides import gliding_cards
from solviitaire.screen.motion import glides_between


def frames_of(driver, key):
    """The cards in the air in each frame that follows a key."""
    driver.screen.handle(key)
    frames = []
    while driver.state.motion:
        frames.append([one.card for one in gliding_cards(driver.state, driver.state.motion)])
        driver.step()
    return frames


@pytest.mark.parametrize("game", [Patience({}), Spider({})], ids=lambda game: game.name)
def test_a_deal_shows_no_face_that_lands_face_down(game):
    driver = Driver(played(game, 24), motion=True)
    driver.press(*":n 25")
    in_the_air = [card for frame in frames_of(driver, "return") for card in frame]
    face_up = {pile[-1] for pile in game.tableau_piles(driver.play.position)}
    assert {card for card in in_the_air if card > 0} <= face_up
    assert any(card < 0 for card in in_the_air)


def test_an_undone_move_does_not_carry_the_card_that_it_turned():
    driver = Driver(played(Patience({}), 24, "30"), motion=True)
    assert {card for frame in frames_of(driver, "u") for card in frame} == set(cards("AC"))


@pytest.mark.parametrize(("start", "end"), [(3, 0), (0, 3)], ids=["undo", "redo"])
def test_glides_lead_from_the_position_left_to_the_one_reached(start, end):
    play = played(Patience({}), 24, "30 54 d")
    glides = glides_between(play, start, end)
    assert (glides[0].start, glides[-1].end) == (play.positions[start], play.positions[end])
    assert all(one.end == following.start for one, following in zip(glides, glides[1:]))


def test_an_undone_suit_comes_back_before_its_last_card_leaves():
    play = make_moves(staged(Spider({"suits": 1}), run_of("S", 13, 2), "5S AS"), "21")
    first, second = glides_between(play, 1, 0)
    assert [len(first.transfers[0].cards), len(second.transfers[0].cards)] == [13, 1]
