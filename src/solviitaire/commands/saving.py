"""Commands about saved games."""

from __future__ import annotations

import os
import time
from collections.abc import Generator

from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import relay
from solviitaire.base.text import escape_unprintable, excerpt, listing, plural, whole_number
from solviitaire.commands.opening import LOOKING, open_game
from solviitaire.commands.replies import Busy, GameList, Note, Replies, answer
from solviitaire.commands.session import Session
from solviitaire.storage.export import export_game, holds_something_else
from solviitaire.storage.record import Record

MAX_LISTED = 9


def file_argument(argument: str) -> str:
    """People bring the shell's habits: quotes, and `~`."""
    quoted = len(argument) > 2 and argument[0] == argument[-1] and argument[0] in "'\""
    name = argument[1:-1] if quoted else argument
    return os.path.expanduser(name) if name.startswith("~/") else name


def do_write(session: Session, argument: str) -> Replies:
    path = file_argument(argument) or session.refused_write or session.file_name
    if not path and session.saver and not session.saver.problem:
        yield Note("Every move is saved already; w FILE writes a copy.")
        return
    if not path:
        raise Refusal("w needs the name of a file")
    repeated, session.refused_write = session.refused_write == path, None
    if not repeated and holds_something_else(session.game_class, path):
        session.refused_write = path
        raise Refusal(
            f"{excerpt(path, 20)} is no {session.game_class.name} game: repeat w to replace it"
        )
    export_game(session.play, path)
    session.file_name = path
    yield Note(f"Wrote {excerpt(path, 60)}")


def do_edit(session: Session, argument: str) -> Replies:
    path = file_argument(argument) or session.file_name
    if not path:
        raise Refusal("e needs the name of a file")
    yield from open_game(session, path)


def do_file(session: Session, argument: str) -> Replies:
    path = session.file_name or session.live_file
    yield answer("File", escape_unprintable(path) if path else "This game has no file yet.")


def list_games(session: Session) -> Generator[Busy, None, list[str]]:
    """Describe the other unfinished games, and note which number means which file."""
    live = session.live_file
    search = session.require_store().latest(
        MAX_LISTED, lambda path, game: path != live and not game.won
    )
    games = dict((yield from relay(search, LOOKING)))
    session.listed = list(games)
    return [f"{number}  {game_summary(record)}" for number, record in enumerate(games.values(), 1)]


def game_summary(record: Record) -> str:
    moves = plural(len(record.moves.split()), "move")
    begun = time.strftime("%b %d %H:%M", time.localtime((record.started or 0) // 10**6))
    return listing(f"deal {record.deal}", moves, record.game.describe_rules(), begun)


def do_games(session: Session, argument: str) -> Replies:
    if not argument:
        lines = yield from list_games(session)
        yield GameList(tuple(lines)) if lines else answer("Games", "No other game is unfinished.")
        return
    if not session.listed:
        yield from list_games(session)
    number = whole_number(argument)
    if not number or number > len(session.listed):
        raise Refusal(f"there is no game {excerpt(argument)}: g lists them")
    yield from open_game(session, session.listed[number - 1])
