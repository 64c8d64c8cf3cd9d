"""The moves worth trying. Each further kind costs wins, since it spreads the search thinner."""

from __future__ import annotations

from solviitaire.games.table import Move
from solviitaire.teacher.spider.piles import ON_PARENT, ON_TABLE, PricedPile

# Source, target and size, as in a Move. It may carry several suits, by way of empty piles.
Shift = tuple[int, int, int]


def sensible_shifts(piles: list[PricedPile]) -> list[Shift]:
    """Whole runs, sequences of mixed suits, and the splits that make a longer run."""
    by_rank: list[tuple[int, ...]] = [()] * 15  # rank 0 holds the empty piles
    tops = 0
    for place, pile in enumerate(piles):
        by_rank[pile.rank] += (place,)
        tops |= 1 << pile.top
    gaps = by_rank[0]
    shifts = []
    for source, pile in enumerate(piles):
        size = pile.run
        if not size:
            continue
        if tops & pile.inside:
            for target, onto in enumerate(piles):
                part = onto.top - pile.top
                if 0 < part < size < onto.run + part:
                    shifts.append((source, target, part))
        # Each run but the lowest needs an empty pile to wait in.
        lowest, spare = pile, len(gaps)
        while True:
            for target in by_rank[pile.rank + size]:
                shifts.append((source, target, size))
            if not spare:
                break
            in_sequence = lowest.footing == ON_PARENT
            if lowest.footing != ON_TABLE and (lowest is pile or not in_sequence):
                shifts.append((source, gaps[0], size))
            if not in_sequence:
                break
            lowest, spare = lowest.rest, spare - 1
            size += lowest.run
    return shifts


def all_shifts(piles: list[PricedPile]) -> list[Shift]:
    """With every split too, for when nothing else helps."""
    gaps = [place for place, pile in enumerate(piles) if pile.empty]
    shifts = sensible_shifts(piles)
    for source, pile in enumerate(piles):
        if pile.run > 1:
            for target, onto in enumerate(piles):
                if 0 < onto.rank - pile.rank < pile.run:
                    shifts.append((source, target, onto.rank - pile.rank))
            shifts += [(source, gap, size) for gap in gaps[:1] for size in range(1, pile.run)]
    return shifts


def spell_shift(piles: list[PricedPile], shift: Shift) -> list[Move]:
    """As legal moves. They stop short if a card turns, since it may offer something better."""
    source, target, size = shift
    gaps = [place for place, pile in enumerate(piles) if pile.empty and place != target]
    pile, parked = piles[source], []
    while size > pile.run:
        parked.append(Move(source, gaps.pop(), pile.run))
        pile, size = pile.rest, size - pile.run
    moves = [*parked, Move(source, target, size)]
    if size == pile.run and pile.rest.blind:
        return moves
    return moves + [Move(move.target, target, move.size) for move in reversed(parked)]
