import json
import os
import random
import shutil
import signal
from pathlib import Path

import pytest

from helpers import DATA, GOOD, PATIENCE_WIN, SPIDER_WIN, altered, played, saved
from solviitaire.games.patience import Patience
from talker import Talker


def stored(state):
    return [json.loads(path.read_text()) for path in state.glob("*/games/*.json")]


def snapshot(folder):
    """Less the backups, which a running program writes in its own time."""
    files = (path for path in folder.rglob("*") if path.parent.name != "backups")
    return {path: path.read_bytes() for path in files if path.is_file()}


def win(terminal):
    terminal.ask(PATIENCE_WIN.moves)


@pytest.mark.parametrize("seed", range(8))
def test_a_kill_or_hang_up_costs_at_most_the_move_in_flight(ed, state, seed):
    chance = random.Random(seed)
    terminal = ed("ed-sol -b --deal 24")
    os.write(terminal.master, b"d" * 2000 + b"\n")
    lines = chance.randrange(20, 200)
    terminal.wait_until(lambda: terminal.output.count(b"\n") > lines or terminal.process.poll())
    if seed % 2:
        terminal.hang_up()
    else:
        terminal.process.kill()
        terminal.finish()
    reported = terminal.output.count(b"Draw: ") + terminal.output.count(b"Turn the waste")
    again = ed("ed-sol -b")
    table = again.table()
    assert table["deal"] == 24
    assert reported <= table["moves"] <= (2000 if seed % 2 else reported + 1)
    assert len(again.ask("d")) == len(stored(state)) == 1


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGHUP])
def test_the_full_screen_saves_each_move_and_a_win_at_once(screen, stats, ending):
    terminal = screen(f"sol {saved(PATIENCE_WIN.play(-2))}")
    terminal.send("30")
    terminal.process.send_signal(ending)
    terminal.finish()
    terminal = screen("sol")
    terminal.send("20")
    terminal.process.send_signal(ending)
    terminal.finish()
    assert stats("Played", "Won") == ["1", "1 (100%)"]


def test_a_game_begun_in_line_mode_carries_on_in_the_full_screen(ed, screen):
    line = ed("ed-sol --deal 24 --draw 3")
    line.ask("30 d 90")
    line.ask("2u")
    line.finish(b"q\n")
    terminal = screen("sol")
    assert "#24  draw 3" in terminal.text
    assert terminal.moves == 1
    terminal.send("rr")
    assert "Score 25" in terminal.text


def test_after_a_win_comes_a_new_deal_under_the_same_rules(ed):
    win(ed(f"ed-{PATIENCE_WIN.line}"))
    status = ed("ed-sol").ask("=")
    assert "draw 3" in status[0]
    assert "32001" not in status[0]
    assert "draw 1" in ed("ed-sol --new").ask("=")[0]


def test_what_o_sets_is_remembered_and_options_are_not(ed):
    terminal = ed("ed-spider --coach")
    for line in ("o suits 4", "o scheme words", "o level winnable"):
        terminal.ask(line)
    shown = [line.split()[:2] for line in ed("ed-spider").ask("o")]
    assert shown == [
        ["suits", "4"],
        ["level", "winnable"],
        ["scheme", "words"],
        ["tutor", "off"],
        ["coach", "off"],
        ["numbers", "on"],
        ["brief", "on"],
    ]


def test_a_new_game_destroys_no_unfinished_one(ed):
    terminal = ed("ed-sol --deal 1")
    for line in ("d", "n 2", "d d", "n 3", "n 4"):
        terminal.ask(line)
    assert [line.rsplit(",", 1)[0] for line in terminal.ask("g")] == [
        "1  deal 2, 2 moves, draw 1, standard",
        "2  deal 1, 1 move, draw 1, standard",
    ]
    terminal.ask("g 2")
    assert (ed("ed-sol").table()["deal"], terminal.table()["moves"]) == (1, 1)


def test_two_programs_on_one_game_each_keep_their_moves_and_result(ed, stats, state):
    first = ed(f"ed-{PATIENCE_WIN.line} -b")
    opening, rest = PATIENCE_WIN.moves.split(" ", 1)
    first.ask(opening)
    second = ed("ed-sol -b")
    first.ask(rest)
    assert second.ask("d")[-1] == "! another program changed this game: yours goes on separately"
    assert len(second.ask("d")) == 1
    assert sorted(len(game["moves"].split()) for game in stored(state)) == [3, 170]
    assert stats("Played", "In progress", "Won") == ["2", "1", "1 (100%)"]


@pytest.mark.parametrize("attempt", range(4))
def test_two_programs_racing_lose_nothing(ed, state, attempt):
    first = ed("ed-sol -b --deal 24")
    first.ask("d")
    second = ed("ed-sol -b")
    os.write(first.master, b"30" + b" d" * 50 + b"\nq\n")
    os.write(second.master, b"54" + b" d" * 50 + b"\nq\n")
    assert first.finish() == second.finish() == 0
    assert sorted(game["moves"] for game in stored(state)) == [
        f"d {move}" + " d" * 50 for move in ("30", "54")
    ]


