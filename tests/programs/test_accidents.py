"""No slip of the hand, and no failure of the disk, costs a move."""

import json
import os
import resource
import select
import stat
import time
from pathlib import Path

import pytest

from helpers import PATIENCE_WIN, saved


def paste(text):
    return f"\x1b[200~{text}\x1b[201~"


def games(state):
    return sorted((state / "patience/games").glob("*.json"))


def limit_files(terminal, size):
    resource.prlimit(terminal.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


def test_a_paste_is_text_at_the_prompt_and_ignored_elsewhere(screen):
    terminal = screen("sol --deal 24")
    assert b"\x1b[?2004h" in terminal.output
    terminal.send("3054ddd" + paste("Running late") + paste("quite " * 500))
    assert (terminal.moves, "paste was ignored" in terminal.text) == (5, True)
    terminal.send(":" + paste("d d\r"))
    assert (terminal.moves, terminal.rows[22].strip()) == (5, ":d d")
    terminal.send("\r\x7f")
    assert terminal.moves == 7


@pytest.mark.parametrize("program", ["sol", "ed-sol"])
def test_unread_input_never_reaches_the_shell(start, program):
    terminal = start(program)
    terminal.wait_for("Quit" if program == "sol" else "> ")
    terminal.emulated = False
    assert terminal.finish(b"q\n" + b"echo oops\n" * 600) == 0
    assert not select.select([terminal.slave], [], [], 0)[0]


@pytest.mark.parametrize("between", ["", "r", "quit"])
def test_a_restart_keeps_the_first_attempt_as_the_same_game(screen, stats, between):
    terminal = screen("sol --deal 24")
    terminal.send("3054R")
    assert "r redoes your moves" in terminal.text
    terminal.send("u")
    assert "Nothing to undo: r redoes your moves" in terminal.text
    if between == "quit":
        terminal.finish(b"q")
        terminal = screen("sol")
    terminal.send("r" * (between == "r") + "dg")
    terminal.wait_for("1  deal 24, 2 moves")
    terminal.send("1")
    assert (terminal.moves, "Score 20" in terminal.text) == (2, True)
    assert stats("Played", "Won") == ["1", "0"]


def test_a_new_game_says_how_to_get_back(screen, ed, script):
    terminal = screen("sol --deal 24")
    for keys in ("30n", "u"):
        terminal.send(keys)
        assert "g 1 goes back to the last game" in terminal.text
    terminal.send("g1")
    assert ("#24" in terminal.text, terminal.moves) == (True, 1)
    assert ed("ed-sol").ask("n")[-1] == "g 1 goes back to the last game."
    assert script("ed-sol -s", "d\nR\nu\n", status=1) == ["? nothing to undo: r redoes your moves"]


def test_a_files_name_needs_a_space_before_it(screen, ed, script):
    assert script("ed-sol -s", "e1\n", status=1) == ["? a file's name needs a space before it: e 1"]
    assert "w 1 writes a file" in script("ed-sol -s", "w1\n", status=1)[0]
    assert "needs a space" in ed("ed-sol").ask("work")[0]
    terminal = screen("sol")
    terminal.send(":work\r:work\r")
    assert '"work" is not a move or a command' in terminal.text
    assert not Path("1").exists() and not Path("ork").exists()


def test_an_unsaved_game_says_so_and_is_saved_once_it_can_be(screen, state):
    terminal = screen("sol --deal 24")
    for moves in (2, 4):
        limit_files(terminal, 0)
        terminal.send("dd")
        assert "Cannot save games: file too large" in terminal.text
        terminal.send("l")
        assert ("NOT SAVED" in terminal.text, "Cannot save" in terminal.text) == (True, False)
        limit_files(terminal, resource.RLIM_INFINITY)
        terminal.wait_until(lambda: "NOT SAVED" not in terminal.text)
        assert json.loads(games(state)[0].read_text())["moves"].split() == ["d"] * moves
    limit_files(terminal, 0)
    assert terminal.finish(b"dddnnq") == 1
    assert b"not saved: the latest changes to deal 24 (file too large)" in terminal.output


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:70],
        lambda data: bytes(len(data)),
        lambda data: data[:70] + bytes(99),
    ],
)
def test_a_torn_game_resumes_from_its_backup(ed, stats, state, damage):
    terminal = ed("ed-sol --deal 24")
    terminal.ask("30 54 d")
    backups = state / "patience/backups"
    terminal.wait_until(lambda: any(b"54 d" in path.read_bytes() for path in backups.glob("*.bak")))
    terminal.process.kill()
    (path,) = games(state)
    path.write_bytes(damage(path.read_bytes()))
    for again in (False, True):
        terminal = ed("ed-sol")
        assert (b"resumed from a backup, after 3 moves" in terminal.output) != again
        assert (terminal.table()["moves"], terminal.ask("g")) == (
            3,
            ["No other game is unfinished."],
        )
    assert stats("Played", "Won", "Streak") == ["1", "0", "0"]


