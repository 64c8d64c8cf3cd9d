"""Tunes the FreeCell solver's first ordering by hill climbing, and prints it.

PYTHONPATH=src pypy3 -m bench.tune_freecell
"""

from __future__ import annotations

import random

from solviitaire.base.tasks import run_to_end
from solviitaire.games.freecell import FreeCell
from solviitaire.solvers.freecell.ordering import Ordering
from solviitaire.solvers.freecell.search import CellSearch

FIRST_TUNING_DEAL = 2_000_001  # clear of the benchmark's deals
DEALS = 250
STEPS = 220
LIMIT = 600  # positions
MOVE_WORTH = 1.5  # positions; a shorter win is quicker to check, and better to read
GAME = FreeCell({})
START = Ordering(20, 10, 1, 10, 10, 20, 10, 20, 2)


def effort(ordering: Ordering, deal: int, limit: int) -> float:
    search = CellSearch(GAME.deal(deal), ordering)
    win = run_to_end(search.run(limit))
    return len(search.seen) + (MOVE_WORTH * win.depth if win else limit)


def climb(start: Ordering, deals: list[int], limit: int) -> Ordering:
    chance = random.Random(0)
    best, least = start, sum(effort(start, deal, limit) for deal in deals)
    for _ in range(STEPS):
        weights = list(best)
        for _ in range(2):
            index = int(chance.random() * len(weights))
            nudge = (2 + weights[index] / 2) * (2 * chance.random() - 1)
            weights[index] = max(0, round(weights[index] + nudge))
        total = sum(effort(Ordering(*weights), deal, limit) for deal in deals)
        if total < least:
            best, least = Ordering(*weights), total
    return best


def main() -> None:
    print(climb(START, list(range(FIRST_TUNING_DEAL, FIRST_TUNING_DEAL + DEALS)), LIMIT))


if __name__ == "__main__":
    main()