def test_a_program_that_only_looks_does_not_split_the_game(ed, state):
    first = ed("ed-sol -b --deal 24")
    first.ask("d")
    ed("ed-sol").finish(b"q\n")
    assert len(first.ask("d")) == len(stored(state)) == 1


@pytest.mark.parametrize(
    "again",
    [
        ["u", "20"],
        ["u", "r"],
        ["R", PATIENCE_WIN.moves],
        ["u"],
        ["w a", "e a", "u", "w b", "r", "e b", "r"],
    ],
    ids=lambda lines: lines[0] + str(len(lines)),
)
def test_a_game_counts_once(ed, stats, again):
    terminal = ed(f"ed-{PATIENCE_WIN.line} -b")
    win(terminal)
    for line in again:
        assert not terminal.ask(line)[0].startswith("?")
    assert stats("Played", "Won", "Streak", "Longest") == ["1", "1 (100%)", "1", "1"]


def test_streaks(ed, stats):
    terminal = ed(f"ed-{PATIENCE_WIN.line} -b")
    for _ in range(2):
        win(terminal)
        terminal.ask("n")  # left without a move
        terminal.ask("n 32001")
    terminal.ask("70")
    assert stats("Played", "Won", "Streak", "Longest") == ["3", "2 (100%)", "2", "2"]
    terminal.ask("n 32001")
    win(terminal)
    assert stats("Won", "Streak", "Longest") == ["3 (75%)", "1", "2"]
    terminal.ask("g 1")
    terminal.ask(PATIENCE_WIN.moves[3:])
    assert stats("Streak", "Longest", "Fewest moves", "Best score") == ["4", "4", "170", "560"]


def test_the_vegas_balance_is_kept_by_rule_set(ed, stats):
    terminal = ed("ed-sol -b --deal 24 --scoring vegas")
    for line in ("30", "n", "d", "o draw 3", "d"):
        terminal.ask(line)
    assert stats("Played", "Balance") == ["2 | 1", "-99 | -52"]


def test_a_script_leaves_the_players_game_and_statistics_alone(ed, script, state):
    terminal = ed("ed-sol --deal 24")
    terminal.ask("d")
    terminal.ask("o scheme words")
    before = snapshot(state)
    assert json.loads(script("ed-sol -s", "j\ng 1\nd\no coach on\no draw 3")[0])["deal"] != 24
    script(f"ed-{PATIENCE_WIN.line}", PATIENCE_WIN.moves)
    assert snapshot(state) == before


def test_a_win_that_a_script_wrote_does_not_count(ed, stats, script):
    script(f"ed-{PATIENCE_WIN.line}", f"{PATIENCE_WIN.moves}\nw won")
    terminal = ed("ed-sol won")
    terminal.ask("u")
    assert stats("Played", "Won") == ["1", "0"]


def test_no_save_reads_and_writes_nothing(ed, state):
    ed("ed-sol --deal 24").ask("d")
    before = snapshot(state)
    terminal = ed("ed-sol --no-save")
    assert terminal.table()["deal"] != 24
    for line in ("d", "o coach on", "g"):
        answer = terminal.ask(line)
    assert answer == ["? the state folder is not in use"]
    assert snapshot(state) == before


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "the file is empty"),
        (altered()[:90], "cut off"),
        (altered().replace('"deal":', '"deal";'), "damaged JSON at line 4"),
        ("shopping list", "not a saved game, and no line reads as cards"),
        ("{}", 'no "format"'),
        ('{"a":' * 200_000, "nested too deeply"),
        (" " * 6_000_000, "the limit is 5 MB"),
        (altered(format=99), "format 99 needs a newer"),
        (altered(format=2), '"layout" is missing'),
        (altered(format=2, layout=["AS"]), "damaged: "),
        (altered(format=2, layout=["Talon: AS"] * 100_000), "the limit is 64 KB"),
        (altered(game="spider"), 'a game of "spider", not patience'),
        (altered(game="\x1b[2J"), r'a game of "\x1b[2J"'),
        (altered(deal="24"), '"deal" must be a whole number'),
        (altered(deal=True), '"deal" must be a whole number'),
        (altered(deal=0), '"deal" is out of range'),
        (altered(seconds=float("nan")), '"seconds" is out of range'),
        (altered(rules={"draw": 2}), "draw must be 1 or 3"),
        (altered(rules={"drew": 1}), 'no rule "drew"'),
        (altered(moves="d 12"), "illegal move 2 (12): 5C cannot go on 9H"),
        (altered(redo="33"), "move 3, 33, is not a move"),
        (altered(moves="d " * 100_001), "the limit is 100,000 moves"),
    ],
    ids=lambda text: ascii(text[:24]),
)
def test_a_bad_file_gets_one_line_and_stays_as_it_is(script, text, cause):
    Path("bad").write_text(text)
    (error,) = script("ed-sol bad", status=2)
    assert error.startswith("ed-sol: bad: ")
    assert cause in error
    talker = Talker(played(Patience({}), 7), person=False)
    assert (talker.ask("e bad"), talker.play.deal) == (error.replace("ed-sol:", "?"), 7)
    assert Path("bad").read_text() == text


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "latin-1"])
def test_a_file_that_is_not_utf_8_is_told_so(script, encoding):
    Path("game").write_bytes(altered().replace("{", '{"by": "Zoë",', 1).encode(encoding))
    assert script("ed-sol game", status=2) == ["ed-sol: game: not UTF-8 text: save it as UTF-8"]


