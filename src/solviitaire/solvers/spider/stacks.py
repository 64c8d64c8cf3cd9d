"""Spider as the searches see it: a tuple of shared, priced piles."""

from __future__ import annotations

from typing import Any, Final

from solviitaire.base.cards import Pile, rank_of
from solviitaire.games.spider import SPIDER_STOCK, ends_finished
from solviitaire.games.table import DRAW, Move, Position, uncover

# A position costs this for each run of one suit (face down too), face-down card and pile in use.
RUN_COST, CLOSED_COST, PILE_COST = 10, 3, 5


class Stack:
    """A pile, with all that a search asks of it worked out once."""

    __slots__ = ("cards", "cost", "inside", "key", "rank", "relief", "run", "shape", "top")

    def __init__(self, cards: Pile) -> None:
        self.cards = cards
        self.key = hash(cards)
        cost = run = below = 0
        stacked = 0  # how many top cards descend in rank, whatever their suits
        for card in cards:
            if abs(below) != abs(card) + 1:
                cost += RUN_COST
            if card < 0:
                cost += CLOSED_COST
            elif below > 0 and below & 15 == (card & 15) + 1:
                run, stacked = run + 1 if below == card + 1 else 1, stacked + 1
            else:
                run, stacked = 1, 0
            below = card
        self.top, self.rank, self.run = below, rank_of(below), run
        # A bit for each covered card of the run.
        self.inside = (1 << run) - 2 << below if run else 0
        self.cost = cost + PILE_COST if cards else 0
        self.shape = hash(cards[: len(cards) - stacked])
        # What the cost falls by when the top run leaves.
        under = cards[-run - 1] if run < len(cards) else 0
        self.relief = PILE_COST if not under else CLOSED_COST if under < 0 else 0
        self.relief += 0 if -under == below + run else RUN_COST


Stacks = tuple[Stack, ...]
# A position and the way to it. A plain tuple, for speed. Its fields:
Trail = tuple[int, Stacks, Any, Any]
COST: Final = 0
STACKS: Final = 1
LAST_MOVE: Final = 2
EARLIER: Final = 3  # the trail before that move


class Tableau:
    """Makes moves on Stacks, keeping one Stack for each distinct pile."""

    def __init__(self, position: Position) -> None:
        self.known: dict[Pile, Stack] = {}
        stock = [-card for card in reversed(position.piles[SPIDER_STOCK])]
        self.rows = [stock[start : start + 10] for start in range(0, len(stock), 10)]
        stacks = tuple(map(self.stack, position.piles[:SPIDER_STOCK]))
        self.start: Trail = (sum(stack.cost for stack in stacks), stacks, None, None)

    def stack(self, cards: Pile) -> Stack:
        found = self.known.get(cards)
        if found is None:
            finished = cards and ends_finished(cards)
            found = self.known[cards] = Stack(uncover(cards[:-13]) if finished else cards)
        return found

    def move(self, trail: Trail, source: int, target: int, size: int) -> Trail:
        stacks = list(trail[STACKS])
        taken, given = stacks[source], stacks[target]
        stacks[source] = rest = self.stack(uncover(taken.cards[:-size]))
        stacks[target] = joined = self.stack(given.cards + taken.cards[-size:])
        cost = trail[COST] + rest.cost + joined.cost - taken.cost - given.cost
        return cost, tuple(stacks), (source, target, size), trail

    def deal(self, trail: Trail, row: int) -> Trail:
        stacks = tuple(
            [self.stack((*stack.cards, card)) for stack, card in zip(trail[STACKS], self.rows[row])]
        )
        return sum([stack.cost for stack in stacks]), stacks, DRAW, trail


def gaps_to_fill(stacks: Stacks) -> list[int]:
    """The empty piles that stand in the way of a deal."""
    gaps = [place for place, stack in enumerate(stacks) if not stack.cards]
    return gaps if gaps and sum(len(stack.cards) for stack in stacks) >= 10 else []


def moves_along(trail: Trail) -> list[Move]:
    moves = []
    while trail[LAST_MOVE]:
        moves.append(Move(*trail[LAST_MOVE]))
        trail = trail[EARLIER]
    return moves[::-1]
