import datetime
import itertools
import json
import math
import re

import pytest

from helpers import played
from screen.driver import Driver
from solviitaire.base.cards import SUIT_SYMBOLS, card_label
from solviitaire.base.tasks import run_to_end
from solviitaire.commands.handlers.practice import prepare_next_puzzle
from solviitaire.games.notation import write_moves
from solviitaire.games.patience import STOCK, WASTE, Patience
from solviitaire.games.spider import Spider
from solviitaire.games.table import DRAW
from solviitaire.practice.maker import LESSON_LENGTH, Maker
from solviitaire.practice.mistakes import Mistake
from solviitaire.practice.progress import Lesson, Numbered, Progress
from solviitaire.screen.device import Device
from solviitaire.storage.store import GameStore
from solviitaire.teacher.reach import known_draws
from talker import Talker

DRAW_THREE = Patience({"draw": 3})
QUICK = 24  # a puzzle that is found at once
LONG_AGO = datetime.date(2020, 1, 1)
MADE = {}


@pytest.fixture(autouse=True)
def few_puzzles(monkeypatch):
    """Sets are drawn from a few numbers. Each gives its first good puzzle, which is made once."""
    numbered = Maker.numbered

    def remembered(maker, number):
        key = maker.game.name, maker.game.describe_rules(), number
        if key not in MADE:
            MADE[key] = yield from numbered(maker, number)
        return MADE[key]

    monkeypatch.setattr(Maker, "numbered", remembered)
    monkeypatch.setattr("solviitaire.practice.maker.NEAR_ENOUGH", math.inf)
    monkeypatch.setattr(Maker, "number_for", lambda maker, rating, seed, habit: 8 * seed + 8)
    monkeypatch.setattr("solviitaire.practice.syllabus.random_deal", itertools.count(0, 3).__next__)


def pupil(state, game=DRAW_THREE):
    """A player who has had every lesson."""
    talker = Talker(played(game, 24), GameStore(type(game), str(state)))
    names = ["start", *(habit.name for habit in talker.session.teacher.habits(game))]
    lessons = dict.fromkeys(names, LESSON_LENGTH)
    talker.session.progress.change(lambda progress: progress._replace(lessons=lessons))
    return talker


def progress_of(talker):
    return talker.session.progress.read()


def files_in(state):
    paths = [path for path in state.rglob("*") if path.is_file() and path.suffix != ".bak"]
    return {path.name: path.read_bytes() for path in paths}


def answer_of(talker):
    puzzle = talker.session.attempt.puzzle
    return write_moves(puzzle.game, puzzle.start, list(puzzle.answer)).split()


def solve(talker):
    talker.ask(" ".join(answer_of(talker)[talker.play.index :]))
    assert talker.session.attempt.ruling.state == "solved"


def number_with_stock(game):
    """A puzzle whose stock is known, and whose answer starts with no draw."""
    talker = Talker(played(game, 24))
    for number in itertools.count(8, 8):  # the easiest are found soonest
        talker.ask(f"practice {number}")
        puzzle = talker.session.attempt.puzzle
        if puzzle.answer[0] != DRAW and len(list(known_draws(game, puzzle.start))) > 3:
            return number
    raise AssertionError


def test_a_newcomer_gets_the_guide_a_lesson_and_then_four_puzzles_for_each_lesson(state):
    talker = Talker(played(DRAW_THREE, 24), GameStore(Patience, str(state)))
    talker.ask("practice")
    practice, progress, kinds = talker.session.attempt.practice, Progress(), ""
    for key in range(12):
        exercise = practice.next_exercise(progress)
        kinds += type(exercise).__name__[0]
        if isinstance(exercise, Lesson):
            progress = progress.after_lesson(exercise.name, exercise.step + 1)
        else:
            progress = progress.after_puzzle(key, 1000, "par")
    assert kinds == "LLLLNNNNLLLN"


