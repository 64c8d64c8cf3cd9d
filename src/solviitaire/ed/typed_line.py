"""What line mode adds to the command language: comments, and help with slips of the hand."""

from __future__ import annotations

import re

from solviitaire.base.cards import card_glyph
from solviitaire.base.errors import IllegalMove, MalformedMove, Refusal
from solviitaire.base.text import excerpt
from solviitaire.commands.handlers.playing import make_move
from solviitaire.commands.parser import NEEDS_SPACE, find_command, interpret, is_pile_key
from solviitaire.commands.replies import Replies
from solviitaire.commands.session import Session
from solviitaire.games.autoplay import safe_moves
from solviitaire.games.game import Game
from solviitaire.games.notation import (
    UNSHIFTED_DIGITS,
    AmbiguousMove,
    Written,
    read_moves,
    resolve_move,
)
from solviitaire.games.table import Move, Position, uncovers

HASH_BEFORE_DEAL = re.compile(r"^(\s*(?:n|new)\s*)#(?=[0-9]+\s*$)", re.I)  # as in "n #24"


def interpret_typed(session: Session, line: str) -> Replies:
    """Carry out a line of a person or a script, as `interpret` does. Raises only Refusal."""
    line = strip_comment(session, line)
    refuse_w_as_waste(session, line)
    yield from interpret(session, line, play_typed_moves)


def play_typed_moves(session: Session, line: str) -> Replies:
    """Make the moves on a line in turn. A refusal says what may have been meant."""
    game = session.play.game
    refuse_run_on_file_name(session, line)
    if game.stock is not None and line.lower() == game.draw_word:
        line = "d"
    for written in read_moves(game, restore_digits(line)):
        yield from make_move(session, resolve_typed_move(session, written))


def strip_comment(session: Session, line: str) -> str:
    """The line without its comment, which runs from a `#` to the end.

    A `#` inside a file's name starts none, nor does one before a deal's number.
    """
    line = HASH_BEFORE_DEAL.sub(r"\1", line)
    first_word = re.match(r"\s*(\w+)[\s!]", line)
    command = find_command(session, first_word[1]) if first_word else None
    comment = r"\s#.*" if command and command.names_file else r"#.*"
    return re.sub(comment, "", line, flags=re.DOTALL).strip()


def refuse_w_as_waste(session: Session, line: str) -> None:
    """Other solitaires call the waste `w`, so `w1` is more likely a move than a file's name."""
    game = session.play.game
    found = re.fullmatch(r"w([0-9f])", line.lower())
    wastes = game.places_of("waste")
    if found and wastes:
        target = game.places[game.foundations[0]].key if found[1] == "f" else found[1]
        key = game.places[wastes[0]].key
        raise Refusal(f"the waste is {key}, so type {key}{target}; w {found[1]} writes a file")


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


def resolve_typed_move(session: Session, written: Written) -> Move:
    """The move that the text means. The player is told if it only lacks the + of a mixed run."""
    game, position = session.play.game, session.play.position
    try:
        return resolve_or_name_safe_card(game, position, written)
    except IllegalMove:
        if written.run or not game.has_mixed_runs:
            raise
    resolve_move(game, position, written._replace(run=True))  # it may give a better refusal
    raise IllegalMove("only cards of one suit move together", f"{written}+ moves the run in steps")


def resolve_or_name_safe_card(game: Game, position: Position, written: Written) -> Move:
    """The move that the text means. If only safe cards stand in its way, the refusal says so."""
    try:
        return resolve_move(game, position, written)
    except AmbiguousMove:
        raise
    except IllegalMove as error:
        refusal = error
    after = position
    for move in safe_moves(game, position):
        if uncovers(after, move):  # what follows would give away the card beneath
            break
        card = card_glyph(after.piles[move.source][-1])
        after = game.apply(after, move)
        try:
            resolve_move(game, after, written)
        except IllegalMove:
            continue
        raise IllegalMove(refusal.problem, f"a, or autoplay, would send {card} home first")
    raise refusal
