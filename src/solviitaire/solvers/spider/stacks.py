"""Spider as the searches see it: a tuple of shared, priced piles."""

from __future__ import annotations

from typing import Any, Final

from solviitaire.base.cards import KING, Pile, rank_of
from solviitaire.games.spider import SPIDER_STOCK, ends_finished
from solviitaire.games.table import DRAW, Move, Position, uncover

ROW_SIZE = 10  # the cards of one deal, and so the number of piles
WHOLE_SUIT = KING  # the cards from king to ace
# A position costs this for each run of one suit (face down too), face-down card and pile in use.
RUN_COST = 10
FACE_DOWN_COST = 3
PILE_COST = 5


class Stack:
    """A pile, with all that a search asks of it worked out once."""

    __slots__ = ("cards", "cost", "covered", "key", "rank", "run", "run_cost", "shape", "top")

    def __init__(self, cards: Pile) -> None:
        self.cards = cards
        self.key = hash(cards)  # the sum of these stands for a position, in any order of its piles
        cost = PILE_COST if cards else 0
        run = 0  # how many top cards descend in one suit
        on_parents = 0  # how many top cards each lie on one a rank higher, of any suit
        below = 0
        for card in cards:
            if abs(below) != abs(card) + 1:  # a new run begins
                cost += RUN_COST
            if card < 0:
                cost += FACE_DOWN_COST
            elif below == card + 1:
                run += 1
                on_parents += 1
            elif below > 0 and rank_of(below) == rank_of(card) + 1:
                run = 1
                on_parents += 1
            else:
                run = 1
                on_parents = 0
            below = card
        self.cost = cost
        self.run = run
        self.top = below  # 0 in an empty pile
        self.rank = rank_of(self.top)
        self.covered = covered_card_bits(self.top, run)
        # Piles share a shape when they differ only in the cards stacked in order on top.
        self.shape = hash(cards[: len(cards) - on_parents])
        self.run_cost = cost_of_top_run(cards, run)


def covered_card_bits(top: int, run: int) -> int:
    """A set with bit number `card` for each card of a run but the top one."""
    if not run:
        return 0
    ones = (1 << (run - 1)) - 1  # the cards beneath the top one have the next higher numbers
    return ones << (top + 1)


def cost_of_top_run(cards: Pile, run: int) -> int:
    """By how much a pile's cost falls when the run on its top leaves."""
    if run == len(cards):
        return RUN_COST + PILE_COST
    beneath = cards[-run - 1]
    if beneath > 0:
        return RUN_COST
    if -beneath == cards[-run] + 1:  # the run goes on face down, so it is still to be paid for
        return FACE_DOWN_COST
    return RUN_COST + FACE_DOWN_COST


Stacks = tuple[Stack, ...]
# A position and the way to it. A search makes millions, so it is a plain tuple with these fields:
Trail = tuple[int, Stacks, Any, Any]
COST: Final = 0
STACKS: Final = 1
LAST_MOVE: Final = 2  # None at the start
EARLIER: Final = 3  # the trail before that move


class Tableau:
    """Makes moves on Stacks, keeping one Stack for each distinct pile."""

    def __init__(self, position: Position) -> None:
        self.known: dict[Pile, Stack] = {}
        stock = [-card for card in reversed(position.piles[SPIDER_STOCK])]
        self.rows = [stock[start : start + ROW_SIZE] for start in range(0, len(stock), ROW_SIZE)]
        stacks = tuple(map(self.stack, position.piles[:SPIDER_STOCK]))
        self.start: Trail = (sum(stack.cost for stack in stacks), stacks, None, None)

    def stack(self, cards: Pile) -> Stack:
        """The Stack for these cards, once any finished suit has left them."""
        found = self.known.get(cards)
        if found is None:
            if cards and ends_finished(cards):
                found = Stack(uncover(cards[:-WHOLE_SUIT]))
            else:
                found = Stack(cards)
            self.known[cards] = found
        return found

    def move(self, trail: Trail, source: int, target: int, size: int) -> Trail:
        """The trail once `size` cards have moved from one pile to another."""
        stacks = list(trail[STACKS])
        giver, taker = stacks[source], stacks[target]
        left = self.stack(uncover(giver.cards[:-size]))
        made = self.stack(taker.cards + giver.cards[-size:])
        stacks[source], stacks[target] = left, made
        cost = trail[COST] + left.cost + made.cost - giver.cost - taker.cost
        return cost, tuple(stacks), (source, target, size), trail

    def deal(self, trail: Trail, row: int) -> Trail:
        """The trail once that row of the stock has been dealt."""
        dealt = zip(trail[STACKS], self.rows[row])
        stacks = tuple([self.stack((*stack.cards, card)) for stack, card in dealt])
        return sum([stack.cost for stack in stacks]), stacks, DRAW, trail


def gaps_to_fill(stacks: Stacks) -> list[int]:
    """The empty piles that stand in the way of a deal."""
    gaps = [place for place, stack in enumerate(stacks) if not stack.cards]
    if gaps and sum(len(stack.cards) for stack in stacks) < ROW_SIZE:
        return []  # too few cards are left to fill them, so the rules allow the deal
    return gaps


def moves_along(trail: Trail) -> list[Move]:
    """The moves that lead from the start to the end of a trail."""
    moves = []
    while trail[LAST_MOVE]:
        moves.append(Move(*trail[LAST_MOVE]))
        trail = trail[EARLIER]
    return moves[::-1]
