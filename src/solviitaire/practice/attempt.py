"""A puzzle on the table: an ordinary `Play`, with a ruling on each of its positions."""

from __future__ import annotations

from solviitaire.base.deals import LAYOUT_DEAL
from solviitaire.base.errors import Refusal
from solviitaire.play.history import Play
from solviitaire.practice.mistakes import Mistake
from solviitaire.practice.puzzle import Puzzle, Ruling, rule_on
from solviitaire.practice.syllabus import Exercise, PracticeSession
from solviitaire.teacher.actions import PlanAction, actions_of
from solviitaire.teacher.plans import Plan

NO_HINT, CARD_HINT, MOVE_HINT = range(3)  # the last stays on, and so gives the answer step by step


class Attempt:
    """All the tries at one exercise. Undo, redo and restart need no ruling of their own."""

    def __init__(self, sitting: PracticeSession, exercise: Exercise, puzzle: Puzzle) -> None:
        self.sitting = sitting
        self.exercise = exercise
        self.puzzle = puzzle
        self.number = 0 if isinstance(exercise, Mistake) else sitting.maker.number_of(exercise)
        self.play = Play(puzzle.game, LAYOUT_DEAL, puzzle.start)
        self.rulings = [Ruling("open", rest=puzzle.answer)]
        self.hint = MOVE_HINT if puzzle.is_guided else NO_HINT
        self.first_try: bool | None = None  # whether it was solved, once that is settled
        self.news = ""  # what the first try changed

    @property
    def ruling(self) -> Ruling:
        return self.rulings[self.play.index]

    @property
    def step(self) -> PlanAction | None:
        """What to do next, if a hint is on show."""
        rest = self.ruling.rest if self.hint else ()
        return next(iter(actions_of(self.play.game, self.play.position, rest)), None)

    def make(self, moves: Plan) -> None:
        """Make moves as one step for undo, as far as any that ends the puzzle."""
        if self.ruling.state != "open":
            raise Refusal(f"this puzzle is {self.ruling.state}", "R tries it again")
        play, outlook = self.play, self.sitting.maker.course.outlook
        made = tuple(play.moves[: play.index])
        rulings: list[Ruling] = []
        for count in range(1, len(moves) + 1):  # first, since a refused move changes nothing
            rulings.append(rule_on(self.puzzle, made + moves[:count], outlook))
            if rulings[-1].state != "open":
                break
        self.rulings[play.index + 1 :] = rulings
        for nth, move in enumerate(moves[: len(rulings)]):
            play.make(move, joined=nth > 0)
        if self.hint == CARD_HINT:
            self.hint = NO_HINT
