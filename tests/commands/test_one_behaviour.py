"""A script and a person get one answer, and the statistics say nothing false."""

import json
import os
import time
from pathlib import Path

import pytest

from helpers import (
    FREECELL_WIN,
    PATIENCE_WIN,
    PATIENCE_WINS,
    SPIDER_WIN,
    analysis_of,
    known,
    saved,
    staged,
)
from screen.driver import Driver
from solviitaire.base.deals import LAYOUT_DEAL
from solviitaire.base.tasks import run_to_end
from solviitaire.commands.handlers.statistics import read_ledger
from solviitaire.games.patience import Patience
from solviitaire.play.history import Play
from solviitaire.play.result import Result
from solviitaire.storage.stats import gather_statistics
from solviitaire.storage.store import GameStore
from talker import Talker

LINES = ["o", "o coach", "=", "p", "m", "m all", "t", "c", "b", "g", "wins", "s", "99", "wx", "a"]


@pytest.fixture
def store(state):
    return GameStore(Patience, str(state))


@pytest.mark.parametrize("win", [PATIENCE_WIN, SPIDER_WIN, FREECELL_WIN], ids=repr)
def test_a_script_is_told_what_a_person_is(win):
    person, script = (Talker(win.play(-12), person=person) for person in (True, False))
    for line in [*LINES, "R", "n #24", "o nonsense on"]:
        assert person.ask(line) == script.ask(line), line
    assert person.play.deal == 24


def test_there_is_one_daily(monkeypatch, capsys):
    from solviitaire.entry.main import run_program

    monkeypatch.setattr(time, "time", lambda: time.mktime((2026, 12, 20, 12, 0, 0, 0, 0, -1)))
    for person in (True, False):
        talker = Talker(Play(Patience({}), 1), person=person)
        talker.ask("daily")
        assert talker.play.deal == 2026122001
    for task in ("--solve", "--grade"):
        monkeypatch.setattr("sys.argv", ["sol", task, "--daily"])
        run_program()
        assert capsys.readouterr().out.startswith("2026122001 ")


def test_no_error_is_cut_off_and_no_name_is_broken(ed, script):
    terminal = ed("ed-sol --deal 24")
    listed = [line.split()[0] for line in terminal.ask("o")]
    said = " ".join(terminal.ask("o nonsense on"))
    assert all(name in said for name in listed)
    assert script("ed-sol -s", "o nonsense on", status=1) == [" ".join(said.split())]
    name = "a long folder/" * 6 + "game.json"
    for line in (f"e {name}", f"w {name}"):
        assert any(name in printed for printed in terminal.ask(line))


def test_winnable_is_a_level_and_an_old_file_keeps_it(ed, script, state):
    assert script("ed-sol -s --level winnable", "c\no level")[0].startswith("winnable")
    options = state / "patience" / "options.json"
    options.parent.mkdir(parents=True)
    options.write_text('{"format": 1, "level": "any", "winnable": true}')
    terminal = ed("ed-sol")
    assert terminal.ask("o level")[0].split()[1] == "winnable"
    terminal.ask("o level any")
    assert ed("ed-sol").ask("o level")[0].split()[1] == "any"


def test_a_printing_terminal_is_brief_until_it_is_told_otherwise(ed):
    terminal = ed("ed-sol --deal 24")
    assert [len(terminal.ask(line)) for line in ("d", "d", "p tops")] == [1, 1, 2]
    terminal.ask("o brief")
    assert len(ed("ed-sol").ask("d")) > 10
    video = ed("ed-spider --deal 1", TERM="xterm")
    assert len(video.ask("d")) > 10
    video.ask("o brief on")
    assert len(ed("ed-spider", TERM="xterm").ask("d")) == 1


@pytest.mark.parametrize(("remembered", "cards_home"), [({}, True), ({"autoplay": False}, False)])
def test_freecell_plays_safe_cards_on_the_screen_unless_told_not_to(
    screen, script, state, remembered, cards_home
):
    options = state / "freecell" / "options.json"
    options.parent.mkdir(parents=True)
    options.write_text(json.dumps({"motion": False, **remembered}))
    terminal = screen("freecell --deal 1")
    terminal.send("6969")  # this uncovers the 2 and the ace of clubs
    terminal.send("69")
    assert (terminal.moves > 3) == cards_home
    assert json.loads(script("ed-freecell -s --deal 1", "69 69 69\nj")[0])["moves"] == 3


@pytest.fixture(scope="module")
def accuracy():
    """That of the known win."""
    return analysis_of(PATIENCE_WIN.play()).accuracy


