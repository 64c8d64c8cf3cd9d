"""Line mode's modules, without a process."""

import itertools
import json
import re

import pytest

from helpers import make_moves, run_of, staged
from solviitaire.base.cards import card_speller
from solviitaire.commands.replies import Busy
from solviitaire.commands.settings import Settings
from solviitaire.ed.editor import Editor
from solviitaire.ed.pictures import ASCII_FACE
from solviitaire.ed.printer import Printer
from solviitaire.ed.remarks import outcome_within
from solviitaire.ed.reports import json_line, move_report, spoken_report
from solviitaire.ed.words import Words
from solviitaire.games.effects import effect_of
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from talker import Talker

PATIENCE, SPIDER = Patience({}), Spider({"suits": 4})


def report_of(play, move, report=move_report):
    make_moves(play, move)
    effect = effect_of(play.game, play.positions[-2], play.moves[-1])
    return report(play.game, effect).translate(card_speller())


@pytest.mark.parametrize(
    ("play", "move", "text"),
    [
        (staged(PATIENCE, "-2C 6S", "7H"), "12", "6S to pile 2; 2C turns up"),
        (staged(PATIENCE, "7H", waste="KD 6S"), "91", "6S to pile 1; KD is next"),
        (staged(Patience({"draw": 3}), stock="2C 3C 4C"), "d", "Draw: 2C, 3C, 4C"),
        (staged(PATIENCE, waste="2C"), "d", "Turn the waste over"),
        (
            staged(SPIDER, "-4D " + run_of("S", 13, 2), "AS"),
            "21",
            "AS to pile 1; spades finished; 4D turns up on 1",
        ),
    ],
)
def test_a_report_names_what_moved_and_what_came_into_view(play, move, text):
    assert report_of(play, move) == text


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("KD 6S 5S", "6S-5S to pile 2; uncovers KD"),
        ("6S", "6S to pile 2; pile 1 is empty"),
        ("-KD 6S", "6S to pile 2; KD turns up"),
    ],
)
def test_a_listener_is_told_what_is_now_on_top(source, text):
    assert report_of(staged(SPIDER, source, "7H"), "12", spoken_report) == text


def test_json_hides_face_down_cards_and_the_waste_below_the_fan():
    fields = json.loads(json_line(staged(PATIENCE, "-2C TS", waste="KD 6S", stock="3C 4C")))
    assert (fields["tableau"][0], fields["waste"], fields["stock"]) == (["??", "TS"], ["6S"], 2)


def test_paper_tells_red_from_black_by_shape():
    lines = ASCII_FACE.table(PATIENCE, staged(PATIENCE, "-2C 7H 6S").position)
    assert [line[:5] for line in lines[-3:]] == ["[###]", "( 7H)", "[ 6S]"]


def test_words_never_break_a_line_inside_a_cards_name():
    position = staged(SPIDER, "KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS").position
    lines = Words().pile(SPIDER, position, 0)
    assert len(lines) > 1
    assert all(re.search(r"of (spades|hearts),?$", line) and len(line) <= 72 for line in lines)


def test_one_line_stays_one_line(capsys):
    Printer(Settings("line", ("ascii",), 5), scripted=True).one_line("word " * 40)
    (line,) = capsys.readouterr().out.splitlines()
    assert line == "word " * 40


def test_a_job_that_takes_too_long_gives_the_default():
    assert outcome_within(0, iter(itertools.repeat(None)), default="late") == "late"


def test_a_long_job_reports_its_progress_only_when_there_is_some(monkeypatch, capsys):
    editor = Editor(Talker(staged(PATIENCE, "7H")).session, silent=False, prompt=None)
    editor.keyboard.at_terminal = True
    doings = ["Reviewing move 0 of 2"] * 5 + ["Reviewing move 1 of 2"] * 5
    monkeypatch.setattr("solviitaire.ed.editor.interpret_typed", lambda *_: map(Busy, doings))
    monkeypatch.setattr("time.monotonic", itertools.count(step=10).__next__)
    editor.execute("v")
    assert capsys.readouterr().out.splitlines() == [
        "Reviewing move 0 of 2... Ctrl-C stops.",
        "Reviewing move 1 of 2... Ctrl-C stops.",
    ]
