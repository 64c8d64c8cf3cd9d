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


def file_argument(argument: str) -> str:
    """The path that an argument names. People bring the shell's habits: quotes, and `~`."""
    name = argument
    if len(name) > 2 and name[0] in ("'", '"') and name[-1] == name[0]:
        name = name[1:-1]
    if name.startswith(("~/", f"~{os.sep}")):
        name = os.path.expanduser(name)
    return name


def latest_copy(session: Session) -> str:
    """The file that the game was last read from or written to, if there is one."""
    return session.copies[-1] if session.copies else ""


def do_write(session: Session, argument: str, forced: bool = False) -> Replies:
    """`w`: write a copy of the game. As in vi, it destroys nothing unless it is forced."""
    if argument.startswith("!"):  # in ed and vi that runs a program
        raise Refusal("w runs no programs", "w! FILE replaces a file")
    path = file_argument(argument) or latest_copy(session)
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
    export_game(session.play, path)
    session.copies.append(path)
    session.saver.note_copy()
    yield Note(f"Wrote {file_label(path)}")


def is_same_file(one: str, other: str) -> bool:
    return os.path.exists(one) and os.path.exists(other) and os.path.samefile(one, other)


def do_forced_write(session: Session, argument: str) -> Replies:
    """`w!`: write a copy, whatever the file holds."""
    return do_write(session, argument, forced=True)


def do_quit(session: Session, argument: str) -> Replies:
    """`q`: leave. As in ed, the first is held back if the game is not saved."""
    session.hold_if_unsaved(QUITTING)
    yield Request("quit")


def do_write_and_quit(session: Session, argument: str, forced: bool = False) -> Replies:
    """`wq`: write a copy of the game, and leave unless that fails."""
    yield from do_write(session, argument, forced)
    yield Request("quit")


def do_forced_write_and_quit(session: Session, argument: str) -> Replies:
    """`wq!`: write a copy, whatever the file holds, and leave."""
    return do_write_and_quit(session, argument, forced=True)


def do_edit(session: Session, argument: str) -> Replies:
    """`e`: load the game or the layout in a file, by default the one last written or loaded."""
    path = file_argument(argument) or latest_copy(session)
    if not path:
        raise Refusal("e needs the name of a file")
    yield from open_file(session, path, options={}, usual=session.play.game.rules)


def do_file(session: Session, argument: str) -> Replies:
    """`f`: show the name of the game's file."""
    path = latest_copy(session) or session.saver.live_file
    yield answer("File", file_label(path) if path else "This game has no file yet.")
