"""Chooses among close lines by trying each card that may turn up, and averaging the chance."""

from __future__ import annotations

from solviitaire.base.cards import RANKS, Card, make_card
from solviitaire.base.tasks import Job, run_to_end
from solviitaire.games.spider import SPIDER_DECKS
from solviitaire.teacher.mask import UNSEEN
from solviitaire.teacher.spider.chance import cost_features, spider_chance
from solviitaire.teacher.spider.moves import sensible_shifts
from solviitaire.teacher.spider.next_cards import dealing_cost
from solviitaire.teacher.spider.piles import PilePricer
from solviitaire.teacher.spider.search import Reached, VisibleSearch, cost_with_moves, position_of
from solviitaire.teacher.spider.weights import SPIDER_AHEAD

CLOSE_ENDS = 3
CLOSE_COST = 300  # above the cheapest
AHEAD_WORK = 200  # for each card
AHEAD_PERCENT = 70  # the rest goes to the line's own chance, which steadies it


class LookAhead:
    """Judges the ends of one search, each of which is about to turn a card."""

    def __init__(self, pricer: PilePricer, suits: int, deals: int) -> None:
        self.pricer = pricer
        self.suits = suits
        self.deals = deals

    def best_end(self, ends: list[Reached]) -> Job[Reached]:
        """The end with the best chance, among the cheapest few that differ in shape."""
        close = close_ends(ends)
        if len(close) == 1:
            return close[0]
        self.pricer.forget_visits()
        chances = []
        for end in close:
            chances.append((yield from self.careful_chance(end)))
        return close[chances.index(max(chances))]

    def chance_at(self, end: Reached, cost: int, dealing: bool = False) -> int:
        features = cost_features(end.piles, cost, self.deals, dealing)
        return spider_chance(SPIDER_AHEAD, self.suits, features)

    def careful_chance(self, end: Reached) -> Job[int]:
        own = self.chance_at(end, cost_with_moves(end))
        turning = [place for place, pile in enumerate(end.piles) if pile.blind]
        if len(turning) > 1:  # a finished suit turns a second card
            return own
        cards = self.cards_to_try(end)
        total = 0
        for card, count in cards:
            yield
            total += count * self.chance_after(end, turning[0], card)
        ahead = total // sum(count for _, count in cards)
        return (AHEAD_PERCENT * ahead + (100 - AHEAD_PERCENT) * own) // 100

    def cards_to_try(self, end: Reached) -> list[tuple[Card, int]]:
        """One card for each kind that is unseen, with how many it stands for.

        Cards of one rank are of a kind, unless only some have a parent of their own suit on top.
        """
        tops = {pile.top for pile in end.piles}
        unseen = self.pricer.count.unseen_of_card
        kinds: dict[tuple[int, bool], list[Card]] = {}
        for suit in sorted(set(SPIDER_DECKS[self.suits])):
            for rank in RANKS:
                card = make_card(suit, rank)
                if unseen[card]:
                    kinds.setdefault((rank, card + 1 in tops), []).extend([card] * unseen[card])
        return [(cards[len(cards) // 2], len(cards)) for cards in kinds.values()]

    def chance_after(self, end: Reached, place: int, card: Card) -> int:
        """The chance at the end of the best line that a short search finds, once a card shows."""
        pricer = self.pricer
        piles = end.piles[:]
        piles[place] = pricer.lay(pricer.pile((UNSEEN,) * (piles[place].down - 1)), card, 1)
        search = VisibleSearch(pricer, position_of(piles))
        run_to_end(search.run(sensible_shifts, AHEAD_WORK))
        if search.turning:
            best = min(search.turning, key=lambda found: found.cost)
            return self.chance_at(best, best.cost)
        filling = pricer.weights.filling
        best = min(search.quiet, key=lambda found: found.cost + filling * found.gaps)
        if self.deals:
            dealing = filling * best.gaps + dealing_cost(best.piles, pricer.weights, pricer.count)
            return self.chance_at(best, best.cost + dealing, dealing=True)
        is_stuck = any(pile.down for pile in best.piles)
        return 0 if is_stuck else self.chance_at(best, best.cost)


def close_ends(ends: list[Reached]) -> list[Reached]:
    ends = sorted(ends, key=cost_with_moves)
    by_shape: dict[int, Reached] = {}
    for end in ends:
        if end.cost > ends[0].cost + CLOSE_COST or len(by_shape) == CLOSE_ENDS:
            break
        by_shape.setdefault(end.shape, end)
    return list(by_shape.values())
