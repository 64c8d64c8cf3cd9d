"""Commands that write a game to a file, and read one."""

from __future__ import annotations

import os

from solviitaire.base.errors import Refusal
from solviitaire.base.text import escape_unprintable, excerpt
from solviitaire.commands.handlers.opening import open_game
from solviitaire.commands.replies import Note, Replies, answer
from solviitaire.commands.session import Session
from solviitaire.storage.export import export_game, holds_something_else


def file_argument(argument: str) -> str:
    """People bring the shell's habits: quotes, and `~`."""
    quoted = len(argument) > 2 and argument[0] == argument[-1] and argument[0] in "'\""
    name = argument[1:-1] if quoted else argument
    return os.path.expanduser(name) if name.startswith(("~/", f"~{os.sep}")) else name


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
