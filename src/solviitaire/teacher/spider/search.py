"""A best-first search of the cards in view. A line of play ends where a card turns."""

from __future__ import annotations

from collections.abc import Callable
from heapq import heappop, heappush
from math import sqrt

from solviitaire.base.cards import Pile
from solviitaire.base.tasks import Job
from solviitaire.teacher.spider.moves import Shift
from solviitaire.teacher.spider.next_cards import turning_credit
from solviitaire.teacher.spider.piles import PilePricer, PricedPile

# Work is counted in shifts tried. Listing a position's shifts is as much work as trying three.
LISTING_WORK = 3
SLICE_WORK = 200
MAX_WAITING = 1 << 20  # more positions than any search finds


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
        self.piles = piles
        self.shifts = shifts
        self.cost = cost
        self.key = key
        self.shape = shape
        self.gaps = gaps

    def after(self, shift: Shift, left: PricedPile, made: PricedPile) -> Reached:
        """The position once a shift has `left` one pile and `made` another."""
        source, target, _ = shift
        piles = self.piles[:]
        giver, taker = piles[source], piles[target]
        piles[source], piles[target] = left, made
        gaps = self.gaps
        if left.empty:
            gaps += 1
        if made.empty:  # a finished suit has left it
            gaps += 1
        if taker.empty:
            gaps -= 1
        return Reached(
            piles,
            (*self.shifts, shift),
            self.cost + left.cost + made.cost - giver.cost - taker.cost,
            self.key + left.key + made.key - giver.key - taker.key,
            self.shape + left.shape + made.shape - giver.shape - taker.shape,
            gaps,
        )


def starting_point(pricer: PilePricer, tableau: list[Pile]) -> Reached:
    """The position with these piles, from which a search sets out."""
    return position_of([pricer.pile(cards) for cards in tableau])


def position_of(piles: list[PricedPile]) -> Reached:
    """The position with these priced piles, and no moves behind it."""
    return Reached(
        piles,
        shifts=(),
        cost=sum(pile.cost for pile in piles),
        key=sum(pile.key for pile in piles),
        shape=sum(pile.shape for pile in piles),
        gaps=len([pile for pile in piles if pile.empty]),
    )


def cost_with_moves(end: Reached) -> int:
    """A position's cost, with 1 for each shift on the way to it."""
    return end.cost + len(end.shifts)


class VisibleSearch:
    """Gathers the positions that can be reached without an unseen card, the promising first."""

    def __init__(self, pricer: PilePricer, start: Reached) -> None:
        self.pricer = pricer
        self.start = start
        self.quiet: list[Reached] = []  # positions looked beyond; no card turned on the way
        self.turning: list[Reached] = []  # with their credits taken off their costs
        self.seen = {start.key}
        self.times_of_shape = {start.shape: 1}

    def run(self, shifts_of: Callable[[list[PricedPile]], list[Shift]], work: int) -> Job[None]:
        """Fill `quiet` and `turning`, until the work is spent, or nothing is left, or it wins."""
        found = [self.start]
        # Each entry holds a priority and an index into `found` in one number, which compares fast.
        waiting = [0]
        next_pause = work - SLICE_WORK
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
            if work < next_pause:
                next_pause = work - SLICE_WORK
                yield

    def new_positions(self, here: Reached, shifts: list[Shift]) -> list[Reached]:
        """The new positions after these shifts. Those that turn a card are set aside."""
        pricer = self.pricer
        quiet = []
        for shift in shifts:
            source, target, size = shift
            giver, taker = here.piles[source], here.piles[target]
            left, made = pricer.shift(giver, taker, size)
            key = here.key + left.key + made.key - giver.key - taker.key
            if key in self.seen:
                continue
            self.seen.add(key)
            after = here.after(shift, left, made)
            if made.size < taker.size:  # a finished suit has left
                after.cost += pricer.weights.finishing
            if left.blind or made.blind:
                after.cost -= turning_credit(after.piles, pricer.weights, pricer.count)
                self.turning.append(after)
            else:
                quiet.append(after)
        return quiet

    def priority(self, before: Reached, after: Reached) -> int:
        """A new position's place in the queue, where the lowest is taken up first.

        An empty pile is there to be used, so much of its worth is left out. Whatever resembles an
        earlier position waits, or the search would drown in combinations of small changes.
        """
        weights = self.pricer.weights
        source, target, _ = after.shifts[-1]
        left, made = after.piles[source], after.piles[target]
        alike = self.times_of_shape.get(after.shape, 0)
        delay = weights.search_depth * len(before.shifts) + weights.same_shape * alike
        delay += int(
            weights.same_pile_left * sqrt(left.times_left)
            + weights.same_pile_made * sqrt(made.times_made)
        )
        self.times_of_shape[after.shape] = alike + 1
        left.times_left += 1
        made.times_made += 1
        if after.gaps:
            delay += weights.unused_gap + weights.each_unused_gap * after.gaps
        if after.shape == before.shape and after.cost >= before.cost:
            delay += weights.idle_shift
        return after.cost + delay
