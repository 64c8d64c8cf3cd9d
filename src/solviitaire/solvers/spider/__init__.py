"""The Spider solver: ever wider beams to find a win, and a full search to prove a loss."""

from __future__ import annotations

import heapq
import random
from collections.abc import Generator, Iterator

from solviitaire.base.tasks import Task, release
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

FIRST_WIDTH, WIDENING, MAX_WIDTH = 6, 1.4, 250
MAX_POSITIONS = 80_000  # then the full search gives up, which bounds its memory


def solve_spider(game: Game, position: Position) -> Search:
    chance, width = random.Random(0), float(FIRST_WIDTH)
    full = Task(full_search(Tableau(position)))
    while True:
        tableau = Tableau(position)
        trail = yield from beam_search(tableau, int(width), chance)
        yield from release(tableau.known.popitem)
        # The more of the stock is to come, the less hope of a proof, and the less time it gets.
        for _ in range(0 if trail else int(200 * width / (1 + len(position.piles[SPIDER_STOCK])))):
            if not full.step():
                if full.outcome is None:
                    return None
                trail = full.outcome
                break
            yield
        if trail:
            return (yield from drop_detours(game, position, moves_along(trail)))
        width = min(width * WIDENING, MAX_WIDTH)


def full_search(tableau: Tableau) -> Generator[None, None, Trail | None]:
    """Every legal move from every position, the cheapest position first."""
    last = len(tableau.rows)
    queue = [(0, 0, 0, tableau.start)]
    seen: set[object] = set()
    while len(seen) < MAX_POSITIONS:
        if not queue:
            return None
        _, _, row, trail = heapq.heappop(queue)
        if row == last and not trail[COST]:
            return trail
        for dealt, after in every_move(tableau, trail, row):
            piles = [stack.cards for stack in after[STACKS]]
            # Once the stock is gone, it no longer matters which pile is which.
            key = (dealt, *(sorted(piles) if dealt == last else piles))
            if key not in seen:
                seen.add(key)
                heapq.heappush(queue, (after[COST] - 100 * dealt, len(seen), dealt, after))
        yield
    for take in (queue.pop, seen.pop, tableau.known.popitem):
        yield from release(take)
    while True:
        yield


def every_move(tableau: Tableau, trail: Trail, row: int) -> Iterator[tuple[int, Trail]]:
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
