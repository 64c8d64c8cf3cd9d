"""Finds Spider wins quickly: one beam search for each row of the stock. It can prove no loss."""

from __future__ import annotations

import random
from collections.abc import Generator
from operator import itemgetter

from solviitaire.solvers.spider_stacks import PILE_COST, RUN_COST, Tableau, Trail, gaps_to_fill

STAGE_LEVELS, LAST_STAGE_LEVELS = 5, 12  # without improvement, before a stage ends
Offer = tuple[float, Trail, int, int, int]  # price, position, source, target, size


def beam_search(
    tableau: Tableau, width: int, chance: random.Random
) -> Generator[None, None, Trail | None]:
    beam = [tableau.start]
    for row in range(len(tableau.rows)):
        met = yield from explore(tableau, beam, width, STAGE_LEVELS, chance)
        beam = []
        for count, trail in enumerate(met[: 2 * width], 1):
            beam.append(tableau.deal(fill_gaps(tableau, trail), row))
            if count % 10 == 0:
                yield
        beam = sorted(beam, key=itemgetter(0))[:width]
    met = yield from explore(tableau, beam, width, LAST_STAGE_LEVELS, chance)
    return None if met[0][0] else met[0]


def explore(
    tableau: Tableau, beam: list[Trail], width: int, levels: int, chance: random.Random
) -> Generator[None, None, list[Trail]]:
    """Every position met, the cheapest first, and of equals the one with fewer moves."""
    met = list(beam)
    seen = {sum([stack.key for stack in trail[1]]) for trail in beam}
    best, idle = beam[0][0], 0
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
            key = sum([stack.key for stack in trail[1]])
            # Without the shapes, the beam fills with one position shuffled in many ways.
            shape = sum([stack.shape for stack in trail[1]])
            if key not in seen and shape not in shapes:
                seen.add(key)
                shapes.add(shape)
                beam.append(trail)
                if len(beam) == width:
                    break
        met += beam
        best, idle = (beam[0][0], 0) if beam and beam[0][0] < best else (best, idle + 1)
    return sorted(met, key=itemgetter(0))


def priced_moves(trail: Trail, chance: random.Random) -> list[Offer]:
    """Each sensible move with the cost that it leads to, found without making it."""
    cost, stacks, _, _ = trail
    jitter = chance.random
    by_rank: list[list[int]] = [[] for _ in range(15)]  # rank 0 holds the empty piles
    for place, stack in enumerate(stacks):
        by_rank[stack.rank].append(place)
    offers: list[Offer] = []
    for source, stack in enumerate(stacks):
        run = stack.run
        if not run:
            continue
        lifted = cost - stack.relief
        for target in by_rank[stack.rank + run]:
            onto = stacks[target]
            price = (
                lifted + RUN_COST
                if onto.top != stack.top + run
                else lifted - onto.relief
                if onto.run + run == 13
                else lifted
            )
            offers.append((price + jitter(), trail, source, target, run))
        if by_rank[0] and run < len(stack.cards):
            offers.append(
                (lifted + RUN_COST + PILE_COST + jitter(), trail, source, by_rank[0][0], run)
            )
        for size in range(1, run):  # split a run only to make a longer one
            for target in by_rank[stack.rank + size]:
                onto = stacks[target]
                if onto.top == stack.top + size and onto.run + size > run:
                    price = cost - onto.relief if onto.run + size == 13 else cost
                    offers.append((price + jitter(), trail, source, target, size))
    return offers


def fill_gaps(tableau: Tableau, trail: Trail) -> Trail:
    """As cheaply as possible, so that the deal is allowed."""
    for gap in gaps_to_fill(trail[1]):
        fillings = [
            (stack.relief, source, stack.run) if stack.run < len(stack.cards) else (0, source, 1)
            for source, stack in enumerate(trail[1])
            if len(stack.cards) > 1
        ]
        _, source, size = max(fillings)
        trail = tableau.move(trail, source, gap, size)
    return trail
