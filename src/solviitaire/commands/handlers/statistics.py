"""The statistics: the command that shows them, and what they say about the game on the table."""

from __future__ import annotations

from collections.abc import Generator

from solviitaire.base.deals import daily_date
from solviitaire.base.tasks import Task
from solviitaire.commands.replies import Busy, Counted, Replies, answer
from solviitaire.commands.session import Session
from solviitaire.commands.wording.describe import daily_text
from solviitaire.commands.wording.statistics import (
    record_lines,
    statistics_lines,
)
from solviitaire.play.history import Best
from solviitaire.storage.daily import daily_standing
from solviitaire.storage.stats import Statistics, Tally, gather_statistics
from solviitaire.storage.store import GameStore


def count_games(store: GameStore) -> Generator[Busy, None, Statistics]:
    """Gather the statistics, showing how many games have been read so far."""
    task = Task(gather_statistics(store))
    while task.step():
        yield Busy(f"Counting games: {task.signal:,}")
    return task.outcome


def earlier_balance(session: Session) -> Generator[object, None, int]:
    """What the games other than the live one have won or lost under its rules."""
    play = session.play
    rules = play.game.describe_rules()
    if not session.saver:
        return session.winnings.get(rules, 0)
    statistics = yield from gather_statistics(session.saver.store, lambda: play.started)
    if rules not in statistics.tallies:
        return 0
    return statistics.tallies[rules].balance or 0


def do_stats(session: Session, argument: str) -> Replies:
    """`s`: show the statistics, as a table for a person and as plain lines for a script."""
    statistics = yield from count_games(session.require_store())
    if session.person and statistics.recent:
        yield Counted(statistics)
    else:
        yield answer("Statistics", *statistics_lines(session.game_class.name, statistics))


def win_news(session: Session) -> Generator[object, None, list[str]]:
    """What the win on the table has changed in the statistics."""
    play = session.play
    if not session.saver or not play.best:
        return []
    without_game = yield from gather_statistics(session.saver.store, lambda: play.started)
    with_game = yield from gather_statistics(session.saver.store)
    rules = play.game.describe_rules()
    before = without_game.tallies.get(rules, Tally(for_money=False))
    after = with_game.tallies.get(rules, Tally(for_money=False))
    if play.helped:
        news = ["Helped, so it sets no record"]
    else:
        news = record_lines(Best(play.seconds, play.index, play.score), play.best, before.best)
    if after.streak > 1 and after.streak > before.streak:
        news.append(f"Streak: {after.streak} wins in a row")
    if daily_date(play.deal, play.started):
        news.append(f"Daily: {daily_text(daily_standing(with_game.daily_wins))}")
    return news
