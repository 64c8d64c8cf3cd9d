"""The jobs that nobody asks for, which run while the player thinks."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Optional

from solviitaire.base.tasks import relay
from solviitaire.commands.handlers.dead_end import is_dead_end
from solviitaire.commands.handlers.levels import prepare_deal
from solviitaire.commands.handlers.practice import prepare_next_puzzle
from solviitaire.commands.handlers.solver import check_position
from solviitaire.commands.handlers.statistics import judge_games, read_ledger, win_news
from solviitaire.commands.session import Session
from solviitaire.review.analysis import analyse
from solviitaire.screen.panels.answers import dead_end_panel, win_panel
from solviitaire.screen.state import ScreenState
from solviitaire.teacher.advisor import last_new_card
from solviitaire.teacher.finish import find_finish

# A job yields None between slices of work, or a function that shows what it has found.
IdleJob = Iterator[Optional[Callable[[ScreenState], ScreenState]]]


def watch_position(session: Session) -> IdleJob:
    """Look for a finish and for a dead end, and get the coach's verdict."""
    game, position = session.play.game, session.play.position
    coach = session.settings.is_on("coach")
    if (yield from find_finish(game, position)):
        yield lambda state: state._replace(finishable=True)
    if coach:
        yield lambda state: state._replace(verdict="...")
    if (yield from is_dead_end(session)):
        yield with_dead_end
    if coach:
        verdict = yield from relay(check_position(session), None)
        yield lambda state: state._replace(verdict=verdict)


def with_dead_end(state: ScreenState) -> ScreenState:
    """The state with a dead end's box open, unless the player has already closed it."""
    if state.stuck and not state.notice:
        return state
    return state._replace(stuck=True, notice=dead_end_panel(state.snapshot))


def judge_ahead(session: Session) -> IdleJob:
    """Judge the moves so far, unseen, so that the review is ready when it is asked for."""
    play, teacher = session.play, session.teacher
    if teacher.gives_chance and not teacher.hides_nothing:  # the solver's judgement is quick anyway
        yield from relay(analyse(session.judge, play, last_new_card(play, play.index)), None)
        yield from session.judge.forecast(play)


def count_balance(session: Session) -> IdleJob:
    """Add up what the other games under these rules have won or lost, if it is for money."""
    if not session.play.game.for_money or session.attempt:
        return
    ledger = yield from relay(read_ledger(session), None)
    yield lambda state: state._replace(ledger=ledger)


def find_news(session: Session) -> IdleJob:
    """Find what the win on the table has changed in the statistics."""
    news = yield from relay(win_news(session), None)
    yield lambda state: state._replace(notice=win_panel(state.snapshot, tuple(news)))


def prepare_ahead(session: Session) -> IdleJob:
    """Get the next puzzle and deal ready, and judge the games that are over, unseen."""
    yield from prepare_next_puzzle(session)
    game = session.in_hand.game
    yield from relay(prepare_deal(session, game, session.level_for(game)), None)
    yield from relay(judge_games(session), None)
