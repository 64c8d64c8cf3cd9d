"""A game that shares nothing with the two shipped ones plays in both interfaces."""

import json
import sys

import pytest

from helpers import DATA, build_with

CHOICE = """
# @if CELLS
from solviitaire.games.cells import Cells, solve_cells

GAME, SOLVER = Cells, solve_cells
# @endif
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cells")
    additions = {
        "src/solviitaire/games/cells.py": (DATA / "cells.py").read_text(),
        "src/solviitaire/entry/main.py": CHOICE,
        "variants/cells.toml": 'name = "cells"\nflags = ["CELLS", "SCREEN"]',
        "variants/ed-cells.toml": 'name = "ed-cells"\nflags = ["CELLS", "LINE"]',
    }
    build_with(folder, additions.items())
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
    assert (table["cell a"], table["cell x"], table["tableau"][0]) == ([], ["2S"], ["AS"])
    assert "stock" not in table


def test_on_the_full_screen(screen, built):
    terminal = screen([sys.executable, built / "cells", "--scheme", "ascii"])
    assert ["a", "x", "0"] in [row.split() for row in terminal.rows]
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
