"""The `s` command, and statistics in words."""

from __future__ import annotations

from collections.abc import Generator

from solviitaire.base.tasks import Task
from solviitaire.base.text import duration, listing, plural
from solviitaire.commands.replies import Busy, Replies, answer
from solviitaire.commands.session import Session
from solviitaire.storage.stats import Statistics, Tally, gather_statistics
from solviitaire.storage.store import GameStore


def count_games(store: GameStore) -> Generator[Busy, None, Statistics]:
    task = Task(gather_statistics(store))
    while task.step():
        yield Busy(f"Counting games: {task.signal:,}")
    return task.outcome


def earlier_balance(session: Session) -> Generator[object, None, int]:
    """What the games other than the live one have won or lost under its rules."""
    rules = session.play.game.describe_rules()
    if not session.saver:
        return session.winnings.get(rules, 0)
    play = session.play
    statistics = yield from gather_statistics(session.saver.store, lambda: play.started)
    return (statistics.tallies[rules].balance or 0) if rules in statistics.tallies else 0


def tally_lines(tally: Tally) -> list[str]:
    lines = [
        f"played {tally.played}, won {tally.won} ({round(100 * tally.won / tally.played)}%)",
        f"streak {tally.streak}, longest {tally.longest}",
    ]
    if tally.best:
        lines.append(f"best time {duration(tally.best.seconds)}, fewest moves {tally.best.moves}")
        if tally.best.score is not None:
            lines.append(f"best score {tally.best.score}")
    if tally.balance is not None:
        lines.append(f"balance {tally.balance}")
    return lines


def statistics_lines(game: str, statistics: Statistics) -> list[str]:
    lines = []
    for rules, tally in sorted(statistics.tallies.items()):
        if tally.played:
            lines += [listing(game.title(), rules), *(f"  {line}" for line in tally_lines(tally))]
    lines = lines or ["No games played yet."]
    if statistics.unreadable:
        lines.append(f"Left out: {plural(statistics.unreadable, 'file')} that could not be read.")
    return lines


def do_stats(session: Session, argument: str) -> Replies:
    statistics = yield from count_games(session.require_store())
    yield answer("Statistics", *statistics_lines(session.game_class.name, statistics))
