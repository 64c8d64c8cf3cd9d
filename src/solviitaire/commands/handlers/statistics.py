"""The statistics: the command that shows them, and what they say about the game on the table."""

from __future__ import annotations

import contextlib
import os
from typing import NamedTuple

from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import AnyJob, Task, relay
from solviitaire.commands.confirmation import RESETTING
from solviitaire.commands.replies import Busy, BusyJob, Counted, Recounted, Replies, Request
from solviitaire.commands.session import Session
from solviitaire.commands.wording.describe import daily_text
from solviitaire.commands.wording.scoreboard import record_lines
from solviitaire.play.history import Play, Snapshot, timestamp
from solviitaire.play.result import Best
from solviitaire.review.analysis import analyse
from solviitaire.storage.autosave import Autosave
from solviitaire.storage.daily import daily_standing
from solviitaire.storage.progress_file import ProgressFile
from solviitaire.storage.record import read_record
from solviitaire.storage.replay import replay_record
from solviitaire.storage.stats import Statistics, gather_statistics
from solviitaire.storage.store import GameStore
from solviitaire.teacher.teacher import Teacher

JUDGED_FILES = 20  # the statistics show the accuracy of no more games than these


def count_games(store: GameStore, teacher: Teacher) -> BusyJob[Statistics]:
    """Gather the statistics, showing how many games have been read so far."""
    task = Task(gather_statistics(store))
    while task.step():
        yield Busy(f"Counting games: {task.signal:,}")
    statistics = task.outcome
    statistics.find_trends(teacher)
    progress = ProgressFile(store, lambda warning: None).read()
    if progress.rated:
        statistics.rating = progress.rating
    return statistics


class Ledger(NamedTuple):
    """What the other games under the live one's rules have won or lost."""

    balance: int
    counts_live_game: bool = True  # it does not if the statistics were reset after it began

    def total(self, snapshot: Snapshot) -> int:
        """The balance with the live game in it."""
        if snapshot.begun and self.counts_live_game:
            return self.balance + snapshot.result.score
        return self.balance


def read_ledger(session: Session) -> AnyJob[Ledger]:
    """Add up the games other than the live one."""
    play = session.play
    if not session.saver.store:
        return Ledger(session.winnings[play.game.describe_rules()])
    statistics = yield from gather_statistics(session.saver.store, lambda: play.started)
    is_counted = not play.started or play.started >= statistics.counted_from
    return Ledger(statistics.tally_of(play.game).balance or 0, is_counted)


def judge_games(session: Session) -> AnyJob[None]:
    """Work out and save the accuracy of each recent game that has been won or left."""
    store = session.saver.store
    if not store or not session.teacher.gives_chance:
        return
    for path in (yield from store.latest_first())[:JUDGED_FILES]:
        play = session.in_hand
        if path != session.saver.live_file:
            with contextlib.suppress(Refusal, OSError):
                yield from judge_stored(session, store, path)
        elif play.won and (yield from judge_play(session, play)):
            session.saver.save_notes()


def catch_up_on_judging(session: Session) -> Replies:
    """Judge the recent games now, unless the full screen has done so while the player thought."""
    if not session.settings.on_screen:
        yield from relay(judge_games(session), Busy("Judging your games"))


def judge_stored(session: Session, store: GameStore, path: str) -> AnyJob[None]:
    record = read_record(session.game_class, path)
    if record.habits is not None or session.saver.problem:
        return
    play = replay_record(record)
    play.best = record.best  # a win that was made elsewhere must not come to count
    if (yield from judge_play(session, play)):
        played = os.stat(path)
        if Autosave(store, play, path).write(path):  # the lists go by when a game was last played
            os.utime(path, ns=(played.st_atime_ns, played.st_mtime_ns))


def judge_play(session: Session, play: Play) -> AnyJob[bool]:
    """Give a game its accuracy and habits, if it lacks them, and say whether that was done."""
    moves = list(play.moves)
    if not moves or play.habits is not None:
        return False
    analysis = yield from analyse(session.judge_for(play.game), play, len(moves))
    if moves != play.moves:  # the player has gone on meanwhile
        return False
    session.keep_analysis(play, analysis)
    return True


def do_stats(session: Session, argument: str) -> Replies:
    """`s`: show the statistics, reset them or take that back."""
    word = argument.lower()
    if word not in ("", "reset", "restore"):
        raise Refusal("s takes only reset or restore")
    store = session.require_store()
    if not word:
        yield from catch_up_on_judging(session)
        yield Counted((yield from count_games(store, session.teacher)))
    elif not session.saver.store:
        raise Refusal("a script changes nothing in the state folder")
    elif word == "restore":
        session.saver.remember({"counted_from": 0})
        yield Recounted("Every game counts again.")
    elif session.confirmation.is_repeat(RESETTING):
        session.confirmation.drop()
        session.saver.remember({"counted_from": timestamp()})
        yield Recounted("The count starts afresh. s restore takes that back.")
    else:
        yield Request("confirm reset")


def win_news(session: Session) -> AnyJob[list[str]]:
    """What the win on the table has changed in the statistics."""
    play = session.play
    if not session.saver.store or session.saver.at_risk or not play.best:
        return []
    without_game = yield from gather_statistics(session.saver.store, lambda: play.started)
    with_game = yield from gather_statistics(session.saver.store)
    before, after = without_game.tally_of(play.game), with_game.tally_of(play.game)
    if play.layout:
        news = ["A layout sets no record"]
    elif play.result.helped:
        news = ["Helped, so it sets no record"]
    else:
        news = record_lines(Best(play.seconds, play.index, play.score), play.best, before.best)
    if after.streak > max(1, before.streak):
        news.append(f"Streak: {after.streak} wins in a row")
    if play.day:
        news.append(f"Daily: {daily_text(daily_standing(with_game.daily_wins))}")
    return news