def test_a_folder_or_pipe_is_refused_and_names_are_made_harmless(script):
    os.mkfifo("pipe")
    assert script("ed-sol -s", "e .\nw .\ne pipe\nw pipe\ne \x1b[2J\nw no/such", status=1) == [
        *["? .: is a folder"] * 2,
        *["? pipe: not a regular file"] * 2,
        r"? \x1b[2J: no such file or directory",
        "? no/such: no such file or directory",
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_file_that_an_editor_saved_again_loads(script, encoding):
    text = json.dumps(GOOD, indent="\t", sort_keys=True).replace("\n", "\r\n")
    Path("game").write_bytes(text.encode(encoding))
    assert script("ed-sol -s game", "j") == script("ed-sol -s --deal 24", "d 30\nj")


def test_a_bare_w_never_goes_to_a_file_that_was_refused(script):
    Path("notes").write_text("mine")
    assert script("ed-sol -s --deal 5", "w mine\nw notes\nw\nd\nw\nf\n", status=1)[1:] == ["mine"]
    assert Path("notes").read_text() == "mine"
    assert json.loads(Path("mine").read_text())["moves"] == "d"


def test_w_takes_names_as_people_type_them_and_follows_links(script):
    os.symlink("real", "link")
    script("ed-sol -s", 'w my game#2  # a copy\nw "quoted name"\nw ~/game\nw link\n')
    assert all(map(os.path.isfile, ["my game#2", "quoted name", "home/game", "real"]))
    assert os.path.islink("link")


@pytest.mark.parametrize("victim", ["games/*", "last.json", "options.json"])
def test_a_damaged_file_in_the_state_folder_stops_nothing(ed, stats, state, victim):
    terminal = ed("ed-sol --deal 24")
    terminal.ask("d")
    terminal.ask("o scheme ibm")
    terminal.finish(b"q\n")
    (path,) = (state / "patience").glob(victim)
    path.write_text("{")
    terminal = ed("ed-sol -b")
    assert b" ".join(terminal.output.split()).count(b"the file is cut off") == 1
    assert len(terminal.ask("d")) == 1
    assert terminal.table()["moves"] == 2
    assert stats("Played") == ["1"]
    assert victim == "last.json" or path.read_text() == "{"


@pytest.mark.parametrize(
    "env",
    [
        {"XDG_STATE_HOME": "/dev/null/state"},
        {"XDG_STATE_HOME": None, "HOME": ""},
        {"XDG_STATE_HOME": None, "HOME": "/dev/null/gone"},
    ],
)
def test_with_nowhere_to_save_there_is_one_warning(ed, screen, env):
    terminal = ed("ed-sol -b", **env)
    for line in ("d", "d", "n", "n", "o scheme words", "d"):
        terminal.ask(line)
    assert terminal.output.count(b"! cannot save games: ") == 1
    assert terminal.table()["moves"] == 1
    assert "Cannot save games" in screen("sol", **env).text


def test_a_full_disk_gets_one_warning_and_spoils_nothing(ed, command, start, state):
    ed("ed-sol --deal 24").ask("d")
    before = snapshot(state)
    terminal = start(
        ["sh", "-c", 'ulimit -f 0; exec "$@"', "sh", *command("ed-sol -b")], TERM="dumb"
    )
    terminal.wait_for("> ")
    assert [len(terminal.ask("d")) for _ in range(3)] == [2, 1, 1]
    assert snapshot(state) == before


def test_format_1_opens_whole(script, stats, ed, state):
    for game in (PATIENCE_WIN, SPIDER_WIN):
        shutil.copy(DATA / "format-1" / f"{game.game.name}.json", "old")
        opened = script(f"ed-{game.program} -s old", "j\n999r\nj")
        assert opened == script(f"ed-{game.line} -s", f"{game.moves}\n30u\nj\n30r\nj")
    shutil.copytree(DATA / "format-1" / "state", state)
    terminal = ed("ed-sol")
    assert b"Pile 1: five of clubs" in terminal.output
    assert terminal.ask("=")[0] == "Patience, deal 24, draw 3, vegas, 2 redeals"
    assert terminal.ask("r")[0] == "Redid 90: ace of diamonds to the foundation."
    assert stats("Best time", "Fewest moves") == ["3:20 | -", "170 | -"]
