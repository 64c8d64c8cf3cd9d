"""Deal numbers and their shuffle, which is PySolFC's. It must never change."""

from __future__ import annotations

import datetime
import random
import time

from solviitaire.base.cards import Card
from solviitaire.base.errors import Refusal
from solviitaire.base.text import whole_number

LAST_DEAL = 10**20 - 1
LAYOUT_DEAL = 0  # stands for the number of a deal that was written out as cards
FIRST_LONG_DEAL = 32000  # lower numbers use the generator of Microsoft's C library
MICROSOFT_PERIOD = 2**31  # after so many numbers, that generator's deals repeat


def next_microsoft_state(state: int) -> int:
    """One step of Microsoft's rand(), whose result is bits 16 to 30 of this."""
    return (214013 * state + 2531011) % 2**32


def shuffled(cards: list[Card], deal: int) -> list[Card]:
    """The cards in the order that a deal number gives them, by Fisher and Yates's method."""
    deck = list(cards)
    state = deal
    # Only random() is promised to stay the same in every Python, so not shuffle().
    generator = random.Random(deal)
    for last in reversed(range(1, len(deck))):
        if deal < FIRST_LONG_DEAL:
            state = next_microsoft_state(state)
            chosen = ((state >> 16) & 0x7FFF) % (last + 1)  # as rand() gives it
        else:
            chosen = int(generator.random() * (last + 1))
        deck[last], deck[chosen] = deck[chosen], deck[last]
    return deck


def parse_deal(text: str, last: int) -> int:
    """The deal number that the player typed. Anything else raises a Refusal."""
    number = whole_number(text.removeprefix("#"))  # as the status line writes it
    if number is None or not 1 <= number <= last:
        highest = "10^20 - 1" if last == LAST_DEAL else last
        raise Refusal(f"a deal is a number from 1 to {highest}")
    return number


def random_deal() -> int:
    """A random deal number of six to nine digits, which is short enough to pass on."""
    return random.randrange(10**5, 10**9)


def day_of(stamp: int | None = None) -> datetime.date:
    """The local date of a time in microseconds since 1970. With no time, it is today."""
    return datetime.date.fromtimestamp(stamp / 10**6 if stamp else time.time())


def daily_candidates(day: datetime.date) -> list[int]:
    """A day's own deal, which is its date as YYYYMMDD, and those that replace it if it is lost.

    Those are that number followed by 01 to 99.
    """
    deal = int(day.strftime("%Y%m%d"))
    return [deal, *range(100 * deal + 1, 100 * deal + 100)]


def date_of_deal(deal: int) -> datetime.date | None:
    """The day on which a deal could be the daily, if its number spells one."""
    digits = str(deal)
    try:
        day = datetime.date(int(digits[:4]), int(digits[4:6]), int(digits[6:8]))
    except ValueError:
        return None
    return day if deal in daily_candidates(day) else None


def daily_date(deal: int, started: int | None, daily: bool | None) -> datetime.date | None:
    """The day whose daily a game is, or None if it is an ordinary game.

    `daily` says whether it was dealt on its day. Where that was not noted, the time of its first
    move has to tell.
    """
    if daily is None:
        daily = date_of_deal(deal) == day_of(started)
    return date_of_deal(deal) if daily else None


def deal_name(deal: int) -> str:
    """What a game's cards are called: "deal 24", or "layout" if they were written out."""
    return "layout" if deal == LAYOUT_DEAL else f"deal {deal}"
