"""A puzzle on the table: an ordinary `Play`, with a ruling on each of its positions."""

from __future__ import annotations

import zlib

from solviitaire.base.deals import LAYOUT_DEAL, day_of
from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import Job
from solviitaire.games.table import DRAW
from solviitaire.play.history import Play
from solviitaire.practice.maker import LESSON_LENGTH
from solviitaire.practice.mistakes import Mistake
from solviitaire.practice.progress import Begun, FirstTry, Lesson, Numbered, Progress
from solviitaire.practice.puzzle import Puzzle, Ruling
from solviitaire.practice.ruling import rule_on
from solviitaire.practice.syllabus import Exercise, PracticeSession
from solviitaire.review.retry import Retry, judge_retry
from solviitaire.teacher.actions import PlanAction, actions_of
from solviitaire.teacher.mask import fair_part, masked
from solviitaire.teacher.plans import Plan
from solviitaire.teacher.reach import count_actions

NO_HINT, CARD_HINT, MOVE_HINT = range(3)  # the last stays on, and so gives the answer step by step


class Attempt:
    """All the tries at one exercise. Undo, redo and restart need no ruling of their own."""

    def __init__(self, practice: PracticeSession, exercise: Exercise, puzzle: Puzzle) -> None:
        self.practice = practice
        self.exercise = exercise
        self.puzzle = puzzle
        # A puzzle is known by its cards and their draw, since other rules may give the same ones.
        self.key = zlib.crc32(repr((puzzle.start.piles, puzzle.game.fan)).encode())
        self.play = Play(puzzle.game, LAYOUT_DEAL, puzzle.start)
        self.rulings = [Ruling("open", rest=puzzle.answer)]
        self.hint = MOVE_HINT if puzzle.is_guided else NO_HINT
        self.is_retry = False  # the review has posed it, and it leads back there
        self.counts = True  # its first try is still to come out
        self.first_try: FirstTry | None = None
        self.place = 0  # in the day's set, from 1, if it has one
        self.news = ""  # what the first try has just changed
        self.summary: list[str] = []  # of the set that it has ended, while that is on show

    @property
    def ruling(self) -> Ruling:
        return self.rulings[self.play.index]

    @property
    def step(self) -> PlanAction | None:
        """What to do next, if a hint is on show."""
        rest = self.ruling.rest if self.hint else ()
        return next(iter(actions_of(self.play.game, self.play.position, rest)), None)

    @property
    def made(self) -> Plan:
        return tuple(self.play.moves[: self.play.index])

    @property
    def result(self) -> FirstTry:
        """What the moves on the table would count for."""
        if self.ruling.state != "solved":
            return "miss"
        return "long" if count_actions(self.made) > self.puzzle.par else "par"

    @property
    def begun(self) -> Begun:
        exercise = None if isinstance(self.exercise, Mistake) else self.exercise
        return Begun(self.key, exercise, " ".join(self.play.written[: self.play.index]))

    def rule(self, moves: Plan) -> Job[list[Ruling]]:
        """A ruling on each of some further moves, as far as any that ends the puzzle."""
        rulings: list[Ruling] = []
        for count in range(1, len(moves) + 1):
            yield
            if moves[count - 1 : count + 1] == (DRAW, DRAW):  # only the last draw needs a search
                rulings.append(Ruling("open"))
                continue
            line = self.made + moves[:count]
            rulings.append((yield from rule_on(self.puzzle, line, self.practice.maker.course)))
            if rulings[-1].state != "open":
                break
        return rulings

    def make(self, moves: Plan) -> Job[None]:
        """Make moves as one step for undo, as far as any that ends the puzzle."""
        if self.ruling.state != "open":
            raise Refusal(f"you have {self.ruling.state} this puzzle", "R tries it again")
        rulings = yield from self.rule(moves)  # first, since a refused move changes nothing
        self.rulings[self.play.index + 1 :] = rulings
        for nth, move in enumerate(moves[: len(rulings)]):
            self.play.make(move, joined=nth > 0)
        if self.hint == CARD_HINT:
            self.hint = NO_HINT

    def take_up(self, moves: str) -> Job[None]:
        """Make the moves of a try that was left."""
        left = Play(self.puzzle.game, LAYOUT_DEAL, self.puzzle.start)
        for text in moves.split():
            left.enter(text)
        for action in actions_of(left.game, self.puzzle.start, tuple(left.moves)):
            yield from self.make(action.moves)

    def progress_after(self, progress: Progress, first_try: FirstTry, is_rated: bool) -> Progress:
        """The progress once the first try has come out so."""
        exercise, today = self.exercise, day_of(None)
        after = progress.without_try(self.begun)
        if isinstance(exercise, Lesson) and self.puzzle.is_guided:
            return after.after_lesson(exercise.name, LESSON_LENGTH)
        if isinstance(exercise, Lesson):
            after = after.after_lesson(exercise.name, exercise.step + 1)
        elif isinstance(exercise, Numbered):
            after = after.after_puzzle(self.key, self.puzzle.rating, first_try)
        else:
            after = after.after_mistake(exercise, today, solved=first_try != "miss")
        if not is_rated:
            after = after._replace(rating=progress.rating)
        return after.counted_in_set(today, first_try, after.rating - progress.rating)


class MistakeAttempt(Attempt):
    """The tries at a mistake, which the review's judge alone rules on."""

    exercise: Mistake

    def __init__(self, practice: PracticeSession, exercise: Exercise, puzzle: Puzzle) -> None:
        super().__init__(practice, exercise, puzzle)
        self.judge = practice.judge_for(puzzle.game)
        self.seen = masked(puzzle.game, puzzle.start)
        self.retries: dict[Plan, Retry] = {}  # by the moves that were judged

    @property
    def result(self) -> FirstTry:
        """A mistake has no par."""
        return "par" if self.ruling.state == "solved" else "miss"

    def rule(self, moves: Plan) -> Job[list[Ruling]]:
        """Only the end of a step is judged, since a run may lie in pieces on its way."""
        game = self.puzzle.game
        line = fair_part(game, self.seen, self.made + moves)
        retry = yield from judge_retry(self.judge, self.seen, self.exercise.cost, line)
        if retry.tried.unsettled:
            raise Refusal("the search cannot tell whether that keeps the win", "try another move")
        rest: Plan = ()
        if retry.is_answer and not retry.is_over:
            hint = self.judge.forecaster.by_advice(game.after(self.seen, line))
            if self.puzzle.answer[: len(line)] == line:  # the hints keep to one line
                rest = self.puzzle.answer[len(line) :]
            rest = rest or retry.tried.moves or (yield from hint).moves
        self.retries[line] = retry
        last = (
            Ruling("open", rest=rest) if rest else Ruling("solved" if retry.is_answer else "failed")
        )
        return [Ruling("open")] * (len(line) - len(self.made) - 1) + [last]
