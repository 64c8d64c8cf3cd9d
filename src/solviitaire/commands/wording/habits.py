"""Habits and slips in words."""

from __future__ import annotations

from solviitaire.base.text import plural
from solviitaire.commands.wording.chance import in_points
from solviitaire.play.stretches import Slip
from solviitaire.teacher.method import Habit


def worth_text(habit: Habit) -> str:
    """What keeping a habit does, such as "wins 12 more games in 100"."""
    return f"wins {plural(habit.worth, 'more game')} in 100"


def cost_text(slip: Slip) -> str:
    """What a slip did to the chance."""
    return f"chance down {in_points(slip.cost)}%"


def reason_text(slip: Slip) -> str:
    """A slip's reason, and the habit that it broke, if any."""
    return f"{slip.reason} {slip.habit.sentence}" if slip.habit else slip.reason
