"""Commands that ask the solver."""

from __future__ import annotations

from collections.abc import Generator

from solviitaire.base.errors import Refusal
from solviitaire.commands.replies import Busy, Hinted, Replies, Stepped, answer
from solviitaire.commands.session import Session
from solviitaire.commands.wording.describe import STUCK_TEXT
from solviitaire.solvers.search import VerdictKind
from solviitaire.teacher.method import masked
from solviitaire.teacher.reasons import fair_part, reason_for

HINT_SIGHT = 6  # the moves of a line in which to look for a reason


def check_position(session: Session) -> Generator[Busy, None, VerdictKind]:
    play, oracle = session.play, session.oracle
    return session.helping(oracle.check(play, play.index, oracle.seconds))


def do_hint(session: Session, argument: str) -> Replies:
    game, position = session.play.game, session.play.position
    game.check_open(position)
    move, basis = yield from session.helping(session.oracle.hint(session.play))
    if move and session.person:
        seen = masked(game, position)
        plan = fair_part(game, seen, session.oracle.line_from(position, HINT_SIGHT) or [move])
        yield Hinted(move, basis, reason_for(game, seen, plan))
    elif move:
        yield Hinted(move, basis)
    elif basis == "stuck":
        yield answer("Hint", STUCK_TEXT)
    else:
        yield answer("Hint", "No useful move is in sight: b goes back, n deals again.")


def do_check(session: Session, argument: str) -> Replies:
    word = yield from check_position(session)
    endings = {
        "winnable": "the game is won" if session.play.won else "t shows the way",
        "lost": "b looks for the way back" if session.play.index else "n deals another",
        "unknown": f"no win and no proof in {session.settings.seconds:g} s",
    }
    yield answer("Check", f"{word} - {endings[word]}")


def do_back(session: Session, argument: str) -> Replies:
    play = session.play
    index, sure = yield from session.helping(session.oracle.last_winnable(play))
    if index < 0:
        raise Refusal(
            "this deal could never be won: n deals another"
            if sure
            else "no earlier position could be shown winnable in time"
        )
    if index == play.index:
        yield answer("Back", "This position is winnable: there is no need to go back.")
        return
    start = play.index
    play.go_back(index)
    session.changed()
    where = "the last winnable position" if sure else "a position known to be winnable"
    yield Stepped(start, index, where, blamed=sure and session.person)
