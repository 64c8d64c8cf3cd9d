"""The manual's examples, run as they stand."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from helpers import PROGRAMS, ROOT, build_with

PAGES = {
    path: path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
}
TRANSCRIPTS = [
    example
    for text in PAGES.values()
    for block in re.findall(r"```console\n(.*?)```", text, re.DOTALL)
    for example in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE)
]


@pytest.mark.parametrize(("line", "shown"), TRANSCRIPTS, ids=range(len(TRANSCRIPTS)))
def test_a_transcript(built, line, shown):
    for name in PROGRAMS:
        shutil.copy(built / name, name)
    env = {**os.environ, "PATH": f"{Path(sys.executable).parent}:{os.defpath}"}
    done = subprocess.run(line, shell=True, capture_output=True, text=True, env=env)
    assert done.stdout + done.stderr == shown


def test_the_example_of_a_saved_game_loads(script):
    Path("game").write_text(
        re.search(r"```json\n(.*?)```", PAGES[ROOT / "docs/saved-games.md"], re.S)[1]
    )
    assert json.loads(script("ed-sol -s game", "r\nj")[0])["score"] == -42


@pytest.mark.parametrize("page", PAGES, ids=lambda path: path.name)
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", PAGES[page]):
        path = (page.parent / target).resolve() if target else page
        assert path.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", PAGES[path].lower(), re.MULTILINE)
            assert anchor in [heading.replace(" ", "-") for heading in headings]


def test_adding_a_scheme_a_flag_and_a_game(screen, start):
    guide = PAGES[ROOT / "docs/architecture.md"].partition("## Adding")[2]
    build_with(Path(), re.findall(r"`((?:src|variants)/\S+)`:\n\n```\w+\n(.*?)```", guide, re.S))

    assert "╬╬╬" in screen([sys.executable, "sol", "--scheme", "tartan"]).text
    assert "│" not in screen([sys.executable, "tiny"]).text
    terminal = start([sys.executable, "relaxed", "--deal", "1", "--suits", "4"], TERM="dumb")
    terminal.wait_for("Relaxed, deal 1")
    terminal.wait_for("> ")
    assert terminal.ask("c")[-1].startswith("winnable")
    assert not terminal.ask("35")[0].startswith("?")  # 7C on 8H, which now move together
    assert terminal.ask("51:3") == ["? pile 5 has 2 cards that can move, not 3"]
