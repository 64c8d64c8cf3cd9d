"""A best-first search of FreeCell.

Piles are bytes, and positions that differ only in the order of piles or cells count as one. A
move is priced when it is found, but made only if its turn comes, as most never do.
"""

from __future__ import annotations

import functools
import itertools
from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from solviitaire.base.cards import ACE, SUITS, Card, is_red, make_card, rank_of, suit_of
from solviitaire.base.tasks import Job, release
from solviitaire.games.freecell import CELLS, FIRST_CELL, FIRST_HOME
from solviitaire.games.table import Position
from solviitaire.solvers.freecell.ordering import PARENTS, Ordering, PileBook

POSITIONS_A_SLICE = 25
ACES = tuple(make_card(suit, ACE) for suit in SUITS)

# A move: its source, its target and its size. A pile is its index. A source below 0 is the
# card in a cell, negated.
CellMove = tuple[int, int, int]
TO_CELL, TO_HOME = -1, -2


class CellNode(NamedTuple):
    """A position, with every safe card at home, and the way to it."""

    piles: list[bytes]
    cells: bytes  # sorted
    wanted: tuple[Card, ...]  # the next card of each suit to go home
    previous: CellNode | None
    move: CellMove | None
    depth: int


@functools.cache
def safe_among(wanted: tuple[Card, ...]) -> frozenset[Card]:
    """The next cards of their suits that can go home and never be missed.

    A card is missed only as a parent. Its children can go home instead if both their suits are
    within 2 of it, and so can their children if the fourth suit is within 3.
    """
    safe = set()
    for card in wanted:
        rank = rank_of(card)
        # For each suit: how far its foundation is below this card, and whether it has its colour.
        lags = [(rank - rank_of(other) + 1, is_red(other) == is_red(card)) for other in wanted]
        children_home = all(lag <= 1 for lag, same_colour in lags if not same_colour)
        children_can_go = all(lag <= (3 if same_colour else 2) for lag, same_colour in lags)
        if children_home or children_can_go:
            safe.add(card)
    return frozenset(safe)


