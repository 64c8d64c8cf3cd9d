"""Searches of the visible game. They yield after each node."""

from __future__ import annotations

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from solviitaire.base.tasks import Job, Outcome, Task
from solviitaire.solvers.patience.masks import (
    DECK,
    all_lower,
    children_of,
    count_cards,
    each_bit,
    lowest_card,
    next_home,
    safe_cards,
)
from solviitaire.solvers.patience.node import Node
from solviitaire.teacher.patience.seen import LineEnd, SeenTable, unseen_cards
from solviitaire.teacher.patience.ways import Ways, parents_within

NODES_IN_SLICE = 20
TURN_END_WORK = 2  # a line that turns a card will be scored, which costs as much as two nodes

# What a turn changes: the cards that go to or from home, and the bases that move.
TurnChange = tuple[int, int]


class Effort(NamedTuple):
    """The work that a search for lines may do, counted in nodes."""

    enough: int  # once it has found a line
    most: int  # while it has found none


def in_slices(job: Job[Outcome]) -> Job[Outcome]:
    """Group the nodes of a job into slices of about a millisecond."""
    task = Task(job)
    while all(task.step() for _ in range(NODES_IN_SLICE)):
        yield
    return task.outcome


def talon_plays(table: SeenTable, ways: Ways) -> Iterator[Node]:
    """The nodes after one card of the talon has been played, the nearest first."""
    node, stock = ways.node, table.stock
    home, talon, up, bases = node.home, node.talon, node.up, node.bases
    if not talon & ways.movable:
        return
    row = stock.row(talon)
    redeals_are_free = not stock.limited and not stock.unseen
    for index, _, redeals in stock.stops(node):
        card = row[index]
        if not card & ways.movable:
            continue
        waste = index  # the cards before it stay in the waste
        if redeals_are_free and (index % stock.draw_size == 0 or card == row[-1]):
            waste = 0  # the same cards show as from the start of a pass, so the nodes are one
        if card & next_home(home):  # it can come down again if it is needed
            yield Node(home | card, talon ^ card, up, bases, waste, redeals, node)
        elif card & children_of(ways.opened) and not card & ways.homeable:  # it has one move
            yield Node(home, talon ^ card, up | card, bases, waste, redeals, node)
        else:  # it needs some preparation
            for way in ways.to_move(card):
                yield Node(way.home, way.talon, way.up, way.bases, waste, redeals, way.previous)


def wanted_cards(table: SeenTable, node: Node) -> int:
    """The talon cards that could help a covering base to move."""
    wanted = parents_within(table.covering, node.talon)
    for base in each_bit(table.covering):
        lower = all_lower(base)
        if not lower & unseen_cards(node):  # so the base might go home
            wanted |= lower & node.talon
    return wanted


class LineSearch:
    """Finds the ways to bring an unseen card into view.

    It first tries the lines that play the fewest cards which no base wants, and that pass up
    the fewest turns.
    """

    def __init__(self, table: SeenTable, root: Node) -> None:
        self.table = table
        self.wanted = 0 if table.stock.all_at_hand else wanted_cards(table, root)
        self.ends: list[LineEnd] = []
        self.work = 0
        self.met = {root.key()}
        # A heap of: the cost, a count that breaks ties, the node and the turns that it passed up.
        self.pending: list[tuple[int, int, Node, list[TurnChange]]] = [(0, 0, root, [])]

    def run(self, effort: Effort) -> Job[list[LineEnd]]:
        """The ends of the lines that this much work finds."""
        while self.pending and self.work < (effort.enough if self.ends else effort.most):
            yield
            self.work += 1
            cost, _, node, passed_up = heappop(self.pending)
            yield from self.visit(self.table.tidied(node), cost, passed_up)
        return self.ends

    def visit(self, node: Node, cost: int, passed_up: list[TurnChange]) -> Job[None]:
        """Add the lines that end at a node, and queue those that go on with a card of the talon."""
        stock = self.table.stock
        ways = Ways(self.table, node)
        safe_base = lowest_card(safe_cards(node.home) & node.bases & ways.opened)
        if safe_base:  # nothing else is worth trying
            for way in ways.to_send_home(safe_base, node):
                self.add_turn(way, safe_base)
            if stock.all_at_hand:  # a way may then fetch many cards, and so take long to find
                yield
            return
        turns = []
        for base in each_bit(node.bases & self.table.covering & ways.movable):
            turns += self.try_base(base, ways, passed_up)
            if stock.all_at_hand:  # likewise
                yield
        if stock.unseen:  # a draw ends a line too
            self.ends.append(LineEnd(node, base=0))
        if not stock.all_at_hand:
            self.queue_talon_plays(ways, cost, turns)

    def try_base(self, base: int, ways: Ways, passed_up: list[TurnChange]) -> list[TurnChange]:
        """Add the lines that end by moving this base, and return what each of them changes."""
        turns = []
        for way in ways.to_move(base):
            turn: TurnChange = (way.home ^ ways.node.home, way.bases ^ ways.node.bases)
            turns.append(turn)
            if turn in passed_up:  # it was there a move ago, so that move can wait until after it
                self.met.add(way.key())
            else:
                self.add_turn(way, base)
        return turns

    def add_turn(self, node: Node, base: int) -> None:
        """Add the line that ends at a node as this base leaves, unless it has been met."""
        key = node.key()
        if key not in self.met:
            self.met.add(key)
            self.ends.append(LineEnd(node, base))
            self.work += TURN_END_WORK

    def queue_talon_plays(self, ways: Ways, cost: int, passed_up: list[TurnChange]) -> None:
        """Queue each play from the talon. It costs 1 to pass up a turn, and 1 if it is unwanted."""
        if passed_up:
            cost += 1
        for after in talon_plays(self.table, ways):
            key = after.key()
            if key not in self.met:
                self.met.add(key)
                played = ways.node.talon ^ after.talon
                new_cost = cost if played & self.wanted else cost + 1
                heappush(self.pending, (new_cost, len(self.met), after, passed_up))


def most_cards_home(table: SeenTable, root: Node, nodes: int) -> Job[Node]:
    """The furthest that the foundations can be built with no card turning up.

    The search is depth first, and stops after so many nodes. Of two ends with as many cards at
    home, it prefers the one that has left more in the talon.
    """
    best = root
    best_counts = (0, 0)
    pending = [root]
    met = set()
    for _ in range(nodes):
        if not pending or best.home == DECK:
            break
        yield
        node = table.tidied(pending.pop())
        end = table.tidied(node, fetch=True, only_safe=False)
        counts = count_cards(end.home), count_cards(end.talon)
        if counts > best_counts:
            best, best_counts = end, counts
        for after in reversed([*talon_plays(table, Ways(table, node))]):
            if after.key() not in met:
                met.add(after.key())
                pending.append(after)
    return best
