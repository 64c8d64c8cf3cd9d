"""Whatever is saved can be loaded, and nothing is destroyed by the way."""

import functools
import json
import os
import random
import shutil
from pathlib import Path

import pytest

from helpers import (
    DATA,
    FREECELL_WIN,
    PATIENCE_WIN,
    SPIDER_WIN,
    altered,
    played,
    saved,
)
from screen.driver import Driver
from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import run_to_end
from solviitaire.commands.handlers.dead_end import is_dead_end
from solviitaire.games.notation import write_move
from solviitaire.games.patience import FOUNDATION, Patience
from solviitaire.games.table import DRAW, Move
from solviitaire.play.history import Play
from solviitaire.screen.terminal.interface import Mouse
from solviitaire.storage.replay import load_game, replay_record
from solviitaire.storage.store import GameStore
from storage.winning import win_from_the_deal
from talker import Talker

WINS = (PATIENCE_WIN, SPIDER_WIN, FREECELL_WIN)
KEYS = [*"0123456789" * 3, *"uuurrdaR JHL", "return", "escape", "up", "left", "right"]
LINES = ["u", "u", "3u", "200u", "r", "999r", "R", "a", "d", "g 1", "g 1.2", "05", "051", "99"]


@functools.cache
def moves_to_a_dead_end(win):
    """Random moves, and the index that is then known to be lost, if any."""
    play, chance = win.play(0), random.Random(1)
    talker = Talker(play)
    for _ in range(400):
        moves = play.game.legal_moves(play.position)
        if not moves or (play.index % 10 == 9 and run_to_end(is_dead_end(talker.session))):
            break
        play.make(DRAW if DRAW in moves and chance.random() < 0.7 else chance.choice(moves))
    return " ".join(play.written), play.lost_at


def ending(win, stage):
    """A game that is nearly won, won, or stuck after moves that put nothing home."""
    if stage != "dead":
        return win.play(-3 if stage == "nearly won" else None)
    moves, lost_at = moves_to_a_dead_end(win)
    play = played(win.game, win.deal, moves)
    play.lost_at = lost_at
    return play


def random_event(driver, chance):
    if chance.random() < 0.8:
        driver.screen.handle(chance.choice(KEYS))
    else:
        spot = driver.spot(chance.randrange(len(driver.play.game.places)))
        driver.screen.handle(Mouse("press", *spot))
        driver.screen.handle(Mouse("release", *spot))
    while driver.screen.runner:
        driver.step()


def random_line(talker, chance):
    play = talker.play
    moves = play.game.card_moves(play.position)  # in a won game too, as a careless caller would
    if moves and chance.random() < 0.5:
        talker.ask(write_move(play.game, play.position, chance.choice(moves)))
    else:
        talker.ask(chance.choice(LINES))


@pytest.mark.parametrize("interface", ["screen", "line"])
@pytest.mark.parametrize("stage", ["nearly won", "won", "dead"])
@pytest.mark.parametrize("win", WINS, ids=repr)
def test_after_any_event_the_record_loads_and_every_win_replays(state, win, stage, interface):
    game_class, chance = type(win.game), random.Random(stage)
    store = GameStore(game_class, str(state))
    play = ending(win, stage)
    front = Driver(play, store=store) if interface == "screen" else Talker(play, store)
    front.session.changed()
    wins, loaded = set(), {}
    for _ in range(60):
        (random_event if interface == "screen" else random_line)(front, chance)
        if front.play.won:
            wins.add(tuple(front.play.written))
        lines = {}
        for path in store.paths():
            data = Path(path).read_bytes()
            if data not in loaded:
                loaded[data] = load_game(game_class, path)
            lines[path] = loaded[data]
        assert lines[front.session.saver.live_file].position == front.play.position
        assert wins <= {tuple(line.written) for line in lines.values()}


def test_the_gate_lets_in_no_move_that_would_not_load():
    play = PATIENCE_WIN.play()
    for move in (Move(FOUNDATION, 4, 1), DRAW):
        with pytest.raises(Refusal):
            play.make(move)
    fresh = played(Patience({}), 24)
    with pytest.raises(Refusal):
        fresh.make(Move(0, 1, 1))
    assert (play.won, fresh.moves, fresh.started) == (True, [], None)


def test_no_king_leaves_its_foundation_under_the_win_box(screen, state):
    terminal = screen(f"sol {saved(PATIENCE_WIN.play(-1))}")
    terminal.send(PATIENCE_WIN.moves.split()[-1])
    terminal.send("\x7f051")
    assert terminal.finish(b"q") == 0
    (path,) = state.glob("patience/games/*")
    assert load_game(Patience, str(path)).won


