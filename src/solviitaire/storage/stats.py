"""Statistics, worked out from the summaries of the saved games. They have no file of their own."""

from __future__ import annotations

import collections
import contextlib
import datetime
import itertools
import struct
from collections.abc import Callable, Generator
from typing import NamedTuple

from solviitaire.games.game import Game
from solviitaire.play.result import Best, HabitCount, Origin, Result, whole_result
from solviitaire.storage.files import BadFile
from solviitaire.storage.record import Record
from solviitaire.storage.store import GameStore
from solviitaire.teacher.habits import Habit
from solviitaire.teacher.teacher import Teacher

# Streaks need the games in order, so each file is kept meanwhile as an Entry, packed into a few
# bytes that sort by its start.
PACKED_ENTRY = struct.Struct(">QHH????iIIb")
RECENT_GAMES = 30
ACCURACY_GAMES = 10  # the accuracy is the mean of so many, beside that of as many before them
DEAL_MODULUS = 2**16  # what is packed of a deal is its remainder by this
NO_SCORE = -(2**31)
NOT_JUDGED = -1
LONGEST_TIME = 2**32 - 1  # seconds that can be packed


class Entry(NamedTuple):
    """One file's result, as whole numbers."""

    started: int
    deal: int  # its remainder, which with the start identifies the game
    tally: int  # the number of its rule set
    won: bool
    helped: bool
    no_undo: bool
    is_layout: bool
    score: int
    seconds: int
    moves: int
    accuracy: int

    @property
    def result(self) -> Result:
        score = None if self.score == NO_SCORE else self.score
        best = Best(self.seconds, self.moves, score, self.helped, self.no_undo)
        accuracy = None if self.accuracy == NOT_JUDGED else self.accuracy
        origin: Origin = "layout" if self.is_layout else "deal"
        return Result(best if self.won else None, score, None, accuracy, origin)


def entry_of(record: Record, tally: int) -> Entry:
    result = record.result
    best = result.best or Best(0, 0, result.furthest)
    return Entry(
        started=record.started or 0,
        deal=record.deal % DEAL_MODULUS,
        tally=tally,
        won=result.won,
        helped=best.helped,
        no_undo=best.no_undo,
        is_layout=record.layout is not None,
        score=NO_SCORE if best.score is None else best.score,
        seconds=min(best.seconds, LONGEST_TIME),
        moves=best.moves,
        accuracy=NOT_JUDGED if result.accuracy is None else result.accuracy,
    )


class Tally:
    """The figures for one set of rules."""

    def __init__(self, for_money: bool, rule_phrases: tuple[str, ...] = ()) -> None:
        self.rule_phrases = rule_phrases
        self.played = 0
        self.in_progress = 0  # of those: the game in hand, which is not lost
        self.won = 0
        self.helped = 0  # of the wins
        self.no_undo = 0  # likewise
        self.seconds = 0  # of all the wins together
        self.moves = 0  # likewise
        self.streak = 0
        self.longest = 0  # streak
        self.best: Best | None = None
        self.balance = 0 if for_money else None
        self.accuracies: collections.deque[int] = collections.deque(maxlen=2 * ACCURACY_GAMES)

    def add(self, result: Result, latest: bool, in_progress: bool) -> None:
        """Count a game. They come in the order begun, and the last of all is `latest`."""
        self.played += 1
        if in_progress:
            self.in_progress += 1
        if result.best:
            self.add_win(result.best, result.origin)
        elif not latest:  # the latest game may yet be won
            self.streak = 0
        if self.balance is not None:
            self.balance += result.score
        if result.accuracy is not None:
            self.accuracies.append(result.accuracy)

    def add_win(self, win: Best, origin: Origin) -> None:
        self.won += 1
        self.seconds += win.seconds
        self.moves += win.moves
        self.streak += 1
        self.longest = max(self.longest, self.streak)
        if win.no_undo:
            self.no_undo += 1
        if win.helped:
            self.helped += 1
        elif origin == "deal":
            self.best = win.merge(self.best)


class HabitTrend(NamedTuple):
    """How a habit has gone in the latest games, and in those before them."""

    habit: Habit
    latest: HabitCount
    earlier: HabitCount


def total_count(name: str, records: list[Record]) -> HabitCount:
    counts = [record.habits[name] for record in records if record.habits and name in record.habits]
    return HabitCount(*map(sum, zip(*counts)))