def after_card(wanted: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    """The next cards to go home, once this one has."""
    suit = suit_of(card)
    return (*wanted[:suit], card + 1, *wanted[suit + 1 :])


def next_safe(piles: list[bytes], cells: bytes, wanted: tuple[Card, ...]) -> CellMove | None:
    """A move home that cannot cost the game, if there is one."""
    safe = safe_among(wanted)
    for source, pile in enumerate(piles):
        if pile and pile[-1] in safe:
            return source, TO_HOME, 1
    for card in cells:
        if card in safe:
            return -card, TO_HOME, 1
    return None


def make_cell_move(
    piles: list[bytes], cells: bytes, wanted: tuple[Card, ...], move: CellMove
) -> tuple[bytes, tuple[Card, ...]]:
    """Make a move in `piles`, and return the cells and the wanted cards after it."""
    source, target, size = move
    if source < 0:  # the card is in a cell
        cards = bytes((-source,))
        cells = cells.replace(cards, b"")
    else:
        cards = piles[source][-size:]
        piles[source] = piles[source][:-size]
    if target == TO_HOME:
        return cells, after_card(wanted, cards[0])
    if target == TO_CELL:
        return bytes(sorted(cells + cards)), wanted
    piles[target] += cards
    return cells, wanted


def root_of(position: Position) -> CellNode:
    """A position as the first node of a search. Its safe cards have yet to go home."""
    piles = [bytes(pile) for pile in position.piles[:FIRST_CELL]]
    cells = bytes(sorted(card for cell in CELLS for card in position.piles[cell]))
    wanted = tuple(ace + len(home) for ace, home in zip(ACES, position.piles[FIRST_HOME:]))
    return CellNode(piles, cells, wanted, None, None, 0)


class CellSearch:
    """One search from a position, which may use so many of the cells."""

    def __init__(self, position: Position, ordering: Ordering, cells: int = len(CELLS)) -> None:
        self.ordering = ordering
        self.cell_count = cells
        self.book = PileBook(ordering)
        self.seen: set[bytes] = set()
        self.arrivals = itertools.count(step=-1)  # of two moves that cost alike, the later is first
        # A heap of: the cost after a move, its arrival, the node that it is made in, and the move.
        self.waiting: list[tuple[int, int, CellNode, CellMove | None]] = [
            (0, 1, root_of(position), None)
        ]

    @property
    def exhausted(self) -> bool:
        """Whether every position within reach has been seen."""
        return not self.waiting

    def run(self, limit: int) -> Job[CellNode | None]:
        """The won node, unless there is none among the first `limit` positions."""
        seen, waiting = self.seen, self.waiting
        while waiting and len(seen) < limit:
            _, _, before, move = heappop(waiting)
            piles, cells, wanted = before.piles[:], before.cells, before.wanted
            step = move or next_safe(piles, cells, wanted)  # the root comes with no move
            while step:  # the move, and then every safe one
                cells, wanted = make_cell_move(piles, cells, wanted, step)
                step = next_safe(piles, cells, wanted)
            key = b"\0".join([*sorted(piles), cells])  # no card is 0
            if key in seen:
                continue
            seen.add(key)
            node = CellNode(piles, cells, wanted, before, move, before.depth + 1)
            if not cells and not any(piles):
                return node
            self.queue_moves(node)
            if len(seen) % POSITIONS_A_SLICE == 0:
                yield
        return None

    def forget(self) -> Iterator[None]:
        """Free the search's memory, in slices."""
        yield from release(self.waiting.pop)
        yield from release(self.seen.pop)

    def cost_of(self, node: CellNode) -> tuple[int, list[int]]:
        """A node's cost; and for each pile, what a card laid on it adds by covering wanted ones."""
        weights = self.ordering
        covering = [0] * len(node.piles)
        cost = weights.move * node.depth + (weights.card + weights.cell) * len(node.cells)
        for index, pile in enumerate(node.piles):
            cost += self.book[pile].cost
            for card in node.wanted:
                if card in pile:
                    cards_on_it = len(pile) - 1 - pile.index(card)
                    cost += weights.next_depth * cards_on_it
                    covering[index] += weights.next_depth
        return cost, covering

    def queue_moves(self, node: CellNode) -> None:
        """Queue each move from a node, with the cost after it, worked out from what it changes."""
        weights, book = self.ordering, self.book
        piles, cells = node.piles, node.cells
        cost, covering = self.cost_of(node)
        free_cells = max(0, self.cell_count - len(cells))
        for move in cell_moves(node, book, free_cells):
            source, target, size = move
            after = cost
            free_after = free_cells
            if source < 0:  # from a cell
                cards = bytes((-source,))
                after -= weights.card + weights.cell
                free_after += 1
            else:
                pile = piles[source]
                cards = pile[-size:]
                after += book[pile[:-size]].cost - book[pile].cost - covering[source] * size
            if target >= 0:  # to a pile
                pile = piles[target]
                after += book[pile + cards].cost - book[pile].cost + covering[target] * size
            elif target == TO_CELL:
                after += weights.card + weights.cell
                free_after -= 1
            if not free_after:
                after += weights.no_cell
            heappush(self.waiting, (after, next(self.arrivals), node, move))


def cell_moves(node: CellNode, book: PileBook, free_cells: int) -> list[CellMove]:
    """The moves worth trying. All single cards' moves are among them, so no win is missed."""
    piles = node.piles
    tops = {pile[-1]: index for index, pile in enumerate(piles) if pile}
    gaps = len(piles) - len(tops)
    gap = piles.index(b"") if gaps else None  # one empty pile is as good as another
    capacity = (1 + free_cells) << gaps  # the longest run that can move; each gap doubles it
    moves = [(tops[card], TO_HOME, 1) for card in node.wanted if card in tops]
    for card in node.cells:
        moves += [(-card, tops[parent], 1) for parent in PARENTS[card] if parent in tops]
        if card in node.wanted:
            moves.append((-card, TO_HOME, 1))
        if gap is not None:
            moves.append((-card, gap, 1))
    for source in tops.values():
        pile = piles[source]
        run = book[pile].run
        for size in range(1, min(run, capacity) + 1):
            moves += [(source, tops[one], size) for one in PARENTS[pile[-size]] if one in tops]
        if free_cells:
            moves.append((source, TO_CELL, 1))
        if gap is not None:
            # One card, or as many as can go; but a whole pile would gain nothing.
            sizes = {1, min(run, capacity // 2)} - {len(pile)}
            moves += [(source, gap, size) for size in sorted(sizes)]
    return moves
