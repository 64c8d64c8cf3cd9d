"""Searches of the visible game. They yield after each node."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from heapq import heappop, heappush

from solviitaire.base.tasks import Outcome, Task
from solviitaire.solvers.patience.masks import ACES, DECK, each_bit, safe_cards, successors_of
from solviitaire.solvers.patience.search import BASES, FACE_UP, HOME, PARENT, TALON, Node
from solviitaire.teacher.patience.seen import LineEnd, SeenTable, count_cards, unseen_cards
from solviitaire.teacher.patience.ways import Ways, all_lower, parents_within

NODES_IN_SLICE = 20
Turns = list[tuple[int, int]]  # for each, the cards that went to or from home, and the bases moved


def in_slices(job: Generator[None, None, Outcome]) -> Generator[None, None, Outcome]:
    """Groups the nodes of a job into slices of about a millisecond."""
    task = Task(job)
    while all(task.step() for _ in range(NODES_IN_SLICE)):
        yield
    return task.outcome


def talon_takes(table: SeenTable, ways: Ways) -> Iterator[Node]:
    """The nodes after one card of the talon has been played, the nearest first."""
    node, stock = ways.node, table.stock
    home, talon, up, bases, _, _, _ = node
    if not talon & ways.movable:
        return
    row, going_home = stock.row(talon), successors_of(home) | ACES
    goes_round = not (stock.limited or stock.unseen)
    for waste, _, redeals in stock.stops(node):
        card = row[waste]
        if not card & ways.movable:
            continue
        if goes_round and (waste % stock.fan == 0 or card == row[-1]):
            waste = 0  # the same cards show as from the start of a pass
        if card & going_home:  # it can come down again if it is needed
            yield home | card, talon ^ card, up, bases, waste, redeals, node
        elif card << 4 & ways.opened and not card & ways.homeable:
            yield home, talon ^ card, up | card, bases, waste, redeals, node
        else:
            for way in ways.to_move(card):
                yield way[HOME], way[TALON], way[FACE_UP], way[BASES], waste, redeals, way[PARENT]


def wanted_cards(table: SeenTable, node: Node) -> int:
    """The talon cards that could help a covering base to move."""
    talon, unseen = node[TALON], unseen_cards(node)
    wanted = parents_within(table.covering, talon)
    for lower in map(all_lower, each_bit(table.covering)):
        wanted |= 0 if lower & unseen else lower & talon
    return wanted


def line_ends(
    table: SeenTable, root: Node, enough: int, most: int
) -> Generator[None, None, list[LineEnd]]:
    """The ways to bring an unseen card into view.

    It stops after `enough` work if it has found one, or else after `most`. It first tries the
    lines that play the fewest cards which no base wants, and that pass up the fewest turns.
    """
    stock, work = table.stock, 0
    ends: list[LineEnd] = []
    wanted = 0 if stock.lazy else wanted_cards(table, root)
    pending: list[tuple[int, int, Node, Turns]] = [(0, 0, root, [])]
    met = {root[:PARENT]}
    while pending and work < (enough if ends else most):
        yield
        work += 1
        cost, _, node, earlier = heappop(pending)
        node = table.tidied(node)
        home, talon, _, bases, _, _, _ = node
        ways, turns = Ways(table, node), []
        safe = safe_cards(home) & bases & ways.opened
        for base in each_bit(safe & -safe or bases & table.covering & ways.movable):
            for way in ways.to_send_home(base, node, 0) if safe else ways.to_move(base):
                turns.append((way[HOME] ^ home, way[BASES] ^ bases))
                # If the same turn was there a move ago, that move can wait until after it.
                if (safe or turns[-1] not in earlier) and way[:PARENT] not in met:
                    ends.append(LineEnd(way, base))
                    work += 2
                met.add(way[:PARENT])
            if stock.lazy:  # its ways are long
                yield
        if stock.unseen and not safe:
            ends.append(LineEnd(node, 0))
        for after in () if safe or stock.lazy else talon_takes(table, ways):
            key = after[:PARENT]
            if key not in met:
                met.add(key)
                idle = not (talon ^ after[TALON]) & wanted
                heappush(pending, (cost + idle + bool(turns), len(met), after, turns))
    return ends


def most_cards_home(table: SeenTable, root: Node, most: int) -> Generator[None, None, Node]:
    """The furthest that the foundations can be built with no card turning up, depth first."""
    best, best_rank = root, (0, 0)
    pending, met = [root], set()
    for _ in range(most):
        if not pending or best[HOME] == DECK:
            break
        yield
        node = table.tidied(pending.pop())
        end = table.tidied(node, fetch=True, only_safe=False)
        rank = count_cards(end[HOME]), count_cards(end[TALON])
        if rank > best_rank:
            best, best_rank = end, rank
        for after in reversed([*talon_takes(table, Ways(table, node))]):
            if after[:PARENT] not in met:
                met.add(after[:PARENT])
                pending.append(after)
    return best
