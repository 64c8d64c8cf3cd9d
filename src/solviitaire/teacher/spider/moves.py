"""The moves worth trying. Each further kind costs wins, since it spreads the search thinner."""

from __future__ import annotations

from solviitaire.games.table import Move
from solviitaire.teacher.spider.counting import RANK_SLOTS
from solviitaire.teacher.spider.piles import ON_PARENT, ON_TABLE, PricedPile

# Source, target and size, as in a Move. It may carry several suits, by way of empty piles.
Shift = tuple[int, int, int]
PlacesByRank = list[tuple[int, ...]]  # by their top card's rank, with the empty piles at 0


def sensible_shifts(piles: list[PricedPile]) -> list[Shift]:
    """The shifts of whole runs and of mixed sequences, and the splits that make a longer run."""
    by_rank: PlacesByRank = [()] * RANK_SLOTS
    top_bits = 0
    for place, pile in enumerate(piles):
        by_rank[pile.rank] += (place,)
        top_bits |= 1 << pile.top
    gaps = by_rank[0]
    shifts = []
    for source, pile in enumerate(piles):
        if not pile.run:
            continue
        if top_bits & pile.inside:  # some top card is the twin of one inside this run
            shifts += lengthening_splits(piles, source)
        for target in by_rank[pile.rank + pile.run]:
            shifts.append((source, target, pile.run))
        if gaps and pile.footing != ON_TABLE:
            shifts.append((source, gaps[0], pile.run))
            if pile.footing == ON_PARENT:
                shifts += mixed_shifts(pile, source, by_rank)
    return shifts


def lengthening_splits(piles: list[PricedPile], source: int) -> list[Shift]:
    """The shifts of part of a pile's run that make a longer run of its suit."""
    pile = piles[source]
    shifts = []
    for target, onto in enumerate(piles):
        size = onto.top - pile.top
        if 0 < size < pile.run and onto.run + size > pile.run:
            shifts.append((source, target, size))
    return shifts


def mixed_shifts(pile: PricedPile, source: int, by_rank: PlacesByRank) -> list[Shift]:
    """The shifts of several runs in sequence. Each but the lowest needs a gap to wait in."""
    gaps = by_rank[0]
    spare_gaps = len(gaps)
    lowest = pile
    size = pile.run
    shifts = []
    while spare_gaps and lowest.footing == ON_PARENT:
        spare_gaps -= 1
        lowest = lowest.rest
        size += lowest.run
        for target in by_rank[pile.rank + size]:
            shifts.append((source, target, size))
    # Only the whole sequence is worth a gap of its own, and only if it lies on something.
    if spare_gaps and lowest.footing != ON_TABLE:
        shifts.append((source, gaps[0], size))
    return shifts


def all_shifts(piles: list[PricedPile]) -> list[Shift]:
    """The sensible shifts and every split of a run, for when nothing else helps."""
    gaps = [place for place, pile in enumerate(piles) if pile.empty]
    shifts = sensible_shifts(piles)
    for source, pile in enumerate(piles):
        for target, onto in enumerate(piles):
            size = onto.rank - pile.rank
            if 0 < size < pile.run:
                shifts.append((source, target, size))
        if gaps:
            shifts += [(source, gaps[0], size) for size in range(1, pile.run)]
    return shifts


def moves_of_shift(piles: list[PricedPile], shift: Shift) -> list[Move]:
    """The legal moves that make a shift.

    They stop short if a card turns, since it may offer something better.
    """
    source, target, size = shift
    gaps = [place for place, pile in enumerate(piles) if pile.empty and place != target]
    pile = piles[source]
    parked = []
    while size > pile.run:
        parked.append(Move(source, gaps.pop(), pile.run))
        size -= pile.run
        pile = pile.rest
    moves = [*parked, Move(source, target, size)]
    if size == pile.run and pile.rest.blind:
        return moves
    return moves + [Move(move.target, target, move.size) for move in reversed(parked)]
