"""Works out what a published solution of FreeCell has left unsaid.

Some leave out the moves that Microsoft's game makes by itself. Few say how many cards a move to
an empty pile takes, and their writers differ. So every reading is followed, a move at a time.
"""

from __future__ import annotations

from solviitaire.base.errors import Refusal
from solviitaire.formats.dialect import Dialect, Steps, WrongMove
from solviitaire.formats.freecell_tables import from_table
from solviitaire.games.autoplay import safe_moves
from solviitaire.games.freecell import FreeCell
from solviitaire.games.game import Game
from solviitaire.games.notation import Written, resolve_move
from solviitaire.games.table import Move, Position

MOST_TRIES = 10_000  # the readings that are kept alive at once, times the solution's moves

Readings = dict[Position, Steps]  # where each has got to, the likeliest first


class FreeCellDialect(Dialect):
    """FreeCell's tables and solutions, as they are published."""

    def plain_layout(self, text: str) -> str:
        return from_table(text, FreeCell.columns)

    def steps(self, game: Game, position: Position, moves: list[Written]) -> Steps:
        return published_steps(game, position, moves)


def published_steps(game: Game, position: Position, moves: list[Written]) -> Steps:
    """The moves of a reading that wins, or else of the first that is legal to the end.

    If none is, it raises the WrongMove of one that got furthest.
    """
    complete: Readings = {}
    failures = []
    for automatic in (False, True):
        try:
            ends = follow_readings(game, position, moves, automatic)
        except WrongMove as failure:
            failures.append(failure)
            continue
        for end, steps in ends.items():
            if game.won(end):
                return steps
            complete.setdefault(end, steps)
    if complete:
        return next(iter(complete.values()))
    raise max(failures, key=lambda failure: failure.number)


def follow_readings(game: Game, start: Position, moves: list[Written], automatic: bool) -> Readings:
    """The readings that reach a win or the end. With `automatic`, safe cards follow each move."""
    width = max(1, MOST_TRIES // len(moves))
    readings: Readings = {start: []}
    for number, written in enumerate(moves, 1):
        onward: Readings = {}
        refusals = []
        for position, steps in readings.items():
            try:
                meanings = possible_meanings(game, position, written)
            except Refusal as refusal:
                refusals.append(refusal)
                continue
            for move in meanings:
                after = game.apply(position, move)
                safe = list(safe_moves(game, after)) if automatic else []
                onward.setdefault(game.after(after, safe), [*steps, [move, *safe]])
        if not onward:
            raise WrongMove(number, written, refusals[0])
        if any(map(game.won, onward)):  # its writer's program may have sent fewer cards home
            return onward
        readings = dict(list(onward.items())[:width])
    return readings


def possible_meanings(game: Game, position: Position, written: Written) -> list[Move]:
    """What a move means when it is typed; and to an empty pile with no count, any fewer cards."""
    move = resolve_move(game, position, written)
    if written.suffix or position.piles[move.target]:
        return [move]
    return [move._replace(size=size) for size in range(move.size, 0, -1)]
