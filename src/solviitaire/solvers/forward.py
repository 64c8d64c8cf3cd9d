"""A short search for any game, and with it the question whether any useful move is left."""

from __future__ import annotations

import heapq
from collections.abc import Callable, Hashable, Iterable, Sequence

from solviitaire.base.tasks import Job
from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position

FORWARD_LIMIT = 3000  # positions
OBSTACLE_COST = 2  # in moves; it steers the search towards being able to use the stock

NextSteps = Iterable[tuple[Sequence[Move], Position]]  # some moves, and where they lead


def short_search(
    start: Position,
    steps_from: Callable[[Position, list[Move]], NextSteps],
    is_goal: Callable[[Position], bool],
    cost: Callable[[Position, list[Move]], Sequence[int]],
    key: Callable[[Position], Hashable],
    limit: int,
) -> Job[list[Move] | None]:
    """A line to a goal, going on from the cheapest position first, and once for each key.

    `steps_from` and `cost` are given a position and the line that led there. None proves that no
    goal is within reach. An empty list means that there were more than `limit` positions.
    """
    met = {key(start)}
    # Each entry has a cost, its order of arrival to break ties, a position and the way there.
    queue: list[tuple[Sequence[int], int, Position, list[Move]]] = [((), 0, start, [])]
    while queue:
        _, _, position, line = heapq.heappop(queue)
        for moves, after in steps_from(position, line):
            after_key = key(after)
            if after_key in met:
                continue
            longer = [*line, *moves]
            if is_goal(after):
                return longer
            met.add(after_key)
            if len(met) >= limit:
                return []
            heapq.heappush(queue, (cost(after, longer), len(met), after, longer))
        yield
    return None


def way_forward(
    game: Game, start: Position, is_goal: Callable[[Position], bool] | None = None
) -> Job[list[Move] | None]:
    """A short way to a position with more progress, or to a goal that a win has to pass.

    None proves the game lost, since a win would have been progress.
    """
    progress_at_start = game.progress(start)
    return short_search(
        start,
        steps_from=lambda position, _: game.successors(position),
        is_goal=is_goal or (lambda position: game.progress(position) > progress_at_start),
        cost=lambda position, line: [len(line) + OBSTACLE_COST * game.obstacles(position)],
        key=game.signature,
        limit=FORWARD_LIMIT,
    )
