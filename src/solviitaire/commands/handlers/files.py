"""Commands that write a game to a file, and read one."""

from __future__ import annotations

import os

from solviitaire.base.errors import Refusal
from solviitaire.base.text import file_label
from solviitaire.commands.confirmation import QUITTING
from solviitaire.commands.handlers.opening import open_file
from solviitaire.commands.replies import Note, Replies, Request, answer
from solviitaire.commands.session import Session
from solviitaire.storage.export import export_game, overwrite_problem
from solviitaire.storage.files import naming_file


def file_argument(session: Session, name: str) -> str:
    """The path that an argument names, or else the file that the game last came from or went to.

    People bring the shell's habits: quotes, and `~`.
    """
    if not name and session.copies:
        return session.copies[-1]
    if len(name) > 2 and name[0] in "'\"" and name[-1] == name[0]:
        name = name[1:-1]
    return os.path.expanduser(name) if name.startswith(("~/", f"~{os.sep}")) else name


def do_write(session: Session, argument: str, forced: bool = False) -> Replies:
    """`w`: write a copy of the game. As in vi, it destroys nothing unless it is forced."""
    if argument.startswith("!"):  # in ed and vi that runs a program
        raise Refusal("w runs no programs", "w! FILE replaces a file")
    path = file_argument(session, argument)
    is_saved = bool(session.saver.store) and not session.saver.problem
    if not path and is_saved:
        yield Note("Every move is saved already; w FILE writes a copy.")
        return
    if not path:
        raise Refusal("w needs the name of a file")
    is_own = any(is_same_file(path, copy) for copy in session.copies)
    problem = "" if forced else overwrite_problem(session.play, path, is_own, is_saved)
    if problem:
        raise Refusal(f"{file_label(path)} {problem}", "w! FILE replaces it")
    with naming_file(path):
        export_game(session.play, path)
    session.copies.append(path)
    session.saver.note_copy()
    yield Note(f"Wrote {file_label(path)}")


def is_same_file(one: str, other: str) -> bool:
    return os.path.exists(one) and os.path.exists(other) and os.path.samefile(one, other)


def do_quit(session: Session, argument: str) -> Replies:
    """`q`: leave. As in ed, the first is held back if the game is not saved."""
    session.hold_if_unsaved(QUITTING)
    yield Request("quit")


def do_write_and_quit(session: Session, argument: str, forced: bool = False) -> Replies:
    """`wq`: write a copy of the game, and leave unless that fails."""
    yield from do_write(session, argument, forced)
    yield Request("quit")


def do_edit(session: Session, argument: str) -> Replies:
    """`e`: load the game or the layout in a file, by default the one last written or loaded."""
    path = file_argument(session, argument)
    if not path:
        raise Refusal("e needs the name of a file")
    yield from open_file(session, path, options={}, usual=session.play.game.rules)


def do_file(session: Session, argument: str) -> Replies:
    """`f`: show the name of the game's file."""
    path = file_argument(session, "") or session.saver.live_file
    yield answer("File", file_label(path) if path else "This game has no file yet.")