def test_a_game_that_was_saved_past_its_win_opens_as_won(ed, script, state):
    games = state / "patience" / "games"
    games.mkdir(parents=True)
    path = shutil.copy(DATA / "format-1" / "past-the-win.json", games / "24-1.json")
    table = json.loads(script(f"ed-sol -s {path}", "j")[0])
    assert (table["won"], table["moves"], table["score"]) == (True, 162, 420)
    terminal = ed("ed-sol")
    assert terminal.ask("g") == ["No other game is unfinished."]
    assert "162 moves" in terminal.ask("wins")[0]
    terminal.ask(f"e {path}")
    terminal.ask("u")
    assert "another program" not in " ".join(terminal.ask("r"))
    assert ["Won", "1", "(100%)"] in [line.split() for line in script("sol --stats")]


@pytest.fixture
def store(state):
    return GameStore(Patience, str(state))


@pytest.mark.parametrize("redone", [True, False])
def test_a_win_that_is_undone_is_another_attempt_if_played_again_but_not_if_redone(store, redone):
    talker = Talker(PATIENCE_WIN.play(0), store, seconds=0.001)
    win_from_the_deal(talker)
    talker.ask("u", "r" if redone else talker.play.written[-1])
    assert talker.lines("wins")[0].endswith("2 attempts") != redone
    assert "Played 1 Won 1 " in talker.ask("s")


def test_a_won_line_is_kept_when_it_is_undone_and_left(store):
    talker = Talker(PATIENCE_WIN.play(0), store, seconds=0.001)
    talker.ask(PATIENCE_WIN.moves, "200u", "d", "wins 1")
    assert talker.play.moves == PATIENCE_WIN.play().moves and talker.play.won
    talker.quit()
    backups = [store.record(str(path)) for path in Path(store.backups.folder).iterdir()]
    assert [replay_record(record).won for record in backups].count(True) == 1


@pytest.mark.parametrize("line", ["w other", "w other\nw other", "w other\nwq", "wq other\nw"])
@pytest.mark.parametrize(
    "text",
    ["my notes", altered(), altered(deal=25, moves="d")],
    ids=["notes", "other moves", "other deal"],
)
def test_w_replaces_no_other_file_however_often_it_is_typed(script, line, text):
    Path("other").write_text(text)
    lines = script("ed-sol -s --deal 24", f"30\n{line}\n", status=1)
    assert "w! FILE" in lines[0]
    assert Path("other").read_text() == text


@pytest.mark.parametrize("line", ["w! other", "w!other", "wq! other", "write! other # again"])
def test_w_with_a_bang_replaces_anything(script, line):
    Path("other").write_text("my notes")
    script("ed-sol -s --deal 24", f"30\n{line}\n")
    assert load_game(Patience, "other").written == ["30"]


def test_w_replaces_its_own_files_and_a_game_that_it_contains(script):
    for _ in range(2):
        script("ed-sol -s --deal 24", "30 d\nw a\n")
    script("ed-sol -s --deal 24", "30 d d\nw a\nw b\nR\n65\nw a\n")
    script("ed-sol -s b", "R\nd\nw\n")
    assert [load_game(Patience, name).written for name in "ab"] == [["65"], ["d"]]


def test_w_does_not_replace_the_only_copy_of_a_win_even_in_its_own_file(store):
    for folder, replaced in ((None, False), (store, True)):
        talker = Talker(PATIENCE_WIN.play(0), folder)
        talker.ask(PATIENCE_WIN.moves, "w! won", "200u", "d", "w")
        assert load_game(Patience, "won").won != replaced


def test_judging_a_win_from_elsewhere_does_not_make_it_count(store):
    talker = Talker(Play(Patience({}), 1), store)
    talker.ask(f"e {saved(PATIENCE_WIN.play())}", "200u", "d", "s")
    assert [store.record(path).best for path in store.paths()] == [None, None]


def test_a_warning_from_one_way_of_leaving_lets_no_other_through(nowhere, store):
    talker = Talker(Play(Patience({}), 24), store)
    talker.ask("30", "n", "o draw 3", "n 5")
    assert talker.play.deal == 24


def test_a_scripts_win_does_not_replace_the_same_win_of_a_person(script, store):
    talker = Talker(PATIENCE_WIN.play(0), store)
    talker.ask(PATIENCE_WIN.moves)
    path = talker.session.saver.live_file
    script(f"ed-{PATIENCE_WIN.line} -s", f"{PATIENCE_WIN.moves}\nw {path}", status=1)
    assert not store.record(path).best.helped


@pytest.mark.parametrize("line", ["w !cat", "w! !cat", "wq !cat", "w ! cat"])
def test_w_runs_no_program_and_makes_no_file_of_its_name(script, line):
    before = os.listdir()
    assert "runs no programs" in script("ed-sol -s", line, status=1)[0]
    assert os.listdir() == before


@pytest.fixture
def nowhere(state):
    """A state folder that even root cannot write in."""
    state.parent.mkdir()
    state.write_text("")


