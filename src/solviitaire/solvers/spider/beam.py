"""Finds Spider wins quickly: one beam search for each row of the stock. It can prove no loss."""

from __future__ import annotations

import random
from operator import attrgetter, itemgetter

from solviitaire.base.cards import KING
from solviitaire.base.tasks import Job
from solviitaire.solvers.spider.stacks import (
    COST,
    PILE_COST,
    RUN_COST,
    STACKS,
    WHOLE_SUIT,
    Stack,
    Tableau,
    Trail,
    gaps_to_fill,
)

# A stage ends after so many moves in a row that reach nothing cheaper.
STAGE_IDLE_MOVES = 6
LAST_STAGE_IDLE_MOVES = 12
# In widths of the beam: the positions of a stage that are looked at for a deal, and dealt on.
WIDTHS_SIFTED = 12
WIDTHS_DEALT = 3
# How much of each kind of work makes a slice.
DEALS_PER_SLICE = 10
PRICINGS_PER_SLICE = 40
OFFERS_PER_SLICE = 100

STACK_KEY = attrgetter("key")
STACK_SHAPE = attrgetter("shape")
Offer = tuple[float, Trail, int, int, int]  # price, position, source, target, size
OFFER_PRICE = itemgetter(0)
TRAIL_COST = itemgetter(COST)


def beam_search(tableau: Tableau, width: int, rng: random.Random) -> Job[Trail | None]:
    """A trail that wins, or None if a beam of this width finds none."""
    beam = [tableau.start]
    for row in range(len(tableau.rows)):
        met = yield from explore(tableau, beam, width, STAGE_IDLE_MOVES, rng)
        beam = yield from deal_on_best(tableau, met, row, width)
    met = yield from explore(tableau, beam, width, LAST_STAGE_IDLE_MOVES, rng)
    cheapest = met[0]
    return cheapest if cheapest[COST] == 0 else None  # only an empty table costs nothing


def deal_on_best(tableau: Tableau, met: list[Trail], row: int, width: int) -> Job[list[Trail]]:
    """The next stage's first beam: a row dealt on the cheapest position of each shape."""
    by_shape: dict[int, Trail] = {}
    for trail in met[: WIDTHS_SIFTED * width]:
        by_shape.setdefault(sum(map(STACK_SHAPE, trail[STACKS])), trail)
    dealt = []
    for trail in list(by_shape.values())[: WIDTHS_DEALT * width]:
        dealt.append(tableau.deal(fill_gaps(tableau, trail), row))
        if len(dealt) % DEALS_PER_SLICE == 0:
            yield
    return sorted(dealt, key=TRAIL_COST)[:width]


def explore(
    tableau: Tableau, beam: list[Trail], width: int, most_idle: int, rng: random.Random
) -> Job[list[Trail]]:
    """Move the beam on, a move at a time, until `most_idle` in a row find nothing cheaper.

    It returns every position met, the cheapest first, and of equals the one with fewer moves.
    """
    met = list(beam)
    seen = {sum(map(STACK_KEY, trail[STACKS])) for trail in beam}
    least_cost = beam[0][COST]
    idle_moves = 0
    while beam and least_cost > 0 and idle_moves < most_idle:
        offers: list[Offer] = []
        for count, trail in enumerate(beam):
            offers += priced_moves(trail, rng)
            if count % PRICINGS_PER_SLICE == 0:
                yield
        beam = yield from take_best_offers(tableau, offers, width, seen)
        met += beam
        if beam and beam[0][COST] < least_cost:
            least_cost = beam[0][COST]
            idle_moves = 0
        else:
            idle_moves += 1
    return sorted(met, key=TRAIL_COST)


def take_best_offers(
    tableau: Tableau, offers: list[Offer], width: int, seen: set[int]
) -> Job[list[Trail]]:
    """The next beam: the cheapest new positions, one of each shape. They are added to `seen`."""
    beam = []
    shapes = set()  # without them, the beam fills with one position shuffled in many ways
    offers.sort(key=OFFER_PRICE)
    for count, (_, before, source, target, size) in enumerate(offers, 1):
        if count % OFFERS_PER_SLICE == 0:
            yield
        trail = tableau.move(before, source, target, size)
        key = sum(map(STACK_KEY, trail[STACKS]))
        if key in seen:
            continue
        shape = sum(map(STACK_SHAPE, trail[STACKS]))
        if shape in shapes:
            continue
        seen.add(key)
        shapes.add(shape)
        beam.append(trail)
        if len(beam) == width:
            break
    return beam


def priced_moves(trail: Trail, rng: random.Random) -> list[Offer]:
    """Each sensible move with the cost that it leads to, found without making it.

    A random fraction is added to each cost, so that each beam breaks ties in its own way.
    """
    stacks = trail[STACKS]
    by_rank: list[tuple[int, ...]] = [()] * (KING + 2)  # the piles, by their top card's rank
    top_bits = 0  # a set with bit number `card` for each pile's top card
    for place, stack in enumerate(stacks):
        by_rank[stack.rank] += (place,)
        top_bits |= 1 << stack.top
    gaps = by_rank[0]  # the empty piles
    offers: list[Offer] = []
    for source, stack in enumerate(stacks):
        run = stack.run
        if not run:
            continue
        lifted = trail[COST] - stack.run_cost  # the cost once the run has been picked up
        for target in by_rank[stack.rank + run]:
            onto = stacks[target]
            price = lifted
            if onto.top != stack.top + run:  # another suit
                price += RUN_COST
            elif onto.run + run == WHOLE_SUIT:  # the suit is finished, and leaves
                price -= onto.run_cost
            offers.append((price + rng.random(), trail, source, target, run))
        if gaps and run < len(stack.cards):
            price = lifted + RUN_COST + PILE_COST
            offers.append((price + rng.random(), trail, source, gaps[0], run))
        if top_bits & stack.covered:  # some top card is the twin of one inside this run
            offers += priced_splits(trail, source, rng)
    return offers


def priced_splits(trail: Trail, source: int, rng: random.Random) -> list[Offer]:
    """The moves of part of a pile's run that make a longer run of its suit."""
    stack = trail[STACKS][source]
    offers: list[Offer] = []
    for target, onto in enumerate(trail[STACKS]):
        size = onto.top - stack.top  # of the part that would follow suit there
        if 0 < size < stack.run and onto.run + size > stack.run:
            price = trail[COST]
            if onto.run + size == WHOLE_SUIT:
                price -= onto.run_cost
            offers.append((price + rng.random(), trail, source, target, size))
    return offers


def fill_gaps(tableau: Tableau, trail: Trail) -> Trail:
    """The trail once its empty piles are filled, as cheaply as may be, so as to allow a deal."""
    for gap in gaps_to_fill(trail[STACKS]):
        stacks = trail[STACKS]
        _, source = max(
            (gain_by_filling(stack), source)
            for source, stack in enumerate(stacks)
            if len(stack.cards) > 1
        )
        giver = stacks[source]
        size = giver.run if giver.run < len(giver.cards) else 1
        trail = tableau.move(trail, source, gap, size)
    return trail


def gain_by_filling(stack: Stack) -> int:
    """What a pile gains by filling a gap: nothing if it is a single run, which has to split."""
    return stack.run_cost if stack.run < len(stack.cards) else 0
