"""Two games that differ only in unseen cards look alike, to all but the commands that peek."""

import random
import re

import pytest

from helpers import NAMED, PATIENCE_WIN, SPIDER_WIN, played, run_of, staged, with_unseen_shuffled
from screen.driver import Driver
from solviitaire.games.patience import Patience
from solviitaire.play.history import Play
from solviitaire.storage.store import GameStore
from solviitaire.teacher.mask import has_unseen, masked
from talker import Talker

FAIR_LINES = ["p", "p tops", "m", "=", "j", "/k", "i", "hint", "advice", "%", "o", "?", "s"]
FAIR_KEYS = ["m", "i", "%", "escape", "\t", "escape", "s", "escape"]


def hearts_left(order):
    return staged(Patience({}), f"{order} TH", home="KC KD 9H KS")


def stuck_at_the_deal():
    play = played(Patience({"draw": 3}), 10)
    while not play.position.passes:
        play.make(play.game.check_draw(play.position))
    return play


def last_hidden(win):
    """A won game, one move before its last unseen card shows."""
    play = win.play()
    while not has_unseen(play.game, play.position):
        play.undo(1)
    return win.play(play.index - 8)


GAMES = {
    "a finish": lambda: hearts_left("-KH -QH -JH"),
    "a hopeless deal": lambda: played(Patience({"draw": 3}), 10),
    "a dead end": stuck_at_the_deal,
    "a lost deal": lambda: played(Patience({"draw": 3}), 32004, "d"),
    "late in Patience": lambda: last_hidden(PATIENCE_WIN),
    "late in Spider": lambda: last_hidden(SPIDER_WIN),
}


def twins(name):
    """Two games at the position, with its unseen cards in different orders."""
    original = GAMES[name]()
    game, position = original.game, original.position
    chance = random.Random(0)
    other = position
    while other == position:
        other = with_unseen_shuffled(game, position, chance)
    assert masked(game, other) == masked(game, position)
    plays = [Play(game, 1), Play(game, 1)]
    plays[0].positions, plays[1].positions = [position], [other]
    return plays


@pytest.mark.parametrize("name", GAMES)
def test_the_frames_do_not_depend_on_unseen_cards(name):
    one, other = (Driver(play).settle() for play in twins(name))
    assert one.cells == other.cells
    for key in FAIR_KEYS:
        assert one.press(key).cells == other.press(key).cells, key


@pytest.mark.parametrize("name", GAMES)
def test_the_answers_do_not_depend_on_unseen_cards(name):
    one, other = map(Talker, twins(name))
    for line in FAIR_LINES:
        assert one.lines(line) == other.lines(line), line
    # Both must begin alike. What follows may differ, once a new card has shown.
    for line in ("a", "follow"):
        one, other = map(Talker, twins(name))
        one.ask(line), other.ask(line)
        assert one.play.written[:1] == other.play.written[:1]


@pytest.mark.parametrize("order", ["-KH -QH -JH", "-KH -JH -QH"])
def test_finish_does_not_tell_how_the_face_down_cards_lie(order):
    assert not Driver(hearts_left(order)).settle().state.finishable


def test_finish_shows_where_no_order_of_the_stock_could_matter():
    play = staged(Patience({}), stock=run_of("H", 13, 9), home="KC KD 8H KS")
    driver = Driver(play).settle()
    assert driver.state.finishable
    assert driver.press("a").play.won


def test_the_list_of_games_does_not_say_what_the_solver_knows(state):
    talker = Talker(Play(Patience({"draw": 3}), 32004), GameStore(Patience, str(state)))
    assert re.match("1 deal 32004, 1 move,", talker.ask("d", "n 24", "g"))


def test_the_word_hint_does_not_peek(script):
    answers = [script("ed-sol -s --deal 32004 --draw 3", line) for line in ("i", "hint", "t")]
    assert answers[0] == answers[1] != answers[2]


def test_freecell_finishes_only_when_every_card_can_simply_go_home():
    driver = Driver(NAMED["early-finish"].play()).settle()
    assert not driver.state.finishable
