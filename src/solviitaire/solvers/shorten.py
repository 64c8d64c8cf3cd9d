"""Takes the detours out of a line of play: a solver's win, or a teacher's plan."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator, Sequence

from solviitaire.base.tasks import Job
from solviitaire.games.game import Game
from solviitaire.games.table import DRAW, Move, Position


def drop_detours(
    game: Game,
    start: Position,
    line: Sequence[Move],
    must_stop: Callable[[Position], bool] = lambda position: False,
) -> Job[list[Move]]:
    """Moves that end as the line does and score no less, with no loop or needless stop.

    No shortcut plays on from a position where it `must_stop`.
    """

    def leads_to(position: Position, shortcut: list[Move], goal: Position) -> bool:
        for move in shortcut:
            after = None if must_stop(position) else game.play_through(position, [move])
            if after is None:
                return False
            position = after
        return position.piles == goal.piles and position.points >= goal.points

    moves = without_loops(game, start, line)
    checked = 0  # so many moves are known to have no shortcut among them
    while True:
        positions = list(itertools.accumulate(moves, game.apply, initial=start))
        for first, end, shortcut in possible_shortcuts(moves, positions):
            if end > checked:
                yield
                if leads_to(positions[first], shortcut, positions[end]):
                    moves[first:end] = shortcut
                    checked = first
                    break
        else:  # no shortcut is left
            return moves


def without_loops(game: Game, position: Position, line: Sequence[Move]) -> list[Move]:
    """The line, less any moves that only lead back to where they began."""
    moves: list[Move] = []
    visited = [(position.piles, position.passes)]
    for move in line:
        position = game.apply(position, move)
        here = position.piles, position.passes
        if here in visited:
            loop_start = visited.index(here)
            del moves[loop_start:]
            del visited[loop_start + 1 :]
        else:
            moves.append(move)
            visited.append(here)
    return moves


def possible_shortcuts(
    moves: list[Move], positions: list[Position]
) -> Iterator[tuple[int, int, list[Move]]]:
    """Each slice whose first and last moves carry the same cards, with what might replace it.

    The slice is given as its start and its end among the moves.
    """
    arrivals: dict[tuple[int, int], int] = {}  # the step that put cards in a place, at a height
    for step, departure in enumerate(moves):
        if departure == DRAW:
            continue
        source, target, size = departure
        piles = positions[step].piles
        first = arrivals.pop((source, len(piles[source]) - size), None)
        arrivals[target, len(piles[target])] = step
        if first is None:
            continue
        arrival, *between = moves[first:step]
        if arrival.source == target:  # the cards only came back
            yield first, step + 1, between
        else:  # they might go straight there, either at once or at the end
            yield first, step + 1, [arrival._replace(target=target), *between]
            yield first, step + 1, [*between, departure._replace(source=arrival.source)]
