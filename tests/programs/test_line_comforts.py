import json
from pathlib import Path

import pytest

from helpers import known, saved

MIDGAME = known("spider-midgame")[0]


def test_a_script_moves_a_run_only_with_a_plus_and_it_is_saved_as_single_moves(script):
    line = f"ed-spider -s {saved(MIDGAME.play())}"
    assert script(line, "94", status=1)[0].endswith("together: 94+ moves the run in steps")
    script(line, "94+\nw after")
    assert json.loads(Path("after").read_text())["moves"].endswith(" 17 91 94 14")
    tables = [json.loads(text) for text in script("ed-spider -s after", "j\nu\nj")]
    assert [(table["moves"], table["score"]) for table in tables] == [(28, 472), (25, 475)]


def test_find_says_where_the_cards_are(script):
    lines = script(f"ed-spider -s {saved(MIDGAME.play())}", "/7\n/x", status=1)
    assert lines[:3] == [
        "7D in pile 3, on top",
        "7S in pile 7, under 2 cards",
        "7C in pile 9, under 3 cards",
    ]
    assert lines[3].startswith("? / needs a rank")


def test_a_listener_hears_only_what_changed(ed, script):
    terminal = ed(f"ed-spider --scheme words {saved(MIDGAME.play())}")
    assert terminal.ask("91") == ["Four to five of hearts to pile 1; uncovers six of clubs"]
    assert "eight to ten of hearts" in " ".join(terminal.ask("6p"))
    assert terminal.ask("p tops")[0] == "Pile 1: four to five of hearts"
    assert " to " not in " ".join(script("ed-spider -s --scheme words game.json", "6p"))


@pytest.mark.parametrize("name", ["four-color", "autoplay", "tap", "motion", "numbers"])
def test_a_switch_is_remembered_but_not_for_scripts(ed, script, name):
    value = "off" if name in ("motion", "numbers") else "on"
    ed("ed-sol").ask(f"o {name} {value}")
    assert ed("ed-sol").ask(f"o {name}")[0].split()[:2] == [name, value]
    assert script("ed-sol -s", f"o {name}")[0].split()[1] != value


def test_wq_writes_and_leaves_unless_the_write_fails(script):
    assert script("ed-sol -s", "d\nwq kept\nj") == []
    assert json.loads(Path("kept").read_text())["moves"] == "d"
    assert len(script("ed-sol -s", "wq no/such\nj", status=1)) == 2
