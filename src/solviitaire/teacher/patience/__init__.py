"""The Patience teacher: a player that never sees an unseen card, and a grader of deals."""

from __future__ import annotations

from solviitaire.teacher.method import Teacher
from solviitaire.teacher.patience.appraisal import appraise_patience
from solviitaire.teacher.patience.course import PATIENCE_COURSE
from solviitaire.teacher.patience.grading import patience_levels, patience_wins, rate_patience
from solviitaire.teacher.patience.habits import patience_habits
from solviitaire.teacher.patience.planning import plan_patience

PATIENCE_TEACHER = Teacher(
    plan_patience,
    patience_levels,
    rate_patience,
    appraise=appraise_patience,
    habits=patience_habits,
    advice_wins=patience_wins,
    course=PATIENCE_COURSE,
)
