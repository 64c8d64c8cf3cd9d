"""The positions that a puzzle's start leads to, and the shortest ways among them to a goal."""

from __future__ import annotations

import heapq
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable

from solviitaire.base.cards import SUITS, Card, Pile, make_card
from solviitaire.base.tasks import Job
from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.solvers.forward import NextSteps
from solviitaire.teacher.goals import Goal
from solviitaire.teacher.plans import Plan


class MoveGraph(ABC):
    """Masked positions, and the steps between them. A node is an index into `positions`.

    A step is a move of cards, after any draws that it needs. A card that turns plays no part.
    """

    def __init__(self, game: Game, seen: Position) -> None:
        self.game = game
        self.positions = [seen]
        self.nodes = {self.key(seen): 0}
        self.exits: list[dict[int, Plan]] = []  # of each node so far explored, by where they lead
        self.entrances: list[list[int]] = [[]]

    @abstractmethod
    def steps_from(self, seen: Position) -> NextSteps:
        """Each step that the rules allow, and where it leads."""

    def key(self, seen: Position) -> Hashable:
        """What is equal for positions from which the same goals can be reached."""
        return seen.piles

    def tempts(self, node: int, after: int, is_needed: bool, is_fatal: bool) -> bool:
        """Whether a step tempts, given whether its card must move and whether it loses the goal."""
        return is_needed

    @property
    def is_whole(self) -> bool:
        """Whether every position within reach is here."""
        return len(self.exits) == len(self.positions)

    def explore(self, limit: int) -> Job[None]:
        """Go on breadth first, until there are about so many positions."""
        while len(self.positions) < limit and not self.is_whole:
            node, exits = len(self.exits), {}
            for moves, position in self.steps_from(self.positions[node]):
                after = self.nodes.setdefault(self.key(position), len(self.positions))
                if after == len(self.positions):
                    self.positions.append(position)
                    self.entrances.append([])
                if after not in exits:
                    exits[after] = tuple(moves)
                    self.entrances[after].append(node)
            self.exits.append(exits)
            yield

    def distances_to(self, goal: Goal) -> dict[int, int]:
        """For each node that is known to lead to a goal, the fewest actions that it takes."""
        queue = [(0, node) for node, one in enumerate(self.positions) if goal.is_reached(one)]
        distances: dict[int, int] = {}
        while queue:
            distance, node = heapq.heappop(queue)
            if node not in distances:
                distances[node] = distance
                for before in self.entrances[node]:
                    heapq.heappush(queue, (distance + self.actions(before, node), before))
        return distances

    def actions(self, node: int, after: int) -> int:
        """What a step counts for in par, where draws in a row are one."""
        return min(len(self.exits[node][after]), 2)

    def right_turns(self, node: int, distances: dict[int, int]) -> list[int]:
        """The next nodes of the shortest ways to a goal."""
        return [
            after
            for after in (self.exits[node] if distances[node] else ())
            if distances.get(after) == distances[node] - self.actions(node, after)
        ]

    def short_way(self, distances: dict[int, int]) -> Plan:
        """The moves from the start to the goal that these distances are to, if there are any."""
        line: Plan = ()
        node = 0
        while distances.get(node):
            before, node = node, self.right_turns(node, distances)[0]
            line += self.exits[before][node]
        return line


def targets_by_card(
    game: Game, seen: Position, accepted: Callable[[Game, Pile], list[Card]]
) -> dict[Card, list[int]]:
    """The foundations and piles that would take each card, given what a pile's top accepts.

    Few cards can move, so it is much quicker to list moves from these than from each place.
    """
    homes = zip(SUITS, game.foundations)
    targets = {make_card(suit, len(seen.piles[home]) + 1): [home] for suit, home in homes}
    for place in game.tableau:
        for card in accepted(game, seen.piles[place][-1:]):
            targets.setdefault(card, []).append(place)
    return targets
