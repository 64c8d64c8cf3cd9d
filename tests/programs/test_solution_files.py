"""`--moves`, and the rules that a layout carries, from the command line."""

import json
from pathlib import Path

import pytest

from helpers import FREECELL_WIN, PATIENCE_WIN, SPIDER_WIN


@pytest.mark.parametrize("win", [PATIENCE_WIN, SPIDER_WIN, FREECELL_WIN], ids=repr)
def test_the_game_stands_at_its_end_and_can_be_stepped_through(script, win):
    Path("moves").write_text(f"#{win.deal}\nA. Player\n{win.moves.upper()}\n")
    Path("cards").write_text("\n".join(script(f"{win.line} --layout")))
    for start in (win.line, f"{win.program} cards"):
        lines = script(f"ed-{start} -s --moves moves", "j\nu\nj\nR\n999r\nj")
        tables = [json.loads(line) for line in lines]
        assert [table["won"] for table in tables] == [True, False, True]
        assert tables[0]["moves"] == len(win.moves.split())


def test_on_the_full_screen_it_is_saved_as_a_helped_win(screen, state):
    Path("moves").write_text(" ".join(move[:2] for move in FREECELL_WIN.moves.split()))
    terminal = screen(f"{FREECELL_WIN.line} --moves moves")
    assert terminal.finish(b"q") == 0
    (path,) = state.glob("freecell/games/*")
    summary = json.loads(path.read_text())["summary"]
    assert (summary["won"], summary["best"]["helped"]) == (True, True)


def test_it_can_be_reviewed_without_a_saved_game(script):
    Path("moves").write_text(FREECELL_WIN.moves)
    (line,) = script(f"{FREECELL_WIN.line} --moves moves --review")
    assert len(json.loads(line)["chances"]) == len(FREECELL_WIN.moves.split()) + 1


def test_moves_that_stop_short_are_played_with_a_warning(script):
    Path("moves").write_text("30 54")
    warning, table = script("ed-sol -s --deal 24 --moves moves", "j")
    assert (warning, json.loads(table)["moves"]) == ("! the moves end before the game is won", 2)


def test_a_wrong_solution_gets_status_2(script):
    Path("moves").write_text("30 54 12")
    assert script("ed-sol --deal 24 --moves moves", status=2) == [
        "ed-sol: moves: move 3 (12): 5C cannot go on 9H: it needs a red 6"
    ]
    for options in ("", "--new", "--deal 1-2 --solve"):
        assert "needs --deal N or a layout" in script(f"sol --moves moves {options}", status=2)[0]


def test_klondike_solvers_file_is_a_layout_and_its_moves(script):
    Path("posted").write_text("\n".join([*script("sol --layout --deal 24"), "3C F3 DR3 WD 65 F6"]))
    table = json.loads(script("ed-sol -s posted --moves posted", "j")[-1])
    assert (table["moves"], table["foundations"]) == (6, {"C": 1, "D": 1, "H": 0, "S": 0})


def test_only_freecell_carries_the_search_for_a_convention(built):
    for name in ("sol", "spider", "freecell"):
        assert ("published_steps" in (built / name).read_text("utf-8")) == (name == "freecell")


def test_a_layout_keeps_its_rules_unless_an_option_says_otherwise(script):
    script("ed-sol -s --deal 32004 --draw 3", "w game")
    Path("cards").write_text("\n".join(script("sol --layout game")))
    assert script("sol --solve cards") == ["layout lost"]
    assert script("sol --solve --draw 1 cards")[0].startswith("layout winnable")
    assert "draw 3" in script("ed-sol -s --deal 1", "e cards\n=")[0]


def test_typed_moves_keep_their_meaning_and_a_refusal_gives_the_way_on(script):
    (refusal,) = script("ed-freecell -s --deal 1", "6a 6b bh", status=1)
    assert refusal == "? 2C cannot go up yet: a, or autoplay, would send AC home first"
    (refusal,) = script("ed-spider -s --deal 3", "79 90", status=1)
    assert refusal.startswith("? only cards of one suit move together: ")
    bare, counted = (
        script("ed-freecell -s --deal 1", f"5a 5b 5c 5d 5h b2 8b a8 7a b7 58 {move}\nj")
        for move in ("25", "25v1")
    )
    assert [len(json.loads(table)["tableau"][4]) for (table,) in (bare, counted)] == [2, 1]


def test_looking_at_a_solution_again_adds_no_win(ed, stats):
    Path("moves").write_text(PATIENCE_WIN.moves)
    for _ in range(2):
        terminal = ed(f"ed-{PATIENCE_WIN.line} --moves moves")
        assert terminal.table()["won"]
        terminal.finish(b"q\n")
    assert stats("Played", "Streak") == ["1", "1"]
