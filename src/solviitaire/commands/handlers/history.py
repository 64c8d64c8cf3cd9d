"""Commands that go back and forth among the moves made."""

from __future__ import annotations

from solviitaire.base.errors import Refusal
from solviitaire.base.text import whole_number
from solviitaire.commands.replies import Dealt, Replies, Stepped
from solviitaire.commands.session import Session


def step_count(argument: str) -> int:
    count = whole_number(argument or "1")
    if not count:
        raise Refusal("the number of steps must be 1 or more")
    return count


def do_undo(session: Session, argument: str) -> Replies:
    """`u`: take back one step, or as many as the argument says."""
    count = step_count(argument)
    start = session.play.index
    if start == 0:
        raise Refusal("nothing to undo", session.way_back)
    session.play.undo(count)
    session.changed()
    yield Stepped(start, session.play.index)


def do_redo(session: Session, argument: str) -> Replies:
    """`r`: make one step again, or as many as the argument says."""
    start = session.play.index
    session.play.redo(step_count(argument))
    session.changed()
    yield Stepped(start, session.play.index)


def do_restart(session: Session, argument: str) -> Replies:
    """`R`: go back to the deal."""
    session.play.restart()
    session.changed()
    yield Dealt(restarted=True)
