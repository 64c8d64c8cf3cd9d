import json

import pytest

from helpers import (
    MIDGAME,
    VERDICTS,
    make_moves,
    played,
    saved,
    solve,
)
from solviitaire.base.tasks import run_to_end
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.solvers.forward import way_forward

HARD = "sol --draw 3 --deal 2000033"  # neither a win nor a proof is within reach


def thrown_away():
    """A game that could be won from the deal, and cannot now."""
    winnable = {(row.deal, row.game.fan) for row in VERDICTS if row.row["verdict"] == "winnable"}
    return next(
        r for r in MIDGAME if r.row["verdict"] == "lost" and (r.deal, r.game.fan) in winnable
    )


def test_b_goes_back_to_the_last_winnable_position(script):
    row = thrown_away()
    lines = script(
        f"ed-{row.line} -s --seconds 60", f"{row.moves}\nc\nt\nb\nj\nc\nb\nr\nc\n999r\nj"
    )
    assert [line.split()[0] for line in (lines[0], lines[3], lines[5])] == [
        "lost",
        "winnable",
        "lost",
    ]
    assert "guess" in lines[1] or "No useful move" in lines[1]
    assert "no need to go back" in lines[4]
    assert json.loads(lines[2])["moves"] < json.loads(lines[6])["moves"] == len(row.moves.split())


def test_b_says_when_the_deal_was_never_winnable(script):
    row = next(
        row for row in VERDICTS if row.row["verdict"] == "lost" and solve(row.play(), 5) == "lost"
    )
    assert "could never be won" in script(f"ed-{row.line} -s", "d\nb", status=1)[0]


@pytest.mark.parametrize("program", ["sol --draw 3", "spider --suits 1"])
def test_a_player_who_types_each_hint_wins(ed, program):
    terminal = ed(f"ed-{program} -b --winnable")
    lines = []
    while not any("You won" in line for line in lines):
        (hint,) = [line for line in terminal.ask("t") if " - " in line]
        lines = terminal.ask(hint.split()[0])
        assert not lines[0].startswith("?")


@pytest.mark.parametrize(
    "options", ["sol --draw 3", "sol --scoring vegas", "spider --suits 4", "sol --seconds 0.00001"]
)
def test_later_deals_are_winnable_too(script, options):
    lines = script(f"ed-{options} -s --winnable", "c\nn\nc\nn\nc")
    assert [line.split()[0] for line in lines] == ["winnable"] * 3


@pytest.mark.parametrize("program", ["sol", "spider", "ed-sol", "ed-spider"])
def test_solve_prints_moves_that_win(script, program):
    game = Spider({}) if "spider" in program else Patience({})
    lines = [line.split(" ", 2) for line in script(f"{program} --solve --deal 23-25 --seconds 60")]
    assert [line[:2] for line in lines] == [[deal, "winnable"] for deal in ("23", "24", "25")]
    for deal, _, moves in lines:
        assert played(game, int(deal), moves).won
    play = played(game, 24, "d")
    (line,) = script(f"{program} --solve {saved(play)}")
    assert make_moves(play, line.split(" ", 2)[2]).won


def test_the_coach_speaks_after_each_move(script, screen):
    row = thrown_away()
    lines = script(f"ed-{row.line} -s --coach --seconds 60", f"{row.moves}\nb")
    assert lines == ["Coach: winnable", "Coach: lost", "Coach: winnable"]
    terminal = screen(f"sol {saved(row.play())} --coach --seconds 60")
    terminal.wait_for("Coach: lost")
    terminal.send("b")
    terminal.wait_for("Coach: winnable")


def test_a_key_stops_a_search_and_is_played(screen):
    terminal = screen(f"{HARD} --seconds 1000")
    terminal.send("c")
    terminal.wait_for("Searching")
    terminal.send("\r")
    assert terminal.moves == 1
    assert "Searching" not in terminal.text


def test_a_search_stops_when_its_time_is_up(screen, script):
    terminal = screen(f"{HARD} --seconds 0.1")
    terminal.send("t")
    terminal.wait_for("(a guess)")
    assert script(f"{HARD} --seconds 0.1 --solve") == ["2000033 unknown"]


def test_ctrl_c_stops_a_search_in_line_mode(ed):
    terminal = ed(f"ed-{HARD} --seconds 1000")
    terminal.write("c\n")
    terminal.wait_until(lambda: b"Searching" in terminal.output)
    terminal.interrupt()
    assert terminal.table()["moves"] == 0


def test_the_game_says_when_no_useful_move_is_left(screen):
    play = played(Patience({"redeals": 0}), 24, "d " * 24)
    for line in iter(lambda: run_to_end(way_forward(play.game, play.position)), None):
        for move in line:
            play.make(move)
    screen(f"sol {saved(play)}").wait_for("No useful move is left")
