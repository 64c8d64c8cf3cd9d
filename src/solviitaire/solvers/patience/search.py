"""A complete depth-first search of a tree of Patience."""

from __future__ import annotations

import random

from solviitaire.base.tasks import Job, release
from solviitaire.solvers.patience.masks import DECK_SIZE, lowest_card, next_home, open_pairs
from solviitaire.solvers.patience.node import Node
from solviitaire.solvers.patience.talon import Stock
from solviitaire.solvers.patience.tree import PatienceTree

STEPS_IN_SLICE = 20
EASY_STEPS = 50  # most deals are won in fewer, with no need of the dearer prunings
SETTLE_AFTER = 500  # steps
JUMP_EVERY = 100  # steps
LONG_SEARCH = 2000  # steps, after which it jumps four times as often
MAX_SEEN = 250_000  # then the search starts afresh, which bounds its memory
SEEN_TABLES = 11  # one table of that size would hold up a key each time it grew

# Each node still to be searched, and whether the move to it turned or buried a card. Only then
# is it worth playing the easier game.
PendingNodes = list[tuple[Node, bool]]


class SeenNodes:
    """The positions that a search has met, each with all that its talon has offered."""

    def __init__(self, stock: Stock) -> None:
        self.stock = stock
        self.tables: list[dict[int, int]] = [{} for _ in range(SEEN_TABLES)]

    def __len__(self) -> int:
        return sum(map(len, self.tables))

    def add(self, node: Node) -> bool:
        """Remember the node, and say whether it is new.

        It is not if the same cards have been met with each of these talon cards on offer. Taking
        a card leaves the same talon however it was reached, so nothing new can follow.
        """
        # Three sets side by side in one number, which takes less memory than a tuple.
        key = node.home | node.talon << DECK_SIZE | node.bases << 2 * DECK_SIZE
        offers = self.stock.offers(node)
        table = self.tables[key % SEEN_TABLES]
        known = table.get(key, 0)
        table[key] = offers | known
        return bool(offers & ~known)


def find_win(tree: PatienceTree) -> Job[Node | None]:
    """The last node of a win, or None if there is none."""
    if tree.is_hopeless(tree.root):
        return None
    rng = random.Random(0)
    while True:  # each round starts afresh, once the last has filled the memory
        pending = [(tree.root, False)]
        seen = SeenNodes(tree.stock)
        win = yield from explore_tree(tree, pending, seen, rng)
        exhausted = not pending
        for table in seen.tables:
            yield from release(table.popitem)
        yield from release(pending.pop)
        yield from release(tree.stock.rows.popitem)
        if win or exhausted:
            return win


def explore_tree(
    tree: PatienceTree, pending: PendingNodes, seen: SeenNodes, rng: random.Random
) -> Job[Node | None]:
    """Search until a win is found, nothing is pending or memory is full."""
    steps = 0
    while pending:
        steps += 1
        if steps % STEPS_IN_SLICE == 0:
            yield
            if len(seen) > MAX_SEEN:
                break
        # An early mistake can hide under a huge subtree, so jump, mostly to early branches.
        jump_every = JUMP_EVERY if steps < LONG_SEARCH else JUMP_EVERY // 4
        if steps % jump_every == 0:
            early = rng.random() ** 3  # from 0 to 1, but mostly near 0
            node, _ = pending.pop(int(len(pending) * early))
            worth_testing = True
        else:
            node, worth_testing = pending.pop()
        if tree.is_won(node):
            return node
        if worth_testing and steps > EASY_STEPS and tree.is_hopeless(node):
            continue
        pending += new_nodes(tree, node, seen, settle=steps > SETTLE_AFTER)
    return None


def new_nodes(tree: PatienceTree, node: Node, seen: SeenNodes, settle: bool) -> PendingNodes:
    """The nodes one move away that have not been met, which are then counted as met."""
    found = []
    for moved in tree.moves(node):
        if not seen.add(moved):
            continue
        after = settled(moved) if settle else moved
        if after is moved or seen.add(after):
            turned = after.bases != node.bases
            buried = not after.redeals and after.waste > node.waste  # drawn past, for good
            worth_testing = turned or buried
            found.append((after, worth_testing))
    return found


def settled(node: Node) -> Node:
    """The node with every card at home that can go without turning one up.

    Each leaves a place open behind it and can come straight back, so nothing is gained or lost.
    Positions that differ only by such moves then look the same, and are searched once.
    """
    home, up, bases = node.home, node.up, node.bases
    while True:
        ready = next_home(home) & up & ~bases
        if ready:  # the open pairs are dear to work out
            ready &= open_pairs(up, bases)
        if not ready:
            break
        card = lowest_card(ready)
        home |= card
        up ^= card
    return node if home == node.home else node.then(home, node.talon, up, bases)