def test_an_accuracy_belongs_to_the_moves_that_it_judged(store, accuracy):
    talker = Talker(PATIENCE_WIN.play(0), store, seconds=0.001)
    talker.ask(PATIENCE_WIN.moves, "s")
    talker.ask("999u", "r", "v", "999r")
    assert store.record(talker.session.saver.live_file).accuracy == accuracy < 100


def test_a_game_that_is_won_just_before_quitting_is_judged_later(store, accuracy):
    talker = Talker(PATIENCE_WIN.play(0), store)
    talker.ask(PATIENCE_WIN.moves)
    talker.quit()
    path = talker.session.saver.live_file
    played_at = os.stat(path).st_mtime_ns
    assert store.record(path).accuracy is None
    Driver(Play(Patience({}), 24), store=store).settle()
    assert store.record(path).accuracy == accuracy
    assert os.stat(path).st_mtime_ns == played_at


def test_a_review_does_not_make_an_earlier_win_helped(ed):
    terminal = ed(f"ed-{PATIENCE_WIN.line} --seconds 0.01")
    terminal.ask(PATIENCE_WIN.moves)
    said = [*terminal.ask("wins 1"), *terminal.ask("u"), *terminal.ask("a"), *terminal.ask("wins")]
    text = " ".join(said).lower()
    assert "helped," not in text  # as in the win's news, and in its row of the list
    assert "first record" in text and "deal 32001, 170 moves" in text


def test_a_layout_from_mid_game_counts_in_no_balance_streak_or_average(store):
    vegas = Patience({"scoring": "vegas"})
    position = staged(vegas, "KH", home="KC KD QH KS").position
    for _ in range(2):
        talker = Talker(Play(vegas, LAYOUT_DEAL, position), store)
        talker.ask("10")
    assert run_to_end(read_ledger(talker.session)).total(talker.play.snapshot) == 0
    assert not run_to_end(gather_statistics(store)).tallies
    assert "played 2, won 2" in talker.ask("s")
    assert talker.ask("wins").startswith("1 layout, 1 move")


def test_a_deal_as_cards_counts_but_sets_no_record_and_is_not_helped(store):
    win = PATIENCE_WINS[0]
    talker = Talker(Play(win.game, LAYOUT_DEAL, win.game.deal(win.deal)), store)
    talker.ask(win.moves)
    # Release 1.2 wrote such a win as helped.
    path = Path(talker.session.saver.live_file)
    path.write_text(path.read_text().replace('"no_undo"', '"helped": true, "no_undo"'))
    (tally,) = run_to_end(gather_statistics(store)).tallies.values()
    assert (tally.won, tally.streak, tally.helped, tally.best) == (1, 1, 0, None)


def test_the_game_in_hand_is_in_progress_and_one_that_is_left_is_not(store):
    talker = Talker(Play(Patience({}), 24), store)
    said = talker.ask("30", "s")
    assert "In progress 1" in said and "%" not in said and "of the last" not in said
    said = talker.ask("n 25", "s")
    assert "In progress" not in said and "Won 0 (0%)" in said and "Won 0 of the last 1" in said


def test_a_games_result_has_its_furthest_score_and_its_lowest_accuracy():
    result = Result(furthest=-12, accuracy=90).merge(Result(furthest=8, accuracy=40))
    assert (result.score, result.accuracy) == (8, 40)


def test_the_first_hint_says_that_a_win_will_set_no_record(store):
    talker = Talker(Play(Patience({}), 24), store)
    assert ["no record" in talker.ask(line) for line in ("i", "i", "n 25", "t")] == [1, 0, 0, 1]
    for size in ((80, 24), (45, 30)):
        driver = Driver(Play(Patience({}), size[0]), size, store=store)
        assert "no record" in driver.press("i").text
        assert "no record" not in driver.press(" ", "i").text


def test_by_ear_a_run_has_one_name(ed):
    terminal = ed(f"ed-spider --scheme words {saved(known('spider-midgame')[0].play())}")
    assert terminal.output.count(b"from the playable end") == 1
    for line in ("9p", "p tops", "m all", "91", "u"):
        assert "four to five of hearts" in " ".join(" ".join(terminal.ask(line)).lower().split())


def test_f_follows_the_hint_in_line_mode_too():
    one, other = Talker(Play(Patience({}), 24)), Talker(Play(Patience({}), 24))
    assert one.ask("F") == other.ask("follow")
    assert one.play.index == 1
