"""The Spider solver: ever wider beams to find a win, and a full search to prove a loss."""

from __future__ import annotations

import heapq
import random
from collections.abc import Iterator

from solviitaire.base.tasks import Job, Task, release
from solviitaire.games.game import Game
from solviitaire.games.spider import SPIDER_STOCK
from solviitaire.games.table import Position
from solviitaire.solvers.search import Search
from solviitaire.solvers.shorten import drop_detours
from solviitaire.solvers.spider.beam import beam_search
from solviitaire.solvers.spider.stacks import (
    COST,
    STACKS,
    Tableau,
    Trail,
    gaps_to_fill,
    moves_along,
)

FIRST_WIDTH = 6
WIDENING = 1.4
MAX_WIDTH = 250
PROOF_SLICES_PER_WIDTH = 200  # for the full search after each beam, once the stock is gone
MAX_POSITIONS = 80_000  # then the full search gives up, which bounds its memory
DEAL_CREDIT = 100  # a deal adds about this much cost, which must not put the full search off it


def solve_spider(game: Game, position: Position) -> Search:
    """The moves of a win, or None if there is none. It may go on for ever without knowing."""
    rng = random.Random(0)
    width = float(FIRST_WIDTH)
    proof = Task(full_search(Tableau(position)))
    in_stock = len(position.piles[SPIDER_STOCK])
    while True:
        tableau = Tableau(position)
        trail = yield from beam_search(tableau, int(width), rng)
        yield from release(tableau.known.popitem)
        if trail:
            break
        # The more of the stock is to come, the less hope of a proof, and the less time it gets.
        proof_slices = int(PROOF_SLICES_PER_WIDTH * width / (1 + in_stock))
        if (yield from ends_within(proof, proof_slices)):
            trail = proof.outcome
            break
        width = min(width * WIDENING, MAX_WIDTH)
    if trail is None:
        return None
    return (yield from drop_detours(game, position, moves_along(trail)))


def ends_within(task: Task[Trail | None], slices: int) -> Job[bool]:
    """Give a task so many slices, and say whether it has ended."""
    for _ in range(slices):
        if not task.step():
            return True
        yield
    return False


def full_search(tableau: Tableau) -> Job[Trail | None]:
    """Try every legal move from every position, the cheapest position first.

    It returns a trail that wins, or None if there is none. Out of room, it never returns.
    """
    all_rows = len(tableau.rows)
    queue = [(0, 0, 0, tableau.start)]  # priority, order of finding, rows dealt, trail
    seen: set[object] = set()
    while len(seen) < MAX_POSITIONS:
        if not queue:
            return None
        _, _, row, trail = heapq.heappop(queue)
        if row == all_rows and trail[COST] == 0:
            return trail
        for dealt, after in every_move(tableau, trail, row):
            key = position_key(after, all_rows - dealt)
            if key not in seen:
                seen.add(key)
                heapq.heappush(queue, (after[COST] - DEAL_CREDIT * dealt, len(seen), dealt, after))
        yield
    for take in (queue.pop, seen.pop, tableau.known.popitem):
        yield from release(take)
    while True:
        yield


def position_key(trail: Trail, rows_left: int) -> tuple[object, ...]:
    """What tells positions apart. With the stock gone, it does not matter which pile is which."""
    piles = [stack.cards for stack in trail[STACKS]]
    if not rows_left:
        piles.sort()
    return (rows_left, *piles)


def every_move(tableau: Tableau, trail: Trail, row: int) -> Iterator[tuple[int, Trail]]:
    """For each legal move, how many rows have then been dealt, and the trail."""
    stacks = trail[STACKS]
    for source, stack in enumerate(stacks):
        for target, onto in enumerate(stacks):
            if not onto.cards:
                for size in range(1, stack.run + 1):
                    yield row, tableau.move(trail, source, target, size)
            elif 1 <= onto.rank - stack.rank <= stack.run:
                yield row, tableau.move(trail, source, target, onto.rank - stack.rank)
    if row < len(tableau.rows) and not gaps_to_fill(stacks):
        yield row + 1, tableau.deal(trail, row)
