"""What each pile costs the player. A position costs the sum of its piles."""

from __future__ import annotations

import random
from math import exp, sqrt

from solviitaire.base.cards import ACE, KING, Card, Pile, count_face_down, rank_of, suit_of
from solviitaire.solvers.spider.stacks import WHOLE_SUIT, covered_card_bits
from solviitaire.teacher.spider.counting import CardCount
from solviitaire.teacher.spider.weights import SpiderWeights

# What a run lies on. A parent is a card one rank higher, here of another suit, and a stranger is
# any other face-up card. A run that is not on a parent is loose.
ON_PARENT, ON_STRANGER, ON_FACE_DOWN, ON_TABLE = range(4)
MIDDLE_RANK = 7
KEY_BITS = 56  # enough that no two sums meet, and few enough that a sum of ten fits in a word
CARD_LIMIT = 64  # every card is a lower number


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
        self.down = down  # how many cards are face down
        self.top = top  # 0 in a bare pile
        self.rank = rank_of(top)
        self.run = run  # how many top cards descend in one suit
        self.inside = covered_card_bits(top, run)
        self.empty = not run and not down
        self.blind = not run and down > 0  # its top card is about to turn
        # How often the search has come to this pile by taking cards off, and by laying them on.
        self.times_left = 0
        self.times_made = 0


# What a run adds to its pile: a charge, mess in hundredths, and the access that it leaves.
RunTerms = tuple[float, float, float]


class PilePricer:
    """Builds piles run by run, and prices each distinct one once."""

    def __init__(self, weights: SpiderWeights, count: CardCount) -> None:
        self.weights = weights
        self.count = count
        self.bare_piles: dict[int, PricedPile] = {}  # by the number of face-down cards
        self.known: dict[int, PricedPile] = {}  # by the pile beneath and the run laid on it
        self.random_bits = random.Random(0).getrandbits

    def pile(self, cards: Pile) -> PricedPile:
        """These cards as a priced pile. What the face-down ones are makes no difference."""
        down = count_face_down(cards)
        if down not in self.bare_piles:
            self.bare_piles[down] = self.bare(down)
        pile = self.bare_piles[down]
        for card in cards[down:]:
            pile = self.lay(pile, card, 1)
        return pile

    def forget_visits(self) -> None:
        """Let a new search meet each pile as if for the first time."""
        for pile in self.known.values():
            pile.times_left = pile.times_made = 0

    def shift(
        self, giver: PricedPile, taker: PricedPile, size: int
    ) -> tuple[PricedPile, PricedPile]:
        """Both piles once `size` cards have moved, and any finished suit has left."""
        if size > giver.run:
            left, taker = self.shift(giver.rest, taker, size - giver.run)
            return left, self.lay(taker, giver.top, giver.run)
        left = giver.rest
        made = self.lay(taker, giver.top, size)
        if size < giver.run:
            left = self.lay(left, giver.top + size, giver.run - size)
        if made.run == WHOLE_SUIT:
            made = made.rest
        return left, made

    def lay(self, onto: PricedPile, top: Card, size: int) -> PricedPile:
        """The pile once a run of `size` cards, down to `top`, is laid on it."""
        name = onto.key + CARD_LIMIT * size + top  # one number is quicker to look up than three
        pile = self.known.get(name)
        if pile is None:
            if onto.top == top + size:  # the two runs join
                pile = self.lay(onto.rest, top, size + onto.run)
            else:
                pile = self.covered(onto, top, size)
            self.known[name] = pile
        return pile

    def bare(self, down: int) -> PricedPile:
        """The pile of so many face-down cards and no others."""
        weights = self.weights
        pile = PricedPile(self.random_bits(KEY_BITS), down, top=0, run=0)
        pile.size = down
        pile.mess = 0
        pile.charges = weights.pile + down * weights.face_down if down else 0
        pile.access = weights.near_face_down if down else 0
        pile.cost = round(pile.charges - pile.access - weights.clean)
        return pile

    def covered(self, rest: PricedPile, top: Card, size: int) -> PricedPile:
        """The pile with one more run, which does not join the run beneath it."""
        weights = self.weights
        pile = PricedPile(self.random_bits(KEY_BITS), rest.down, top, size)
        pile.rest = rest
        pile.size = rest.size + size
        highest = pile.rank + size - 1
        if rest.rank == highest + 1:
            pile.footing = ON_PARENT
            pile.shape = rest.shape
            charge, mess, access = self.terms_on_parent(rest, highest)
        elif rest.empty:
            pile.footing = ON_TABLE
            charge, mess, access = self.terms_on_table(highest)
        else:
            pile.footing = ON_FACE_DOWN if rest.blind else ON_STRANGER
            charge, mess, access = self.terms_out_of_order(rest, highest)
        # Highest for half a suit, so that one long run and one short beat two of middling length.
        # It is 1 for a lone card.
        unfinished = size * (WHOLE_SUIT - size) / (WHOLE_SUIT - 1)
        charge += unfinished * (weights.run + weights.ripe_run * self.count.ripeness[suit_of(top)])
        if size == 1:
            charge += weights.lone_card
        pile.charges = rest.charges + charge
        pile.mess = rest.mess + mess / 100 if mess > 0 else rest.mess
        pile.access = access
        cost = pile.charges - access
        if pile.rank == ACE:
            cost += weights.ace_on_top
        pile.cost = round(cost + weights.mess * sqrt(pile.mess) - weights.clean * exp(-pile.mess))
        return pile

    def terms_on_parent(self, rest: PricedPile, highest: int) -> RunTerms:
        """The terms for a run, whose highest rank is given, on a parent of another suit."""
        weights = self.weights
        charge = weights.off_suit + weights.off_suit_by_rank * (highest - MIDDLE_RANK)
        charge += weights.takes_parent * self.count.surplus[highest]
        charge += weights.under_off_suit * rest.down
        return charge, weights.off_suit_mess, rest.access * weights.through_off_suit / 100

    def terms_on_table(self, highest: int) -> RunTerms:
        """The terms for a run with no card beneath it."""
        weights = self.weights
        charge = weights.pile + weights.loose - weights.has_no_parent * self.count.surplus[highest]
        if highest == KING:
            return charge + weights.king_on_table, weights.king_mess, 0
        charge += weights.on_table_by_rank * (highest - MIDDLE_RANK)
        mess = weights.loose_mess + weights.mess_by_rank * (highest - MIDDLE_RANK)
        return charge, mess, weights.near_table

    def terms_out_of_order(self, rest: PricedPile, highest: int) -> RunTerms:
        """The terms for a run on a stranger or on a face-down card."""
        weights = self.weights
        charge = weights.loose - weights.has_no_parent * self.count.surplus[highest]
        if rest.run:
            charge += weights.buries_parent * self.count.surplus[rest.rank - 1]
        if highest == KING:
            return charge + weights.king + weights.under_king * rest.down, weights.king_mess, 0
        if rest.rank == highest + 2:
            charge -= weights.near_miss
        beneath = rest.access
        if rest.rank > ACE:
            beneath += weights.near_parent
        mess = weights.loose_mess + weights.mess_by_rank * (highest - MIDDLE_RANK)
        return charge, mess, beneath * weights.through_loose / 100
