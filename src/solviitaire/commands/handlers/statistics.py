"""The `s` command, and statistics in words."""

from __future__ import annotations

from collections.abc import Generator

from solviitaire.base.deals import daily_date
from solviitaire.base.tasks import Task
from solviitaire.base.text import duration, listing, plural
from solviitaire.commands.replies import Busy, Counted, Replies, answer
from solviitaire.commands.session import Session
from solviitaire.commands.wording.describe import daily_text
from solviitaire.play.history import Best
from solviitaire.storage.daily import daily_standing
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
    return (lines or ["No games played yet."]) + unreadable_lines(statistics)


def unreadable_lines(statistics: Statistics) -> list[str]:
    count = statistics.unreadable
    return [f"Left out: {plural(count, 'file')} that could not be read."] * bool(count)


def do_stats(session: Session, argument: str) -> Replies:
    statistics = yield from count_games(session.require_store())
    if session.person and statistics.recent:
        yield Counted(statistics)
    else:
        yield answer("Statistics", *statistics_lines(session.game_class.name, statistics))


def fallen_records(win: Best, own: Best, old: Best | None) -> list[str]:
    """`own` is the best of this game's wins, so that winning it again claims nothing anew."""
    if not old:
        return ["First record for these rules"] * (win == own)
    fallen = [f"best time, was {duration(old.seconds)}"] * (
        win.seconds == own.seconds < old.seconds
    )
    fallen += [f"fewest moves, was {old.moves}"] * (win.moves == own.moves < old.moves)
    if win.score is not None and old.score is not None and own.score == win.score > old.score:
        fallen.append(f"best score, was {old.score}")
    return [f"New record: {record}" for record in fallen]


def win_news(session: Session) -> Generator[object, None, list[str]]:
    """What the win on the table has changed in the statistics."""
    play, rules = session.play, session.play.game.describe_rules()
    if not session.saver or not play.best:
        return []
    before = yield from gather_statistics(session.saver.store, lambda: play.started)
    after = yield from gather_statistics(session.saver.store)
    old, new = (each.tallies.get(rules, Tally(False)) for each in (before, after))
    news = ["Helped, so it sets no record"]
    if not play.helped:
        news = fallen_records(Best(play.seconds, play.index, play.score), play.best, old.best)
    if new.streak > max(1, old.streak):
        news.append(f"Streak: {new.streak} wins in a row")
    if daily_date(play.deal, play.started):
        news.append(f"Daily: {daily_text(daily_standing(after.daily_wins))}")
    return news
