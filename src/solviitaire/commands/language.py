"""Reads a command line: one command with its argument, or any number of moves."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from solviitaire.base.errors import Refusal
from solviitaire.base.text import excerpt
from solviitaire.commands.replies import Replies
from solviitaire.commands.session import Session
from solviitaire.games.notation import read_moves, resolve_move

COMMAND_LINE = r"(?s)([0-9]*)\s*([A-Za-z]+|[=?])(?:\s+(.*)|([0-9].*))?"


class Command(NamedTuple):
    letter: str
    word: str
    run: Callable[[Session, str], Replies]
    argument: str = ""  # as the help shows it; "N" may also come first, as in 5u
    about: str = ""

    @property
    def usage(self) -> str:
        if self.argument == "N":
            return f"{self.letter} N{self.letter}"
        return f"{self.letter} {self.argument}".strip()


def strip_comment(line: str) -> str:
    """A `#` inside a file's name is part of it."""
    names_file = re.match(r"\s*(w|write|e|edit)\s", line, re.IGNORECASE)
    return re.split(r"\s#" if names_file else "#", line, maxsplit=1)[0].strip()


def find_command(commands: Sequence[Command], name: str) -> Command | None:
    """Case tells `r` from `R`, and matters nowhere else."""
    exact = [command for command in commands if command.letter == name]
    loose = [command for command in commands if name.lower() in (command.letter, command.word)]
    return next(iter(exact + loose), None)


def interpret(session: Session, commands: Sequence[Command], line: str) -> Replies:
    """Carry out a line step by step, as the caller takes the replies. Raises only Refusal."""
    line = strip_comment(line)
    if not line:
        return
    match = re.fullmatch(COMMAND_LINE, line)
    command = find_command(commands, match[2]) if match else None
    if not command or command.letter != "w":
        session.refused_write = None
    if not match or not command:
        yield from play_moves(
            session, "d" if line.lower() == session.game_class.draw_word else line
        )
        return
    count, argument = match[1], match[3] or match[4] or ""
    like_move = len(count) > 1 and line[len(count)].isspace()  # `35 u` is not 35 undos
    if count and (argument or like_move or command.argument != "N"):
        raise Refusal(f"{excerpt(line)}: give moves and commands lines of their own")
    if argument and not command.argument:
        raise Refusal(f"{command.letter} takes nothing after it")
    yield from command.run(session, count or argument)


def play_moves(session: Session, line: str) -> Replies:
    play = session.play
    for written in read_moves(play.game, line):
        yield session.make(resolve_move(play.game, play.position, written))
