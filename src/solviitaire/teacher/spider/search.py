"""A best-first search of the cards in view. A line of play ends where a card turns."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from math import sqrt
from typing import NamedTuple

from solviitaire.base.cards import Pile
from solviitaire.games.table import Move
from solviitaire.teacher.spider.moves import Shift, spell_shift
from solviitaire.teacher.spider.outlook import turning_outlook
from solviitaire.teacher.spider.piles import PilePricer, PricedPile

# Work is counted in shifts tried. Taking up a position is as much work as three.
POSITION_WORK, SLICE_WORK = 3, 250


class Reached(NamedTuple):
    """A position, and the way to it."""

    cost: int
    piles: list[PricedPile]
    shifts: tuple[Shift, ...]


# The order of trying, then of finding; cost, key, shape and empty piles; and how to make the
# position, which most never need: the one before, the shift, and the two piles that it changes.
Waiting = tuple[float, int, int, int, int, int, Reached, Shift, PricedPile, PricedPile]


class VisibleSearch:
    def __init__(self, pricer: PilePricer, tableau: list[Pile]) -> None:
        self.pricer = pricer
        piles = [pricer.pile(cards) for cards in tableau]
        self.start = Reached(sum(pile.cost for pile in piles), piles, ())
        self.quiet: list[Reached] = []  # where no card turns
        self.turning: list[Reached] = []  # with their outlooks taken off their costs
        self.cut_short = False

    def run(
        self, shifts_of: Callable[[list[PricedPile]], list[Shift]], work: int
    ) -> Iterator[None]:
        """One loop with everything in local names, since nearly all the time is spent here."""
        pricer, weights, here = self.pricer, self.pricer.weights, self.start
        key, shape = sum(pile.key for pile in here.piles), sum(pile.shape for pile in here.piles)
        gaps = sum(pile.empty for pile in here.piles)
        waiting: list[Waiting] = []
        seen, shapes = {key}, {shape: 0}
        pause = work - SLICE_WORK
        while True:
            self.quiet.append(here)
            cost, piles, path = here
            shifts = shifts_of(piles)
            for shift in shifts:
                source, target, size = shift
                giver, taker = piles[source], piles[target]
                left, made = pricer.shift(giver, taker, size)
                new_cost = cost - giver.cost - taker.cost + left.cost
                if made.run == 13:
                    made, new_cost = made.rest, new_cost - weights.finished_suit
                new_key = key - giver.key - taker.key + left.key + made.key
                if new_key in seen:
                    continue
                seen.add(new_key)
                new_cost += made.cost
                if left.blind or made.blind:
                    after = replace_piles(piles, shift, left, made)
                    new_cost -= turning_outlook(after, weights, pricer.count)
                    self.turning.append(Reached(new_cost, after, (*path, shift)))
                    continue
                new_gaps = gaps + left.empty + made.empty - taker.empty
                new_shape = shape - giver.shape - taker.shape + left.shape + made.shape
                alike = shapes[new_shape] = shapes.get(new_shape, -1) + 1
                # An empty pile is there to be used, so most of its worth is left out. Whatever
                # resembles an earlier position waits, or the search would drown in small changes.
                order = (
                    new_cost
                    + weights.search_gap * new_gaps
                    + weights.search_depth * len(path)
                    + weights.same_shape * alike
                    + weights.same_pile_made * sqrt(made.times_made)
                    + weights.same_pile_left * sqrt(left.times_left)
                )
                made.times_made += 1
                left.times_left += 1
                if new_shape == shape and new_cost >= cost:
                    order += weights.idle_shift
                if new_gaps == len(piles):
                    order = float("-inf")
                entry = order, len(seen), new_cost, new_key, new_shape, new_gaps
                heappush(waiting, (*entry, here, shift, left, made))
            work -= POSITION_WORK + len(shifts)
            if work <= 0 or not waiting or gaps == len(piles):
                self.cut_short = work <= 0
                return
            if work < pause:
                pause = work - SLICE_WORK
                yield
            _, _, cost, key, shape, gaps, before, shift, left, made = heappop(waiting)
            here = Reached(
                cost, replace_piles(before.piles, shift, left, made), (*before.shifts, shift)
            )

    def moves_of(self, shifts: tuple[Shift, ...]) -> tuple[Move, ...]:
        piles, moves = self.start.piles, []
        for shift in shifts:
            moves += spell_shift(piles, shift)
            left, made = self.pricer.shift(piles[shift[0]], piles[shift[1]], shift[2])
            piles = replace_piles(piles, shift, left, made.rest if made.run == 13 else made)
        return tuple(moves)


def replace_piles(
    piles: list[PricedPile], shift: Shift, left: PricedPile, made: PricedPile
) -> list[PricedPile]:
    piles = piles[:]
    piles[shift[0]], piles[shift[1]] = left, made
    return piles
