"""Improves a win that pays for redeals which it could do without."""

from __future__ import annotations

from solviitaire.base.tasks import Job
from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position
from solviitaire.solvers.search import Solver, verdict_on

THRIFT_SLICES = 300  # for each search; it is a count, so that every machine finds the same win
LIMITS_TRIED = 4


def thriftiest_win(
    solver: Solver, game: Game, position: Position, moves: list[Move]
) -> Job[list[Move]]:
    """A win from the position that pays for fewer redeals than these moves, or else these."""
    end = game.after(position, moves)
    if not game.won(end):
        return moves
    for stricter in game.thriftier_games(position, end)[:LIMITS_TRIED]:
        verdict = yield from verdict_on(solver, stricter, position, slices=THRIFT_SLICES)
        if verdict.moves:
            thrifty_end = game.after(position, verdict.moves)
            if thrifty_end.points >= end.points:
                return list(verdict.moves)
    return moves
