"""The FreeCell teacher. Nothing is hidden, so it is the solver, asked for a short win."""

from __future__ import annotations

from solviitaire.base.tasks import Job
from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.solvers.freecell import solve_freecell
from solviitaire.teacher.commentary import Commentary
from solviitaire.teacher.freecell.course import FREECELL_COURSE
from solviitaire.teacher.freecell.grading import (
    FREECELL_LEVEL_WORDS,
    freecell_levels,
    rate_freecell,
)
from solviitaire.teacher.freecell.habits import FREECELL_HABITS
from solviitaire.teacher.freecell.planning import first_freecell_part, plan_freecell, short_plans
from solviitaire.teacher.freecell.reasons import blame_for, filling_assurance
from solviitaire.teacher.freecell.shortcuts import find_shortcuts
from solviitaire.teacher.habits import Habit
from solviitaire.teacher.levels import Rating
from solviitaire.teacher.plans import Plan, Planning
from solviitaire.teacher.teacher import Teacher


class FreeCellTeacher(Teacher):
    level_words = FREECELL_LEVEL_WORDS
    solver = staticmethod(solve_freecell)
    course = FREECELL_COURSE

    def plan(self, game: Game, seen: Position) -> Planning:
        return plan_freecell(game, seen)

    def first_part(self, game: Game, seen: Position, plan: Plan) -> int:
        return first_freecell_part(game, seen, plan)

    def habits(self, game: Game) -> tuple[Habit, ...]:
        return FREECELL_HABITS

    def levels(self, game: Game) -> tuple[str, ...]:
        return freecell_levels(game)

    def rate(self, game: Game, position: Position) -> Job[Rating]:
        return rate_freecell(game, position)


FREECELL_TEACHER = FreeCellTeacher()
FREECELL_COMMENTARY = Commentary(short_plans, filling_assurance, blame_for, find_shortcuts)