def test_a_set_has_five_exercises_and_is_summed_up(state):
    talker, ratings = pupil(state), []
    for place in range(1, 6):
        assert f"({place} of 5)" in talker.ask("practice")
        if place == 2:
            talker.ask("F")
        elif place == 3:  # the set goes on in another run
            solve(talker)
            talker = pupil(state)
            talker.ask("practice")
            talker.ask("practice stop")
        elif place < 5:
            solve(talker)
        ratings.append(progress_of(talker).rating)
    mistakes = [Mistake(DRAW_THREE, DRAW_THREE.deal(n), "", LONG_AGO) for n in (1, 2)]
    later = mistakes[1]._replace(due=datetime.date.today() + datetime.timedelta(2))
    talker.session.progress.change(lambda progress: progress.with_mistakes([mistakes[0], later]))
    summary = talker.ask("practice", "=")  # which skips the fifth
    rating = progress_of(talker).rating
    assert rating < ratings[-1]
    assert "You solved 3 of 5 at the first try" in summary
    assert f"Rating {rating} ({rating - 1000:+})" in summary
    assert "Days in a row: 1. Mistakes due tomorrow: 1." in summary
    talker.session.progress.change(lambda progress: progress._replace(mistakes=()))
    assert "(1 of 5)" in talker.ask("practice")


@pytest.mark.parametrize("line", ["u", "R", "i", "F"])
def test_an_undo_a_restart_or_a_hint_makes_the_first_try_a_miss(state, line):
    talker = pupil(state)
    talker.ask(f"practice {QUICK}", "R")
    assert progress_of(talker).rating == 1000
    said = talker.ask(answer_of(talker)[0], line, "=")
    rating = progress_of(talker).rating
    assert f"counts as a miss. Rating {rating} (-" in said
    talker.ask("R")
    solve(talker)
    assert "in par" not in talker.ask("=")
    assert (progress_of(talker).rating, progress_of(talker).begun) == (rating, ())


def test_a_longer_line_is_solved_and_gains_nothing(state):
    game = Patience({})
    talker = pupil(state, game)
    talker.ask(f"practice {number_with_stock(game)}")
    start = talker.play.position
    circle = max(len(draws) for draws, _ in known_draws(game, start))
    said = talker.ask(" ".join(["d"] * circle + answer_of(talker)), "=")
    par = talker.session.attempt.puzzle.par
    assert f"Solved in {par + 1} moves, but par is {par}." in said
    assert "the rating stays 1000" in said
    assert "That is the answer" in talker.ask("F", "=")
    assert progress_of(talker).day_set.tries == ("long",)


@pytest.mark.parametrize("door", ["practice stop", "n 5", "practice 16", "q"])
@pytest.mark.parametrize("start", [f"practice {QUICK}", "practice", "practice turn"])
def test_a_try_that_is_left_costs_nothing_and_is_taken_up_where_it_stood(state, start, door):
    talker = pupil(state)
    talker.ask(start)
    talker.ask(answer_of(talker)[0])
    exercise, position = talker.session.attempt.exercise, talker.play.position
    if door == "q":
        talker = pupil(state, Patience({}))  # under other rules, too
    else:
        talker.ask(door)
    assert "where you left it" in talker.ask("practice")
    assert (talker.session.attempt.exercise, talker.play.position) == (exercise, position)
    assert progress_of(talker).day_set.tries == ()
    solve(talker)
    assert progress_of(talker).day_set.tries == ("par",)


def test_a_puzzle_that_was_set_cannot_be_dodged_and_one_that_was_only_looked_up_can(state):
    talker = pupil(state)
    talker.ask(f"practice {QUICK}", "practice")
    first = talker.session.attempt.exercise
    talker.ask("practice stop", "practice")
    assert (talker.session.attempt.exercise, progress_of(talker).rating) == (first, 1000)
    assert "Skipped. Rating" in talker.ask("practice")
    assert progress_of(talker).rating < 1000
    assert talker.session.attempt.exercise != first


def test_the_same_number_is_rated_once_and_again_under_other_rules(state):
    titles = []
    for game in (DRAW_THREE, DRAW_THREE, Patience({})):
        talker = pupil(state, game)
        titles.append(re.search(r"Puzzle \d+ \((.*?)\)", talker.ask(f"practice {QUICK}"))[1])
        solve(talker)
    assert titles == ["1 of 5", "tried before", "2 of 5"]
    assert len(progress_of(talker).rated) == 2


