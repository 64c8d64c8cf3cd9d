"""The shortest line to a goal, by a breadth-first search of the cards in view."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from functools import partial

from solviitaire.base.cards import count_face_down
from solviitaire.base.tasks import Job
from solviitaire.games.autoplay import only_shifts_pile
from solviitaire.games.game import Game
from solviitaire.games.table import DRAW, Move, Position
from solviitaire.solvers.forward import NextSteps, short_search
from solviitaire.teacher.goals import Goal
from solviitaire.teacher.mask import shows_unseen
from solviitaire.teacher.plans import Plan

SHORT_LINE = 8  # actions: as many as a player can be expected to see
REACH_POSITIONS = 1500


def shortest_line(
    game: Game, seen: Position, goal: Goal, actions: int = SHORT_LINE, work: int = REACH_POSITIONS
) -> Job[Plan | None]:
    """The line of fewest actions from a masked position to a goal, among `work` positions.

    An action is a single move, or draws in a row. A line ends when an unseen card shows. None
    proves that no line is short enough, while no moves may only mean that the work ran out.
    """
    if goal.is_reached(seen):
        return ()

    def steps_from(position: Position, line: list[Move]) -> NextSteps:
        if count_actions(line) >= actions or shows_unseen(position):
            return ()
        return next_actions(game, position, has_drawn=line[-1:] == [DRAW])

    line = yield from short_search(
        seen,
        steps_from,
        goal.is_reached,
        cost=lambda _, line: [count_actions(line)],
        key=partial(reach_key, game),
        limit=work,
    )
    return None if line is None else tuple(line)


def reach_key(game: Game, position: Position) -> Hashable:
    """A key that is equal for positions from which the same goals can be reached."""
    if position.passes and game.stock_left(position)[1] is None:
        position = position._replace(passes=0)
    return game.signature(position)


def next_actions(game: Game, position: Position, has_drawn: bool) -> NextSteps:
    """Each action worth trying, and where it leads."""
    first_gap = next((place for place in game.tableau if not position.piles[place]), None)
    if has_drawn:  # any other move could as well have come before the draws
        moves = game.moves_from(position, game.places_of("waste")[0])
    else:
        moves = game.card_moves(position)
    for move in moves:
        fills_gap = move.target in game.tableau and not position.piles[move.target]
        if fills_gap and (move.target != first_gap or only_shifts_pile(game, position, move)):
            continue
        yield (move,), game.apply(position, move)
    if not has_drawn:
        yield from known_draws(game, position)


def known_draws(game: Game, position: Position) -> Iterator[tuple[Plan, Position]]:
    """Each number of draws that shows no unseen card, until they come full circle."""
    draws: Plan = ()
    met = set()
    while position.piles not in met and not game.draw_problem(position):
        met.add(position.piles)
        position = game.apply(position, DRAW)
        if shows_unseen(position):
            return
        draws += (DRAW,)
        yield draws, position


def count_actions(line: Sequence[Move]) -> int:
    """How many actions a line has, with draws in a row as one."""
    return len(line) - sum(pair == (DRAW, DRAW) for pair in zip(line, line[1:]))


def count_hidden(game: Game, position: Position) -> int:
    return sum(map(count_face_down, game.tableau_piles(position)))


def count_gaps(game: Game, position: Position) -> int:
    return game.tableau_piles(position).count(())


def turning_goal(game: Game, seen: Position) -> Goal | None:
    """To turn a card of the tableau, if any is face down."""
    hidden = count_hidden(game, seen)
    if not hidden:
        return None
    return Goal("turn", "turn a card", lambda position: count_hidden(game, position) < hidden)


def emptying_goal(game: Game, seen: Position) -> Goal | None:
    """To have one more empty pile, if any pile has only face-up cards."""
    if not any(pile and pile[0] > 0 for pile in game.tableau_piles(seen)):
        return None
    gaps = count_gaps(game, seen)
    return Goal("empty", "empty a pile", lambda position: count_gaps(game, position) > gaps)
