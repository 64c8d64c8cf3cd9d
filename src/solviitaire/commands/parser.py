"""Reads a command line: one command with its argument, or any number of moves."""

from __future__ import annotations

import functools
import itertools
import re

from solviitaire.base.errors import Refusal
from solviitaire.base.text import excerpt
from solviitaire.commands.catalogue import Command, Handler, commands_of
from solviitaire.commands.confirmation import RESETTING
from solviitaire.commands.handlers.playing import make_move
from solviitaire.commands.handlers.practice import stop_practice
from solviitaire.commands.handlers.puzzle import (
    ABOUT_GAMES,
    NOT_IN_PUZZLES,
    PUZZLE_HANDLERS,
    TYPED_CARD,
    draw_to_card,
)
from solviitaire.commands.handlers.review import do_review, reviewed_game
from solviitaire.commands.replies import Replies, Reviewed
from solviitaire.commands.session import Session
from solviitaire.games.notation import (
    keyed_places,
    read_moves,
    resolve_move,
)
from solviitaire.practice.attempt import Attempt
from solviitaire.teacher.mask import masked

COMMAND_LINE = re.compile(
    r"""
    (?P<count>[0-9]*) (?P<gap>\s*)      # the 5 of "5u"
    (?P<name>[A-Za-z]+ | [=?/%]) (?P<forced>!)?
    (?: \s+ (?P<spaced>.*)              # the 24 of "n 24"
      | (?P<joined>[0-9].*)             # or of "n24"
    )?
    """,
    re.DOTALL | re.VERBOSE,
)
# What COMMAND_LINE would not match, and the same in its form.
SHORT_FORMS = (
    (r"^/(?=\w)", "/ "),  # /k
    (r"(?i)^(w|write|wq)!(?=\S)", r"\1! "),  # w!game
    (r"^[,%]\s*p$", "p"),  # ed's way to print everything
    (r"^([0-9]+\s*,\s*(?:[0-9]+|\$))\s*p$", r"p \1"),  # 2,5p
)
NOT_TEXT = frozenset("\0\N{REPLACEMENT CHARACTER}")  # which stands for bytes that did not decode
NEEDS_SPACE = "a file's name needs a space before it"


def play_moves(session: Session, line: str) -> Replies:
    """Make the moves on a line in turn. Those before an illegal one stand."""
    play = session.play
    for written in read_moves(play.game, line):
        yield from make_move(session, resolve_move(play.game, play.position, written))


def interpret(session: Session, line: str, on_moves: Handler = play_moves) -> Replies:
    """Carry out a line step by step, as the caller takes the replies. Raises only Refusal."""
    line = line.strip()
    for pattern, replacement in SHORT_FORMS:
        line = re.sub(pattern, replacement, line)
    if not line:
        return
    if not NOT_TEXT.isdisjoint(line):
        raise Refusal("the line is not UTF-8 text")
    parts = None if names_card(session, line.split()[0]) else COMMAND_LINE.fullmatch(line)
    command = command_in(session, parts) if parts else None
    if session.confirmation.pending == RESETTING and not line.lower().endswith("reset"):
        session.confirmation.drop()  # only the very next line confirms a reset
    if parts and command:
        session.confirmation.command = command.line
        handler = command.forced if command.forced and parts["forced"] else command.run
        yield from run_command(session, command.word, handler, checked_argument(command, parts))
        return
    for is_card, words in itertools.groupby(line.split(), lambda word: names_card(session, word)):
        if session.attempt and is_card:
            for word in words:
                yield from draw_to_card(session.attempt, session, word)
        else:
            yield from on_moves(session, " ".join(words))


def run_command(session: Session, word: str, handler: Handler, argument: str) -> Replies:
    """Run a command's handler, or what takes its place while a puzzle is on the table."""
    attempt = session.attempt
    asks_for_next = word == "practice" and not argument
    if attempt and attempt.is_retry and (word == "review" or asks_for_next):
        handler = functools.partial(back_to_review, attempt)
    elif attempt and word in NOT_IN_PUZZLES:
        raise Refusal("that is for games, not puzzles", "i gives a hint")
    elif attempt and word in PUZZLE_HANDLERS:
        handler = functools.partial(PUZZLE_HANDLERS[word], attempt)
    elif word in ABOUT_GAMES:
        yield from stop_practice(session)
    yield from handler(session, argument)


def back_to_review(retry: Attempt, session: Session, argument: str) -> Replies:
    """Leave a slip's puzzle for the review, which the full screen opens at that slip."""
    if not session.settings.on_screen:  # with no table, which would follow the review
        session.set_puzzle(None)
    yield from stop_practice(session)
    if argument or not session.settings.on_screen:
        yield from do_review(session, argument)
        return
    review = yield from reviewed_game(session)
    seen = masked(review.game, retry.puzzle.start).piles
    slips = (slip for slip in review.slips if review.seen_at(slip.at).piles == seen)
    yield Reviewed(review, next(slips, None))


def names_card(session: Session, word: str) -> bool:
    """Whether a word is a card to draw to. Only a puzzle with a waste reads it so."""
    has_waste = session.attempt and session.play.game.places_of("waste")
    return bool(has_waste and TYPED_CARD.fullmatch(word))


def find_command(session: Session, name: str) -> Command | None:
    """The command with this letter or word.

    An exact letter comes first, which tells `r` from `R`. Otherwise case does not matter.
    """
    commands = commands_of(session.settings.interface)
    for command in commands:
        if name == command.letter:
            return command
    for command in commands:
        if name.lower() in (command.letter, command.word, command.alias):
            return command
    return None


def is_pile_key(session: Session, name: str) -> bool:
    return bool(keyed_places(session.play.game, name.lower()))


def command_in(session: Session, parts: re.Match[str]) -> Command | None:
    """The command that a line names, or None if the line should be read as moves.

    Where a pile's key is a command's letter too, only the letter alone is the command.
    """
    name = parts["name"]
    if is_pile_key(session, name) and parts.string != name:
        return None
    return find_command(session, name)


def checked_argument(command: Command, parts: re.Match[str]) -> str:
    """The count before a command or the text after it. Refuses what the command cannot take."""
    count = parts["count"]
    argument = parts["spaced"] or parts["joined"] or ""
    if count:
        looks_like_move = len(count) > 1 and parts["gap"] != ""  # "35 u" is not 35 undos
        if argument or looks_like_move or not command.takes_count:
            raise Refusal(f"{excerpt(parts.string)}: give moves and commands lines of their own")
        return count
    if parts["forced"] and not command.forced:
        raise Refusal(f"{command.line} takes no !")
    if command.names_file and parts["joined"]:
        raise Refusal(NEEDS_SPACE, f"{command.letter} {excerpt(argument)}")
    if argument and not (command.argument or command.takes_words):
        raise Refusal(f"{command.line} takes nothing after it")
    return argument
