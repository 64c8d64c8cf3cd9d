"""Reads a command line: one command with its argument, or any number of moves."""

from __future__ import annotations

import re

from solviitaire.base.errors import MalformedMove, Refusal
from solviitaire.base.text import excerpt
from solviitaire.commands.catalogue import Command, commands_of
from solviitaire.commands.handlers.playing import make_move
from solviitaire.commands.replies import Replies
from solviitaire.commands.session import Session
from solviitaire.games.notation import UNSHIFTED_DIGITS, keyed_places, read_moves, resolve_move

COMMAND_LINE = re.compile(
    r"(?P<count>[0-9]*)\s*(?P<name>[A-Za-z]+|[=?/])(?:\s+(?P<spaced>.*)|(?P<joined>[0-9].*))?",
    re.DOTALL,
)
NEEDS_SPACE = "a file's name needs a space before it"


def find_command(session: Session, name: str) -> Command | None:
    """Case tells `r` from `R`, and matters nowhere else."""
    commands = commands_of(session.settings.interface)
    exact = [command for command in commands if command.letter == name]
    loose = [command for command in commands if name.lower() in (command.letter, command.word)]
    return next(iter(exact + loose), None)


def strip_comment(session: Session, line: str) -> str:
    """A `#` inside a file's name is part of it, as is one that a person puts before a deal."""
    if session.person:
        line = re.sub(r"(?i)^(\s*(n|new)\s*)#(?=[0-9])", r"\1", line)
    first = re.match(r"\s*(\w+)\s", line)
    command = first and find_command(session, first[1])
    return re.split(r"\s#" if command and command.names_file else "#", line, maxsplit=1)[0].strip()


def command_in(session: Session, match: re.Match[str]) -> Command | None:
    """Where a pile's key is a command's letter too, the letter alone is the command."""
    is_key = keyed_places(session.play.game, match["name"].lower())
    return None if is_key and match[0] != match["name"] else find_command(session, match["name"])


def interpret(session: Session, line: str) -> Replies:
    """Carry out a line step by step, as the caller takes the replies. Raises only Refusal."""
    line = re.sub(r"^/(?=\w)", "/ ", strip_comment(session, line))
    if not line:
        return
    match = COMMAND_LINE.fullmatch(line)
    command = match and command_in(session, match)
    if not command or command.letter != "w":
        session.refused_write = None
    if not match or not command:
        yield from play_moves(session, line)
        return
    count, argument = match["count"], match["spaced"] or match["joined"] or ""
    like_move = len(count) > 1 and line[len(count)].isspace()  # `35 u` is not 35 undos
    if count and (argument or like_move or command.argument != "N"):
        raise Refusal(f"{excerpt(line)}: give moves and commands lines of their own")
    if command.names_file and match["joined"]:
        raise Refusal(NEEDS_SPACE, f"{command.letter} {excerpt(argument)}")
    if argument and not command.argument:
        raise Refusal(f"{command.line} takes nothing after it")
    yield from command.run(session, count or argument)


def as_meant(session: Session, line: str) -> str:
    """A person's moves typed without Shift, as digits. A file's name run on is refused."""
    command = find_command(session, line[0])
    if command and command.names_file and not keyed_places(session.play.game, line[0].lower()):
        raise MalformedMove(f'"{excerpt(line)}" is no command', NEEDS_SPACE)
    if set(line) <= {*UNSHIFTED_DIGITS, "d", " "}:
        return line.translate(str.maketrans(UNSHIFTED_DIGITS))
    return line


def play_moves(session: Session, line: str) -> Replies:
    play = session.play
    is_draw = play.game.stock is not None and line.lower() == play.game.draw_word
    if session.person:
        line = as_meant(session, line)
    for written in read_moves(play.game, "d" if is_draw else line):
        yield from make_move(session, resolve_move(play.game, play.position, written))
