"""Reads a command line: one command with its argument, or any number of moves."""

from __future__ import annotations

import functools
import itertools
import re

from solviitaire.base.errors import IllegalMove, MalformedMove, Refusal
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
    UNSHIFTED_DIGITS,
    Written,
    keyed_places,
    minding_safe_cards,
    read_moves,
    resolve_move,
)
from solviitaire.games.table import Move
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
HASH_BEFORE_DEAL = re.compile(r"^(\s*(?:n|new)\s*)#(?=[0-9]+\s*$)", re.I)  # as in "n #24"
BANG_BEFORE_NAME = re.compile(r"^(w|write|wq)!(?=\S)", re.I)  # as in "w!game"
SLASH_BEFORE_RANK = re.compile(r"^/(?=\w)")  # as in "/k"
ED_WHOLE = re.compile(r"[,%]\s*p")  # ed's way to print everything
ED_RANGE = re.compile(r"([0-9]+\s*,\s*(?:[0-9]+|\$))\s*p")  # as in "2,5p"
NOT_TEXT = frozenset("\0\N{REPLACEMENT CHARACTER}")  # which stands for bytes that did not decode
NEEDS_SPACE = "a file's name needs a space before it"


def interpret(session: Session, line: str) -> Replies:
    """Carry out a line step by step, as the caller takes the replies. Raises only Refusal."""
    line = SLASH_BEFORE_RANK.sub("/ ", strip_comment(session, line))
    line = from_ed_habits(BANG_BEFORE_NAME.sub(r"\1! ", line))
    if not line:
        return
    if not NOT_TEXT.isdisjoint(line):  # in a comment it has done no harm
        raise Refusal("the line is not UTF-8 text")
    parts = None if names_card(session, line.split()[0]) else COMMAND_LINE.fullmatch(line)
    command = command_in(session, parts) if parts else None
    if session.confirmation.pending == RESETTING and not line.lower().endswith("reset"):
        session.confirmation.drop()  # only the very next line confirms a reset
    refuse_w_as_waste(session, line)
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
            yield from play_moves(session, " ".join(words))


def run_command(session: Session, word: str, handler: Handler, argument: str) -> Replies:
    attempt = session.attempt
    goes_on = word == "practice" and not argument
    if attempt and attempt.is_retry and (word == "review" or goes_on):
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


def from_ed_habits(line: str) -> str:
    """A line that prints a range as ed would, in this language's own form."""
    if ED_WHOLE.fullmatch(line):
        return "p"
    found = ED_RANGE.fullmatch(line)
    return f"p {found[1]}" if found else line


def refuse_w_as_waste(session: Session, line: str) -> None:
    """Other solitaires call the waste `w`, so `w1` is more likely a move than a file's name."""
    game = session.play.game
    found = re.fullmatch(r"w([0-9f])", line.lower())
    for waste in game.places_of("waste"):
        if found:
            target = game.places[game.foundations[0]].key if found[1] == "f" else found[1]
            key = game.places[waste].key
            raise Refusal(f"the waste is {key}, so type {key}{target}; w {found[1]} writes a file")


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


def strip_comment(session: Session, line: str) -> str:
    """The line without its comment, which runs from a `#` to the end.

    A `#` inside a file's name starts none, nor does one before a deal's number.
    """
    line = HASH_BEFORE_DEAL.sub(r"\1", line)
    first_word = re.match(r"\s*(\w+)[\s!]", line)
    command = find_command(session, first_word[1]) if first_word else None
    comment = r"\s#.*" if command and command.names_file else r"#.*"
    return re.sub(comment, "", line, flags=re.DOTALL).strip()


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


def play_moves(session: Session, line: str) -> Replies:
    """Make the moves on a line in turn. Those before an illegal one stand."""
    play = session.play
    refuse_run_on_file_name(session, line)
    if play.game.stock is not None and line.lower() == play.game.draw_word:
        line = "d"
    else:
        line = restore_digits(line)
    for written in read_moves(play.game, line):
        yield from make_move(session, resolve_typed_move(session, written))


def resolve_typed_move(session: Session, written: Written) -> Move:
    """The move that the text means. The player is told if it only lacks the + of a mixed run."""
    game, position = session.play.game, session.play.position
    try:
        return minding_safe_cards(game, position, lambda at: resolve_move(game, at, written))
    except IllegalMove:
        if written.run or not game.has_mixed_runs:
            raise
    resolve_move(game, position, written._replace(run=True))  # it may give a better refusal
    raise IllegalMove("only cards of one suit move together", f"{written}+ moves the run in steps")


def refuse_run_on_file_name(session: Session, line: str) -> None:
    """Refuse a line such as "wgame.json" with the likely cause, rather than as a bad move."""
    command = find_command(session, line[0])
    if command and command.names_file and not is_pile_key(session, line[0]):
        raise MalformedMove(f'"{excerpt(line)}" is no command', NEEDS_SPACE)


def restore_digits(line: str) -> str:
    """Moves that were typed without Shift, on a keyboard whose digits need it, as digits."""
    if set(line) <= {*UNSHIFTED_DIGITS, "d", " "}:
        return line.translate(str.maketrans(UNSHIFTED_DIGITS))
    return line
