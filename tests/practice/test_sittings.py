import datetime
import json
import re
import time

import pytest

from helpers import TEACHERS, played
from screen.driver import Driver
from solviitaire.base.cards import card_label
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.practice.maker import Maker, PuzzleSpec
from solviitaire.practice.mistakes import Mistake
from solviitaire.practice.progress import Progress
from solviitaire.practice.syllabus import GUIDED_START, PracticeSession
from solviitaire.screen.device import Device
from solviitaire.storage.store import GameStore
from talker import Talker

DRAW_THREE = Patience({"draw": 3})
QUICK = 21  # a puzzle of par 2, which is found at once
LONG_AGO = datetime.date(2020, 1, 1)


def files_in(state):
    paths = [path for path in state.rglob("*") if path.is_file() and path.suffix != ".bak"]
    return {path.name: path.read_bytes() for path in paths}


def solve(talker):
    attempt = talker.session.attempt
    puzzle, play = attempt.puzzle, played(attempt.puzzle.game, 1)
    play.positions = [puzzle.start]
    for move in puzzle.answer:
        play.append(move)
    talker.ask(" ".join(play.written))
    assert attempt.ruling.state == "solved"
    return attempt


def test_the_guide_comes_first_and_then_lessons_mistakes_and_the_weakest_habit():
    game, teacher = Spider({}), TEACHERS["spider"]
    sitting = PracticeSession(Maker(game, teacher, teacher.course))
    sitting.seed = 1
    mistake = Mistake(game, game.deal(1), "empty", LONG_AGO)
    progress, taken = Progress(mistakes=(mistake,)), []
    for _ in range(400):
        taken.append(sitting.next_exercise(progress))
        progress = sitting.after_try(taken[-1], 3, True, progress)
        sitting.posed += 1
    assert taken[:5] == [
        GUIDED_START,
        mistake,
        *(PuzzleSpec("empty", n, 0, True) for n in (3, 4, 5)),
    ]
    assert progress.lessons == dict.fromkeys(["start", *sitting.maker.habits], 3)
    themes = [order.theme for order in taken[100:]]
    assert max(themes, key=themes.count) == "empty"
    assert set(themes) == set(sitting.maker.goals)


def test_practice_leaves_the_game_in_hand_and_its_clock_alone(state):
    talker = Talker(played(DRAW_THREE, 24), GameStore(Patience, str(state)))
    talker.ask("d", "30", "o tutor on", "o autoplay on", f"practice {QUICK}")
    game, before = talker.session.in_hand, files_in(state)
    seconds = game.clock.seconds
    solve(talker)
    talker.ask("u", "r", "R", "i", "F")
    assert all("not puzzles" in talker.ask(line) for line in "vtcba%")
    after = files_in(state)
    assert json.loads(after.pop("practice.json"))["rated"] == [QUICK]
    assert after == before
    assert "Practice rating: 10" in talker.ask("s")
    talker.ask("practice stop")
    assert (talker.play, game.index, game.helped) == (game, 2, False)
    assert game.clock.banked == seconds
    assert game.clock.running


def test_a_new_game_has_the_rules_of_the_game_in_hand_and_not_the_guides():
    talker = Talker(played(DRAW_THREE, 24))
    talker.ask("practice")
    assert talker.play.game.fan == 1
    talker.ask("n 5")
    assert (talker.session.attempt, talker.play.deal, talker.play.game.fan) == (None, 5, 3)


def test_a_mistake_of_ones_own_comes_back_in_other_suits(state, monkeypatch):
    store = GameStore(Patience, str(state))
    talker = Talker(played(DRAW_THREE, 1, "70 60 71 72 74 d 93 53 65 60 60 46 90 97 d 91"), store)
    talker.session.progress.change(lambda progress: progress.after_lesson("start", 3))
    assert "v reviews the game" in talker.ask("practice move 9")
    talker.ask("v")
    assert talker.session.progress.read().mistakes
    move, mistake = next(iter(talker.session.reviewed_slips.items()))
    assert any(f"practice {move}" in talker.ask(f"v {nth}") for nth in (1, 2, 3))
    talker.ask(f"practice {move}")
    first = solve(talker)
    assert "3 days" in first.news
    assert first.puzzle.start.piles[0][-1:] == mistake.position.piles[0][-1:]
    talker.session.progress.change(lambda all: all._replace(mistakes=all.mistakes[-1:]))

    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now + 3 * 24 * 3600)
    later = Talker(played(DRAW_THREE, 1), store)
    later.ask("practice")
    second = solve(later)
    assert second.exercise.is_like(mistake)
    assert second.puzzle.start != first.puzzle.start
    assert (second.puzzle.par, "7 days" in second.news) == (first.puzzle.par, True)