class Statistics:
    """The figures for the saved games in a store that were begun since `counted_from`."""

    def __init__(self, counted_from: int = 0) -> None:
        self.rating: int | None = None  # in practice, once a puzzle has been rated
        self.counted_from = counted_from
        self.tallies: dict[str, Tally] = {}  # by the rules in words
        self.unreadable = 0  # files
        self.latest_start = 0  # of the games in the tallies
        self.mid_games: dict[int, bool] = {}  # whether each such layout is won, by its start
        self.recent: collections.deque[Result] = collections.deque(maxlen=RECENT_GAMES)
        self.daily_wins: set[datetime.date | None] = set()
        self.judged: dict[int, Record] = {}  # the latest games with habits, by their start
        self.trends: list[HabitTrend] = []

    def note_habits(self, record: Record, started: int) -> None:
        """Keep a judged file, if it is recent. Of a game's attempts, the longest counts."""
        other = self.judged.get(started)
        if not other or len(record.steps) > len(other.steps):
            self.judged[started] = record
        if len(self.judged) > 2 * ACCURACY_GAMES:
            del self.judged[min(self.judged)]

    def find_trends(self, teacher: Teacher) -> None:
        """Add up each habit that the latest games have met."""
        records = [self.judged[started] for started in sorted(self.judged, reverse=True)]
        latest, earlier = records[:ACCURACY_GAMES], records[ACCURACY_GAMES:]
        habits = {habit.name: habit for record in latest for habit in teacher.habits(record.game)}
        for name, habit in habits.items():
            trend = HabitTrend(habit, total_count(name, latest), total_count(name, earlier))
            if trend.latest.met:
                self.trends.append(trend)

    def tally_number(self, game: Game) -> int:
        """Which of the tallies is for these rules. It is made if there is none."""
        rules = game.describe_rules()
        if rules not in self.tallies:
            self.tallies[rules] = Tally(game.for_money, tuple(game.rule_phrases()))
        return list(self.tallies).index(rules)

    def tally_of(self, game: Game) -> Tally:
        """The figures for these rules, which are all zero if none have been played."""
        return self.tallies.get(game.describe_rules()) or Tally(game.for_money)

    def read(self, record: Record, started: int) -> Entry | None:
        """Take note of a file, and return its entry if it counts in a tally."""
        if record.best:  # a reset does not end a streak of dailies
            self.daily_wins.add(record.result.day)
        if started < self.counted_from:
            return None
        if record.layout and record.result.origin == "mid-game":
            self.mid_games[started] = record.result.won or self.mid_games.get(started, False)
            return None
        if record.habits:
            self.note_habits(record, started)
        self.latest_start = max(self.latest_start, started)
        return entry_of(record, self.tally_number(record.game))

    def add(self, attempts: list[Entry], in_hand: int | None) -> None:
        """Count a game. `in_hand` is the start of the game in hand."""
        result = whole_result(attempt.result for attempt in attempts)
        started = attempts[0].started
        tally = list(self.tallies.values())[attempts[0].tally]
        in_progress = started == in_hand and not result.won
        tally.add(result, started == self.latest_start, in_progress)
        if not in_progress:
            self.recent.append(result)


def start_in_hand(store: GameStore) -> int | None:
    """When the game that is on the table, or would be resumed, was begun."""
    with contextlib.suppress(BadFile):
        last = store.read_last()
        record = store.record(last.path) if last and last.path else None
        return record.started if record else None
    return None


def gather_statistics(
    store: GameStore, omitted: Callable[[], int | None] = lambda: None
) -> Generator[int, None, Statistics]:
    """Work out the statistics, yielding the number of files read so far.

    `omitted` gives the start of a game to leave out. The game may begin while this runs.
    """
    statistics = Statistics(store.counted_from())
    packed = []
    for count, path in enumerate(store.paths(), 1):
        record = store.record(path)
        if not record:
            statistics.unreadable += 1
        elif record.started and record.started != omitted():
            entry = statistics.read(record, record.started)
            if entry:
                packed.append(PACKED_ENTRY.pack(*entry))
        yield count
    packed.sort()
    in_hand = start_in_hand(store)
    entries = map(Entry._make, map(PACKED_ENTRY.unpack, packed))
    for _, attempts in itertools.groupby(entries, lambda entry: (entry.started, entry.deal)):
        statistics.add(list(attempts), in_hand)
        yield count
    return statistics
