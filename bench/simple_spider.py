"""A simple Spider player, to check the teacher's levels against."""

from __future__ import annotations

import functools
import heapq
import itertools
from collections import Counter
from collections.abc import Iterable, Iterator
from math import sqrt

from solviitaire.base.cards import KING, Pile, count_face_down, rank_of
from solviitaire.games.game import Game
from solviitaire.games.spider import ends_finished
from solviitaire.games.table import DRAW, Move, Position
from solviitaire.teacher.method import masked

SIMPLE_POSITIONS = 200  # that the simple player looks beyond, for each decision
PILE_IN_USE = 25  # its disorder, whatever it holds

Tableau = tuple[Pile, ...]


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
    repeats: Counter[int] = Counter()
    for _ in range(SIMPLE_POSITIONS):
        if not queue:
            break
        _, _, piles, line = heapq.heappop(queue)
        for move, after in simple_moves(piles):
            if after not in seen:
                seen.add(after)
                cost, moves = disorder(after), (*line, move)
                quiet = all(not pile or pile[-1] > 0 for pile in after)
                # An empty pile is at its best when a card turns, and earns no place in the queue.
                gaps = after.count(())
                best = min(best, (quiet, cost - (0 if quiet else 10 * gaps), len(moves), moves))
                if quiet:
                    repeats[cost] += 1  # or the queue fills with shuffles of one position
                    order = cost + PILE_IN_USE * gaps + repeats[cost] // 2
                    heapq.heappush(queue, (order, len(seen), after, moves))
    return best[-1]


def simple_moves(piles: Tableau) -> Iterator[tuple[Move, Tableau]]:
    """Whole runs, and parts of runs that go to make a longer one."""
    gap = piles.index(()) if () in piles else None
    runs = [run_lengths(pile)[-1] if pile else 0 for pile in piles]
    for source, pile in enumerate(piles):
        for target, onto in enumerate(piles if pile else ()):
            size = rank_of(onto[-1]) - rank_of(pile[-1]) if onto else runs[source] * (target == gap)
            if 0 < size <= runs[source] and (
                size == runs[source]
                or (onto[-1] == pile[-size] + 1 and runs[target] + size > runs[source])
            ):
                after, joined = list(piles), onto + pile[-size:]
                after[source] = pile[:-size]
                after[target] = joined[:-13] if ends_finished(joined) else joined
                yield Move(source, target, size), tuple(after)


@functools.lru_cache(maxsize=10_000)
def run_lengths(pile: Pile) -> list[int]:
    """Cards of one run have the same sum of card and height in the pile."""
    sums = (card + height for height, card in enumerate(pile) if card > 0)
    return [len(list(run)) for _, run in itertools.groupby(sums)]


def disorder(piles: Iterable[Pile]) -> int:
    return sum(map(pile_disorder, piles))


@functools.lru_cache(maxsize=10_000)
def pile_disorder(pile: Pile) -> int:
    """Breaks in the face-up cards count less in a pile that has many, and kings count most."""
    breaks = [(below, card) for below, card in zip(pile, pile[1:]) if 0 < card != below - 1]
    loose = [card for below, card in breaks if rank_of(below) != rank_of(card) + 1]
    mess = len(breaks) + sum(5 if rank_of(card) == KING else 0.3 for card in loose)
    in_use = PILE_IN_USE + 4 * count_face_down(pile)
    unfinished = sum(size * (13 - size) for size in run_lengths(pile)) // 3
    return in_use + unfinished + 5 * len(breaks) + round(15 * sqrt(mess)) if pile else 0
