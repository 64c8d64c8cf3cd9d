"""What each pile costs the player. A position costs the sum of its piles."""

from __future__ import annotations

import random
from math import exp, sqrt

from solviitaire.base.cards import ACE, KING, RANKS, Card, Pile, count_face_down, rank_of, suit_of
from solviitaire.games.spider import FINISHED, SPIDER_STOCK
from solviitaire.games.table import Position
from solviitaire.teacher.spider.weights import SpiderWeights

# What a run lies on. A parent is a card one rank higher, here of another suit, and a stranger is
# any other face-up card. A run that is not on a parent is loose.
ON_PARENT, ON_STRANGER, ON_FACE_DOWN, ON_TABLE = range(4)


class CardCount:
    """What a player can tell by counting the cards in view."""

    def __init__(self, position: Position, suits: int) -> None:
        shown = [card for pile in position.piles[:SPIDER_STOCK] for card in pile if card > 0]
        gone = [card for pile in position.piles[FINISHED:] for card in pile]
        self.unseen = max(1, 104 - len(shown) - len(gone))
        self.unseen_of_card = [8 // suits * (rank_of(card) in RANKS) for card in range(64)]
        self.unseen_of_rank = [8 * (rank in RANKS) for rank in range(15)]
        for card in shown + gone:
            self.unseen_of_card[card] -= 1
            self.unseen_of_rank[rank_of(card)] -= 1
        # By how many the cards of each rank outnumber their parents.
        self.surplus = [0] * 14
        for rank in range(ACE, KING):
            self.surplus[rank] = self.unseen_of_rank[rank + 1] - self.unseen_of_rank[rank]
        # For each suit: 1 when all its ranks are in view, 1/2 when one is missing, and so on.
        suit_marks = [suit_of(card) for card in set(shown)]
        self.ripeness = [1 / (14 - suit_marks.count(suit)) for suit in range(4)]


class PricedPile:
    """A pile as its top run and the rest. One with no face-up card is bare, and has no rest."""

    __slots__ = (
        *("access", "blind", "charges", "cost", "down", "empty", "footing", "inside", "key"),
        *("mess", "rank", "rest", "run", "shape", "size", "times_left", "times_made", "top"),
    )
    rest: PricedPile
    size: int
    footing: int  # what the top run lies on
    charges: float  # the part of the cost that simply adds up, run by run
    mess: float  # the part that is cheaper when it is gathered in few piles
    access: float  # the worth of what lies beneath, which fades with each run above it
    cost: int  # a whole number, so that sums are exact

    def __init__(self, key: int, down: int, top: Card, run: int) -> None:
        self.key = key  # random, so that a sum of ten identifies a position
        self.shape = key  # shared by piles that differ only in the runs stacked on parents on top
        self.down, self.top, self.rank, self.run = down, top, top & 15, run
        self.inside = (1 << run) - 2 << top if run else 0  # a bit for each covered card of the run
        self.empty = not run and not down
        self.blind = not run and down > 0  # its top card is about to turn
        self.times_left = self.times_made = 0  # by the search, taking cards off or laying them on


class PilePricer:
    """Builds piles run by run, and prices each distinct one once."""

    def __init__(self, weights: SpiderWeights, count: CardCount) -> None:
        self.weights, self.count = weights, count
        self.known: dict[int, PricedPile] = {}
        self.random_bits = random.Random(0).getrandbits

    def pile(self, cards: Pile) -> PricedPile:
        down = count_face_down(cards)
        pile = self.known.get(down) or self.known.setdefault(down, self.bare(down))
        for card in cards[down:]:
            pile = self.lay(pile, card, 1)
        return pile

    def shift(
        self, giver: PricedPile, taker: PricedPile, size: int
    ) -> tuple[PricedPile, PricedPile]:
        """Both piles once `size` cards have moved, and any finished suit has left."""
        if size > giver.run:
            left, taker = self.shift(giver.rest, taker, size - giver.run)
            return left, self.lay(taker, giver.top, giver.run)
        left, made = giver.rest, self.lay(taker, giver.top, size)
        if size < giver.run:
            left = self.lay(left, giver.top + size, giver.run - size)
        return left, made.rest if made.run == 13 else made

    def lay(self, onto: PricedPile, top: Card, size: int) -> PricedPile:
        """The pile once a run of `size` cards, down to `top`, is laid on it."""
        name = onto.key + 64 * size + top
        pile = self.known.get(name)
        if pile is None:
            if onto.top == top + size:
                pile = self.lay(onto.rest, top, size + onto.run)
            else:
                pile = self.covered(onto, top, size)
            self.known[name] = pile
        return pile

    def bare(self, down: int) -> PricedPile:
        weights, pile = self.weights, PricedPile(self.random_bits(56), down, 0, 0)
        pile.size = down
        pile.charges = weights.pile + down * weights.face_down if down else 0
        pile.mess, pile.access = 0, weights.near_face_down if down else 0
        pile.cost = round(pile.charges - pile.access - weights.clean)
        return pile

    def covered(self, rest: PricedPile, top: Card, size: int) -> PricedPile:
        """The pile with one more run, which does not join the run beneath it."""
        weights, pile = self.weights, PricedPile(self.random_bits(56), rest.down, top, size)
        pile.rest, pile.size = rest, rest.size + size
        base = pile.rank + size - 1
        if rest.rank == base + 1:
            pile.footing, pile.shape = ON_PARENT, rest.shape
            charge, mess, pile.access = self.terms_on_parent(rest, base)
        elif rest.empty:
            pile.footing = ON_TABLE
            charge, mess, pile.access = self.terms_on_table(base)
        else:
            pile.footing = ON_FACE_DOWN if rest.blind else ON_STRANGER
            charge, mess, pile.access = self.terms_out_of_order(rest, base)
        # Highest for half a suit, so that one long run and one short beat two of middling length.
        unfinished = size * (13 - size) / 12
        charge += unfinished * (weights.run + weights.ripe_run * self.count.ripeness[top >> 4])
        charge += weights.lone_card * (size == 1)
        pile.charges, pile.mess = rest.charges + charge, rest.mess + max(0, mess) / 100
        cost = pile.charges - pile.access + weights.ace_on_top * (pile.rank == ACE)
        pile.cost = round(cost + weights.mess * sqrt(pile.mess) - weights.clean * exp(-pile.mess))
        return pile

    # Each of these gives a run's charge, its mess, and the access that it leaves. `base` is the
    # rank of its highest card.

    def terms_on_parent(self, rest: PricedPile, base: int) -> tuple[float, float, float]:
        weights = self.weights
        charge = weights.off_suit + weights.off_suit_by_rank * (base - 7)
        charge += weights.takes_parent * self.count.surplus[base]
        charge += weights.under_off_suit * rest.down
        return charge, weights.off_suit_mess, rest.access * weights.through_off_suit / 100

    def terms_on_table(self, base: int) -> tuple[float, float, float]:
        weights = self.weights
        charge = weights.pile + weights.loose - weights.has_no_parent * self.count.surplus[base]
        if base == KING:
            return charge + weights.king_on_table, weights.king_mess, 0
        charge += weights.on_table_by_rank * (base - 7)
        return charge, weights.loose_mess + weights.mess_by_rank * (base - 7), weights.near_table

    def terms_out_of_order(self, rest: PricedPile, base: int) -> tuple[float, float, float]:
        weights = self.weights
        charge = weights.loose - weights.has_no_parent * self.count.surplus[base]
        if rest.run:
            charge += weights.buries_parent * self.count.surplus[rest.rank - 1]
        if base == KING:
            return charge + weights.king + weights.under_king * rest.down, weights.king_mess, 0
        charge -= weights.near_miss * (rest.rank == base + 2)
        access = (rest.access + weights.near_parent * (rest.rank > ACE)) * weights.through_loose
        return charge, weights.loose_mess + weights.mess_by_rank * (base - 7), access / 100
