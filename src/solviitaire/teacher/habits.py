"""The two usual tests of a habit: whether an aim in reach was taken, and how choices were made."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator

from solviitaire.base.cards import card_glyph
from solviitaire.games.game import Game
from solviitaire.games.table import DRAW, Move, Position
from solviitaire.teacher.mask import masked_top
from solviitaire.teacher.method import Aim, Fork, Occasion, Plan, Testing
from solviitaire.teacher.reach import shortest_line

HABIT_POSITIONS = 400  # for each search: a whole game's moves are tested, and a player sees fewer


def positions_along(game: Game, seen: Position, moves: Plan) -> list[Position]:
    """The position before each move, and after the last."""
    return list(itertools.accumulate(moves, game.apply, initial=seen))


def known_end(position: Position) -> Position:
    """A masked position with any card that has just turned face down again."""
    return position._replace(piles=tuple(map(masked_top, position.piles)))


def moved_name(position: Position, move: Move) -> str:
    """The name of the lowest card that a move takes."""
    return card_glyph(position.piles[move.source][-move.size])


def aim_test(
    aim_of: Callable[[Game, Position], Aim | None], game: Game, seen: Position, moves: Plan
) -> Testing:
    """An aim is missed if a short line led to it, and none does at the stretch's end."""
    aim = aim_of(game, seen)
    if not aim:
        return []
    positions = positions_along(game, seen, moves)
    for step, after in enumerate(positions[1:]):
        if aim.is_reached(after):
            return [Occasion(step)]
    if moves[-1:] != (DRAW,):
        reach = yield from shortest_line(game, known_end(positions[-1]), aim, work=HABIT_POSITIONS)
        if reach.line:
            return []
    for step in reversed(range(len(moves))):
        reach = yield from shortest_line(game, positions[step], aim, work=HABIT_POSITIONS)
        if reach.line:
            return [Occasion(step, reach.line, f"You could still {aim.words}.")]
    return []


def fork_test(
    forks: Callable[[Game, Position], Iterator[Fork]], game: Game, seen: Position, moves: Plan
) -> Testing:
    """A choice is missed by a bad move, unless the rest of the stretch needed that move."""
    occasions = []
    for step, (before, move) in enumerate(zip(positions_along(game, seen, moves), moves)):
        yield
        offered = list(forks(game, before))
        fork = next((fork for fork in offered if fork.bad == move), None)
        if fork:
            occasions.append(Occasion(step, (fork.good,), fork.reason))
        elif any(fork.good == move for fork in offered):
            occasions.append(Occasion(step))
    return occasions
