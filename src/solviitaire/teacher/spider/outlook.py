"""What a position promises at the moment when unseen cards come, beyond the cost of its piles."""

from __future__ import annotations

from solviitaire.teacher.spider.piles import (
    ON_FACE_DOWN,
    ON_PARENT,
    ON_STRANGER,
    CardCount,
    PricedPile,
)
from solviitaire.teacher.spider.weights import SpiderWeights


def turning_outlook(piles: list[PricedPile], weights: SpiderWeights, count: CardCount) -> int:
    """A credit for the odds that the new card will help, and for the moves that are left anyway."""
    tops, last_of_pile, gap = set(), False, False
    for pile in piles:
        if pile.run:
            tops.add(pile.top)
        else:
            last_of_pile, gap = last_of_pile or pile.down == 1, gap or pile.empty
    worth, stuck = moves_in_hand(piles, tops, weights)
    fit = weights.may_fit + weights.may_fit_last * last_of_pile + weights.may_fit_with_gap * gap
    odds = fit * unseen_children(tops, count)
    odds += weights.may_join * sum([count.unseen_of_card[top - 1] for top in tops])
    odds += weights.may_free * sum([count.unseen_of_rank[rank] for rank in wanted_ranks(stuck)])
    if gap:
        worth += weights.has_gap
        worth += weights.gap_can_turn * any(pile.footing == ON_FACE_DOWN for pile in stuck)
    return worth + odds // count.unseen


def moves_in_hand(
    piles: list[PricedPile], tops: set[int], weights: SpiderWeights
) -> tuple[int, list[PricedPile]]:
    """The worth of the loose runs that have a parent to go to, and the piles of those with none.

    A move that is put off can still be made, or given up for what the new card offers.
    """
    parents = [0] * 15
    for pile in piles:
        parents[pile.rank] += 1
    by_footing = (0, weights.can_tidy, weights.can_turn, weights.can_empty)
    worth, sequels, stuck, uncovered = 0, 0, [], set()
    for pile in piles:
        if not pile.run or pile.footing == ON_PARENT:
            continue
        if not parents[pile.rank + pile.run]:
            stuck.append(pile)
            continue
        parents[pile.rank + pile.run] -= 1
        rest = pile.rest
        worth += by_footing[pile.footing] + weights.can_join * (pile.top + pile.run in tops)
        worth += (pile.cost - rest.cost) * weights.saving_in_hand // 100
        if pile.footing == ON_STRANGER:
            uncovered.add(rest.rank)
            sequels += rest.footing != ON_PARENT and parents[rest.rank + rest.run] > 0
    if uncovered:
        sequels += len(uncovered & wanted_ranks(stuck))
    return worth + weights.sequel * sequels, stuck


def dealing_cost(piles: list[PricedPile], weights: SpiderWeights, count: CardCount) -> int:
    """What it costs to have these top cards covered."""
    tops = {pile.top for pile in piles if pile.run}
    lost_parents = weights.covers_parent * unseen_children(tops, count) // count.unseen
    return lost_parents - weights.run_on_top * sum(pile.run for pile in piles)


def unseen_children(tops: set[int], count: CardCount) -> int:
    """How many of the unseen cards could go on one of these."""
    return sum([count.unseen_of_rank[rank - 1] for rank in {top & 15 for top in tops}])


def wanted_ranks(piles: list[PricedPile]) -> set[int]:
    return {pile.rank + pile.run for pile in piles}
