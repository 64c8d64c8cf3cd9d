"""Commands about saved games."""

from __future__ import annotations

import itertools
import os
import time

from solviitaire.base.errors import Refusal
from solviitaire.base.text import escape_unprintable, excerpt, listing, plural, whole_number
from solviitaire.commands.replies import GameList, Note, Replies, answer
from solviitaire.commands.session import Session
from solviitaire.storage.export import export_game, holds_something_else
from solviitaire.storage.record import Record
from solviitaire.storage.stats import statistics_lines
from solviitaire.storage.store import GameStore

MAX_LISTED = 9


def file_argument(argument: str) -> str:
    """People bring the shell's habits: quotes, and `~`."""
    quoted = len(argument) > 2 and argument[0] == argument[-1] and argument[0] in "'\""
    name = argument[1:-1] if quoted else argument
    return os.path.expanduser(name) if name.startswith("~/") else name


def do_write(session: Session, argument: str) -> Replies:
    path = file_argument(argument) or session.refused_write or session.file_name
    if not path and session.autosave and not session.warned:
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
    yield from session.load(path)


def do_file(session: Session, argument: str) -> Replies:
    path = session.file_name or (session.autosave and session.autosave.path)
    yield answer("File", escape_unprintable(path) if path else "This game has no file yet.")


def require_store(session: Session) -> GameStore:
    if not session.store:
        raise Refusal("the state folder is not in use")
    return session.store


def list_games(session: Session) -> list[str]:
    """Describe the other unfinished games, and note which number means which file."""
    live = session.autosave and session.autosave.path
    others = (entry for entry in require_store(session).unfinished() if entry[0] != live)
    games = dict(itertools.islice(others, MAX_LISTED))
    session.listed = list(games)
    return [f"{number}  {game_summary(record)}" for number, record in enumerate(games.values(), 1)]


def game_summary(record: Record) -> str:
    moves = plural(len(record.moves.split()), "move")
    begun = time.strftime("%b %d %H:%M", time.localtime((record.started or 0) // 10**6))
    return listing(f"deal {record.deal}", moves, record.game.describe_rules(), begun)


def do_games(session: Session, argument: str) -> Replies:
    if not argument:
        lines = list_games(session)
        yield GameList(tuple(lines)) if lines else answer("Games", "No other game is unfinished.")
        return
    if not session.listed:
        list_games(session)
    number = whole_number(argument)
    if not number or number > len(session.listed):
        raise Refusal(f"there is no game {excerpt(argument)}: g lists them")
    yield from session.load(session.listed[number - 1])


def do_stats(session: Session, argument: str) -> Replies:
    yield answer("Statistics", *statistics_lines(require_store(session)))
