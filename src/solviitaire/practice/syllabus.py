"""What comes next in practice, and what a first try at it changes."""

from __future__ import annotations

import random
from typing import Union

from solviitaire.base.deals import day_of, random_deal
from solviitaire.base.tasks import Job
from solviitaire.practice.maker import LESSON_PARS, Maker, PuzzleSpec
from solviitaire.practice.mistakes import Mistake, puzzle_of_mistake
from solviitaire.practice.progress import Progress
from solviitaire.practice.puzzle import Puzzle, guided_start

GUIDED_START = PuzzleSpec("start", LESSON_PARS[-1], 0, is_lesson=True)  # a lesson of one puzzle
PUZZLES_A_LESSON = 4  # rated ones, before the next lesson comes
MISTAKES_IN_A_ROW = 2
WEAKEST_SHARE = 0.4  # of the puzzles are about the weakest habit, on top of its even share
SEEDS = 10_000

Exercise = Union[PuzzleSpec, Mistake]


def lesson_order(name: str, step: int) -> PuzzleSpec:
    if name == GUIDED_START.theme:
        return GUIDED_START
    return PuzzleSpec(name, LESSON_PARS[step], 0, is_lesson=True)


class PracticeSession:
    """Exercises one after another, under one set of rules."""

    def __init__(self, maker: Maker) -> None:
        self.maker = maker
        self.seed = random_deal()
        self.posed = 0
        self.ready: dict[PuzzleSpec, Puzzle | None] = {}

    def next_exercise(self, progress: Progress) -> Exercise:
        """A lesson that is under way, a mistake that is due, a new lesson, or else a puzzle."""
        taught = self.maker.habits
        habits = sorted(taught, key=lambda name: (-progress.weakness(name), -taught[name].worth))
        lessons = [GUIDED_START.theme, *habits]
        for name, step in reversed(progress.lessons.items()):
            if name in lessons and step < len(LESSON_PARS):
                return lesson_order(name, step)
        new = [name for name in lessons if name not in progress.lessons]
        if GUIDED_START.theme in new:
            return GUIDED_START
        due = [one for one in progress.mistakes if one.due <= day_of(None)]
        if due and self.posed % (MISTAKES_IN_A_ROW + 1) < MISTAKES_IN_A_ROW:
            return due[0]
        if new and len(progress.rated) >= PUZZLES_A_LESSON * (len(progress.lessons) - 1):
            return lesson_order(new[0], 0)
        turn = self.seed + self.posed
        dice = random.Random(turn)
        theme = dice.choice(list(self.maker.goals))
        if habits and progress.weakness(habits[0]) and dice.random() < WEAKEST_SHARE:
            theme = habits[0]
        return PuzzleSpec(theme, progress.fitting_par(dice.random()), 1 + turn % SEEDS)

    def puzzle_for(self, exercise: Exercise) -> Job[Puzzle | None]:
        """An exercise's puzzle, which is kept once found. Some rules or habits have none."""
        maker = self.maker
        if isinstance(exercise, Mistake):
            return (yield from puzzle_of_mistake(exercise, maker.teacher, maker.course))
        if exercise == GUIDED_START:
            return guided_start(type(maker.game), maker.course)
        if exercise not in self.ready:
            self.ready[exercise] = yield from maker.make(exercise)
        return self.ready[exercise]

    def after_try(self, exercise: Exercise, par: int, solved: bool, progress: Progress) -> Progress:
        """The progress after a first try. Only a puzzle with a number is rated."""
        if isinstance(exercise, Mistake):
            return progress.after_mistake(exercise, day_of(None), solved)
        if exercise.is_lesson:
            return progress.after_lesson(exercise.theme, LESSON_PARS.index(exercise.par) + 1)
        number = self.maker.number_of(exercise)
        return progress.after_puzzle(number, par, solved) if number else progress
