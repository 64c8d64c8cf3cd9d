import datetime
import json
import random
import shutil
import threading
from types import SimpleNamespace

import pytest

from helpers import DATA, known
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.practice.mistakes import Mistake, mistake_at, with_unseen_shuffled
from solviitaire.practice.progress import MOST_MISTAKES, Begun, Progress
from solviitaire.storage.files import BadFile
from solviitaire.storage.progress_file import ProgressFile
from solviitaire.storage.progress_format import ProgressReader, encode_progress
from solviitaire.storage.store import GameStore
from solviitaire.teacher.mask import masked

DAY = datetime.date(2026, 3, 1)
FIXTURE = DATA / "practice-2" / "practice.json"
WINS = [known(f"{name}-wins")[0] for name in ("patience", "spider", "freecell")]


def mistake_in(position, game=None):
    return Mistake(game or Patience({}), position, "turn", DAY)


def decoded(game_class, data):
    reader = ProgressReader(game_class)
    progress = reader.decode(data)
    assert not reader.damage
    return progress


def opened(state, warnings, saves=True):
    file = ProgressFile(GameStore(Patience, str(state)), warnings.append)
    file.saves = saves
    return file


@pytest.fixture
def path(state):
    (state / "patience").mkdir(parents=True)
    return state / "patience" / "practice.json"


def test_par_gains_a_longer_line_does_not_and_only_a_first_try_is_rated():
    def rating(puzzle_rating, first_try):
        return Progress().after_puzzle(7, puzzle_rating, first_try).rating

    assert rating(1000, "par") > rating(1000, "long") == 1000 > rating(1000, "miss")
    assert rating(1400, "par") > rating(600, "par")
    assert rating(1400, "miss") > rating(600, "miss")
    failed = Progress().after_puzzle(7, 1000, "miss")
    assert failed.after_puzzle(7, 1000, "par") == failed


def test_days_in_a_row_count_each_day_once_and_end_at_a_gap():
    progress, runs = Progress(), []
    for day in (0, 0, 1, 2, 2, 2, 2, 2, 2, 4):
        progress = progress.counted_in_set(DAY + datetime.timedelta(day), "par", 10)
        _, days, tries, change = progress.day_set
        runs.append((days, len(tries), change))
    assert runs[:4] == [(1, 1, 10), (1, 2, 20), (2, 1, 10), (3, 1, 10)]
    assert runs[7:] == [(3, 5, 50), (3, 1, 10), (1, 1, 10)]


def test_a_mistake_returns_at_growing_intervals_until_it_is_learnt():
    progress = Progress().with_mistakes([mistake_in(Patience({}).deal(1))])
    waits = []
    for solved in (False, True, False, True, True, True, True):
        progress = progress.after_mistake(progress.mistakes[0], DAY, solved)
        assert progress.with_mistakes([mistake_in(Patience({}).deal(1))]) == progress
        waits += [(one.due - DAY).days for one in progress.mistakes]
    assert waits == [1, 3, 1, 3, 7, 16, 35]
    assert progress.after_mistake(progress.mistakes[0], DAY, solved=True).mistakes == ()


def test_the_latest_games_mistakes_are_kept_in_whatever_order_they_come():
    made = [mistake_in(Patience({}).deal(n))._replace(started=n) for n in range(80)]
    progress = Progress()
    for mistake in random.Random(1).sample(made, len(made)):
        progress = progress.with_mistakes([mistake])
    progress = progress.after_mistake(progress.mistakes[0], DAY, solved=True)
    assert [one.started for one in progress.mistakes] == list(range(80 - MOST_MISTAKES, 80))


def test_the_file_does_not_grow_without_bound():
    progress = Progress().with_mistakes([mistake_in(Patience({}).deal(n)) for n in range(1, 80)])
    for key in range(500):
        progress = progress.after_puzzle(key, 1000, "par").with_try(Begun(key, None, "d"))
    assert len(encode_progress(progress)) < 35_000


@pytest.mark.parametrize("win", WINS, ids=repr)
def test_a_mistake_in_other_suits_plays_the_same_and_keeps_its_cards_in_the_file(win):
    play, game = win.play(), win.game
    for index in range(0, play.index, 7):
        position = with_unseen_shuffled(game, play.positions[index])
        assert masked(game, position).piles == masked(game, play.positions[index]).piles
        made = mistake_at(play, SimpleNamespace(at=index, habit=None, cost=7))
        (mistake,) = decoded(type(game), encode_progress(Progress(mistakes=(made,)))).mistakes
        assert mistake._replace(game=game, position=mistake.position._replace(points=0)) == made
        looks = [mistake._replace(solved=solved).disguised for solved in range(5)]
        assert looks[0] == mistake
        assert all(one.position != other.position for one, other in zip(looks, looks[1:]))
        for look in looks:
            assert len(game.legal_moves(look.position)) == len(game.legal_moves(position))
            assert look.move in game.legal_moves(look.position)


