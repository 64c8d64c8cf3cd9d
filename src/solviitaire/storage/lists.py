"""The lists of stored games. Each game is one row, however many attempts it has."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from solviitaire.base.tasks import Job
from solviitaire.play.result import Result, whole_result
from solviitaire.storage.record import Record
from solviitaire.storage.store import GameStore, changed_at


class StoredGame(NamedTuple):
    """One row of a list."""

    attempts: dict[str, Record]  # those that belong in the list, by path, the latest first
    result: Result  # of all of its attempts


class StoredGames:
    """The games that have a wanted file, the latest first.

    Files are read only as far as the rows that are asked for. The order is fixed at the first
    look, so that a number goes on meaning the game that was shown beside it.
    """

    def __init__(self, store: GameStore, wanted: Callable[[str, Record], bool]) -> None:
        self.store = store
        self.wanted = wanted
        self.unread: list[str] | None = None  # paths, the latest last
        self.found: dict[tuple[int, int | None], str] = {}  # a path for each deal and start
        self.by_deal: dict[int, dict[str, Record]] = {}  # the files of each deal that has had a row

    def count(self, most: int) -> Job[int]:
        """How many games there are, counting no further than `most`."""
        if self.unread is None:
            self.unread = (yield from self.store.latest_first())[::-1]
        while self.unread and len(self.found) < most:
            yield
            path = self.unread.pop()
            record = self.store.record(path)
            if record and self.belongs(path, record):
                self.found.setdefault((record.deal, record.started), path)
        return min(most, len(self.found))

    def row(self, index: int) -> StoredGame:
        """One of the games that have been counted."""
        (deal, started), first = list(self.found.items())[index]
        if deal not in self.by_deal:
            self.by_deal[deal] = self.store.records_of(deal)
        # The player may have renamed a file, so that its name does not tell its deal.
        files = {**self.by_deal[deal], first: self.store.record(first)}
        own = {path: one for path, one in files.items() if one and one.started == started}
        latest = sorted(own, key=changed_at, reverse=True)
        attempts = {path: own[path] for path in latest if self.belongs(path, own[path])}
        return StoredGame(attempts, whole_result(record.result for record in own.values()))

    def belongs(self, path: str, record: Record) -> bool:
        return self.wanted(path, record) and not self.store.is_recovered(path, record)
