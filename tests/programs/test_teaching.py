import datetime
import json
import re
import subprocess
import sys

import pytest

from helpers import LOST_GAMES, MIDGAME, PATIENCE_WIN, make_moves, played, saved
from solviitaire.games.patience import Patience

LOST = next(game for game in MIDGAME if game.deal == 32021)


@pytest.mark.parametrize("scheme", ["ascii", "words"])
@pytest.mark.parametrize("program", ["ed-sol", "ed-spider"])
def test_advice_is_one_line_that_starts_with_the_move(script, program, scheme):
    (line,) = script(f"{program} -s --deal 24 --scheme {scheme}", "i")
    assert re.match(r"\d\d - .*turns", line)
    assert script(f"{program} -s --deal 24", line.split()[0]) == []


def test_the_solver_gives_a_reason_for_its_move_and_names_the_losing_one(script):
    assert script("ed-sol -s --deal 24", "t")[0].endswith(": turns a card in pile 3")
    assert "Move 13 lost it" in " ".join(
        " ".join(script(f"ed-sol {saved(LOST.play())}", "b")).split()
    )


@pytest.mark.parametrize(
    ("play", "options", "start"),
    [
        (LOST.play(), "", "lost at move 13"),
        (played(Patience({}), 20261220, "d"), "", "lost from the deal"),
        (played(Patience({}), 24, "30"), "", "winnable"),
        (PATIENCE_WIN.play(), "", "won"),
        (played(Patience({"draw": 3}), 2000033), "--seconds 0.01", "unknown"),
    ],
)
def test_a_reviews_first_words(script, play, options, start):
    assert script(f"ed-sol -s {options} {saved(play)}", "v")[0].startswith(start)


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_level_deals_a_winnable_game_that_is_graded_alike(script, level):
    table, verdict = script(f"ed-sol -s --draw 3 --level {level} --seconds 60", "j\nc")
    deal = json.loads(table)["deal"]
    assert verdict.startswith("winnable")
    assert script(f"sol --grade --draw 3 --deal {deal} --seconds 1e-9") == [f"{deal} {level}"]


def test_grades_of_a_range(script):
    lines = script("ed-sol --grade --deal 20261219-20261221")
    assert [line.split()[0] for line in lines] == ["20261219", "20261220", "20261221"]
    assert lines[1] == "20261220 lost"


@pytest.mark.parametrize("options", ["--grade", "--level easy --deal 1", "--level tough"])
def test_options_that_make_no_sense_are_refused(script, options):
    assert len(script(f"ed-sol {options}", status=2)) == 1


def test_a_level_set_by_o_is_shown_and_remembered(ed):
    for line in ("o level easy", "n"):
        assert [title for title in ed("ed-sol").ask(line) if title.endswith("standard, easy")]


@pytest.fixture
def on_day(compiled):
    """A program that takes it to be noon on another day."""

    def on_day(day, line):
        name, *options = line.split()
        noon = datetime.datetime.strptime(f"{day}12", "%Y%m%d%H").timestamp()
        code = (
            f"import runpy, time; real = time.time_ns; shift = {noon * 1e9:.0f} - real();"
            "time.time_ns = lambda: real() + shift; time.time = lambda: time.time_ns() / 1e9;"
            f"runpy.run_path({compiled(name)!r}, run_name='__main__')"
        )
        return [sys.executable, "-I", "-S", "-c", code, *options]

    return on_day


def test_a_daily_that_can_be_won_is_its_dates_number(on_day):
    done = subprocess.run(on_day(20261221, "ed-sol -s --daily"), input=b"j", capture_output=True)
    assert json.loads(done.stdout)["deal"] == 20261221


@pytest.mark.parametrize("day", [20261220, 20261231])
def test_a_lost_daily_gives_way_for_a_person_and_a_script_alike(ed, on_day, day):
    terminal = ed(on_day(day, "ed-sol --daily"))
    assert terminal.table()["deal"] == day * 100 + 1
    assert terminal.ask("p")[0].endswith(", daily")
    for option in ("", "--winnable"):
        command = on_day(day, f"ed-sol -s --daily {option}")
        done = subprocess.run(command, input=b"j", capture_output=True)
        assert json.loads(done.stdout)["deal"] == day * 100 + 1


