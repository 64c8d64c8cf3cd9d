"""Layouts, from the command line to the state folder."""

import json
import random
import re
import shutil
from pathlib import Path

import pytest

from helpers import DATA, FREECELL_WIN, PATIENCE_WIN, SPIDER_WIN, with_unseen_shuffled
from solviitaire.formats.writing import layout_lines
from solviitaire.games.patience import Patience


def write_layout(script, line, name="cards"):
    Path(name).write_text("\n".join(script(f"{line} --layout")))


@pytest.mark.parametrize("win", [PATIENCE_WIN, SPIDER_WIN, FREECELL_WIN], ids=repr)
def test_a_deal_prints_as_cards_that_play_solve_and_review_as_it_does(script, win):
    write_layout(script, win.line)
    program = win.line.replace(f"--deal {win.deal}", "cards")
    assert script(f"{program} --layout") == Path("cards").read_text().splitlines()
    table = json.loads(script(f"ed-{program} -s", f"{win.moves}\nj")[0])
    assert (table["won"], table["deal"]) == (True, None)
    assert script(f"{program} --solve")[0].startswith("layout winnable ")
    assert json.loads(script(f"{program} --review")[0])["accuracy"] == 100


def test_a_layout_is_graded_as_its_deal_is(script):
    write_layout(script, "sol --deal 24")
    (by_number,) = script("sol --grade --draw 3 --deal 24")
    assert script("sol --grade --draw 3 cards") == [by_number.replace("24", "layout")]


def test_a_wrong_layout_gets_status_2_and_e_leaves_the_game_alone(script):
    write_layout(script, "spider --deal 1")
    assert script("sol --solve cards", status=2) == ["sol: cards: 104 cards, where Patience has 52"]
    error, table = script("ed-sol -s --deal 7", "e cards\nj", status=1)
    assert (error, json.loads(table)["deal"]) == ("? cards: 104 cards, where Patience has 52", 7)


def test_it_resumes_without_its_file_and_sets_no_record(script, stats, ed, state):
    write_layout(script, PATIENCE_WIN.line)
    first, rest = PATIENCE_WIN.moves.split(None, 1)
    ed("ed-sol -b --draw 3 cards").finish(b"q\n")
    Path("cards").unlink()
    ed("ed-sol -b").ask(first)
    assert "A layout sets no record." in ed("ed-sol -b").ask(rest)
    assert stats("Played", "Won", "Helped wins", "Best time") == ["1", "1 (100%)", "0", None]
    (path,) = state.glob("*/games/*")
    assert json.loads(path.read_text())["format"] == 2


def test_the_teacher_cannot_tell_layouts_apart_by_their_unseen_cards(script):
    game, answers = Patience({}), []
    for seed in (1, 2):
        position = with_unseen_shuffled(game, game.deal(24), random.Random(seed))
        Path("cards").write_text("\n".join(layout_lines(game, position)))
        answers.append(script("ed-sol -s cards", "i\n%"))
    assert answers[0] == answers[1]


def test_format_2_opens_whole(script, ed, state):
    for win in (PATIENCE_WIN, SPIDER_WIN, FREECELL_WIN):
        path = shutil.copy(DATA / "format-2" / f"{win.game.name}.json", "old")
        opened = script(f"ed-{win.program} -s {path}", "j\n999r\nj")
        by_number = script(f"ed-{win.line} -s", f"{win.moves}\n30u\nj\n30r\nj")
        assert opened == [re.sub(r'"deal": \d+', '"deal": null', line) for line in by_number]
    shutil.copytree(DATA / "format-2" / "state", state)
    terminal = ed("ed-sol -b")
    assert terminal.ask("=")[0] == "Patience, layout, draw 3, standard"
    assert terminal.ask("r")[0] == "Redid d: draw."