@pytest.mark.parametrize(("text", "warnings"), [("", 0), ("\0\0\0", 0), ("{", 1)])
def test_options_are_remembered_over_a_damaged_file(ed, state, text, warnings):
    (state / "patience").mkdir(parents=True)
    (state / "patience/options.json").write_text(text)
    terminal = ed("ed-sol")
    terminal.ask("o coach on")
    assert terminal.output.count(b"! ") == warnings
    again = ed("ed-sol")
    assert (b"Coach: " in again.output, b"! " in again.output) == (True, False)


def test_what_a_killed_program_left_does_no_harm_and_is_cleared(ed, state):
    terminal = ed("ed-sol -b --deal 24")
    terminal.ask("d")
    Path(f"{games(state)[0]}.solviitaire-lock").write_text("{")
    assert len(terminal.ask("d")) == len(games(state)) == 1
    stray = state / "patience/last.json.1234abcd.tmp"
    stray.write_text("{")
    os.utime(stray, (time.time() - 4000,) * 2)
    ed("ed-sol").finish(b"q\n")
    assert not stray.exists()


def test_a_linked_state_file_stays_a_link(ed, state, tmp_path):
    terminal = ed("ed-sol --deal 24")
    terminal.ask("d")
    terminal.ask("o scheme ibm")
    terminal.finish(b"q\n")
    links = [*games(state), *(state / "patience").glob("*.json")]
    for link in links:
        link.symlink_to(link.rename(tmp_path / link.name))
    terminal = ed("ed-sol")
    for line in ("d", "o coach on", "n"):
        terminal.ask(line)
    assert [link.is_symlink() for link in links] == [True] * 3
    assert json.loads(links[0].read_text())["moves"] == "d d"


def test_an_unreadable_folder_is_not_an_empty_one(script, state):
    (state / "patience").mkdir(parents=True)
    (state / "patience/games").write_text("")
    assert script("ed-sol --stats", status=2)[0].endswith("cannot be read: not a directory")
    assert ["cannot be read" in line for line in script("ed-sol -s", "s\ng", status=1)] == [
        True
    ] * 2


def test_the_state_folder_and_its_parents_are_private(ed, tmp_path):
    terminal = ed("ed-sol", XDG_STATE_HOME=None)
    terminal.ask("d")
    terminal.finish(b"q\n")
    folders = [path for path in (tmp_path / "home").rglob("*") if path.is_dir()]
    assert [stat.S_IMODE(path.stat().st_mode) for path in folders] == [0o700] * 6


@pytest.mark.parametrize("leaving", ["n", ":o draw 1\r", "restart with --new"])
def test_a_game_with_finish_on_offer_is_won_before_it_is_left(screen, stats, leaving):
    terminal = screen(f"sol {saved(PATIENCE_WIN.play(-5))}")
    terminal.send("ur")
    if leaving.endswith("--new"):
        terminal.finish(b"q")
        terminal = screen("sol --new")
    else:
        terminal.send(leaving)
        assert "counts as won" in terminal.text
    assert terminal.moves == 0
    assert stats("Played", "Won") == ["1", "1 (100%)"]


def test_the_daily_resumes_for_a_person(screen, script, stats):
    for nth in range(3):
        terminal = screen("sol --daily")
        assert terminal.moves == 3 * nth
        terminal.finish(b"dddq")
    assert stats("Played", "Won") == ["1", "0"]
    assert json.loads(script("ed-sol -s --daily", "j")[0])["moves"] == 0
