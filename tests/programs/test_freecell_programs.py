"""FreeCell in both interfaces."""

import json
import re

import pytest

from helpers import FREECELL_WIN, FREECELL_WINS, PROGRAMS, played
from solviitaire.games.freecell import FreeCell


def test_a_script_plays_in_the_standard_notation(script):
    text = "".join(f"n {win.deal}\n{win.moves}\nj\n" for win in FREECELL_WINS)
    assert [json.loads(line)["won"] for line in script("ed-freecell -s", text)] == [True] * 9
    table = json.loads(script("ed-freecell -s --deal 1", "1a 2c\nj")[0])
    assert (table["cells"], "stock" in table) == (["6S", None, "9C", None], False)


def test_solve_writes_moves_that_win(script):
    for line in script("freecell --solve --deal 1-3"):
        deal, verdict, moves = line.split(" ", 2)
        assert re.fullmatch(r"([1-8a-d][1-8a-dh](:\d+)? ?)+", moves)
        assert (verdict, played(FreeCell({}), int(deal), moves).won) == ("winnable", True)


def test_a_cells_letter_alone_is_still_its_command(script):
    lines = script("ed-freecell -s --deal 1", "1a 2b 3c\nc\na\nb\nj")
    assert lines[0].startswith("winnable")
    assert json.loads(lines[-1])["moves"] == 3


def test_following_the_advice_wins(script):
    lines = script("ed-freecell -s --deal 5", "follow\n" * 80 + "j", status=1)
    assert json.loads(lines[-1])["won"]


def test_the_full_screen_plays_a_whole_game_by_digits_and_saves_it(screen, stats):
    terminal = screen("freecell --deal 1")
    terminal.send(":o autoplay off\r")
    play = FREECELL_WIN.play()
    for text in play.written:
        source = f"9{text[0]}" if text[0] in "abcd" else text[0]
        target = text[1].replace("h", "0")
        terminal.send(f":{text}\r" if target in "abcd" or ":" in text else source + target)
    terminal.wait_for("You won!")
    assert stats("Played", "Won", program="freecell") == ["1", "1 (100%)"]


@pytest.mark.parametrize("name", PROGRAMS)
def test_the_plain_programs_carry_none_of_its_code(built, name):
    assert not re.search("^# .*/freecell", (built / name).read_text("utf-8"), re.MULTILINE)
    assert "class FreeCell" not in (built / name).read_text("utf-8")
