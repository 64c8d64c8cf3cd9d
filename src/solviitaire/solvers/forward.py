"""Is any useful move left? A short search, for any game, that turns no card of the tableau."""

from __future__ import annotations

import heapq
from collections.abc import Callable

from solviitaire.base.tasks import Job
from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position

FORWARD_LIMIT = 3000  # positions
OBSTACLE_COST = 2  # in moves; it steers the search towards being able to use the stock


def way_forward(
    game: Game, start: Position, is_goal: Callable[[Position], bool] | None = None
) -> Job[list[Move] | None]:
    """A short way to a position with more progress, or to a goal that a win has to pass.

    None proves the game lost: every position within reach was seen, and a win would have been
    progress. An empty list means that there were too many to see.
    """
    progress_at_start = game.progress(start)
    seen = {game.signature(start)}
    # Each entry has a cost, its order of arrival to break ties, a position and the way there.
    queue: list[tuple[int, int, Position, list[Move]]] = [(0, 0, start, [])]
    while queue:
        _, _, position, line = heapq.heappop(queue)
        for moves, after in game.successors(position):
            signature = game.signature(after)
            if signature in seen:
                continue
            if is_goal(after) if is_goal else game.progress(after) > progress_at_start:
                return line + moves
            seen.add(signature)
            cost = len(line + moves) + OBSTACLE_COST * game.obstacles(after)
            heapq.heappush(queue, (cost, len(seen), after, line + moves))
        if len(seen) > FORWARD_LIMIT:
            return []
        yield
    return None
