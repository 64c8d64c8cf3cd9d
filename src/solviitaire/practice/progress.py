"""What practice remembers of a player: the rating, lessons, mistakes, tries and the day's set."""

from __future__ import annotations

import datetime
from typing import Literal, NamedTuple

from solviitaire.games.rules import RuleSet
from solviitaire.practice.mistakes import Mistake

# Ratings are Elo's.
FIRST_RATING = 1000
ODDS_SCALE = 400  # a lead of so much gives odds of ten to one
FIRST_STAKE, LEAST_STAKE, HALVING_TRIES = 240, 24, 8  # the most that one try can move a rating
MOST_KEYS = 100  # of puzzles that have been rated, and of those that are begun

INTERVALS = (1, 3, 7, 16, 35)  # days until a mistake returns, by how often in a row it was solved
MOST_MISTAKES = 50
SET_SIZE = 5

FirstTry = Literal["par", "long", "miss"]  # solved in par, solved in more moves, or neither


class Numbered(NamedTuple):
    """A rated puzzle."""

    rules: RuleSet
    number: int


class Lesson(NamedTuple):
    """One of a lesson's puzzles, counted from 0."""

    rules: RuleSet
    name: str
    step: int = 0


class Begun(NamedTuple):
    """A first try that has not come out yet."""

    key: int  # of its puzzle
    exercise: Numbered | Lesson | None  # None for a mistake, which comes back since it is still due
    moves: str


class DaySet(NamedTuple):
    """The set of exercises that was worked on last."""

    day: datetime.date = datetime.date.min
    days_in_a_row: int = 0
    tries: tuple[FirstTry, ...] = ()
    rating_change: int = 0

    def open_on(self, today: datetime.date) -> DaySet:
        """The set that a try belongs to today: this one, unless it is full or of another day."""
        days_since = (today - self.day).days
        if days_since == 0 and len(self.tries) < SET_SIZE:
            return self
        return DaySet(today, self.days_in_a_row + days_since if days_since in (0, 1) else 1)


class Progress(NamedTuple):
    rating: int = FIRST_RATING
    rated: tuple[int, ...] = ()  # the keys of the latest puzzles that have had a first try
    lessons: dict[str, int] = {}  # noqa: RUF012 - the puzzles tried of each; the latest last
    mistakes: tuple[Mistake, ...] = ()  # those of the oldest game first
    begun: tuple[Begun, ...] = ()  # the latest last
    day_set: DaySet = DaySet()

    def after_puzzle(self, key: int, puzzle_rating: int, first_try: FirstTry) -> Progress:
        """Par gains, a miss loses, and a longer line does neither. The earliest count most."""
        if key in self.rated:
            return self
        expected = 1 / (1 + 10 ** ((puzzle_rating - self.rating) / ODDS_SCALE))
        stake = max(LEAST_STAKE, FIRST_STAKE / (1 + len(self.rated) / HALVING_TRIES))
        score = {"par": 1, "long": expected, "miss": 0}[first_try]
        rating = max(0, round(self.rating + stake * (score - expected)))
        return self._replace(rating=rating, rated=(*self.rated, key)[-MOST_KEYS:])

    def after_lesson(self, name: str, step: int) -> Progress:
        others = {other: done for other, done in self.lessons.items() if other != name}
        return self._replace(lessons={**others, name: step})

    def with_mistakes(self, made: list[Mistake]) -> Progress:
        """One that is known keeps its schedule. If there are too many, the oldest games' go."""
        mistakes = list(self.mistakes)
        for mistake in made:
            if not any(map(mistake.is_like, mistakes)):
                mistakes.append(mistake)
        mistakes.sort(key=lambda one: one.started)
        return self._replace(mistakes=tuple(mistakes[-MOST_MISTAKES:]))

    def after_mistake(self, mistake: Mistake, today: datetime.date, solved: bool) -> Progress:
        """It comes back tomorrow, or later if it was solved. In the end it counts as learnt."""
        others = self.passed_over(mistake)
        streak = mistake.solved + 1 if solved else 0
        if streak == len(INTERVALS):
            return others
        due = today + datetime.timedelta(INTERVALS[streak])
        return others.with_mistakes([mistake._replace(due=due, solved=streak)])

    def without_try(self, gone: Begun) -> Progress:
        """It goes by its exercise too, since an earlier release gave that another puzzle."""
        kept = (one for one in self.begun if one.key != gone.key)
        others = (one for one in kept if not one.exercise or one.exercise != gone.exercise)
        return self._replace(begun=tuple(others))

    def with_try(self, begun: Begun) -> Progress:
        return self._replace(begun=(*self.without_try(begun).begun, begun)[-MOST_KEYS:])

    def passed_over(self, exercise: Numbered | Lesson | Mistake) -> Progress:
        """Done with an exercise that has no puzzle, or it would come straight back."""
        if isinstance(exercise, Mistake):
            return self._replace(
                mistakes=tuple(one for one in self.mistakes if not one.is_like(exercise))
            )
        others = self.without_try(Begun(0, exercise, ""))
        if isinstance(exercise, Lesson):
            return others.after_lesson(exercise.name, exercise.step + 1)
        return others

    def counted_in_set(self, today: datetime.date, first_try: FirstTry, gain: int) -> Progress:
        day, days_in_a_row, tries, change = self.day_set.open_on(today)
        return self._replace(day_set=DaySet(day, days_in_a_row, (*tries, first_try), change + gain))

    def weakness(self, habit: str) -> int:
        """How much is left to learn of the mistakes in a habit."""
        return sum(len(INTERVALS) - one.solved for one in self.mistakes if one.habit == habit)
