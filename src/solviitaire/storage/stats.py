"""Statistics, worked out from the summaries of the saved games. They have no file of their own."""

from __future__ import annotations

import collections
import datetime
import heapq
import itertools
import struct
from collections.abc import Callable, Generator, Iterator
from typing import NamedTuple

from solviitaire.base.deals import daily_date
from solviitaire.play.history import Best
from solviitaire.storage.record import Record
from solviitaire.storage.store import GameStore

# Streaks need the games in order, so each is kept meanwhile, packed into a few bytes that sort by
# its start: an Entry.
PACKED_ENTRY = struct.Struct(">QHI??i")
ENTRIES_A_BLOCK = 1000
RECENT_GAMES = 30


class Entry(NamedTuple):
    started: int
    deal: int  # its last digits, which with the start identify the game
    tally: int  # the number of its rule set
    won: bool
    helped: bool
    score: int


class Tally:
    """The figures for one set of rules."""

    def __init__(self, for_money: bool) -> None:
        self.played = self.won = self.helped = self.streak = self.longest = 0
        self.best: Best | None = None
        self.balance = 0 if for_money else None

    def add(self, entry: Entry, latest: bool) -> None:
        self.played += 1
        if entry.won:
            self.won += 1
            self.helped += entry.helped
            self.streak += 1
            self.longest = max(self.longest, self.streak)
        elif not latest:  # the latest game may yet be won
            self.streak = 0
        if self.balance is not None:
            self.balance += entry.score


class Statistics:
    def __init__(self) -> None:
        self.tallies: dict[str, Tally] = {}  # by the rules in words
        self.unreadable = 0
        self.recent: collections.deque[Entry] = collections.deque(maxlen=RECENT_GAMES)
        self.daily_wins: set[datetime.date | None] = set()

    def enter(self, record: Record) -> bytes:
        """Take what needs no order from a game, and return the rest."""
        rules = record.game.describe_rules()
        tally = self.tallies.setdefault(rules, Tally(record.game.for_money))
        helped = bool(record.best and record.best.helped)
        if record.best:
            self.daily_wins.add(daily_date(record.deal, record.started))
            tally.best = tally.best if helped else record.best.merge(tally.best)
        number, score = list(self.tallies).index(rules), (record.best or record).score or 0
        return PACKED_ENTRY.pack(
            record.started, record.deal % 2**16, number, bool(record.best), helped, score
        )


def distinct_games(blocks: list[bytes]) -> Iterator[Entry]:
    """In the order begun. Copies and attempts share a start, and the best stands for them all."""
    entries = map(Entry._make, heapq.merge(*map(PACKED_ENTRY.iter_unpack, blocks)))
    for _, copies in itertools.groupby(entries, lambda entry: (entry.started, entry.deal)):
        yield max(copies, key=lambda entry: (entry.won, not entry.helped, entry.score))


def gather_statistics(
    store: GameStore, omitted: Callable[[], int | None] = lambda: None
) -> Generator[int, None, Statistics]:
    """Yields the number of files read so far. `omitted` gives the start of a game to leave out."""
    statistics, blocks, count = Statistics(), [], 0
    block: list[bytes] = []
    for count, path in enumerate(store.paths(), 1):
        record = store.record(path)
        statistics.unreadable += not record
        if record and record.started and record.started != omitted():
            block.append(statistics.enter(record))
        if len(block) == ENTRIES_A_BLOCK:
            blocks.append(b"".join(sorted(block)))
            block = []
        yield count
    tallies, games = (
        list(statistics.tallies.values()),
        distinct_games([*blocks, b"".join(sorted(block))]),
    )
    entry = next(games, None)
    while entry:
        following = next(games, None)
        tallies[entry.tally].add(entry, latest=not following)
        statistics.recent.append(entry)
        entry = following
        yield count
    return statistics
