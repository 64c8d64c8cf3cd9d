"""What practice remembers of a player: a rating, the lessons taken, and mistakes to come back."""

from __future__ import annotations

import datetime
from typing import NamedTuple

from solviitaire.practice.maker import PARS
from solviitaire.practice.mistakes import Mistake

# Ratings are Elo's. A puzzle's follows from its par.
FIRST_RATING = 1000
PAR_RATING, RATING_A_MOVE = 300, 200
ODDS_SCALE = 400  # a lead of so much gives odds of ten to one
EASE = 150  # a lead of so much solves seven in ten
FIRST_STAKE, LEAST_STAKE, HALVING_TRIES = 240, 24, 8  # the most that one try can move a rating
KEPT_NUMBERS = 100

INTERVALS = (1, 3, 7, 16, 35)  # days until a mistake returns, by how often in a row it was solved
MOST_MISTAKES = 50


class Progress(NamedTuple):
    rating: int = FIRST_RATING
    rated: tuple[int, ...] = ()  # the numbers of the latest puzzles that have had a first try
    lessons: dict[str, int] = {}  # noqa: RUF012 - the puzzles tried of each; the latest last
    mistakes: tuple[Mistake, ...] = ()  # the oldest first

    def fitting_par(self, roll: float) -> int:
        """The par that is solved about seven times in ten. `roll`, from 0 to 1, rounds it."""
        par = int((self.rating - EASE - PAR_RATING) / RATING_A_MOVE + roll)
        return max(PARS[0], min(par, PARS[-1]))

    def after_puzzle(self, number: int, par: int, solved: bool) -> Progress:
        """A first try moves the rating, and the earliest move it most."""
        if number in self.rated:
            return self
        lead = self.rating - PAR_RATING - RATING_A_MOVE * par
        expected = 1 / (1 + 10 ** (-lead / ODDS_SCALE))
        stake = max(LEAST_STAKE, FIRST_STAKE / (1 + len(self.rated) / HALVING_TRIES))
        rating = max(0, round(self.rating + stake * (solved - expected)))
        return self._replace(rating=rating, rated=(*self.rated, number)[-KEPT_NUMBERS:])

    def after_lesson(self, name: str, step: int) -> Progress:
        others = {other: done for other, done in self.lessons.items() if other != name}
        return self._replace(lessons={**others, name: step})

    def with_mistakes(self, made: list[Mistake]) -> Progress:
        """One that is known keeps its schedule. If there are too many, the oldest go."""
        new = [one for one in made if not any(map(one.is_like, self.mistakes))]
        return self._replace(mistakes=(*self.mistakes, *new)[-MOST_MISTAKES:])

    def after_mistake(self, mistake: Mistake, today: datetime.date, solved: bool) -> Progress:
        """It comes back tomorrow, or later if it was solved. In the end it counts as learnt."""
        kept = [one for one in self.mistakes if not one.is_like(mistake)]
        streak = mistake.solved + 1 if solved else 0
        if streak < len(INTERVALS):
            due = today + datetime.timedelta(INTERVALS[streak])
            kept.append(mistake._replace(due=due, solved=streak))
        return self._replace(mistakes=tuple(kept[-MOST_MISTAKES:]))

    def weakness(self, habit: str) -> int:
        """How much is left to learn of the mistakes in a habit."""
        return sum(len(INTERVALS) - one.solved for one in self.mistakes if one.theme == habit)
