"""Finds Spider wins quickly: one beam search for each row of the stock. It can prove no loss."""

from __future__ import annotations

import random
from collections.abc import Generator
from operator import attrgetter, itemgetter

from solviitaire.solvers.spider.stacks import (
    COST,
    PILE_COST,
    RUN_COST,
    STACKS,
    Tableau,
    Trail,
    gaps_to_fill,
)

STAGE_LEVELS, LAST_STAGE_LEVELS = 6, 12  # without improvement, before a stage ends
KEY, SHAPE = attrgetter("key"), attrgetter("shape")
Offer = tuple[float, Trail, int, int, int]  # price, position, source, target, size


def beam_search(
    tableau: Tableau, width: int, chance: random.Random
) -> Generator[None, None, Trail | None]:
    beam = [tableau.start]
    for row in range(len(tableau.rows)):
        met = yield from explore(tableau, beam, width, STAGE_LEVELS, chance)
        cheapest: dict[int, Trail] = {}  # of each shape
        for trail in met[: 12 * width]:
            cheapest.setdefault(sum(map(SHAPE, trail[STACKS])), trail)
        beam = []
        for count, trail in enumerate(list(cheapest.values())[: 3 * width], 1):
            beam.append(tableau.deal(fill_gaps(tableau, trail), row))
            if count % 10 == 0:
                yield
        beam = sorted(beam, key=itemgetter(COST))[:width]
    met = yield from explore(tableau, beam, width, LAST_STAGE_LEVELS, chance)
    return None if met[0][COST] else met[0]


def explore(
    tableau: Tableau, beam: list[Trail], width: int, levels: int, chance: random.Random
) -> Generator[None, None, list[Trail]]:
    """Every position met, the cheapest first, and of equals the one with fewer moves."""
    met = list(beam)
    seen = {sum(map(KEY, trail[STACKS])) for trail in beam}
    best, idle = beam[0][COST], 0
    while beam and best and idle < levels:
        offers: list[Offer] = []
        for count, trail in enumerate(beam):
            offers += priced_moves(trail, chance)
            if count % 40 == 0:
                yield
        offers.sort(key=itemgetter(0))
        beam, shapes = [], set()
        for count, (_, before, source, target, size) in enumerate(offers, 1):
            if count % 100 == 0:
                yield
            trail = tableau.move(before, source, target, size)
            key = sum(map(KEY, trail[STACKS]))
            if key in seen:
                continue
            # Without the shapes, the beam fills with one position shuffled in many ways.
            shape = sum(map(SHAPE, trail[STACKS]))
            if shape not in shapes:
                seen.add(key)
                shapes.add(shape)
                beam.append(trail)
                if len(beam) == width:
                    break
        met += beam
        best, idle = (beam[0][COST], 0) if beam and beam[0][COST] < best else (best, idle + 1)
    return sorted(met, key=itemgetter(COST))


def priced_moves(trail: Trail, chance: random.Random) -> list[Offer]:
    """Each sensible move with the cost that it leads to, found without making it."""
    cost, stacks, _, _ = trail
    jitter = chance.random
    by_rank: list[tuple[int, ...]] = [()] * 15  # rank 0 holds the empty piles
    tops = 0
    for place, stack in enumerate(stacks):
        by_rank[stack.rank] += (place,)
        tops |= 1 << stack.top
    gaps = by_rank[0]
    offers: list[Offer] = []
    for source, stack in enumerate(stacks):
        run, lifted = stack.run, cost - stack.relief
        for target in by_rank[stack.rank + run] if run else ():
            onto, price = stacks[target], lifted
            if onto.top != stack.top + run:
                price += RUN_COST
            elif onto.run + run == 13:
                price -= onto.relief
            offers.append((price + jitter(), trail, source, target, run))
        if gaps and run < len(stack.cards):
            offers.append((lifted + RUN_COST + PILE_COST + jitter(), trail, source, gaps[0], run))
        if tops & stack.inside:  # split a run only to make a longer one
            for target, onto in enumerate(stacks):
                size = onto.top - stack.top
                if 0 < size < run < onto.run + size:
                    price = cost - onto.relief if onto.run + size == 13 else cost
                    offers.append((price + jitter(), trail, source, target, size))
    return offers


def fill_gaps(tableau: Tableau, trail: Trail) -> Trail:
    """As cheaply as possible, so that the deal is allowed."""
    for gap in gaps_to_fill(trail[STACKS]):
        fillings = [
            (stack.relief, source, stack.run) if stack.run < len(stack.cards) else (0, source, 1)
            for source, stack in enumerate(trail[STACKS])
            if len(stack.cards) > 1
        ]
        _, source, size = max(fillings)
        trail = tableau.move(trail, source, gap, size)
    return trail
