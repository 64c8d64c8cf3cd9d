"""Habits and slips in words."""

from __future__ import annotations

from solviitaire.base.text import plural
from solviitaire.review.slips import Slip
from solviitaire.storage.stats import HabitTrend
from solviitaire.teacher.habits import Habit


def worth_text(habit: Habit) -> str:
    """What keeping a habit does, such as "wins 12 more games in 100"."""
    return f"wins {plural(habit.worth, 'more game')} in 100"


def trend_text(trend: HabitTrend) -> str:
    """How often a habit has been missed of late, beside how often it was before."""
    habit, latest, earlier = trend
    share = round(100 * latest.missed / latest.met)
    text = f"{habit.lapse}: {latest.missed} of your last {plural(latest.met, habit.noun)}"
    if not earlier.met:
        return text
    before = round(100 * earlier.missed / earlier.met)
    if share == before:
        return f"{text}, as before"
    return f"{text} ({share}%), {'down' if share < before else 'up'} from {before}%"


def reason_text(slip: Slip) -> str:
    """A slip's reason, and the habit that it broke, if any."""
    return f"{slip.reason} {slip.habit.sentence}" if slip.habit else slip.reason
