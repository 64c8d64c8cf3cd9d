import json
from pathlib import Path

import pytest

from helpers import known, played, saved
from solviitaire.games.spider import Spider


def test_a_french_keyboard_needs_no_shift(screen, ed):
    terminal = screen("sol --deal 24")
    terminal.send("\"à('")
    assert terminal.moves == 2
    assert ed("ed-sol -b --deal 24").ask('"à') == ["AC to the foundation; 9S turns up"]


@pytest.mark.parametrize("key", ["z", "\x01", "\x1b[15~"])
def test_a_key_with_no_meaning_says_so(screen, key):
    terminal = screen("sol")
    terminal.send(key)
    assert "That key does nothing here" in terminal.text


def test_the_paging_keys_work_in_a_panel(screen):
    terminal = screen("sol")
    terminal.send("?")
    first = terminal.text
    for down, up in [("\x1b[6~", "\x1b[5~"), ("\x1b[4~", "\x1b[1~"), ("\x1bOF", "\x1b[H")]:
        terminal.send(down)
        assert ("▲ more" in terminal.text, "▼ more" in terminal.text) == (True, down == "\x1b[6~")
        terminal.send(up)
        assert terminal.text == first


def test_a_deal_may_be_written_as_the_status_line_writes_it(script, ed):
    assert json.loads(script("ed-sol -s --deal #24", "j")[0])["deal"] == 24
    assert "deal 7," in ed("ed-sol").ask("n #7")[0]


@pytest.mark.parametrize("name", ["партия", "ゲーム"])
def test_only_what_the_terminal_cannot_print_is_escaped(screen, name):
    terminal = screen("sol")
    terminal.send(f":w {name}\r")
    assert f"Wrote {name}" in terminal.text
    assert Path(name).exists()
    terminal.send("\x7f")
    assert not terminal.rows[22].strip()
    plain = screen("sol", LC_ALL="C")
    plain.send(f":w {name}\r")
    assert "Wrote \\u" in plain.text


def test_a_small_window_is_told_its_size(screen):
    assert "is 35x8" in screen("sol", (35, 8)).text


def test_the_tip_offers_only_what_can_be_done(screen):
    terminal = screen(f"spider {saved(played(Spider({}), 1, 'd d d d'))}")
    assert "Return deals" in terminal.text
    terminal.send("\r")
    assert ("Drag a card, or type" in terminal.text, "Return deals" in terminal.text) == (
        True,
        False,
    )
    assert "Drag" not in screen("sol", TERM="linux").text


@pytest.mark.parametrize("program", ["sol", "ed-sol"])
def test_the_help_lists_the_points(script, program):
    text = " ".join(" ".join(script(f"{program} --help")).split())
    assert all(points in text for points in ("+10 to a foundation", "700000", "vegas -52"))


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be"])
def test_a_utf_16_script_is_told_that_it_is_not_utf_8(script, encoding):
    assert set(script("ed-sol -s", "d\r\nd\r\nj\r\n".encode(encoding), status=1)) == {
        "? the line is not UTF-8 text"
    }


def test_b_returns_however_little_time_it_has(script):
    line = f"ed-{known('patience-wins')[0].line} -s --seconds 5e-324"
    assert "in time" in script(line, "d\nb", status=1)[0]
