"""Solutions as people post them: lines of moves, among titles and remarks."""

from __future__ import annotations

import re
from collections.abc import Callable

from solviitaire.base.cards import card_speller
from solviitaire.base.errors import MalformedMove, Refusal
from solviitaire.games.game import Game
from solviitaire.games.notation import Written, read_moves, resolve_move, split_move_words
from solviitaire.games.table import Move, Position

MAX_SOLUTION = 2**16  # characters
# What may stand before a line's moves: "#617", "12.", "Solution:", or what --solve prints.
BEFORE_MOVES = re.compile(
    r"^(#[0-9]+:?|[0-9]+[.)]\s|[^#:]{0,40}[a-z]{3}[^#:]{0,40}:\s|\w+ winnable)", re.I
)
REMARK = re.compile(r"\([^()]*\)|\[[^][]*\]|\{[^{}]*\}")

Steps = list[list[Move]]  # for each written move, the moves that it stands for
SolutionReader = Callable[[Game, Position, list[Written]], Steps]
SOLUTION_READERS: dict[
    type[Game], SolutionReader
] = {}  # for games whose solutions leave things out


class WrongMove(Refusal):
    """The move at which a solution fails, counted from 1, and why."""

    def __init__(self, number: int, written: Written, refusal: Refusal) -> None:
        super().__init__(f"move {number} ({written})", str(refusal).translate(card_speller()))
        self.number = number


def solution_steps(game: Game, position: Position, text: str, deal: int) -> Steps:
    """The moves of a solution's text from a position. Raises a Refusal."""
    if len(text) > MAX_SOLUTION:
        raise Refusal("too large for a solution: the limit is 64 KB")
    moves: list[Written] = []
    for number, line in lines_of_moves(game, text, deal):
        try:
            moves += read_moves(game, line)
        except MalformedMove as error:
            raise Refusal(f"line {number}", error.problem.partition(" or a command")[0]) from None
    return SOLUTION_READERS.get(type(game), steps_as_typed)(game, position, moves)


def lines_of_moves(game: Game, text: str, deal: int) -> list[tuple[int, str]]:
    """The numbered lines from the first that is mostly moves to the last, less their remarks."""
    lines = []
    for number, whole_line in enumerate(text.splitlines(), 1):
        line = BEFORE_MOVES.sub("", whole_line.strip())
        line = REMARK.sub(" ", line).partition("#")[0].replace('"', " ").strip(" \t.")
        if re.search(r"\w", line):
            lines.append((number, line))
    if len(lines) > 1 and lines[0][1] == str(deal) and " " in lines[1][1]:
        del lines[0]  # a title, though 24 is a move too
    found = [index for index, (_, line) in enumerate(lines) if is_mostly_moves(game, line)]
    if not found:
        example, _ = game.moves_help[0]
        raise Refusal(f"it has no moves such as {example}")
    return lines[found[0] : found[-1] + 1]


def is_mostly_moves(game: Game, line: str) -> bool:
    words = split_move_words(line)
    return 2 * sum(is_moves(game, word) for word in words) > len(words)


def is_moves(game: Game, word: str) -> bool:
    try:
        return bool(list(read_moves(game, word)))
    except MalformedMove:
        return False


def steps_as_typed(game: Game, position: Position, moves: list[Written]) -> Steps:
    """Each move means what it would if it were typed."""
    steps = []
    for number, written in enumerate(moves, 1):
        try:
            steps.append(game.series_of(position, resolve_move(game, position, written)))
        except Refusal as refusal:
            raise WrongMove(number, written, refusal) from None
        position = game.after(position, steps[-1])
    return steps
