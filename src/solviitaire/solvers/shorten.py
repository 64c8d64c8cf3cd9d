"""Takes the detours out of a win."""

from __future__ import annotations

from solviitaire.base.cards import Pile
from solviitaire.base.tasks import Job
from solviitaire.games.game import Game
from solviitaire.games.table import DRAW, Move, Position


def drop_detours(game: Game, position: Position, moves: list[Move]) -> Job[list[Move]]:
    """The same win in fewer moves: cards that only stop on a pile on their way go straight on."""
    moves = list(moves)
    first = 0  # the next move to look at, which is made from `position`
    while first < len(moves):
        last = onward_move_index(moves, first)
        shortcut = None
        if last is not None:
            shortcut = shortcut_for(game, position, moves[first : last + 1])
            if shortcut is not None:
                moves[first : last + 1] = shortcut
            yield
        if shortcut is None:
            position = game.apply(position, moves[first])
            first += 1
    return moves


def onward_move_index(moves: list[Move], first: int) -> int | None:
    """The index of the move that takes the cards of `moves[first]` on from where they stop.

    It is None if the stock is used before then, or anything else happens to that pile.
    """
    arrival = moves[first]
    if arrival == DRAW:
        return None
    for index in range(first + 1, len(moves)):
        move = moves[index]
        if move.source == arrival.target and move.size == arrival.size:
            return index
        if move == DRAW or arrival.target in (move.source, move.target):
            return None
    return None


def shortcut_for(game: Game, position: Position, detour: list[Move]) -> list[Move] | None:
    """Moves that end as the detour does, with its first and last made into one, if any do."""
    arrival, *between, departure = detour
    if arrival.source == departure.target:  # the cards only came back
        candidates = [between]
    else:
        direct = Move(arrival.source, departure.target, arrival.size)
        candidates = [[direct, *between], [*between, direct]]
    goal = piles_after(game, position, detour)
    for candidate in candidates:
        if piles_after(game, position, candidate) == goal:
            return candidate
    return None


def piles_after(game: Game, position: Position, moves: list[Move]) -> tuple[Pile, ...] | None:
    """The piles after some moves, or None if one of them is illegal."""
    end = game.play_through(position, moves)
    return None if end is None else end.piles