@pytest.mark.parametrize("way_out", [b"q\n", b"Q\n", b"q!\n", b"\x04"])
def test_the_first_q_is_held_back_in_line_mode(ed, nowhere, way_out):
    terminal = ed("ed-sol --deal 24")
    terminal.ask("30")
    assert "w FILE" in terminal.ask("q")[0]
    terminal.ask("d")
    assert "w FILE" in terminal.ask("q")[0]
    assert terminal.finish(way_out) == 1
    assert b"not saved: the latest changes to deal 24" in terminal.output


@pytest.mark.parametrize(("keys", "status"), [("q", 1), ("Q", 1), (":w copy\rq", 0)])
def test_the_first_q_is_held_back_on_the_full_screen(screen, nowhere, keys, status):
    terminal = screen("sol --deal 24", motion=True)
    terminal.send("30")
    terminal.send("q")
    terminal.wait_for("q again leaves")
    assert terminal.finish(keys.encode()) == status


@pytest.mark.parametrize(("keys", "status"), [("\x03", 130), ("q", 1), (":w copy\rq", 0)])
def test_the_first_ctrl_c_is_held_back_on_the_full_screen(screen, nowhere, keys, status):
    terminal = screen("sol --deal 24", motion=True)
    terminal.send("30")
    terminal.write("\x03")
    terminal.wait_for("w FILE saves a copy; q again leaves")
    assert terminal.finish(keys.encode()) == status


def test_a_game_that_w_has_written_is_saved(ed, nowhere):
    terminal = ed("ed-sol --deal 24")
    terminal.ask("30")
    assert terminal.finish(b"wq game\n") == 0
    assert b"not saved" not in terminal.output


@pytest.mark.parametrize("line", ["n", "n 5", "e game.json", "daily", "o draw 3", "o level easy"])
def test_an_unsaved_game_is_left_only_at_the_second_time_of_asking(nowhere, store, line):
    saved(played(Patience({}), 7, "d"))
    talker = Talker(Play(Patience({}), 24), store)
    talker.session.ready_deals["draw 1, standard", "easy"] = 9
    assert "not saved" in talker.ask("30", line)
    assert talker.play.deal == 24
    assert "g 1" not in talker.ask(line)
    assert talker.play.index < 2 and talker.play.written != ["30"]


def test_no_save_asks_nothing(ed, nowhere):
    terminal = ed("ed-sol --deal 24 --no-save")
    terminal.ask("30")
    assert terminal.finish(b"q\n") == 0


@pytest.mark.parametrize("line", ["s reset", "s restore", "o coach on"])
def test_nothing_that_was_not_written_reports_success(nowhere, store, line):
    answer = Talker(Play(Patience({}), 24), store).ask(line, line)
    assert "cannot be written" in answer and "afresh" not in answer and "counts" not in answer


def stock(store, count, **fields):
    """Games of deals 1 and up, the last played last."""
    store.prepare()
    for deal in range(1, count + 1):
        path = store.path_for(deal, deal)
        Path(path).write_text(altered(deal=deal, moves="d", started=deal, **fields))
        os.utime(path, (deal, deal))


def test_the_lists_page_and_any_number_opens_its_game(store):
    stock(store, 20)
    talker = Talker(Play(Patience({}), 99), store)
    pages = [talker.lines(line) for line in ("g", "g page 2", "g page 3")]
    rows = [line.split()[:3] for page in pages for line in page if line[0].isdigit()]
    assert rows == [[str(number), "deal", f"{21 - number},"] for number in range(1, 21)]
    assert [page[-1] for page in pages[:2]] == ["g page 2 lists more.", "g page 3 lists more."]
    assert talker.ask("g page 4").startswith("? ") and talker.ask("g 21").startswith("? ")
    talker.ask("g 20")
    assert talker.play.deal == 1


def test_the_51st_win_can_be_reached(store):
    best = {"seconds": 1, "moves": 99, "score": 1}
    stock(store, 51, summary={"won": True, "score": 1, "best": best})
    talker = Talker(Play(Patience({}), 99), store)
    assert talker.lines("wins")[-1] == "wins page 2 lists more."
    assert talker.ask("wins page 2").startswith("51 deal 1,")
    talker.ask("wins 51")
    assert talker.play.deal == 1


def test_restarts_of_one_deal_are_one_row_with_each_attempt_in_reach(store):
    stock(store, 2)
    talker = Talker(Play(Patience({}), 24), store)
    for draws in range(1, 12):
        talker.ask("R", "d " * draws)
    listed = talker.lines("g")
    assert "deal 24" in listed[0] and listed[0].endswith("10 attempts") and "deal 1," in listed[2]
    assert len(talker.lines("g 1 all")) == 10
    talker.ask("g 1.10")
    assert talker.play.written == ["d"]


def test_the_screen_pages_and_opens_attempts_by_mouse(store):
    stock(store, 10)
    driver = Driver(Play(Patience({}), 24), store=store)
    driver.press("d", "R", "d", "d", "R", "d", "g")
    driver.click(driver.find("Older"))
    driver.click(driver.find("Newer"))
    driver.click(driver.find("2 attempts"))
    driver.click(driver.find("1.1"))
    assert driver.play.written == ["d", "d"]
