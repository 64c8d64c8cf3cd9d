"""Statistics, worked out from the summaries of the saved games. They have no file of their own."""

from __future__ import annotations

from solviitaire.base.text import duration, listing, plural
from solviitaire.play.history import Best
from solviitaire.storage.record import Record
from solviitaire.storage.store import GameStore


class Tally:
    """The figures for one set of rules."""

    def __init__(self) -> None:
        self.played = self.won = self.streak = self.longest = 0
        self.best: Best | None = None
        self.balance: int | None = None

    def add(self, record: Record, latest: bool) -> None:
        self.played += 1
        if record.best:
            self.won += 1
            self.streak += 1
            self.longest = max(self.longest, self.streak)
            self.best = record.best.merge(self.best)
        elif not latest:  # the latest game may yet be won
            self.streak = 0
        if record.game.for_money:
            self.balance = (self.balance or 0) + ((record.best or record).score or 0)

    def lines(self) -> list[str]:
        lines = [
            f"played {self.played}, won {self.won} ({round(100 * self.won / self.played)}%)",
            f"streak {self.streak}, longest {self.longest}",
        ]
        if self.best:
            lines.append(f"best time {duration(self.best.seconds)}, fewest moves {self.best.moves}")
            if self.best.score is not None:
                lines.append(f"best score {self.best.score}")
        if self.balance is not None:
            lines.append(f"balance {self.balance}")
        return lines


def distinct_games(records: list[Record]) -> list[Record]:
    """In the order begun. Copies made with `w` and `e` share a start, and are one game."""
    games: dict[tuple[int, int], Record] = {}
    # Of several copies, the one with the best score stands for the game.
    for record in sorted(records, key=lambda record: record.score or 0):
        if record.started:
            key = record.started, record.deal
            best = games[key].best if key in games else None
            games[key] = record._replace(best=best.merge(record.best)) if best else record
    return [games[key] for key in sorted(games)]


def statistics_lines(store: GameStore) -> list[str]:
    found = [store.record(path) for path in store.paths()]
    games = distinct_games([record for record in found if record])
    tallies: dict[str, Tally] = {}
    for record in games:
        rules = record.game.describe_rules()
        tallies.setdefault(rules, Tally()).add(record, latest=record is games[-1])
    lines = []
    for rules, tally in sorted(tallies.items()):
        lines += [
            listing(store.game_class.name.title(), rules),
            *(f"  {line}" for line in tally.lines()),
        ]
    lines = lines or ["No games played yet."]
    if None in found:
        lines.append(f"Left out: {plural(found.count(None), 'file')} that could not be read.")
    return lines
