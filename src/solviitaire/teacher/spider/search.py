"""A best-first search of the cards in view. A line of play ends where a card turns."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from math import sqrt

from solviitaire.base.cards import Pile
from solviitaire.teacher.spider.moves import Shift
from solviitaire.teacher.spider.outlook import turning_outlook
from solviitaire.teacher.spider.piles import PilePricer, PricedPile

# Work is counted in shifts tried. Listing a position's shifts is as much work as trying three.
LISTING_WORK, SLICE_WORK = 3, 200
MAX_WAITING = 1 << 20


class Reached:
    """A position, the way to it, and the sums over its piles."""

    __slots__ = ("cost", "gaps", "key", "piles", "shape", "shifts")

    def __init__(
        self,
        piles: list[PricedPile],
        shifts: tuple[Shift, ...],
        cost: int,
        key: int,
        shape: int,
        gaps: int,
    ) -> None:
        self.piles, self.shifts, self.cost = piles, shifts, cost
        self.key, self.shape, self.gaps = key, shape, gaps

    def after(self, shift: Shift, left: PricedPile, made: PricedPile) -> Reached:
        """The position once a shift has `left` one pile and `made` another."""
        source, target, _ = shift
        piles = self.piles[:]
        giver, taker = piles[source], piles[target]
        piles[source], piles[target] = left, made
        return Reached(
            piles,
            (*self.shifts, shift),
            self.cost + left.cost + made.cost - giver.cost - taker.cost,
            self.key + left.key + made.key - giver.key - taker.key,
            self.shape + left.shape + made.shape - giver.shape - taker.shape,
            self.gaps + left.empty + made.empty - taker.empty,
        )


def starting_point(pricer: PilePricer, tableau: list[Pile]) -> Reached:
    piles = [pricer.pile(cards) for cards in tableau]
    sums = map(sum, zip(*[(pile.cost, pile.key, pile.shape, pile.empty) for pile in piles]))
    return Reached(piles, (), *sums)


class VisibleSearch:
    def __init__(self, pricer: PilePricer, start: Reached) -> None:
        self.pricer, self.start = pricer, start
        self.quiet: list[Reached] = []  # positions looked beyond; no card turned on the way
        self.turning: list[Reached] = []  # with their outlooks taken off their costs
        self.seen, self.shapes = {start.key}, {start.shape: 0}

    def run(
        self, shifts_of: Callable[[list[PricedPile]], list[Shift]], work: int
    ) -> Iterator[None]:
        # The heap holds priority and index in one number, since numbers compare fast.
        found, waiting, pause = [self.start], [0], work - SLICE_WORK
        while waiting and work > 0:
            here = found[heappop(waiting) % MAX_WAITING]
            self.quiet.append(here)
            shifts = shifts_of(here.piles)
            for after in self.new_positions(here, shifts):
                if after.gaps == len(after.piles):  # won
                    self.quiet.append(after)
                    return
                heappush(waiting, self.priority(here, after) * MAX_WAITING + len(found))
                found.append(after)
            work -= LISTING_WORK + len(shifts)
            if work < pause:
                pause = work - SLICE_WORK
                yield

    def new_positions(self, here: Reached, shifts: list[Shift]) -> list[Reached]:
        """Those where play can go on. Those that turn a card are set aside."""
        pricer, piles, quiet = self.pricer, here.piles, []
        for shift in shifts:
            source, target, size = shift
            left, made = pricer.shift(piles[source], piles[target], size)
            key = here.key + left.key + made.key - piles[source].key - piles[target].key
            if key in self.seen:
                continue
            self.seen.add(key)
            after = here.after(shift, left, made)
            if made.size < piles[target].size:
                after.cost += pricer.weights.finishing
            if left.blind or made.blind:
                after.cost -= turning_outlook(after.piles, pricer.weights, pricer.count)
                self.turning.append(after)
            else:
                quiet.append(after)
        return quiet

    def priority(self, before: Reached, after: Reached) -> int:
        """The lowest is taken up first.

        An empty pile is there to be used, so much of its worth is left out. Whatever resembles an
        earlier position waits, or the search would drown in combinations of small changes.
        """
        weights, (source, target, _) = self.pricer.weights, after.shifts[-1]
        left, made = after.piles[source], after.piles[target]
        alike = self.shapes[after.shape] = self.shapes.get(after.shape, -1) + 1
        delay = weights.search_depth * len(before.shifts) + weights.same_shape * alike
        delay += int(
            weights.same_pile_left * sqrt(left.times_left)
            + weights.same_pile_made * sqrt(made.times_made)
        )
        left.times_left += 1
        made.times_made += 1
        if after.gaps:
            delay += weights.unused_gap + weights.each_unused_gap * after.gaps
        if after.shape == before.shape and after.cost >= before.cost:
            delay += weights.idle_shift
        return after.cost + delay
