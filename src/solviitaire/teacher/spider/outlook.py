"""What a position promises at the moment when a card turns, beyond the cost of its piles."""

from __future__ import annotations

from solviitaire.teacher.spider.piles import ON_PARENT, CardCount, PricedPile
from solviitaire.teacher.spider.weights import SpiderWeights


def turning_outlook(piles: list[PricedPile], weights: SpiderWeights, count: CardCount) -> int:
    showing = [pile for pile in piles if pile.run]
    tops = {pile.top for pile in showing}
    fitting = sum([count.unseen_of_rank[rank - 1] for rank in {top & 15 for top in tops}])
    joining = sum([count.unseen_of_card[top - 1] for top in tops])
    worth = (fitting * weights.may_fit + joining * weights.may_join) / count.unseen
    if any(pile.empty for pile in piles):
        worth += weights.has_gap
    return round(worth + worth_of_moves_in_hand(showing, tops, weights))


def worth_of_moves_in_hand(
    showing: list[PricedPile], tops: set[int], weights: SpiderWeights
) -> float:
    """A move that is put off can still be made, or given up for what the new card offers."""
    parents = [0] * 15
    for pile in showing:
        parents[pile.rank] += 1
    by_footing = (0, weights.can_tidy, weights.can_turn, weights.can_empty)
    worth = 0.0
    for pile in showing:
        if pile.footing != ON_PARENT and parents[pile.rank + pile.run]:
            parents[pile.rank + pile.run] -= 1
            worth += by_footing[pile.footing] + weights.can_join * (pile.top + pile.run in tops)
            worth += (pile.cost - pile.rest.cost) * weights.saving_in_hand / 100
    return worth
