"""The Spider teacher: its wins, its speed, and whether its levels mean anything.

PYTHONPATH=src python3 -m bench.teacher_spider {advice,levels} SUITS DEALS [FIRST_DEAL]
"""

from __future__ import annotations

import argparse
import functools
import gc
import heapq
import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from math import sqrt
from statistics import mean, median

from solviitaire.base.cards import Pile, rank_of
from solviitaire.base.tasks import run_to_end
from solviitaire.games.game import Game
from solviitaire.games.spider import Spider, ends_finished
from solviitaire.games.table import DRAW, Move, Position
from solviitaire.teacher.method import masked
from solviitaire.teacher.spider import SPIDER_TEACHER

FIRST_DEAL = 1_000_001  # nothing was tuned on these deals
SIMPLE_POSITIONS = 150  # that the simple player looks beyond, for each decision
PILE_IN_USE = 20  # its disorder, whatever it holds

Tableau = tuple[Pile, ...]


def follow_advice(game: Game, position: Position, times: list[float]) -> bool:
    """Whether the best plans win. The time that each took is added to `times`."""
    while True:
        began = time.process_time()
        plans = run_to_end(SPIDER_TEACHER.plan(game, masked(game, position)))
        times.append(time.process_time() - began)
        if not plans:
            return game.won(position)
        for move in plans[0]:
            position = game.apply(position, move)


def simple_player(game: Game, deal: Position) -> bool:
    """Whether a fair player wins who has a search of its own, and only counts disorder."""
    position = deal
    while True:
        moves = simple_line(tuple(game.tableau_piles(masked(game, position))))
        for move in moves:
            position = game.apply(position, move)
        if moves:
            continue
        if not game.stock_pile(position):
            return game.won(position)
        while game.obstacles(position):
            fillings = [
                game.apply(position, move)
                for move in game.card_moves(position)
                if not position.piles[move.target] and move.size < len(position.piles[move.source])
            ]
            position = min(fillings, key=lambda after: disorder(game.tableau_piles(after)))
        position = game.apply(position, DRAW)


def simple_line(start: Tableau) -> tuple[Move, ...]:
    """The best way that it finds to turn a card, or else to lessen the disorder."""
    best: tuple[bool, int, int, tuple[Move, ...]] = True, disorder(start), 0, ()
    queue, seen = [(0, 0, start, best[-1])], {start}
    for _ in range(SIMPLE_POSITIONS):
        if not queue:
            break
        _, _, piles, line = heapq.heappop(queue)
        for move, after in whole_run_moves(piles):
            if after not in seen:
                seen.add(after)
                cost, moves = disorder(after), (*line, move)
                quiet = all(not pile or pile[-1] > 0 for pile in after)
                best = min(best, (quiet, cost, len(moves), moves))
                if quiet:  # an empty pile is there to be used, so it earns no place in the queue
                    order = cost + PILE_IN_USE * after.count(()) + len(moves)
                    heapq.heappush(queue, (order, len(seen), after, moves))
    return best[-1]


def whole_run_moves(piles: Tableau) -> Iterator[tuple[Move, Tableau]]:
    gap = piles.index(()) if () in piles else None
    for source, pile in enumerate(piles):
        size = 1
        while size < len(pile) and pile[-size - 1] == pile[-size] + 1:
            size += 1
        for target, onto in enumerate(piles if pile else ()):
            if rank_of(onto[-1]) == rank_of(pile[-size]) + 1 if onto else target == gap:
                after, joined = list(piles), onto + pile[-size:]
                after[source] = pile[:-size]
                after[target] = joined[:-13] if ends_finished(joined) else joined
                yield Move(source, target, size), tuple(after)


def disorder(piles: Iterable[Pile]) -> int:
    return sum(map(pile_disorder, piles))


@functools.lru_cache(maxsize=10_000)
def pile_disorder(pile: Pile) -> int:
    """A card on a parent of another suit counts 3, and one that is on no parent counts 5."""
    breaks = [(below, card) for below, card in zip(pile, pile[1:]) if below != card + 1]
    count = sum(3 if rank_of(below) == rank_of(card) + 1 else 5 for below, card in breaks)
    return PILE_IN_USE + round(8 * sqrt(count)) + count if pile else 0


def report_advice(game: Game, deals: range) -> None:
    times: list[float] = []
    wins = sum(follow_advice(game, game.deal(deal), times) for deal in deals)
    times.sort()
    print(f"won {wins} of {len(deals)}, {wins / len(deals):.1%}")
    print(
        f"{len(times)} plans: median {1000 * median(times):.0f} ms,",
        f"99th percentile {1000 * times[len(times) * 99 // 100]:.0f} ms,",
        f"longest {1000 * times[-1]:.0f} ms",
    )


def report_levels(game: Game, deals: range) -> None:
    counts: Counter[str] = Counter()
    wins: Counter[str] = Counter()
    times = []
    for deal in map(game.deal, deals):
        began = time.process_time()
        level = run_to_end(SPIDER_TEACHER.rate(game, deal)).level
        times.append(time.process_time() - began)
        counts[level] += 1
        wins[level] += simple_player(game, deal)
    for level in SPIDER_TEACHER.levels(game):
        share = wins[level] / max(1, counts[level])
        print(f"{level}: {counts[level]} deals, the simple player won {wins[level]}, {share:.1%}")
    print(f"a rating: mean {1000 * mean(times):.0f} ms, longest {1000 * max(times):.0f} ms")


def main() -> None:
    reports = {"advice": report_advice, "levels": report_levels}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("report", choices=reports)
    parser.add_argument("suits", type=int, choices=(1, 2, 4))
    parser.add_argument("deals", type=int)
    parser.add_argument("first", type=int, nargs="?", default=FIRST_DEAL)
    given = parser.parse_args()
    if sys.implementation.name == "cpython":
        gc.disable()  # as the programs do
    game = Spider({"suits": given.suits})
    reports[given.report](game, range(given.first, given.first + given.deals))


if __name__ == "__main__":
    main()
