"""Looks at the position while nothing else runs: for a finish, a dead end and the coach."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from typing import Literal, NamedTuple, Optional

from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import relay
from solviitaire.commands.handlers.dead_end import is_dead_end
from solviitaire.commands.handlers.levels import prepare_next_deal
from solviitaire.commands.handlers.practice import prepare_next_puzzle
from solviitaire.commands.handlers.solver import check_position
from solviitaire.commands.handlers.statistics import Ledger, judge_games, read_ledger, win_news
from solviitaire.commands.session import Session
from solviitaire.review.analysis import analyse
from solviitaire.teacher.advisor import last_new_card
from solviitaire.teacher.finish import find_finish


class Finding(NamedTuple):
    """Something that the screen should show, though nobody asked. Its kind says which field."""

    kind: Literal["finishable", "dead end", "verdict", "ledger", "news"]
    verdict: str = ""  # the coach's
    ledger: Ledger | None = None
    news: tuple[str, ...] = ()  # of a win


Findings = Iterator[Optional[Finding]]  # None is a pause between slices of work


def watch_position(session: Session) -> Findings:
    """Look for a finish and for a dead end, and get the coach's verdict."""
    game, position = session.play.game, session.play.position
    coach = session.settings.is_on("coach")
    if (yield from relay(find_finish(game, position), None)):
        yield Finding("finishable")
    if coach:
        yield Finding("verdict", "...")
    if (yield from relay(is_dead_end(session), None)):
        yield Finding("dead end")
    if coach:
        yield Finding("verdict", (yield from relay(check_position(session), None)))


def judge_ahead(session: Session) -> Findings:
    """Judge the moves so far, unseen, so that the review is ready when it is asked for."""
    play, teacher = session.play, session.teacher
    if teacher.gives_chance and not teacher.hides_nothing:  # the solver's judgement is quick anyway
        yield from relay(analyse(session.judge, play, last_new_card(play, play.index)), None)
        yield from relay(session.judge.forecast(play), None)


def watch_balance(session: Session) -> Findings:
    """Add up what the other games under these rules have won or lost."""
    with contextlib.suppress(Refusal):
        yield Finding("ledger", ledger=(yield from relay(read_ledger(session), None)))


def watch_win(session: Session) -> Findings:
    """Find what the win on the table has changed in the statistics."""
    with contextlib.suppress(Refusal):
        yield Finding("news", news=tuple((yield from relay(win_news(session), None))))


def do_chores(session: Session) -> Findings:
    """Get the next puzzle and deal ready, and judge the games that are over, unseen."""
    yield from prepare_next_puzzle(session)
    yield from relay(prepare_next_deal(session), None)
    with contextlib.suppress(Refusal):
        yield from relay(judge_games(session), None)