@pytest.mark.parametrize("device", [Device(), Device(vt=True, unicode=False, colours=0)])
def test_a_hint_shows_the_card_then_its_move_and_then_makes_it(device):
    driver = Driver(played(DRAW_THREE, 24), device=device)
    driver.screen.chores = None
    driver.run(f"practice {QUICK}")
    first = driver.session.attempt.puzzle.answer[0]
    assert "Par is 2 moves." in driver.text
    driver.press("i")
    assert driver.state.briefing.marked == first._replace(target=first.source)
    assert "Start with" in driver.text
    assert driver.state.rating < Progress().rating
    assert driver.press("i").state.briefing.marked == first
    assert driver.press("i").play.moves == [first]
    assert "That is the answer" in driver.press("i").text
    driver.press("escape")
    assert (driver.play.deal, driver.state.briefing) == (24, None)


def test_the_guided_start_by_mouse_and_on_to_a_lesson():
    driver = Driver(played(DRAW_THREE, 24)).press("\t")
    driver.click(driver.find("Practice"))
    assert "asks for another move" in driver.press("return").text
    for move in driver.session.attempt.puzzle.answer:
        if move.size:
            driver.drag(driver.spot(move.source, move.size), driver.spot(move.target, 0))
        else:
            driver.click(driver.spot(driver.play.game.stock))
    assert "Well done" in driver.text
    driver.click(driver.find("Lessons"))
    assert "start: The rules" in driver.text
    driver.click(driver.find(" dig "))
    assert "Lesson: puzzle 1 of 3" in driver.text
    assert "more game" in driver.text


@pytest.mark.parametrize("program", ["ed-sol --draw 3", "ed-spider --suits 4", "ed-freecell"])
def test_a_script_gets_the_same_puzzle_each_time_and_stores_nothing(script, state, program):
    before, after = map(json.loads, script(f"{program} -s --puzzle 2", "j\nfollow\nj"))
    assert before["puzzle"] == {**after["puzzle"], "state": "open"}
    assert after["puzzle"]["state"] == "solved"
    assert after["moves"] >= after["puzzle"]["par"] >= 2
    if "sol" in program:
        assert json.loads(script(f"{program} -s --deal 1", "practice 2\nj")[0]) == before
    assert not state.exists()


def test_a_first_start_mentions_the_guide_in_one_line_and_a_listener_can_take_it(ed, state):
    terminal = ed("ed-freecell --scheme words")
    assert b"New to FreeCell? Type practice" in terminal.output
    assert terminal.ask("practice")[-1].endswith("to pile 4: type 34.")
    assert "Well done" in " ".join(terminal.ask("34 29 20 20 24 93 29 23 12 10"))
    terminal.finish(b"q\n")
    assert b"New to" not in ed("ed-freecell").output
    assert json.loads((state / "freecell/practice.json").read_text())["lessons"] == {"start": 3}


def test_no_save_writes_nothing_though_the_rating_moves(start, state):
    terminal = start(f"sol --no-save --draw 3 --puzzle {QUICK}")
    terminal.wait_for("Par is")
    terminal.send("F")
    terminal.wait_for("That is the answer.")
    assert "Rating 1000" not in terminal.text
    terminal.finish(b"q")
    assert not state.exists()


def test_every_card_that_an_answer_may_need_is_on_show():
    talker = Talker(played(Patience({}), 24))
    for number in (7, 14, 21, 28):
        printed = talker.ask(f"practice {number}")
        position = talker.play.position
        stock = position.piles[7] if position.passes else ()
        shown = [card_label(abs(card)) for card in (*position.piles[8], *reversed(stock))]
        assert re.findall(r"\w+[CDHS]\b", printed.partition("Waste")[2]) == shown
