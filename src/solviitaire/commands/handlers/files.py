"""Commands that write a game to a file, and read one."""

from __future__ import annotations

import os

from solviitaire.base.errors import Refusal
from solviitaire.base.text import escape_unprintable, excerpt
from solviitaire.commands.handlers.opening import open_file
from solviitaire.commands.replies import Note, Replies, Request, answer
from solviitaire.commands.session import Session
from solviitaire.storage.export import export_game, holds_something_else

# The columns that a file's name may take, so that a message about it stays on one line.
NAME_WIDTH_IN_REFUSAL = 20
NAME_WIDTH_IN_NOTE = 60


def file_argument(argument: str) -> str:
    """The path that an argument names. People bring the shell's habits: quotes, and `~`."""
    name = argument
    if len(name) > 2 and name[0] in ("'", '"') and name[-1] == name[0]:
        name = name[1:-1]
    if name.startswith(("~/", f"~{os.sep}")):
        name = os.path.expanduser(name)
    return name


def do_write(session: Session, argument: str) -> Replies:
    """`w`: write a copy of the game. Only a repeated `w` replaces a file that holds no game."""
    path = file_argument(argument) or session.refused_write or session.file_name
    if not path and session.saver and not session.saver.problem:
        yield Note("Every move is saved already; w FILE writes a copy.")
        return
    if not path:
        raise Refusal("w needs the name of a file")
    repeated = session.refused_write == path
    session.refused_write = None
    if not repeated and holds_something_else(session.game_class, path):
        session.refused_write = path
        name = excerpt(path, NAME_WIDTH_IN_REFUSAL)
        raise Refusal(f"{name} is no {session.game_class.name} game: repeat w to replace it")
    export_game(session.play, path)
    session.file_name = path
    yield Note(f"Wrote {excerpt(path, NAME_WIDTH_IN_NOTE)}")


def do_write_and_quit(session: Session, argument: str) -> Replies:
    """`wq`: write a copy of the game, and leave unless that fails."""
    yield from do_write(session, argument)
    yield Request("quit")


def do_edit(session: Session, argument: str) -> Replies:
    """`e`: load the game or the layout in a file, by default the one last written or loaded."""
    path = file_argument(argument) or session.file_name
    if not path:
        raise Refusal("e needs the name of a file")
    # A layout's cards decide some rules, whatever those of the game on the table are.
    decided = session.game_class.rules_of_cards([])
    rules = {name: value for name, value in session.play.game.rules.items() if name not in decided}
    yield from open_file(session, path, rules)


def do_file(session: Session, argument: str) -> Replies:
    """`f`: show the name of the game's file."""
    path = session.file_name or session.live_file
    yield answer("File", escape_unprintable(path) if path else "This game has no file yet.")
