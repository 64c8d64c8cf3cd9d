"""Chooses how to finish a game that is as good as won."""

from __future__ import annotations

from collections.abc import Generator

from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position
from solviitaire.play.chance import advised_moves
from solviitaire.solvers.search import Solver
from solviitaire.solvers.thrift import thriftiest_win
from solviitaire.teacher.mask import masked
from solviitaire.teacher.method import Teacher


def best_finish(
    solver: Solver, teacher: Teacher, game: Game, position: Position, moves: list[Move]
) -> Generator[None, None, list[Move]]:
    """These moves; or, if they win but pay for a needless redeal, a win that scores more."""
    thrifty = yield from thriftiest_win(solver, game, position, moves)
    if thrifty == moves:
        return moves
    # The solver takes cards back from the foundations freely, so the advice may do better.
    advised = yield from advised_to_the_end(game, teacher, position)

    def merit(line: list[Move]) -> tuple[bool, int]:
        end = game.after(position, line)
        return game.won(end), end.points

    return max(thrifty, advised, key=merit)


def advised_to_the_end(
    game: Game, teacher: Teacher, position: Position
) -> Generator[None, None, list[Move]]:
    line: list[Move] = []
    while True:
        moves = yield from advised_moves(game, teacher, masked(game, position))
        if not moves:
            return line
        line += moves
        position = game.after(position, moves)
