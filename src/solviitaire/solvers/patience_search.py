"""A complete depth-first search of Patience, on the sets of patience_masks.py.

The *talon* is the stock and the waste together. Draws are not moves here: a move takes any card
that drawing can reach.

A card comes down from the foundations only as part of a move that needs it as a parent. That
loses nothing. Until it is used, such a card only takes up a place, so any win can put off
bringing it down until then. In draw 1 with no limit on redeals, talon cards are always within
reach and the same holds for them: the search is then *lazy*, and fetches them only when needed.
"""

from __future__ import annotations

import random
from collections.abc import Generator
from typing import Any

from solviitaire.base.cards import KING, count_face_down, rank_of
from solviitaire.games.patience import FOUNDATION, STOCK, WASTE
from solviitaire.games.table import Position
from solviitaire.solvers.patience_masks import (
    BITS,
    DECK,
    SUIT_MASKS,
    each_bit,
    is_hopeless,
    open_pairs,
    pairs_of,
    parents_of,
    safe_cards,
    successors_of,
)

# home, talon, face up, bases, cards in the waste, redeals left, the node before. A plain tuple,
# since making and unpacking them is most of the work.
Node = tuple[int, int, int, int, int, int, Any]
Sets = tuple[int, int, int]  # home, talon, face up
Reach = list[tuple[int, int, int, int]]  # card, draws, then waste and redeals used once it is gone

NO_LIMIT = 10**9
JUMP_EVERY = 100  # positions
MOST_SEEN = 250_000  # then the search starts afresh, which bounds its memory