def test_puzzles_follow_the_rating_a_puzzle_late_and_lean_to_the_weakest_habit(state, monkeypatch):
    asked = []

    def number_for(maker, rating, seed, habit):
        asked.append((rating, habit))
        return 8 * seed + 8

    monkeypatch.setattr(Maker, "number_for", number_for)
    talker, ratings = pupil(state), [1000]
    weak = Mistake(DRAW_THREE, DRAW_THREE.deal(1), "wait", datetime.date.max)
    talker.session.progress.change(lambda progress: progress.with_mistakes([weak]))
    for _ in range(3):
        ratings.append(progress_of(talker).rating)
        talker.ask("practice", "F")
    assert asked == list(zip(ratings, ["wait", "", ""]))
    assert ratings[2] < 1000


@pytest.mark.parametrize("solves", [True, False])
def test_the_next_puzzle_is_ready_however_this_one_comes_out(state, monkeypatch, solves):
    monkeypatch.setattr(Maker, "number_for", lambda maker, rating, seed, habit: rating + seed)
    talker = pupil(state)
    talker.ask(f"practice {QUICK}")
    asked = []

    def slowly(maker, number):
        asked.append(number)
        yield from [None] * 3
        return talker.session.attempt.puzzle

    monkeypatch.setattr(Maker, "numbered", slowly)
    next(prepare_next_puzzle(talker.session))  # a key stops it
    run_to_end(prepare_next_puzzle(talker.session))
    solve(talker) if solves else talker.ask("F")
    talker.ask("practice")
    assert [talker.session.attempt.exercise] == [Numbered(DRAW_THREE.rules, n) for n in asked]


def test_practice_leaves_the_game_in_hand_and_its_clock_alone(state):
    talker = Talker(played(DRAW_THREE, 24), GameStore(Patience, str(state)))
    talker.ask("d", "30", "o tutor on", "o autoplay on", f"practice {QUICK}")
    game, before = talker.session.in_hand, files_in(state)
    seconds = game.clock.seconds
    solve(talker)
    talker.ask("u", "r", "R", "i", "F")
    assert all("not puzzles" in talker.ask(line) for line in "vtcba%")
    after = files_in(state)
    assert len(json.loads(after.pop("practice.json"))["rated"]) == 1
    assert after == before
    assert f"Practice rating: {progress_of(talker).rating}" in talker.ask("s")
    talker.ask("practice stop")
    assert (talker.play, game.index, game.helped) == (game, 2, False)
    assert game.clock.banked == seconds
    assert game.clock.running


@pytest.mark.parametrize(
    ("game", "line", "changed"),
    [
        (Spider({"suits": 4}), "o level easy", {}),
        (Spider({"suits": 4}), "n 5", {}),
        (Patience({"draw": 3, "scoring": "vegas"}), "o redeals 1", {"redeals": 1}),
    ],
    ids=["level", "new", "rule"],
)
def test_a_puzzles_rules_belong_to_the_puzzle_alone(monkeypatch, game, line, changed):
    monkeypatch.setattr("solviitaire.commands.handlers.levels.has_level", found_at_once)
    talker = Talker(played(game, 24, "d"))
    options = talker.ask("o")
    talker.ask("practice")
    assert talker.play.game.rules != game.rules
    assert talker.ask("o") == options
    talker.ask(line)
    assert (talker.session.attempt, talker.play.game.rules) == (None, {**game.rules, **changed})


def found_at_once(*_):
    yield
    return True


