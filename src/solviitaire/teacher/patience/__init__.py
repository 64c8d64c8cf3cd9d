"""The Patience teacher: a player that never sees an unseen card, and a grader of deals."""

from __future__ import annotations

from solviitaire.teacher.method import Teacher
from solviitaire.teacher.patience.grading import patience_levels, rate_patience
from solviitaire.teacher.patience.planning import plan_patience

PATIENCE_TEACHER = Teacher(plan_patience, patience_levels, rate_patience)
