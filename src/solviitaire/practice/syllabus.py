"""What comes next in practice, and the making of its puzzle."""

from __future__ import annotations

from collections.abc import Callable
from typing import Union

from solviitaire.base.deals import day_of, random_deal
from solviitaire.base.tasks import Job, Task
from solviitaire.games.game import Game
from solviitaire.play.history import Play
from solviitaire.practice.maker import LESSON_LENGTH, Maker, guided_start
from solviitaire.practice.mistakes import Mistake, puzzle_of_mistake
from solviitaire.practice.progress import Lesson, Numbered, Progress
from solviitaire.practice.puzzle import Puzzle
from solviitaire.review.judge import Judge

GUIDED_START = "start"  # the name of a lesson that has one puzzle
PUZZLES_A_LESSON = 4  # rated ones, before the next lesson comes
MISTAKES_A_SET = 3  # so that a bad day at the table does not crowd out all else
WEAKEST_EVERY = 3  # one puzzle in so many is about the weakest habit, on top of its even share

Exercise = Union[Numbered, Lesson, Mistake]


class PracticeSession:
    """Exercises one after another, under the rules of its maker. `in_hand` is the waiting game."""

    def __init__(
        self, maker: Maker, judge_for: Callable[[Game], Judge], in_hand: Play, rating: int
    ) -> None:
        self.maker = maker
        self.judge_for = judge_for
        self.rules = maker.game.rules
        self.in_hand = in_hand
        # These two change only as a puzzle is posed, so the next is known while that is solved.
        self.seed = random_deal()
        self.rating = rating
        self.making: tuple[Exercise, Task[Puzzle | None]] | None = None

    def next_exercise(self, progress: Progress, last: Exercise | None = None) -> Exercise:
        """The rest of the `last` one's lesson, a try that was left, or else something new."""
        if isinstance(last, Lesson) and last.name != GUIDED_START and last.step + 1 < LESSON_LENGTH:
            return last._replace(step=last.step + 1)
        for begun in reversed(progress.begun):
            if begun.exercise:
                return begun.exercise
        if GUIDED_START not in progress.lessons:
            return Lesson(self.rules, GUIDED_START)
        return self.due_mistake(progress) or self.lesson(progress) or self.numbered(progress)

    def due_mistake(self, progress: Progress) -> Mistake | None:
        """The one that has been due longest. It waits while it would be a hint in a live game."""
        today, game = day_of(None), self.in_hand
        if len(progress.day_set.open_on(today).tries) >= MISTAKES_A_SET:
            return None
        due = [one for one in progress.mistakes if one.due <= today]
        if not (game.won or game.proved_lost):
            due = [one for one in due if not one.is_from(game)]
        return min(due, key=lambda one: one.due, default=None)

    def weakest_first(self, progress: Progress) -> list[str]:
        taught = self.maker.lessons
        return sorted(taught, key=lambda name: (-progress.weakness(name), -taught[name].worth))

    def lesson(self, progress: Progress) -> Lesson | None:
        """One that is under way, or a new one if enough puzzles have come since the last."""
        habits = self.weakest_first(progress)
        for name, step in reversed(progress.lessons.items()):
            if name in habits and step < LESSON_LENGTH:
                return Lesson(self.rules, name, step)
        new = [name for name in habits if name not in progress.lessons]
        if new and len(progress.rated) >= PUZZLES_A_LESSON * (len(progress.lessons) - 1):
            return Lesson(self.rules, new[0])
        return None

    def numbered(self, progress: Progress) -> Numbered:
        weak = [name for name in self.weakest_first(progress) if progress.weakness(name)]
        habit = weak[0] if weak and self.seed % WEAKEST_EVERY == 0 else ""
        return Numbered(self.rules, self.maker.number_for(self.rating, self.seed, habit))

    def puzzle_for(self, exercise: Exercise) -> Job[Puzzle | None]:
        """An exercise's puzzle, if it has one. Work that a key has stopped is taken up again."""
        if not self.making or self.making[0] != exercise:
            self.making = exercise, Task(self.make(exercise))
        _, task = self.making
        while not hasattr(task, "outcome") and task.step():
            yield
        return task.outcome

    def make(self, exercise: Exercise) -> Job[Puzzle | None]:
        game_class, teacher, course = type(self.maker.game), self.maker.teacher, self.maker.course
        if isinstance(exercise, Mistake):
            return (yield from puzzle_of_mistake(exercise, self.judge_for(exercise.game)))
        maker = Maker(game_class(exercise.rules), teacher, course)
        if isinstance(exercise, Numbered):
            return (yield from maker.numbered(exercise.number))
        if exercise.name == GUIDED_START:
            return guided_start(game_class, course)
        if exercise.name not in maker.lessons:
            return None
        return (yield from maker.lesson(exercise.name, exercise.step))
