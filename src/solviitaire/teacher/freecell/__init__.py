"""The FreeCell teacher. Nothing is hidden, so it is the solver, asked for a short win."""

from __future__ import annotations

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
from solviitaire.teacher.method import Teacher

FREECELL_TEACHER = Teacher(
    plan_freecell,
    freecell_levels,
    rate_freecell,
    habits=lambda game: FREECELL_HABITS,
    level_words=FREECELL_LEVEL_WORDS,
    first_part=first_freecell_part,
    solver=solve_freecell,
    course=FREECELL_COURSE,
)
FREECELL_COMMENTARY = Commentary(short_plans, filling_assurance, blame_for, find_shortcuts)
