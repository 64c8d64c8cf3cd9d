"""Commands about the game on the table."""

from __future__ import annotations

from solviitaire.base.deals import parse_deal
from solviitaire.base.errors import Refusal
from solviitaire.base.text import whole_number
from solviitaire.commands.describe import describe_move, game_title, named_pile, status_text
from solviitaire.commands.opening import deal_game
from solviitaire.commands.replies import Dealt, Note, Replies, Request, Stepped, answer
from solviitaire.commands.session import Session
from solviitaire.games.autoplay import auto_moves
from solviitaire.games.notation import write_move
from solviitaire.games.table import Move


def step_count(argument: str) -> int:
    count = whole_number(argument or "1")
    if not count:
        raise Refusal("the number of steps must be 1 or more")
    return count


def do_undo(session: Session, argument: str) -> Replies:
    start, count = session.play.index, step_count(argument)
    if not start:
        raise Refusal("nothing to undo", session.way_back)
    session.play.undo(count)
    session.changed()
    yield Stepped(start, session.play.index)


def do_redo(session: Session, argument: str) -> Replies:
    start = session.play.index
    session.play.redo(step_count(argument))
    session.changed()
    yield Stepped(start, session.play.index)


def do_restart(session: Session, argument: str) -> Replies:
    session.play.restart()
    session.changed()
    yield Dealt(restarted=True)


def do_print(session: Session, argument: str) -> Replies:
    yield Request("table", named_pile(session.play.game, argument) if argument else None)


def do_new(session: Session, argument: str) -> Replies:
    yield from deal_game(session, session.play.game, parse_deal(argument) if argument else None)


def do_auto(session: Session, argument: str) -> Replies:
    moves = auto_moves(session.play.game, session.play.position)
    if not moves:
        yield Note("No move is safe to make for you yet.")
    for move in moves:
        yield session.make(move)


def do_status(session: Session, argument: str) -> Replies:
    yield answer("Status", game_title(session.play), status_text(session.play))


def do_moves(session: Session, argument: str) -> Replies:
    game, position = session.play.game, session.play.position
    lines = [
        f"{write_move(game, position, move):<5} {describe_move(game, position, move)}"
        for move in game.legal_moves(position)
    ]
    yield answer("Moves", *lines or ["No move is legal."])


def make_move(session: Session, move: Move) -> Replies:
    yield session.make(move)
