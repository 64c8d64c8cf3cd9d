"""How the player stands with the deal of the day."""

from __future__ import annotations

import datetime
from typing import NamedTuple

from solviitaire.base.deals import day_of
from solviitaire.base.tasks import Job
from solviitaire.storage.store import GameStore

ONE_DAY = datetime.timedelta(days=1)
DAILY_PREFIX = "20"  # the number of a daily deal starts with its year


class DailyStanding(NamedTuple):
    """Whether today's daily has been won, and the streak of dailies."""

    done: bool = False
    streak: int = 0  # days in a row, up to today or yesterday


def daily_standing(days_won: set[datetime.date | None]) -> DailyStanding:
    """How a player stands who has won on those days. Today's may yet be won."""
    today = day_of()
    day = today if today in days_won else today - ONE_DAY
    streak = 0
    while day in days_won:
        streak += 1
        day -= ONE_DAY
    return DailyStanding(today in days_won, streak)


def read_daily_standing(store: GameStore) -> Job[DailyStanding]:
    """How the player stands, from only those files whose deal could be a daily."""
    days = set()
    for path in store.paths(DAILY_PREFIX):
        record = store.record(path)
        if record and record.best and record.started:
            days.add(record.result.day)
        yield
    return daily_standing(days)
