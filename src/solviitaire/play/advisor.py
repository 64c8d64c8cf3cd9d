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
    """The teacher's move, and why it is good."""

    move: Move
    reason: str


class PlanStep(NamedTuple):
    """One move of a plan: `plan[step]`, where the plan begins at `start`."""

    start: Position
    plan: Plan
    step: int = 0

    @property
    def move(self) -> Move:
        return self.plan[self.step]


class Advisor:
    """Gives the teacher's advice in one game. The teacher is shown only masked positions.

    A plan may start with moves that look like a loss, so it is followed to its end: planning
    afresh after each move could undo them for ever.
    """

    def __init__(self, game: Game, teacher: Teacher) -> None:
        self.game = game
        self.teacher = teacher
        self.under_way: dict[Position, PlanStep] = {}  # for each position along the latest plan
        self.asked_at: Position | None = None  # where advice was last asked for
        self.choices: list[PlanStep] = []  # the moves to advise there, the best first
        self.choices_complete = False  # there are no more to be had

    def plan(self, seen: Position) -> Planning:
        """The teacher's plans for a masked position, the best first."""
        plans = yield from self.teacher.plan(self.game, seen)
        return [without_loops(self.game, seen, plan) for plan in plans]

    def follow(self, start: Position, plan: Plan) -> None:
        """Make this the plan under way."""
        positions = itertools.accumulate(plan[:-1], self.game.apply, initial=start)
        self.under_way = {seen: PlanStep(start, plan, step) for step, seen in enumerate(positions)}

    def catch_up(self, play: Play, index: int) -> Generator[None, None, None]:
        """After a load, find the plan that the moves since the last new card have followed."""
        start = last_new_card(play, index)
        while start < index:
            seen = masked(self.game, play.positions[start])
            plans = yield from self.plan(seen)
            if not plans:
                return
            best = plans[0]
            if any(planned != made for planned, made in zip(best, play.moves[start:index])):
                return
            self.follow(seen, best)
            start += len(best)

    def add_choices(self, seen: Position, alternatives: bool) -> Generator[None, None, None]:
        """Plan afresh, and keep each plan whose first move is not yet among the choices."""
        plans = yield from self.plan(seen)
        if plans and alternatives:  # a teacher that is sure names no second best
            plans += yield from plan_plainly(self.game, seen)
        for plan in plans:
            choice = PlanStep(seen, plan)
            if all(choice.move != other.move for other in self.choices):
                self.choices.append(choice)
        self.choices_complete = alternatives or not plans

    def advise(self, play: Play, index: int, nth: int = 0) -> Generator[None, None, Advice | None]:
        """The best move at `index`, or the nth best, if there is any. The count wraps round."""
        seen = masked(self.game, play.positions[index])
        if self.asked_at is None:
            yield from self.catch_up(play, index)
        if seen != self.asked_at:
            self.asked_at = seen
            self.choices = [self.under_way[seen]] if seen in self.under_way else []
            self.choices_complete = False
        if nth >= len(self.choices) and not self.choices_complete:
            yield from self.add_choices(seen, alternatives=nth > 0)
        if not self.choices:
            return None
        chosen = self.choices[nth % len(self.choices)]
        self.follow(chosen.start, chosen.plan)
        return Advice(chosen.move, reason_for(self.game, chosen.start, chosen.plan, chosen.step))


def count_unseen(game: Game, position: Position) -> int:
    return sum(pile.count(UNSEEN) for pile in masked(game, position).piles)


def last_new_card(play: Play, index: int) -> int:
    """The first index at which the player had seen all the cards that they have at `index`."""
    unseen = count_unseen(play.game, play.positions[index])
    while index > 0 and count_unseen(play.game, play.positions[index - 1]) == unseen:
        index -= 1
    return index


def without_loops(game: Game, position: Position, plan: Plan) -> Plan:
    """The plan, less any moves that only lead back to where they began."""
    moves: list[Move] = []
    visited = [(position.piles, position.passes)]
    for move in plan:
        position = game.apply(position, move)
        here = position.piles, position.passes
        if here in visited:
            loop_start = visited.index(here)
            del moves[loop_start:]
            del visited[loop_start + 1 :]
        else:
            moves.append(move)
            visited.append(here)
    return tuple(moves) or plan
