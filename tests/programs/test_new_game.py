"""Games that are written as the manual says play, save and load in both interfaces."""

import json
import random
import runpy
import sys
from pathlib import Path

import pytest

from helpers import DATA, build_with, cards, played
from solviitaire.formats.layouts import read_layout
from solviitaire.formats.writing import layout_lines
from solviitaire.games.notation import write_move
from solviitaire.games.table import Position

CHOICE = """
# @if CELLS
from solviitaire.games.cells import Cells, solve_cells

GAME, SOLVER = Cells, solve_cells
# @endif
from solviitaire.solvers.search import Search


def solve_nothing(game: Game, position: object) -> Search:
    while True:
        yield


# @if YUKON
from solviitaire.games.yukon import Yukon

GAME, SOLVER = Yukon, solve_nothing
# @endif
# @if GOLF
from solviitaire.games.golf import Golf

GAME, SOLVER = Golf, solve_nothing
# @endif
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cells")
    additions = {"src/solviitaire/entry/main.py": CHOICE}
    for game in ("cells", "yukon", "golf"):
        additions[f"src/solviitaire/games/{game}.py"] = (DATA / f"{game}.py").read_text()
    programs = "cells", "ed-cells", "ed-yukon", "ed-golf"
    for name in programs:
        flags = [name.removeprefix("ed-").upper(), "LINE" if "ed-" in name else "SCREEN"]
        additions[f"variants/{name}.toml"] = f'name = "{name}"\nflags = {flags}'
    build_with(folder, additions.items(), programs)
    return folder


@pytest.mark.parametrize("scheme", ["ascii", "words"])
def test_in_line_mode(script, scheme):
    lines = script(
        f"ed-cells --deal 1 --scheme {scheme}", "1a\no\n?\nm\np\nt\nax\nw game\n10 x0\na\n"
    )
    assert lines[0] == "Cells, deal 1"
    assert not [line for line in lines if "stock" in line.lower() or "draw" in line.lower()]
    assert [line for line in lines if line.endswith(" to cell a")]
    assert lines[-1].startswith("You won! 15 moves")
    table = json.loads(script("ed-cells -s game", "j")[0])
    assert (table["cells"], table["tableau"][0]) == ([None, "2S"], ["AS"])
    assert "stock" not in table


def test_on_the_full_screen(screen, built):
    terminal = screen([sys.executable, built / "cells", "--scheme", "ascii"])
    assert ["[a]", "[x]", "[0]"] in [row.split() for row in terminal.rows]
    assert not [word for word in ("Deals", "Draws", "Return", "###") if word in terminal.text]
    terminal.send("1a")
    assert terminal.find("2S")[1] < terminal.find("AS")[1]
    terminal.send("o")
    assert "Scheme" in terminal.text
    terminal.send("\x7f\r")
    assert "no stock" in terminal.text
    terminal.send("10")
    terminal.click(terminal.find("2S"), times=2)
    assert terminal.moves == 3
    terminal.wait_for("Finish")
    terminal.click(terminal.find("Finish"))
    terminal.wait_for("You won!")


def trial_game(name):
    return runpy.run_path(str(DATA / f"{name}.py"))[name.title()]({})


def test_a_count_is_left_out_only_where_the_reader_would_infer_it():
    yukon = trial_game("yukon")
    piles = [cards("5H KS 9D 4C 9H"), (), cards("TS"), *[()] * 8]
    moves = [move for move in yukon.card_moves(Position(tuple(piles))) if move.target < 3]
    written = {write_move(yukon, Position(tuple(piles)), move): move.size for move in moves}
    assert written == {"12:4": 4, "13": 1, "13:3": 3}


def random_game(name, deal):
    game = trial_game(name)
    play, chance = played(game, deal), random.Random(deal)
    while play.index < 60 and game.legal_moves(play.position):
        play.make(chance.choice(game.legal_moves(play.position)))
    return play


@pytest.mark.parametrize("name", ["yukon", "golf"])
def test_every_move_and_every_position_reads_back(name):
    for deal in range(1, 9):
        play = random_game(name, deal)
        assert played(play.game, deal, " ".join(play.written)).moves == play.moves
        for position in play.positions[::4]:
            text = "\n".join(layout_lines(play.game, position))
            assert read_layout(type(play.game), text, {}, {}, print)[1] == position


@pytest.mark.parametrize("name", ["yukon", "golf"])
def test_it_is_saved_and_loaded_from_a_deal_and_from_its_own_layout(script, name):
    moves = " ".join(random_game(name, 5).written)
    Path("cards").write_text("\n".join(script(f"ed-{name} --layout --deal 5")))
    tables = []
    for number, start in enumerate(["--deal 5", "cards"]):
        played_out = script(f"ed-{name} -s {start}", f"{moves}\nw game{number}\nj")
        assert script(f"ed-{name} -s game{number}", "j") == played_out
        tables.append({**json.loads(played_out[0]), "deal": 5})
    assert tables[0] == tables[1]
    assert tables[0]["moves"] == len(moves.split())