def test_dailies_won_on_days_in_a_row_make_a_streak(ed, script, on_day):
    for day, streak in [(20261221, "1 day"), (20261222, "2 days"), (20261224, "1 day")]:
        solution = script(f"ed-sol --solve --deal {day}")[0].split(None, 2)[2]
        terminal = ed(on_day(day, "ed-sol -b --daily"))
        assert f"Daily: done, {streak} in a row." in terminal.ask(solution)


@pytest.mark.parametrize("help_", ["t", "i", "c", "b", "v", "%", "o coach on", "o tutor on"])
def test_a_helped_win_counts_but_sets_no_record_even_after_a_restart(ed, stats, help_):
    first, rest = PATIENCE_WIN.moves.split(None, 1)
    terminal = ed(f"ed-{PATIENCE_WIN.line} -b")
    for line in (help_, first, "o coach off", "o tutor off", "R"):
        terminal.ask(line)
    terminal.finish(b"q\n")
    terminal = ed("ed-sol -b")
    terminal.ask(f"{first} {rest}")
    figures = stats("Played", "Won", "Helped wins", "Streak", "Best time")
    assert figures == ["1", "1 (100%)", "1", "1", None]
    assert "helped" in terminal.ask("wins")[0]
    if help_ == "t":  # s reviews the whole game, and has the same figures, so once is enough
        table = "\n".join(terminal.ask("s"))
        assert re.search(r"Helped wins +1\n.*Won 1 of the last 1", table, re.DOTALL)


def test_moves_from_a_script_set_no_record(ed, script):
    *most, last = PATIENCE_WIN.moves.split()
    script(f"ed-{PATIENCE_WIN.line}", f"{' '.join(most)}\nw nearly")
    assert "Helped, so it sets no record." in ed("ed-sol -b nearly").ask(last)


def test_reviewing_a_win_leaves_its_record(ed, stats):
    terminal = ed(f"ed-{PATIENCE_WIN.line} -b")
    for line in (PATIENCE_WIN.moves, "n"):
        terminal.ask(line)
    assert "won in 170 moves" in " ".join(" ".join(terminal.ask("wins 1")).split())
    assert stats("Best score") == ["560"]


def test_g_marks_a_game_that_the_player_has_been_told_is_lost(ed, script):
    terminal = ed(f"ed-{LOST.line} -b")
    for line in (LOST.moves, "c", "n 24", "30", "n"):
        terminal.ask(line)
    assert [", lost," in line for line in terminal.ask("g")] == [False, True]
    assert script("ed-sol -s", "g") == terminal.ask("g")


@pytest.mark.parametrize("program", ["ed-sol", "ed-sol --scoring vegas", "ed-spider --suits 4"])
def test_the_chance_is_one_line_that_starts_with_it(script, program):
    (line,) = script(f"{program} -s --deal 24", "%")
    assert re.match(r"\d\d?% ", line)
    assert ("expected balance" in line) == ("vegas" in program)


def test_the_review_as_json_adds_up_is_playable_and_is_the_same_each_time(script):
    game = next(game for game in LOST_GAMES if game.deal == 202)
    (line,) = script(f"spider --review {saved(game.play())}")
    assert script("ed-spider --review game.json") == [line]
    review = json.loads(line)
    chances = review["chances"]
    assert len(chances) == len(game.moves.split()) + 1
    assert chances[0] + review["decisions"] + review["luck"] == pytest.approx(chances[-1])
    assert review["accuracy"] in range(100)
    assert review["slips"]
    for slip in review["slips"]:
        assert slip["better"][0] != game.moves.split()[slip["move"] - 1]
        make_moves(game.play(slip["move"] - 1), " ".join(slip["better"]))
        assert slip["cost"] > 0
        assert re.fullmatch(r"[A-Z][ -~]+\.", slip["why"])
        assert slip["habit"] is None or review["habits"][slip["habit"]]["missed"]


def test_the_tutor_speaks_even_in_silent_mode(script):
    objection, table = script("ed-spider -s --tutor --deal 5", "d\nj")
    assert (objection.startswith("Tutor: "), json.loads(table)["moves"]) == (True, 1)
