"""Commands about the game on the table."""

from __future__ import annotations

from solviitaire.base.deals import parse_deal
from solviitaire.base.errors import Refusal
from solviitaire.base.text import plural, whole_number
from solviitaire.commands.describe import describe_move, game_title, status_text
from solviitaire.commands.replies import Replies, Reply
from solviitaire.commands.session import Session
from solviitaire.games.autoplay import auto_moves
from solviitaire.games.notation import write_move
from solviitaire.play.history import Play


def step_count(argument: str) -> int:
    count = whole_number(argument or "1")
    if not count:
        raise Refusal("the number of steps must be 1 or more")
    return count


def steps_text(verb: str, play: Play, first: int, count: int) -> str:
    if count > 1:
        return f"{verb} {plural(count, 'move')}."
    what = describe_move(play.game, play.positions[first], play.moves[first])
    return f"{verb} {play.written[first]}: {what}."


def do_undo(session: Session, argument: str) -> Replies:
    play = session.play
    count = play.undo(step_count(argument))
    session.changed()
    yield Reply("stepped", steps_text("Undid", play, play.index, count))


def do_redo(session: Session, argument: str) -> Replies:
    play = session.play
    count = play.redo(step_count(argument))
    session.changed()
    yield Reply("stepped", steps_text("Redid", play, play.index - count, count))


def do_restart(session: Session, argument: str) -> Replies:
    session.play.restart()
    session.changed()
    yield Reply("dealt", "The same deal again; r redoes your moves." if session.play.moves else "")


def do_new(session: Session, argument: str) -> Replies:
    yield from session.deal(session.play.game, parse_deal(argument) if argument else None)


def do_auto(session: Session, argument: str) -> Replies:
    moves = auto_moves(session.play.game, session.play.position)
    if not moves:
        yield Reply("note", "No move is safe to make for you yet.")
    for move in moves:
        yield session.make(move)


def do_status(session: Session, argument: str) -> Replies:
    yield Reply("answer", f"{game_title(session.play)}\n{status_text(session.play)}")


def do_moves(session: Session, argument: str) -> Replies:
    game, position = session.play.game, session.play.position
    lines = [
        f"{write_move(game, position, move):<5} {describe_move(game, position, move)}"
        for move in game.legal_moves(position)
    ]
    yield Reply("answer", "\n".join(lines) or "No move is legal.")
