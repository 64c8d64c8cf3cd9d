"""What a grade must mean. Which deal has which level may change as the teachers improve."""

import copy
import functools
import itertools
import random
import time
from statistics import mean

import pytest

from bench.simple_patience import simple_player
from helpers import PATIENCE_WIN, SOLVERS, TEACHERS, VERDICTS
from solviitaire.base.tasks import Task, run_to_end
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.teacher.grading import grade_deal, has_level, nearest_level
from solviitaire.teacher.levels import LEVELS, Rating
from solviitaire.teacher.teacher import Teacher

# Every rule set that has levels of its own, with a deal of each level. They only save time: if one
# changes its level, the test looks further.
LIKELY_DEALS = [
    (Patience({"draw": 1}), [1, 4, 8, 7]),
    (Patience({"draw": 1, "redeals": 3}), [2, 4, 25, 6]),
    (Patience({"draw": 1, "redeals": 2}), [1, 4, 8, 6]),
    (Patience({"draw": 1, "redeals": 1}), [1, 4, 14, 7]),
    (Patience({"draw": 1, "redeals": 0}), [28, 3]),
    (Patience({"draw": 3}), [22, 1, 21, 3]),
    (Patience({"draw": 3, "redeals": 3}), [17, 4, 2]),
    (Patience({"draw": 3, "redeals": 2}), [17, 1, 2]),
    (Patience({"draw": 3, "redeals": 1}), [9, 18]),
    (Patience({"draw": 3, "redeals": 0}), [28]),
    (Spider({"suits": 1}), [2, 1]),
    (Spider({"suits": 2}), [6, 11, 3, 18]),
    (Spider({"suits": 4}), [8, 4, 1]),
]
DEALS_TO_SEARCH = range(1, 101)


def remembering_teacher(game):
    """The game's own teacher, but it rates each deal only once, since that is the slow part."""
    teacher = TEACHERS[game.name]
    rating_of = functools.cache(lambda position: run_to_end(teacher.rate(game, position)))
    remembering = copy.copy(teacher)
    remembering.rate = lambda game, position: job_returning(rating_of(position))
    return remembering


def job_returning(result):
    yield
    return result


def endless_search(game, position):
    while True:
        yield


def graded(teacher, solver, game, deal):
    """The grade, and the levels that `has_level` finds the deal to have."""
    found = [level for level in LEVELS if run_to_end(has_level(teacher, solver, game, level, deal))]
    return run_to_end(grade_deal(teacher, solver, game, game.deal(deal))), found


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "likely"), LIKELY_DEALS, ids=[game.describe_rules() for game, _ in LIKELY_DEALS]
)
def test_each_level_on_offer_has_a_deal_that_is_graded_so(game, likely):
    teacher, solver = remembering_teacher(game), SOLVERS[game.name]
    assert teacher.levels(game)
    for level in teacher.levels(game):
        has_it = functools.partial(has_level, teacher, solver, game, level)
        deal = next((deal for deal in [*likely, *DEALS_TO_SEARCH] if run_to_end(has_it(deal))), 0)
        assert deal, f"no deal is {level}"
        assert graded(teacher, solver, game, deal) == (level, [level])


@pytest.mark.parametrize("verdict", ["winnable", "lost"])
def test_a_deal_has_a_level_if_and_only_if_it_can_be_won(verdict):
    for case in [case for case in VERDICTS if case.row["verdict"] == verdict][:3]:
        teacher = remembering_teacher(case.game)
        grade, found = graded(teacher, SOLVERS["patience"], case.game, case.deal)
        if verdict == "winnable":
            assert grade in teacher.levels(case.game)
            assert found in ([], [grade])
        else:
            assert grade in ("lost", "unknown")
            assert not found


def true_win(game, position):
    return job_returning(PATIENCE_WIN.play().moves)


def false_win(game, position):
    return job_returning(PATIENCE_WIN.play().moves[:-1])


def proof_of_loss(game, position):
    return job_returning(None)


@pytest.mark.parametrize(
    ("trial_won", "solver", "expected"),
    [
        (True, endless_search, ("hard", ["hard"])),
        (False, true_win, ("hard", ["hard"])),
        (False, false_win, ("unknown", [])),
        (False, endless_search, ("unknown", [])),
        (False, proof_of_loss, ("lost", [])),
    ],
)
def test_a_level_needs_a_win_from_a_trial_or_from_the_solver(trial_won, solver, expected):
    rating = Rating("hard", trial_won)
    teacher = Teacher()
    teacher.rate = lambda game, position: job_returning(rating)
    assert graded(teacher, solver, PATIENCE_WIN.game, PATIENCE_WIN.deal) == expected


@pytest.mark.parametrize(
    "game", [Patience({"draw": 3}), Spider({"suits": 2})], ids=["sol", "spider"]
)
def test_a_grade_depends_on_neither_chance_nor_the_machines_speed(game, monkeypatch):
    def grade_and_slices():
        job = Task(grade_deal(TEACHERS[game.name], SOLVERS[game.name], game, game.deal(2)))
        slices = 0
        while job.step():
            slices += 1
        return job.outcome, slices

    random.seed(1)
    first = grade_and_slices()
    random.seed(2)
    hours = itertools.count(step=3600)
    with monkeypatch.context() as slow_machine:
        for clock in ("process_time", "monotonic", "perf_counter"):
            slow_machine.setattr(time, clock, lambda: next(hours))
        second = grade_and_slices()
    assert first == second


@pytest.mark.slow
def test_a_simple_player_wins_more_of_the_easier_deals():
    """The `levels` benchmark measures this for each level and rule set, on many more deals."""
    game = Patience({"draw": 1})
    easier, harder = [], []
    for deal in range(1, 33):
        rating = run_to_end(TEACHERS["patience"].rate(game, game.deal(deal)))
        group = easier if rating.level in ("easy", "medium") else harder
        group.append(simple_player(game, deal))
    assert mean(easier) > mean(harder)


@pytest.mark.parametrize(
    ("level", "offered", "nearest"),
    [
        ("hard", LEVELS, "hard"),
        ("expert", ("easy", "medium"), "medium"),
        ("easy", ("hard",), "hard"),
        ("medium", ("easy", "hard"), "easy"),
    ],
)
def test_a_level_that_is_not_on_offer_becomes_the_nearest(level, offered, nearest):
    assert nearest_level(level, offered) == nearest
