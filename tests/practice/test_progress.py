import datetime
import json
import os
import random
import shutil
import threading

import pytest

from helpers import DATA, known
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.practice.mistakes import Mistake, with_unseen_shuffled
from solviitaire.practice.progress import MOST_MISTAKES, Progress
from solviitaire.storage.progress_file import ProgressFile, decode_progress, encode_progress
from solviitaire.storage.store import GameStore
from solviitaire.teacher.mask import masked

DAY = datetime.date(2026, 3, 1)
FIXTURE = DATA / "practice-1" / "practice.json"
WINS = [known(f"{name}-wins")[0] for name in ("patience", "spider", "freecell")]


def mistake_in(position, game=None):
    return Mistake(game or Patience({}), position, "turn", DAY)


def opened(state, warnings, saves=True):
    file = ProgressFile(GameStore(Patience, str(state)), warnings.append)
    file.saves = saves
    return file


@pytest.fixture
def path(state):
    (state / "patience").mkdir(parents=True)
    return state / "patience" / "practice.json"


def test_ratings_sort_players_and_settle_where_seven_in_ten_are_solved():
    settled = []
    for depth in (2, 4, 6):
        dice, progress, results = random.Random(depth), Progress(), []
        for number in range(240):
            par = progress.fitting_par(dice.random())
            results.append(par <= depth)
            progress = progress.after_puzzle(number, par, par <= depth)
            if number == 39:
                settled.append(progress.rating)
        assert abs(progress.rating - settled[-1]) < 150
        assert 0.65 < sum(results[40:]) / 200 < 0.75
    assert settled == sorted(settled)


def test_only_a_first_try_is_rated():
    failed = Progress().after_puzzle(7, 3, solved=False)
    assert failed.rating < Progress().rating
    assert failed.after_puzzle(7, 3, solved=True) == failed


def test_a_mistake_returns_at_growing_intervals_until_it_is_learnt():
    progress = Progress().with_mistakes([mistake_in(Patience({}).deal(1))])
    waits = []
    for solved in (False, True, False, True, True, True, True):
        progress = progress.after_mistake(progress.mistakes[0], DAY, solved)
        assert progress.with_mistakes([mistake_in(Patience({}).deal(1))]) == progress
        waits += [(one.due - DAY).days for one in progress.mistakes]
    assert waits == [1, 3, 1, 3, 7, 16, 35]
    assert progress.after_mistake(progress.mistakes[0], DAY, solved=True).mistakes == ()


def test_the_file_does_not_grow_without_bound():
    progress = Progress().with_mistakes([mistake_in(Patience({}).deal(n)) for n in range(1, 80)])
    for number in range(500):
        progress = progress.after_puzzle(number, 3, solved=True)
    assert len(progress.mistakes) == MOST_MISTAKES
    assert len(encode_progress(progress)) < 30_000


@pytest.mark.parametrize("win", WINS, ids=repr)
def test_a_mistake_in_other_suits_plays_the_same_and_keeps_its_cards_in_the_file(win):
    play, game = win.play(), win.game
    for index in range(0, play.index, 7):
        position = with_unseen_shuffled(game, play.positions[index])
        assert masked(game, position).piles == masked(game, play.positions[index]).piles
        stored = Progress(mistakes=(mistake_in(position, game),))
        (mistake,) = decode_progress(type(game), encode_progress(stored)).mistakes
        assert (mistake.position.piles, mistake.position.passes) == (
            position.piles,
            position.passes,
        )
        looks = [mistake._replace(solved=solved).disguised for solved in range(5)]
        assert looks[0].piles == position.piles
        assert all(one.piles != other.piles for one, other in zip(looks, looks[1:]))
        for look in looks:
            assert len(game.legal_moves(look)) == len(game.legal_moves(position))


def test_a_stored_mistake_tells_nothing_of_the_unseen_cards():
    game = Spider({})
    dealt = game.deal(5)
    other = dealt._replace(piles=(*dealt.piles[:10], dealt.piles[10][::-1], *dealt.piles[11:]))
    assert with_unseen_shuffled(game, dealt) == with_unseen_shuffled(game, other)


def test_the_first_format_opens_whole(state, path):
    shutil.copy(FIXTURE, path)
    warnings = []
    progress = opened(state, warnings).read()
    assert warnings == []
    assert json.loads(encode_progress(progress)) == json.loads(FIXTURE.read_text())
    assert progress.mistakes
    assert progress.rating != Progress().rating


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:200],
        lambda text: "",
        lambda text: text.replace('"rating": ', '"rating": -'),
        lambda text: text.replace('"rated": [', '"rated": [[], '),
        lambda text: text.replace('"mistakes": [', '"mistakes": [3, '),
        lambda text: text.replace('"due": "', '"due": "x'),
        lambda text: text.replace('"solved": ', '"solved": 9'),
        lambda text: text.replace("KS", "KH"),
    ],
)
def test_a_damaged_file_is_set_aside_with_a_message(state, path, damage):
    text = damage(FIXTURE.read_text())
    path.write_text(text)
    warnings = []
    opened(state, warnings).change(lambda progress: progress.after_lesson("start", 3))
    assert len(warnings) == 1
    assert "practice.json.damaged" in warnings[0]
    assert path.with_suffix(".json.damaged").read_text() == text
    assert json.loads(path.read_text())["lessons"] == {"start": 3}


@pytest.mark.parametrize(("text", "saves"), [('{"format": 2}', True), ("{", False)])
def test_a_newer_file_is_left_alone_and_so_is_any_by_a_script(state, path, text, saves):
    path.write_text(text)
    warnings = []
    file = opened(state, warnings, saves)
    file.change(lambda progress: progress.after_lesson("start", 3))
    assert file.read().lessons == {"start": 3}
    assert len(warnings) == 1
    assert (os.listdir(path.parent), path.read_text()) == (["practice.json"], text)


def test_two_programs_at_once_lose_nothing(state):
    warnings = []

    def practise(numbers):
        file = opened(state, warnings)
        for number in numbers:
            file.change(lambda progress, number=number: progress.after_puzzle(number, 3, True))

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
    file.change(lambda progress: progress.after_puzzle(1, 3, solved=True))
    assert "cannot save your practice" in warnings[0]
    state.unlink()
    file.change(lambda progress: progress.after_puzzle(2, 3, solved=True))
    assert opened(state, warnings).read().rated == (1, 2)