@pytest.mark.parametrize("draw", [1, 3])
def test_the_stock_is_listed_as_it_comes_up_and_a_typed_card_draws_that_far(draw):
    game = Patience({"draw": draw})
    talker = Talker(played(game, 24))
    talker.ask(f"practice {number_with_stock(game)}", "d", "d")
    if not talker.play.position.piles[WASTE]:
        talker.ask("d")
    start, index = talker.play.position, talker.play.index
    listed = re.findall(r"\w+[CDHS]\b", re.split("Stock|Next pass", talker.ask("="), maxsplit=1)[1])
    position, drawn, tops = start, [], {}
    for count in range(1, 30):
        before, position = position, game.apply(position, DRAW)
        cards = position.piles[WASTE][len(before.piles[WASTE]) :]
        drawn += map(card_label, cards)
        if cards and position.piles != start.piles:
            tops.setdefault(card_label(cards[-1]), count)
    assert listed == drawn[: len(listed)]
    assert set(listed) == set(drawn)
    for name in set(drawn):
        said = talker.ask(name.lower())
        assert talker.play.index - index == tops.get(name, 0)
        assert said.startswith("? ") == (name not in tops)
        if name in tops:
            talker.ask("u")
        assert talker.play.position == start


def test_a_typed_card_tells_nothing_of_an_unseen_stock():
    talker = Talker(played(DRAW_THREE, 24))
    talker.ask("practice start")
    names = [card_label(-card) for card in talker.play.position.piles[STOCK]]
    assert {talker.ask(name).replace(name, "") for name in names} == {
        "?  is not in the stock that you have seen"
    }


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
def test_a_click_on_a_card_of_the_stock_draws_that_far_and_return_never_plays(size):
    driver = Driver(played(DRAW_THREE, 24), size)
    driver.run(f"practice {number_with_stock(DRAW_THREE)}")
    assert driver.press("return").play.index == 0
    draws, after = list(known_draws(DRAW_THREE, driver.play.position))[2]
    driver.click(driver.find(card_label(after.piles[WASTE][-1], SUIT_SYMBOLS)))
    assert tuple(driver.play.moves) == draws


def test_one_t_too_many_skips_nothing():
    driver = Driver(played(DRAW_THREE, 24)).press("T")
    first = driver.session.attempt
    assert "T again skips" in driver.press("T").text
    assert (driver.session.attempt, first.first_try) == (first, None)
    assert driver.press("T").session.attempt != first


def test_return_at_a_terminal_goes_on_or_tries_again_and_never_plays(ed):
    terminal = ed(f"ed-spider --puzzle {QUICK}")
    assert "Failed" in " ".join(terminal.ask("d"))
    assert "Par is" in " ".join(terminal.ask(""))
    assert terminal.ask("")[0].startswith("? Return is for")
    terminal.finish(b"q\n")


@pytest.mark.parametrize("device", [Device(), Device(vt=True, unicode=False, colours=0)])
def test_a_hint_shows_the_card_then_its_move_and_then_makes_it(device):
    driver = Driver(played(DRAW_THREE, 24), device=device)
    driver.run(f"practice {number_with_stock(DRAW_THREE)}")
    puzzle = driver.session.attempt.puzzle
    first = puzzle.answer[0]
    assert f"Par is {puzzle.par} moves." in driver.text
    driver.press("i")
    assert driver.state.briefing.marked == first._replace(target=first.source)
    assert "Start with" in driver.text
    assert driver.state.rating < Progress().rating
    assert driver.press("i").state.briefing.marked == first
    assert driver.press("i").play.moves == [first]
    assert "That is the answer" in driver.press("F").text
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
    driver.click(driver.find(" turn "))
    assert "Lesson, part 1 (1 of 5)" in driver.text
    assert "That wins" in driver.text
    assert "That wins" not in driver.press("F").text
    assert "Lesson, part 2" in driver.press("return").text
    assert "That wins" not in driver.text


def test_a_script_does_not_take_up_the_players_try(state):
    person = pupil(state)
    person.ask(f"practice {QUICK}")
    person.ask(answer_of(person)[0])
    before = files_in(state)
    script = Talker(played(DRAW_THREE, 24), GameStore(Patience, str(state)), person=False)
    script.ask(f"practice {QUICK}")
    assert script.play.index == 0
    solve(script)
    assert (progress_of(script).rating, files_in(state)) == (1000, before)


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
