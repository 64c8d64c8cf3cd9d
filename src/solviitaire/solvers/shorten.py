"""Takes the detours out of a win."""

from __future__ import annotations

from collections.abc import Generator

from solviitaire.games.game import Game
from solviitaire.games.table import DRAW, Move, Position


def drop_detours(
    game: Game, position: Position, moves: list[Move]
) -> Generator[None, None, list[Move]]:
    """Where cards stop on a pile and later move on, try sending them straight there."""
    moves, first = list(moves), 0
    while first < len(moves):
        last, shortcuts = shortcuts_from(moves, first)
        goal = piles_after(game, position, moves[first : last + 1]) if shortcuts else None
        found = [line for line in shortcuts if piles_after(game, position, line) == goal]
        if found:
            moves[first : last + 1] = found[0]
        else:
            position = game.apply(position, moves[first])
            first += 1
        if shortcuts:
            yield
    return moves


def shortcuts_from(moves: list[Move], first: int) -> tuple[int, list[list[Move]]]:
    """The move that takes the same cards on, and what might replace all from one to the other."""
    source, stop, size = moves[first]
    for last in range(first + 1, len(moves)):
        if DRAW in (moves[first], moves[last]):
            break
        if stop in moves[last][:2]:
            if moves[last].source != stop or moves[last].size != size:
                break
            between = moves[first + 1 : last]
            direct = [Move(source, moves[last].target, size)] * (source != moves[last].target)
            return last, [direct + between, between + direct]
    return first, []


def piles_after(game: Game, position: Position, moves: list[Move]) -> object:
    end = game.play_through(position, moves)
    return end and end.piles
