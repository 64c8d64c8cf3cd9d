"""Solutions as people post them: lines of moves, among titles, tables and remarks."""

from __future__ import annotations

import contextlib

from solviitaire.base.errors import MalformedMove, Refusal
from solviitaire.base.text import excerpt
from solviitaire.formats.dialect import Steps, WrongMove, dialect_of
from solviitaire.formats.lines import plain_text
from solviitaire.formats.parts import outside_tables, share_of_moves
from solviitaire.games.game import Game
from solviitaire.games.notation import Written, read_moves, split_move_words
from solviitaire.games.table import Position


def solution_steps(game: Game, position: Position, text: str, deal: int) -> Steps:
    """The moves of a solution's text from a position, as far as a win. Raises a Refusal."""
    moves: list[Written] = []
    for number, line in lines_of_moves(game, plain_text(text), deal):
        try:
            moves += posted_moves(game, line)
        except MalformedMove as error:
            problem = error.problem.partition(" or a command")[0]
            raise Refusal(f"line {number}: {problem}", how_to_move(game)) from None
    try:
        return dialect_of(game).steps(game, position, moves)
    except WrongMove as failure:
        option = option_that_fits(game, position, moves)
        if option:
            raise Refusal(
                f"these moves are for {option}", f"without it, {failure.problem} fails"
            ) from None
        raise


def how_to_move(game: Game) -> str:
    example, meaning = game.moves_help[0]
    return f"write {example} for {meaning}"


def lines_of_moves(game: Game, text: str, deal: int) -> list[tuple[int, str]]:
    """The numbered lines from the first that is mostly moves to the last."""
    lines = outside_tables(game, text)
    if not lines:
        raise Refusal("it has no moves", how_to_move(game))
    if len(lines) > 1 and lines[0][1] == str(deal) and " " in lines[1][1]:
        del lines[0]  # a title, though 24 is a move too
    found = [index for index, (_, line) in enumerate(lines) if share_of_moves(game, line) > 0.5]
    if not found:
        number, line = lines[len(lines) // 2]  # the likeliest to be neither a title nor a footer
        problem = f'line {number}, "{excerpt(line, 40)}", is in no notation that this game reads'
        raise Refusal(problem, how_to_move(game))
    return lines[found[0] : found[-1] + 1]


def posted_moves(game: Game, line: str) -> list[Written]:
    """The moves of a line. One in another program's notation remembers how it was written."""
    words = split_move_words(line)
    plain = list(map(dialect_of(game).plain_move, words))
    if plain == words:
        return list(read_moves(game, line))
    return [
        written._replace(posted_as=word)
        for word, text in zip(words, plain)
        for written in read_moves(game, text)
    ]


def option_that_fits(game: Game, position: Position, moves: list[Written]) -> str:
    """An option, such as "--draw 3", with which every move would be legal; or else ""."""
    for rule in game.options:
        for value in rule.choices:
            with contextlib.suppress(WrongMove):
                dialect_of(game).steps(game.with_rule(rule.name, value), position, moves)
                return f"--{rule.name} {value}"
    return ""
