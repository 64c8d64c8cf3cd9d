"""Takes out of a plan each move that the plan later undoes without need."""

from __future__ import annotations

import itertools

from solviitaire.games.game import Game
from solviitaire.games.table import DRAW, Move, Position
from solviitaire.teacher.mask import shows_unseen
from solviitaire.teacher.plans import Plan


def straightened(game: Game, start: Position, plan: Plan) -> Plan:
    """A plan with the same end, and with no loop or needless stop. `start` is masked."""
    plan = without_loops(game, start, plan)
    shorter = with_one_stop_less(game, start, plan)
    while shorter:
        plan = shorter
        shorter = with_one_stop_less(game, start, plan)
    return plan


def without_loops(game: Game, position: Position, plan: Plan) -> Plan:
    """The plan, less any moves that only lead back to where they began."""
    moves: list[Move] = []
    visited = [(position.piles, position.passes)]
    for move in plan:
        position = game.apply(position, move)
        here = position.piles, position.passes
        if here in visited:
            loop_start = visited.index(here)
            del moves[loop_start:]
            del visited[loop_start + 1 :]
        else:
            moves.append(move)
            visited.append(here)
    return tuple(moves) or plan


def with_one_stop_less(game: Game, start: Position, plan: Plan) -> Plan | None:
    """The plan with two moves of the same cards made into one or none, if any can be."""
    positions = list(itertools.accumulate(plan, game.apply, initial=start))
    arrivals: dict[tuple[int, int], int] = {}  # by a place and a height in it: the step
    for step, move in enumerate(plan):
        if move == DRAW:
            continue
        piles = positions[step].piles
        first = arrivals.pop((move.source, len(piles[move.source]) - move.size), None)
        arrivals[move.target, len(piles[move.target])] = step
        if first is None:
            continue
        for shortcut in shortcuts(plan[first : step + 1]):
            if leads_to(game, positions[first], shortcut, positions[step + 1]):
                return (*plan[:first], *shortcut, *plan[step + 1 :])
    return None


def shortcuts(detour: Plan) -> list[Plan]:
    """What might stand for moves whose first and last carry the same cards."""
    arrival, *between, departure = detour
    if arrival.source == departure.target:
        return [tuple(between)]
    early = Move(arrival.source, departure.target, arrival.size)
    late = Move(arrival.source, departure.target, departure.size)
    return [(early, *between), (*between, late)]


def leads_to(game: Game, start: Position, moves: Plan, goal: Position) -> bool:
    """Whether legal moves reach the goal's piles, lose no points and show no card early."""
    position = start
    for move in moves:
        after = None if shows_unseen(position) else game.play_through(position, [move])
        if after is None:
            return False
        position = after
    return position.piles == goal.piles and position.points >= goal.points
