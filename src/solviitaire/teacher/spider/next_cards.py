"""What a position promises at the moment when unseen cards come, beyond the cost of its piles."""

from __future__ import annotations

from solviitaire.base.cards import Card, rank_of
from solviitaire.teacher.spider.counting import RANK_SLOTS, CardCount
from solviitaire.teacher.spider.piles import (
    ON_FACE_DOWN,
    ON_PARENT,
    ON_STRANGER,
    PricedPile,
)
from solviitaire.teacher.spider.weights import SpiderWeights


def turning_credit(piles: list[PricedPile], weights: SpiderWeights, count: CardCount) -> int:
    """A credit for the odds that the new card will help, and for the moves that are left anyway."""
    tops = set()
    has_gap = False
    turns_last_of_pile = False
    for pile in piles:
        if pile.run:
            tops.add(pile.top)
        elif pile.empty:
            has_gap = True
        elif pile.down == 1:
            turns_last_of_pile = True
    worth, stuck = moves_in_hand(piles, tops, weights)
    worth_of_a_fit = weights.may_fit
    if turns_last_of_pile:
        worth_of_a_fit += weights.may_fit_last
    if has_gap:
        worth_of_a_fit += weights.may_fit_with_gap
        worth += weights.has_gap
        if any(pile.footing == ON_FACE_DOWN for pile in stuck):
            worth += weights.gap_can_turn
    # How many of the unseen cards would do each kind of good.
    fitting = unseen_children(tops, count)
    joining = sum([count.unseen_of_card[top - 1] for top in tops])
    freeing = sum([count.unseen_of_rank[rank] for rank in wanted_ranks(stuck)])
    hopes = worth_of_a_fit * fitting + weights.may_join * joining + weights.may_free * freeing
    return worth + hopes // count.unseen


def moves_in_hand(
    piles: list[PricedPile], tops: set[Card], weights: SpiderWeights
) -> tuple[int, list[PricedPile]]:
    """The worth of the loose runs that have a parent to go to, and the piles of those with none.

    A move that is put off can still be made, or given up for what the new card offers.
    """
    free_parents = [0] * RANK_SLOTS
    for pile in piles:
        free_parents[pile.rank] += 1
    worth = 0
    sequels = 0  # further moves that those in hand would allow
    stuck = []
    uncovered_ranks = set()
    for pile in piles:
        if not pile.run or pile.footing == ON_PARENT:
            continue
        parent_rank = pile.rank + pile.run
        if not free_parents[parent_rank]:
            stuck.append(pile)
            continue
        free_parents[parent_rank] -= 1
        worth += worth_of_moving(pile, tops, weights)
        if pile.footing == ON_STRANGER:
            rest = pile.rest
            uncovered_ranks.add(rest.rank)
            if rest.footing != ON_PARENT and free_parents[rest.rank + rest.run]:
                sequels += 1
    if uncovered_ranks:
        sequels += len(uncovered_ranks & wanted_ranks(stuck))
    return worth + weights.sequel * sequels, stuck


def worth_of_moving(pile: PricedPile, tops: set[Card], weights: SpiderWeights) -> int:
    """The worth of having a parent in view for this pile's loose run."""
    if pile.footing == ON_STRANGER:
        worth = weights.can_tidy
    elif pile.footing == ON_FACE_DOWN:
        worth = weights.can_turn
    else:
        worth = weights.can_empty
    if pile.top + pile.run in tops:
        worth += weights.can_join
    return worth + (pile.cost - pile.rest.cost) * weights.saving_in_hand // 100


def dealing_cost(piles: list[PricedPile], weights: SpiderWeights, count: CardCount) -> int:
    """What it costs to have these top cards covered."""
    tops = {pile.top for pile in piles if pile.run}
    lost_parents = weights.covers_parent * unseen_children(tops, count) // count.unseen
    return lost_parents - weights.run_on_top * sum(pile.run for pile in piles)


def unseen_children(tops: set[Card], count: CardCount) -> int:
    """How many of the unseen cards could go on one of these."""
    return sum([count.unseen_of_rank[rank - 1] for rank in set(map(rank_of, tops))])


def wanted_ranks(piles: list[PricedPile]) -> set[int]:
    """The ranks of the parents that these piles' top runs need."""
    return {pile.rank + pile.run for pile in piles}
