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
DEAL_MODULUS = 2**16  # what is packed of a deal is its remainder by this


class Entry(NamedTuple):
    """What the statistics keep of one file until all of them have been read."""

    started: int
    deal: int  # its remainder, which with the start identify the game
    tally: int  # the number of its rule set
    won: bool
    helped: bool
    score: int


class Tally:
    """The figures for one set of rules."""

    def __init__(self, for_money: bool, rule_phrases: tuple[str, ...] = ()) -> None:
        self.rule_phrases = rule_phrases
        self.played = 0
        self.won = 0
        self.helped = 0  # of the wins
        self.streak = 0
        self.longest = 0  # streak
        self.best: Best | None = None
        self.balance = 0 if for_money else None

    def add(self, entry: Entry, latest: bool) -> None:
        """Count a game. They come in the order begun, and the last of all is `latest`."""
        self.played += 1
        if entry.won:
            self.won += 1
            if entry.helped:
                self.helped += 1
            self.streak += 1
            self.longest = max(self.longest, self.streak)
        elif not latest:  # the latest game may yet be won
            self.streak = 0
        if self.balance is not None:
            self.balance += entry.score


class Statistics:
    """The figures for all the saved games in a store."""

    def __init__(self) -> None:
        self.tallies: dict[str, Tally] = {}  # by the rules in words
        self.unreadable = 0  # files
        self.recent: collections.deque[Entry] = collections.deque(maxlen=RECENT_GAMES)
        self.daily_wins: set[datetime.date | None] = set()

    def enter(self, record: Record) -> bytes:
        """Take what needs no order from a game, and return the rest."""
        rules = record.game.describe_rules()
        if rules not in self.tallies:
            self.tallies[rules] = Tally(record.game.for_money, tuple(record.game.rule_phrases()))
        tally = self.tallies[rules]
        win = record.best
        if win:
            self.daily_wins.add(daily_date(record.deal, record.started))
            if not win.helped:
                tally.best = win.merge(tally.best)
        score = win.score if win else record.score
        entry = Entry(
            started=record.started or 0,
            deal=record.deal % DEAL_MODULUS,
            tally=list(self.tallies).index(rules),
            won=win is not None,
            helped=win is not None and win.helped,
            score=score or 0,
        )
        return PACKED_ENTRY.pack(*entry)


def distinct_games(blocks: list[bytes]) -> Iterator[Entry]:
    """An entry for each game, in the order begun.

    Copies and attempts share a start, and the best stands for them all.
    """
    entries = map(Entry._make, heapq.merge(*map(PACKED_ENTRY.iter_unpack, blocks)))
    for _, copies in itertools.groupby(entries, lambda entry: (entry.started, entry.deal)):
        yield max(copies, key=lambda entry: (entry.won, not entry.helped, entry.score))


def gather_statistics(
    store: GameStore, omitted: Callable[[], int | None] = lambda: None
) -> Generator[int, None, Statistics]:
    """Work out the statistics, yielding the number of files read so far.

    `omitted` gives the start of a game to leave out.
    """
    statistics = Statistics()
    blocks: list[bytes] = []  # each is sorted
    block: list[bytes] = []
    count = 0
    for count, path in enumerate(store.paths(), 1):
        record = store.record(path)
        if not record:
            statistics.unreadable += 1
        elif record.started and record.started != omitted():
            block.append(statistics.enter(record))
        if len(block) == ENTRIES_A_BLOCK:
            blocks.append(b"".join(sorted(block)))
            block = []
        yield count
    blocks.append(b"".join(sorted(block)))
    tallies = list(statistics.tallies.values())
    games = distinct_games(blocks)
    entry = next(games, None)
    while entry:
        following = next(games, None)
        tallies[entry.tally].add(entry, latest=following is None)
        statistics.recent.append(entry)
        entry = following
        yield count
    return statistics
