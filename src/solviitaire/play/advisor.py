"""Advice that does not peek, and the plan that it is in the middle of."""

from __future__ import annotations

import itertools
from collections.abc import Generator
from typing import NamedTuple

from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position
from solviitaire.play.history import Play
from solviitaire.teacher.method import UNSEEN, Plan, Planning, Teacher, masked
from solviitaire.teacher.plain import plan_plainly
from solviitaire.teacher.reasons import reason_for


class Advice(NamedTuple):
    move: Move
    reason: str


class PlanStep(NamedTuple):
    start: Position
    plan: Plan
    step: int = 0

    @property
    def move(self) -> Move:
        return self.plan[self.step]


class Advisor:
    """Serves one game. The teacher is shown only masked positions.

    A plan may start with moves that look like a loss, so it is followed to its end: planning
    afresh after each move could undo them for ever.
    """

    def __init__(self, game: Game, teacher: Teacher) -> None:
        self.game = game
        self.teacher = teacher
        self.under_way: dict[Position, PlanStep] = {}  # all along the latest plan
        self.asked_at: Position | None = None
        self.choices: list[PlanStep] = []  # there, the best first
        self.planned = False  # whether there are no more to be had

    def plan(self, seen: Position) -> Planning:
        plans = yield from self.teacher.plan(self.game, seen)
        return [straightened(self.game, seen, plan) for plan in plans]

    def follow(self, start: Position, plan: Plan) -> None:
        positions = itertools.accumulate(plan[:-1], self.game.apply, initial=start)
        self.under_way = {seen: PlanStep(start, plan, step) for step, seen in enumerate(positions)}

    def catch_up(self, play: Play, index: int) -> Generator[None, None, None]:
        """After a load, find the plan that the moves since the last new card have followed."""
        game, start = self.game, index
        unseen = count_unseen(game, play.positions[index])
        while start and count_unseen(game, play.positions[start - 1]) == unseen:
            start -= 1
        while start < index:
            seen = masked(game, play.positions[start])
            plans = yield from self.plan(seen)
            made = play.moves[start:index]
            if not plans or any(map(tuple.__ne__, plans[0], made)):
                return
            self.follow(seen, plans[0])
            start += len(plans[0])

    def advise(self, play: Play, index: int, nth: int = 0) -> Generator[None, None, Advice | None]:
        """The best move there, or the nth best. The count wraps round."""
        game, seen = self.game, masked(self.game, play.positions[index])
        if self.asked_at is None:
            yield from self.catch_up(play, index)
        if seen != self.asked_at:
            self.choices = [self.under_way[seen]] if seen in self.under_way else []
            self.asked_at, self.planned = seen, False
        if not self.planned and nth >= len(self.choices):
            plans = yield from self.plan(seen)
            if plans and nth:  # a teacher that is sure names no second best
                plans += yield from plan_plainly(game, seen)
            for plan in plans:
                if all(plan[0] != other.move for other in self.choices):
                    self.choices.append(PlanStep(seen, plan))
            self.planned = nth > 0 or not plans
        if not self.choices:
            return None
        chosen = self.choices[nth % len(self.choices)]
        self.follow(chosen.start, chosen.plan)
        return Advice(chosen.move, reason_for(game, *chosen))


def count_unseen(game: Game, position: Position) -> int:
    return sum(pile.count(UNSEEN) for pile in masked(game, position).piles)


def straightened(game: Game, position: Position, plan: Plan) -> Plan:
    """Less any moves that only lead back to where they began."""
    moves: list[Move] = []
    visited = [(position.piles, position.passes)]
    for move in plan:
        position = game.apply(position, move)
        here = position.piles, position.passes
        if here in visited:
            del moves[visited.index(here) :], visited[visited.index(here) + 1 :]
        else:
            moves.append(move)
            visited.append(here)
    return tuple(moves) or plan
