"""What line mode says unasked after a line: warnings, a win, the coach's verdict or a dead end."""

from __future__ import annotations

import contextlib
import time
from collections.abc import Generator

from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import Outcome, Task
from solviitaire.base.text import NO_BREAK, sentence
from solviitaire.commands.handlers.dead_end import is_dead_end
from solviitaire.commands.handlers.practice import prepare_next_puzzle
from solviitaire.commands.handlers.solver import check_position
from solviitaire.commands.handlers.statistics import win_news
from solviitaire.commands.session import Session
from solviitaire.commands.wording.describe import stuck_text, win_text
from solviitaire.ed.keyboard import Keyboard
from solviitaire.ed.practice import print_task
from solviitaire.ed.view import LineView

NEWS_SECONDS = 2.0  # the longest wait for the statistics, after a win
UNASKED_SECONDS = 0.1  # the longest that a search nobody asked for may hold up the player
DEAD_END_SECONDS = 0.5  # it takes so long only at the very end of a game
REVIEW_OFFER = "v reviews the game."


def opening_tips(view: LineView) -> list[str]:
    """What a person needs for a first move."""
    game = view.session.play.game
    draw = "" if game.stock is None else f"Return {game.draw_word}s; "
    tips = [f"Type two pile keys to move, like 35. {draw}? helps."]
    if view.session.is_first_run:
        tips.append(f"New to {game.title}? Type practice to learn it in ten moves.")
    if view.printer.speaking:
        tips.append("Piles are read from the playable end. p reads them again.")
    elif view.brief:
        tips.append("p prints the table; o brief has it printed after every move.")
    return tips


def print_pending(view: LineView) -> None:
    """Print the closing remark and the warnings that have waited for the end of a line."""
    if view.closing_remark:
        view.printer.say(view.closing_remark)
        view.closing_remark = ""
    while view.session.warnings:
        view.printer.one_line(f"!{NO_BREAK}{view.session.warnings.pop(0)}")


def remark_on_position(view: LineView, keyboard: Keyboard, after_move: bool = False) -> None:
    """Say what there is to say of a new position: a win, the coach's verdict or a dead end.

    `after_move` says that a move has just led there, and not an undo or a load.
    """
    session = view.session
    if session.attempt:
        return
    if session.play.won:
        if not view.silent:
            announce_win(view, after_move)
        return
    if session.settings.is_on("coach"):
        view.printer.say(f"Coach: {coach_verdict(session, keyboard)}")
    if view.silent or view.scripted:  # which counts on a line for each move
        return
    if outcome_within(DEAD_END_SECONDS, is_dead_end(session), default=False):
        view.printer.say(stuck_text(session.play.snapshot), REVIEW_OFFER)


def remark_on_puzzle(view: LineView, keyboard: Keyboard) -> None:
    """Say what a puzzle asks, and find the next until the player types."""
    if view.session.attempt and not view.silent:
        print_task(view, view.session.attempt)
    if not view.scripted:
        for _ in prepare_next_puzzle(view.session):
            if keyboard.line_waiting() or keyboard.interrupted:
                break


def announce_win(view: LineView, after_move: bool) -> None:
    view.printer.say(win_text(view.session.play))
    if after_move and not view.scripted:
        news = outcome_within(NEWS_SECONDS, win_news(view.session), default=[])
        view.printer.say(*map(sentence, news), REVIEW_OFFER)


def coach_verdict(session: Session, keyboard: Keyboard) -> str:
    """The solver's verdict, or "unknown" if the player types on before it is reached."""
    search = Task(check_position(session))
    give_way_after = time.monotonic() + UNASKED_SECONDS
    while search.step():
        keeps_player_waiting = time.monotonic() > give_way_after and keyboard.line_waiting()
        if keeps_player_waiting or keyboard.interrupted:
            return "unknown"
    return search.outcome


def outcome_within(
    seconds: float, job: Generator[object, None, Outcome], default: Outcome
) -> Outcome:
    """The outcome of a job, or `default` if the job takes longer than this or is refused."""
    task = Task(job)
    deadline = time.monotonic() + seconds
    with contextlib.suppress(Refusal):
        while task.step():
            if time.monotonic() > deadline:
                return default
        return task.outcome
    return default
