"""Commands that ask the solver."""

from __future__ import annotations

from collections.abc import Generator

from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import relay
from solviitaire.base.text import plural
from solviitaire.commands.describe import STUCK_TEXT, describe_move
from solviitaire.commands.replies import Replies, Reply
from solviitaire.commands.session import Session
from solviitaire.games.notation import write_move
from solviitaire.solvers.search import VerdictKind

SEARCHING = Reply("busy", "Searching")
HINT_LABELS = {"winnable": "", "unknown": " (a guess)", "lost": " (a guess; game lost)"}


def check_position(session: Session) -> Generator[Reply, None, VerdictKind]:
    play, oracle = session.play, session.oracle
    return relay(oracle.check(play, play.index, oracle.seconds), SEARCHING)


def do_hint(session: Session, argument: str) -> Replies:
    game, position = session.play.game, session.play.position
    game.check_open(position)
    move, basis = yield from relay(session.oracle.hint(session.play), SEARCHING)
    if move:
        what = describe_move(game, position, move)
        yield Reply(
            "hint", f"{write_move(game, position, move)} - {what}{HINT_LABELS[basis]}", move
        )
    elif basis == "stuck":
        yield Reply("answer", STUCK_TEXT)
    else:
        yield Reply("answer", "No useful move is in sight: b goes back, n deals again.")


def do_check(session: Session, argument: str) -> Replies:
    word = yield from check_position(session)
    endings = {
        "winnable": "the game is won" if session.play.won else "t shows the way",
        "lost": "b looks for the way back" if session.play.index else "n deals another",
        "unknown": f"no win and no proof in {session.settings.seconds:g} s",
    }
    yield Reply("answer", f"{word} - {endings[word]}")


def do_back(session: Session, argument: str) -> Replies:
    play = session.play
    index, sure = yield from relay(session.oracle.last_winnable(play), SEARCHING)
    if index < 0:
        raise Refusal(
            "this deal could never be won: n deals another"
            if sure
            else "no earlier position could be shown winnable in time"
        )
    if index == play.index:
        yield Reply("answer", "This position is winnable: there is no need to go back.")
        return
    count = play.undo(play.index - index)
    session.changed()
    where = "the last winnable position" if sure else "a position known to be winnable"
    yield Reply("stepped", f"Undid {plural(count, 'move')}, to {where}.")
