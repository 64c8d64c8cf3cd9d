"""How the player stands with the deal of the day."""

from __future__ import annotations

import datetime
from collections.abc import Generator
from typing import NamedTuple

from solviitaire.base.deals import daily_date, day_of
from solviitaire.storage.store import GameStore


class DailyStanding(NamedTuple):
    done: bool = False
    streak: int = 0  # days in a row, up to today or yesterday


def daily_standing(days_won: set[datetime.date | None]) -> DailyStanding:
    today, streak = day_of(None), 0
    last = today - datetime.timedelta(today not in days_won)
    while last - datetime.timedelta(streak) in days_won:
        streak += 1
    return DailyStanding(today in days_won, streak)


def read_daily_standing(store: GameStore) -> Generator[None, None, DailyStanding]:
    """Quicker than all the statistics, since few deals start like a year."""
    days = set()
    for path in store.paths("20"):
        record = store.record(path)
        if record and record.best and record.started:
            days.add(daily_date(record.deal, record.started))
        yield
    return daily_standing(days)
