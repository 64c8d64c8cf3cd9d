"""Advice that does not peek, and the plan that it is in the middle of."""

from __future__ import annotations

from typing import NamedTuple

from solviitaire.base.tasks import Job
from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position
from solviitaire.play.history import Play
from solviitaire.teacher.achievements import reason_for
from solviitaire.teacher.actions import PlanAction, actions_of
from solviitaire.teacher.detours import straightened
from solviitaire.teacher.mask import count_unseen, masked
from solviitaire.teacher.plain import plan_plainly
from solviitaire.teacher.planner import Planner
from solviitaire.teacher.plans import Assurance, Plan, Planning
from solviitaire.teacher.tempting import TemptingMove, tempting_move
from solviitaire.teacher.tracing import positions_along


class Advice(NamedTuple):
    """What is left of the teacher's plan, and what the whole plan is for."""

    actions: list[PlanAction]
    reason: str
    tempting: TemptingMove | None = None
    assurance: Assurance | None = None
    is_guess: bool = False  # nothing is hidden, and yet it is not known to win

    @property
    def moves(self) -> Plan:
        return tuple(move for action in self.actions for move in action.moves)

    @property
    def move(self) -> Move:
        """The next single move."""
        return self.moves[0]


class PlanStep(NamedTuple):
    """One move of a plan: `plan[step]`, where the plan begins at `start`."""

    start: Position
    plan: Plan
    step: int = 0


class Advisor:
    """Gives the teacher's advice in one game. The teacher is shown only masked positions.

    A plan may start with moves that look like a loss, so it is followed to its end: planning
    afresh after each move could undo them for ever.
    """

    def __init__(self, game: Game, teacher: Planner) -> None:
        self.game = game
        self.teacher = teacher
        self.under_way: dict[Position, PlanStep] = {}  # for each position along the latest plan
        self.asked_at: Position | None = None  # where advice was last asked for
        self.choices: dict[Move, PlanStep] = {}  # the moves to advise there, the best first
        self.choices_complete = False  # there are no more to be had

    def plans(self, seen: Position) -> Planning:
        return straight_plans(self.game, self.teacher, seen)

    def follow(self, start: Position, plan: Plan) -> None:
        """Make this the plan under way."""
        positions = positions_along(self.game, start, plan[:-1])
        self.under_way = {
            unscored(seen): PlanStep(start, plan, step) for step, seen in enumerate(positions)
        }

    def catch_up(self, play: Play, index: int) -> Job[None]:
        """After a load, find the plan that the moves since the last new card have followed."""
        start = last_new_card(play, index)
        while start < index:
            seen = masked(self.game, play.positions[start])
            plans = yield from self.plans(seen)
            made = play.moves[start:index]
            if not plans or any(planned != move for planned, move in zip(plans[0], made)):
                return
            self.follow(seen, plans[0])
            start += len(plans[0])

    def add_choices(self, seen: Position, alternatives: bool) -> Job[None]:
        """Plan afresh, and keep each plan whose first move is not yet among the choices."""
        plans = yield from self.plans(seen)
        if plans and alternatives:  # a teacher that is sure names no second best
            plans += yield from plan_plainly(self.game, seen)
        for plan in plans:
            self.choices.setdefault(plan[0], PlanStep(seen, plan))
        self.choices_complete = alternatives or not plans

    def advise(self, play: Play, index: int, nth: int = 0) -> Job[Advice | None]:
        """The best move at `index`, or the nth best, if there is any. The count wraps round."""
        seen = masked(self.game, play.positions[index])
        if self.asked_at is None:
            yield from self.catch_up(play, index)
        planned = self.under_way.get(unscored(seen))
        if seen != self.asked_at:
            self.asked_at = seen
            self.choices = {planned.plan[planned.step]: planned} if planned else {}
            self.choices_complete = False
        if nth >= len(self.choices) and not self.choices_complete:
            yield from self.add_choices(seen, alternatives=nth > 0)
        if not self.choices:
            return None
        chosen = list(self.choices.values())[nth % len(self.choices)]
        if chosen != planned:
            self.follow(chosen.start, chosen.plan)
        start, plan, step = self.under_way[unscored(seen)]
        rest = plan[step:]
        return Advice(
            actions_of(self.game, seen, rest),
            reason_for(self.game, start, plan),
            tempting_move(self.game, seen, rest),
        )


def straight_plans(game: Game, teacher: Planner, seen: Position) -> Planning:
    """A teacher's plans for a masked position, the best first, without their detours."""
    plans = yield from teacher.plan(game, seen)
    return [straightened(game, seen, plan) for plan in plans]


def unscored(position: Position) -> Position:
    """A position as a plan knows it. Another way to the same cards may have scored otherwise."""
    return position._replace(points=0)


def last_new_card(play: Play, index: int) -> int:
    """The first index at which the player had seen all the cards that they have at `index`."""
    unseen = count_unseen(play.game, play.positions[index])
    while index > 0 and count_unseen(play.game, play.positions[index - 1]) == unseen:
        index -= 1
    return index
