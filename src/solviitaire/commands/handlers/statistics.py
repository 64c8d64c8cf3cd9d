"""The statistics: the command that shows them, and what they say about the game on the table."""

from __future__ import annotations

from collections.abc import Generator
from typing import NamedTuple

from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import Task, relay
from solviitaire.commands.replies import Busy, Counted, Recounted, Replies, Request, answer
from solviitaire.commands.session import Session
from solviitaire.commands.wording.describe import daily_text
from solviitaire.commands.wording.statistics import (
    record_lines,
    statistics_lines,
)
from solviitaire.play.account import account_of
from solviitaire.play.history import Standing, timestamp
from solviitaire.play.result import Best
from solviitaire.storage.daily import daily_standing
from solviitaire.storage.stats import Statistics, Tally, gather_statistics
from solviitaire.storage.store import GameStore


def count_games(store: GameStore) -> Generator[Busy, None, Statistics]:
    """Gather the statistics, showing how many games have been read so far."""
    task = Task(gather_statistics(store))
    while task.step():
        yield Busy(f"Counting games: {task.signal:,}")
    return task.outcome


class Ledger(NamedTuple):
    """What the other games under the live one's rules have won or lost."""

    balance: int
    counts_live_game: bool = True  # it does not if the statistics were reset after it began

    def total(self, standing: Standing) -> int:
        """The balance with the live game in it."""
        if standing.begun and self.counts_live_game:
            return self.balance + standing.result.score
        return self.balance


def read_ledger(session: Session) -> Generator[object, None, Ledger]:
    """Add up the games other than the live one."""
    play = session.play
    rules = play.game.describe_rules()
    if not session.saver:
        return Ledger(session.winnings.get(rules, 0))
    statistics = yield from gather_statistics(session.saver.store, lambda: play.started)
    tally = statistics.tallies.get(rules, Tally(for_money=True))
    return Ledger(tally.balance or 0, not play.started or play.started >= statistics.counted_from)


def judge_games(session: Session) -> Generator[object, None, None]:
    """Work out the accuracy of each game that has been won or left, and save it with the game."""
    while session.saver and session.unjudged:
        autosave, forecaster = session.unjudged[-1]
        play = autosave.play
        moves = play.moves[: play.index]
        if forecaster.available and moves and play.accuracy is None:
            account = yield from account_of(forecaster, play.positions[:], moves)
            if moves == play.moves[: play.index]:  # the player may have gone on meanwhile
                play.accuracy = account.accuracy
                session.saver.save_notes(autosave)
        session.unjudged.remove((autosave, forecaster))


def reset_statistics(session: Session) -> Replies:
    if not session.reset_asked:
        session.reset_asked = True
        yield Request("confirm reset")
        return
    session.reset_asked = False
    yield from count_from(session, timestamp())


def count_from(session: Session, start: int) -> Replies:
    """Count only the games begun from this time on. With 0, they all count again."""
    session.require_store()
    session.remember("counted_from", start)
    if start:
        yield Recounted("The count starts afresh. s restore takes that back.")
    else:
        yield Recounted("Every game counts again.")


def do_stats(session: Session, argument: str) -> Replies:
    """`s`: show the statistics; or for a person, reset them or take that back."""
    if not argument:
        return show_statistics(session)
    if not session.person:
        raise Refusal("s takes nothing after it")
    if argument.lower() == "reset":
        return reset_statistics(session)
    if argument.lower() == "restore":
        return count_from(session, 0)
    raise Refusal("s takes only reset or restore")


def show_statistics(session: Session) -> Replies:
    if not session.settings.on_screen:  # which judges games while the player thinks
        yield from relay(judge_games(session), Busy("Judging your games"))
    statistics = yield from count_games(session.require_store())
    if session.person and (statistics.recent or statistics.counted_from):
        yield Counted(statistics)
    else:
        yield answer("Statistics", *statistics_lines(session.game_class.title, statistics))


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
    if play.layout:
        news = ["A layout sets no record"]
    elif play.helped:
        news = ["Helped, so it sets no record"]
    else:
        news = record_lines(Best(play.seconds, play.index, play.score), play.best, before.best)
    if after.streak > 1 and after.streak > before.streak:
        news.append(f"Streak: {after.streak} wins in a row")
    if play.day:
        news.append(f"Daily: {daily_text(daily_standing(with_game.daily_wins))}")
    return news
