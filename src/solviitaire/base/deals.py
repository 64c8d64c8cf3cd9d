"""Deal numbers and their shuffle, which is PySolFC's. It must never change."""

from __future__ import annotations

import datetime
import random
import time

from solviitaire.base.cards import Card
from solviitaire.base.errors import Refusal
from solviitaire.base.text import whole_number

LAST_DEAL = 10**20 - 1
FIRST_LONG_DEAL = 32000  # lower numbers use the generator of Microsoft's C library


def shuffled(cards: list[Card], deal: int) -> list[Card]:
    deck = list(cards)
    state = deal
    # Only random() is promised to stay the same in every Python, so not shuffle().
    generator = random.Random(deal)
    for i in range(len(deck) - 1, 0, -1):
        if deal < FIRST_LONG_DEAL:
            state = (214013 * state + 2531011) % 2**31
            j = (state >> 16) % (i + 1)
        else:
            j = int(generator.random() * (i + 1))
        deck[i], deck[j] = deck[j], deck[i]
    return deck


def parse_deal(text: str) -> int:
    number = whole_number(text.removeprefix("#"))  # as the status line writes it
    if number is None or not 1 <= number <= LAST_DEAL:
        raise Refusal("a deal is a number from 1 to 10^20 - 1")
    return number


def random_deal() -> int:
    return random.randrange(10**5, 10**9)


def day_of(stamp: int | None) -> datetime.date:
    """The local date at so many microseconds since 1970, or else today."""
    return datetime.date.fromtimestamp(stamp / 10**6 if stamp else time.time())


def daily_deal() -> int:
    return int(day_of(None).strftime("%Y%m%d"))


def daily_candidates() -> list[int]:
    """The deal of the day, and those that stand in for it if it cannot be won."""
    deal = daily_deal()
    return [deal, *range(100 * deal + 1, 100 * deal + 100)]


def daily_date(deal: int, started: int | None) -> datetime.date | None:
    """The day on which a game was begun, or else today, if its deal is one of that day's."""
    day = day_of(started)
    number = int(day.strftime("%Y%m%d"))
    return day if deal == number or (deal // 100 == number and deal % 100) else None
