"""Tunes the FreeCell solver's orderings by hill climbing, and prints them.

    PYTHONPATH=src pypy3 -m bench.tune_freecell

Each ordering is tuned for the positions that it looks at, on deals that those before it found hard.
"""

from __future__ import annotations

import itertools
import random

from solviitaire.base.tasks import run_to_end
from solviitaire.games.freecell import FreeCell
from solviitaire.solvers.freecell.ordering import Ordering
from solviitaire.solvers.freecell.search import CellSearch

FIRST_TUNING_DEAL = 2_000_001  # clear of the benchmark's deals
DEALS = 250
STEPS = 220
HARD = 300  # positions
MOVE_WORTH = 1.5  # positions; a shorter win is quicker to check, and better to read
GAME = FreeCell({})
STARTS = (
    Ordering(20, 10, 1, 10, 10, 20, 10, 20, 2),
    Ordering(30, 20, 0, 5, 5, 20, 10, 30, 2),
    Ordering(10, 10, 0, 20, 15, 30, 0, 20, 5),
    Ordering(20, 0, 2, 10, 20, 10, 10, 10, 0),
)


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
    tuned: list[Ordering] = []
    for start, count in zip(STARTS, (DEALS, 80, 50, 40)):
        deals = itertools.count(FIRST_TUNING_DEAL)
        hard = (deal for deal in deals if all(effort(one, deal, HARD) > HARD for one in tuned))
        tuned.append(climb(start, list(itertools.islice(hard, count)), 2 * HARD))
        print(tuned[-1], flush=True)


if __name__ == "__main__":
    main()
