import datetime
import random
import tracemalloc
from pathlib import Path

import pytest

from helpers import played
from solviitaire.base.deals import day_of
from solviitaire.base.tasks import Task, run_to_end
from solviitaire.commands.wording.scoreboard import accuracy_text
from solviitaire.games.patience import Patience
from solviitaire.play.result import Best, Result
from solviitaire.storage.daily import daily_standing
from solviitaire.storage.lists import StoredGames
from solviitaire.storage.record import encode_record, record_of
from solviitaire.storage.stats import Tally, gather_statistics
from solviitaire.storage.store import GameStore


def stocked(state, wins):
    store, record = GameStore(Patience, str(state)), record_of(played(Patience({}), 24, "d " * 100))
    store.prepare()
    for started, won in enumerate(wins, 1):
        game = record._replace(started=started, best=Best(60, 100, 500) if won else None)
        Path(store.path_for(24, started)).write_bytes(encode_record(game))
    return store


def test_many_games_are_counted_in_order_in_slices_and_in_little_memory(state):
    wins = random.Random(0).choices([True, False], [9, 1], k=3500)
    task = Task(gather_statistics(stocked(state, wins)))
    tracemalloc.start()
    slices = sum(iter(task.step, False))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    (tally,) = task.outcome.tallies.values()
    longest = max(map(len, "".join(".w"[won] for won in wins).split(".")))
    assert (tally.played, tally.won, tally.longest) == (3500, sum(wins), longest)
    assert slices >= 3500
    assert peak < 300_000


def test_the_latest_games_come_first(state):
    games = StoredGames(stocked(state, [False] * 50), lambda path, game: game.started % 2)
    assert run_to_end(games.count(3)) == 3
    rows = [games.row(index) for index in range(3)]
    assert [game.started for row in rows for game in row.attempts.values()] == [49, 47, 45]


@pytest.mark.parametrize(
    ("days_ago", "standing"),
    [([], (False, 0)), ([0, 1, 3], (True, 2)), ([1, 2], (False, 2)), ([2, 3], (False, 0))],
)
def test_a_streak_of_dailies_lives_until_a_whole_day_is_missed(days_ago, standing):
    days = {day_of(None) - datetime.timedelta(count) for count in days_ago}
    assert daily_standing(days) == standing


def test_the_accuracy_of_the_last_ten_games_stands_beside_that_of_the_ten_before():
    tally = Tally(for_money=False)
    for accuracy in [10] * 5 + [50] * 10 + [80] * 10:
        tally.add(Result(accuracy=accuracy), latest=False, in_progress=False)
    assert accuracy_text(tally) == "80, was 50"