class PatienceSearch:
    def __init__(self, position: Position, draw: int, redeals: int | None) -> None:
        piles = position.piles
        self.draw = draw
        self.limited = redeals is not None
        self.lazy = draw == 1 and not self.limited
        self.order = [BITS[abs(card)] for card in piles[WASTE] + piles[STOCK][::-1]]
        self.beneath: dict[int, int] = {}  # for each card that is or will be a base
        self.depth: dict[int, int] = {}
        up = bases = 0
        for pile in piles[:STOCK]:
            closed = count_face_down(pile)
            bits = [BITS[abs(card)] for card in pile]
            for depth, bit in enumerate(bits[: closed + 1]):
                if depth or rank_of(abs(pile[0])) != KING:
                    self.beneath[bit], self.depth[bit] = bits[depth - 1] if depth else 0, depth
            up |= sum(bits[closed:])
            bases |= bits[closed] if pile and bits[closed] in self.beneath else 0
        home = sum(BITS[card] for pile in piles[FOUNDATION:] for card in pile)
        left = NO_LIMIT if redeals is None else redeals
        self.root: Node = (home, sum(self.order), up, bases, len(piles[WASTE]), left, None)
        self.safe: dict[int, int] = {}
        self.reaches: dict[tuple[int, int], Reach] = {}

    def run(self) -> Generator[None, None, Node | None]:
        """The end of a win, or None if there is none."""
        chance = random.Random(0)
        while True:
            pending = [self.root]
            seen: dict[int, int] = {}
            self.reaches.clear()
            steps = 0
            while len(seen) < MOST_SEEN:
                if not pending:
                    return None
                steps += 1
                if steps % 25 == 0:
                    yield
                if steps % JUMP_EVERY == 0:  # an early mistake can hide under a huge subtree
                    pending.append(pending.pop(chance.randrange(len(pending))))
                node = pending.pop()
                home, talon, up, bases, _, _, before = node
                # With every card face up and at hand, the lowest can always go home.
                if home | talon | up == DECK and (self.lazy or not talon):
                    return node
                turned = before is None or bases != before[3]
                if not (turned and is_hopeless(home, talon, up, bases, self.beneath)):
                    pending += [after for after in self.moves(node) if self.is_new(after, seen)]

    def is_new(self, node: Node, seen: dict[int, int]) -> bool:
        """False if a position met before can reach this one just by drawing."""
        home, talon, _, bases, waste, left, _ = node
        in_step = waste % self.draw == 0  # any pass from the start comes by here
        key = home | talon << 52 | bases << 104 | (0 if in_step else waste << 156)
        slack = 32 * left - waste if self.limited else 0
        if key in seen and seen[key] >= slack:
            return False
        seen[key] = slack
        return True

    def reach(self, talon: int, waste: int) -> Reach:
        """The cards that drawing can bring to the top of the waste, the nearest first."""
        if (talon, waste) not in self.reaches:
            cards = [card for card in self.order if card & talon]
            this_pass = [*range(waste, len(cards), self.draw), len(cards)]
            next_pass = [*range(0, len(cards), self.draw), len(cards)]
            self.reaches[talon, waste] = [
                (cards[size - 1], draws, size - 1, draws >= len(this_pass))
                for draws, size in enumerate(this_pass + next_pass)
                if size and (draws < len(this_pass) or size not in this_pass)
            ]
        return self.reaches[talon, waste]

    def ways_to_open(self, pair: int, sets: Sets, bases: int) -> list[Sets]:
        """The least that can be brought to the tableau to open a pair. Either twin may do."""
        home, talon, up = sets
        if open_pairs(up, bases) & pair:
            return [sets]
        at_hand = pair & (home | talon if self.lazy else home)
        return [way for card in each_bit(at_hand) for way in self.ways_to_bring(card, sets, bases)]

    def ways_to_bring(self, card: int, sets: Sets, bases: int) -> list[Sets]:
        above = successors_of(card) & sets[0]
        return [
            (home & ~card, talon & ~card, up | card)
            for start in (self.ways_to_bring(above, sets, bases) if above else [sets])
            for home, talon, up in self.ways_to_open(parents_of(card), start, bases)
        ]

    def leave(self, card: int, home: int, talon: int, up: int, node: Node) -> Node:
        """The node after a face-up card has left its place."""
        bases = node[3]
        if card & bases:
            below = self.beneath[card]
            up |= below
            bases ^= card | (below if below in self.beneath else 0)
        return home, talon, up, bases, node[4], node[5], node

    def moves(self, node: Node) -> list[Node]:
        """The most promising last."""
        home, talon, up, bases, _, _, _ = node
        if home not in self.safe:
            self.safe[home] = safe_cards(home)
        safe, opened = self.safe[home], open_pairs(up, bases)
        # A safe card in the talon is forced only if taking it cannot change what draws reach.
        for card in each_bit(safe & (up & opened | (talon if self.lazy else 0))):
            return [self.leave(card, home | card, talon & ~card, up & ~card, node)]

        sets, at_hand = (home, talon, up), pairs_of(home | talon if self.lazy else home)
        openable, more = 0, opened  # only to save hopeless calls
        while more:
            openable |= more
            more = more >> 4 & at_hand
        ranked: list[tuple[int, Node]] = []
        for card in each_bit(bases & openable >> 4):
            merit = 100 + 4 * self.depth[card] if self.depth[card] else 20
            for way in self.ways_to_open(parents_of(card), sets, bases):
                cost = 50 * (way[0] != home) + bin(way[2] ^ up).count("1")
                ranked.append((merit - cost, self.leave(card, *way, node)))
        for suit in SUIT_MASKS:
            rest = suit & ~(home | talon if self.lazy else home)
            card = rest & -rest
            if card & up & openable:
                run = suit & (2 * card - 1)
                merit = 102 + 4 * self.depth[card] if card & bases else 40
                for h, t, u in self.ways_to_open(pairs_of(card), sets, bases):
                    after = self.leave(card, h | run, t & ~run, u & ~card, node)
                    ranked.append((merit - 50 * (h != home) - bin(t ^ after[1]).count("1"), after))
        if not self.lazy:
            ranked += self.talon_moves(node, safe, openable)
        ranked.sort(key=lambda entry: entry[0])
        return [after for _, after in ranked]

    def talon_moves(self, node: Node, safe: int, openable: int) -> list[tuple[int, Node]]:
        home, talon, up, bases, waste, left, _ = node
        going_home, wanted = successors_of(home) | 0xF, parents_of(bases)
        ranked = []
        for card, draws, rest, redeals in self.reach(talon, waste):
            if redeals > left:
                break
            delay = 3 * draws if self.limited else draws
            if card & going_home:
                after = (home | card, talon ^ card, up, bases, rest, left - redeals, node)
                ranked.append(((90 if card & safe else 45) - delay, after))
            if card & openable >> 4:
                for h, _, u in self.ways_to_open(parents_of(card), (home, talon, up), bases):
                    after = (h, talon ^ card, u | card, bases, rest, left - redeals, node)
                    ranked.append(((80 if card & wanted else 42) - 50 * (h != home) - delay, after))
        return ranked