def test_a_stored_mistake_tells_nothing_of_the_unseen_cards():
    game = Spider({})
    dealt = game.deal(5)
    other = dealt._replace(piles=(*dealt.piles[:10], dealt.piles[10][::-1], *dealt.piles[11:]))
    assert with_unseen_shuffled(game, dealt) == with_unseen_shuffled(game, other)


@pytest.mark.parametrize("version", [1, 2])
def test_each_format_opens_whole(state, path, version):
    fixture = DATA / f"practice-{version}" / "practice.json"
    shutil.copy(fixture, path)
    warnings = []
    written = json.loads(encode_progress(opened(state, warnings).read()))
    assert warnings == []
    for key, value in json.loads(fixture.read_text()).items():
        assert value
        assert key == "format" or written[key] == value


@pytest.mark.parametrize(
    ("old", "new", "lost"),
    [
        ('"rating": ', '"rating": -', "rating"),
        ('"rated": [', '"rated": [[], ', None),
        ('"mistakes": [', '"mistakes": [3, ', None),
        ('"lessons": {', '"lessons": {"x": "y", ', None),
        ('"format": 2,\n', "", None),
        ('"due": "', '"due": "x', "a mistake"),
        ('"solved": ', '"solved": 9', "a mistake"),
        ('"move": "', '"move": "?', "a mistake"),
        ("KS", "KH", "a mistake"),
        ('"mistakes": [', '"mistakes": ', "mistakes"),
        ('"tries": [', '"tries": [{}, ', "day_set"),
        ('"begun": [', '"begun": [{"key": 1}, ', None),
        ("\n}", "", None),
    ],
)
def test_damage_costs_only_its_own_part_and_the_file_is_kept(state, path, old, new, lost):
    expected = json.loads(FIXTURE.read_text())
    if lost == "a mistake":
        del expected["mistakes"][0]
    elif lost:
        expected[lost] = json.loads(encode_progress(Progress()))[lost]
    expected["lessons"]["new"] = 1
    for copy, ending in (("damaged", ""), ("damaged-2", " ")):
        text = FIXTURE.read_text().replace(old, new, 1) + ending
        path.write_text(text)
        warnings = []
        opened(state, warnings).change(lambda progress: progress.after_lesson("new", 1))
        assert len(warnings) == 1
        assert warnings[0].endswith(f"practice.json.{copy}")
        assert path.with_suffix(f".json.{copy}").read_text() == text
        assert json.loads(path.read_text()) == expected


@pytest.mark.parametrize(("text", "saves"), [('{"format": 3}', True), ("{", False)])
def test_a_newer_file_is_left_alone_and_so_is_any_by_a_script(state, path, text, saves):
    path.write_text(text)
    warnings = []
    file = opened(state, warnings, saves)
    file.change(lambda progress: progress.after_lesson("start", 3))
    assert file.read().lessons == {"start": 3}
    assert len(warnings) == 1
    assert (list(path.parent.glob("*.*")), path.read_text()) == ([path], text)


def test_a_file_that_cannot_be_read_is_left_and_gets_the_changes_once_it_can(
    state, path, monkeypatch
):
    def deny(path):  # as chmod 0 does, for anyone but root
        raise BadFile("permission denied")

    shutil.copy(FIXTURE, path)
    warnings = []
    file = opened(state, warnings)
    with monkeypatch.context() as patch:
        patch.setattr("solviitaire.storage.progress_file.read_if_present", deny)
        for name in ("one", "two"):
            assert not file.change(lambda progress, name=name: progress.after_lesson(name, 1))
    assert warnings == [f"cannot read your practice, so none is saved: {path}: permission denied"]
    assert (list(path.parent.glob("*.*")), path.read_text()) == ([path], FIXTURE.read_text())
    assert file.change(lambda progress: progress)
    expected = json.loads(FIXTURE.read_text())
    expected["lessons"].update(one=1, two=1)
    assert json.loads(path.read_text()) == expected


def test_two_programs_at_once_lose_nothing(state):
    warnings = []

    def practise(numbers):
        file = opened(state, warnings)
        for number in numbers:
            file.change(lambda progress, number=number: progress.after_puzzle(number, 900, "par"))

    threads = [threading.Thread(target=practise, args=[range(n, 30, 3)]) for n in range(3)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert sorted(opened(state, warnings).read().rated) == list(range(30))
    assert warnings == []


def test_a_change_that_could_not_be_saved_goes_with_the_next(state):
    state.parent.mkdir()
    state.write_text("in the way")
    warnings = []
    file = opened(state, warnings)
    file.change(lambda progress: progress.after_puzzle(1, 900, "par"))
    assert "cannot save your practice" in warnings[0]
    state.unlink()
    file.change(lambda progress: progress.after_puzzle(2, 900, "par"))
    assert opened(state, warnings).read().rated == (1, 2)
