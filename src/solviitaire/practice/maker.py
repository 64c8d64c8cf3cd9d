"""Finds puzzles in seeded games. Its work is counted, so a number gives one puzzle everywhere."""

from __future__ import annotations

import random
from collections.abc import Iterator
from typing import NamedTuple

from solviitaire.base.tasks import Job, relay, run_to_end
from solviitaire.games.game import Game
from solviitaire.games.notation import digit_key
from solviitaire.games.table import DRAW, Position
from solviitaire.practice.puzzle import Puzzle, choice_puzzle, goal_puzzle
from solviitaire.teacher.course import Course
from solviitaire.teacher.forecast import advised_moves
from solviitaire.teacher.habits import ChoiceFinder, moved_name, positions_along
from solviitaire.teacher.mask import masked, shows_unseen
from solviitaire.teacher.plain import plan_plainly
from solviitaire.teacher.reach import known_draws, turning_goal
from solviitaire.teacher.routes import Route
from solviitaire.teacher.teacher import Teacher

PARS = range(2, 9)
LESSON_PARS = (3, 4, 5)
LESSON_LENGTH = len(LESSON_PARS)
LONGEST_GAME = 150  # plans
STRIDE = 3  # moves between the positions that are tried, where no new card ever shows
TALLEST_PILE = 12  # cards, plus the par: easy puzzles look simple, and all fit a small window
SEARCHED_POSITIONS = 500
SPARE_MOVES = 4  # a player who does not look ahead must need more than these, beyond the answer
OTHER_TRICK = 1.5  # is as bad as a par that is out by so much
# A slice of the player's work counts 1, and one of a search so much.
SEARCH_WORK = 8
MOST_WORK = 20_000


class PuzzleSpec(NamedTuple):
    """What puzzle to make."""

    theme: str  # a goal's name, or a habit's
    par: int  # for a choice, how many piles have a move to weigh
    seed: int
    is_lesson: bool = False  # so no other theme or par will do


class Maker:
    """Makes the puzzles of one set of rules."""

    def __init__(self, game: Game, teacher: Teacher, course: Course) -> None:
        self.game = game
        self.teacher = teacher
        self.course = course
        self.goals = course.goals(game)
        self.habits = {habit.name: habit for habit in teacher.habits(game)}
        self.lessons = self.habits

    def number_for(self, rating: int, seed: int, habit: str = "") -> int:
        """The number of a puzzle that a player of this rating solves about seven times in ten."""
        dice = random.Random(seed)
        theme = habit if habit in self.goals else dice.choice(list(self.goals))
        par = max(PARS[0], min(int((rating - 450) / 200 + dice.random()), PARS[-1]))
        return self.number_of(PuzzleSpec(theme, par, 1 + seed % 10_000))

    def numbered(self, number: int) -> Job[Puzzle]:
        puzzle = yield from self.make(self.order_of(number))
        assert puzzle
        return puzzle

    def lesson(self, name: str, step: int) -> Job[Puzzle]:
        puzzle = yield from self.make(PuzzleSpec(name, LESSON_PARS[step], 0, is_lesson=True))
        assert puzzle
        return puzzle

    def order_of(self, number: int) -> PuzzleSpec:
        """The order that a puzzle's number spells."""
        rest, step = divmod(number, len(PARS))
        seed, goal = divmod(rest, len(self.goals))
        return PuzzleSpec(list(self.goals)[goal], PARS[step], seed)

    def number_of(self, order: PuzzleSpec) -> int:
        """The number of an order, or 0 for a lesson or a choice."""
        if order.is_lesson or order.theme not in self.goals:
            return 0
        rest = order.seed * len(self.goals) + list(self.goals).index(order.theme)
        return rest * len(PARS) + PARS.index(order.par)

    def make(self, order: PuzzleSpec) -> Job[Puzzle | None]:
        """The puzzle of an order. If its theme proves rare, the first goal stands in."""
        if order.is_lesson:
            rules, seeds = self.course.lesson(self.game, order.theme)
            dice = random.Random(seeds[LESSON_PARS.index(order.par)])
            maker = Maker(type(self.game)(rules), self.teacher, self.course)
            return (yield from maker.best_found(order, dice, MOST_WORK, MOST_WORK))
        dice, due = random.Random(str(order)), self.course.due_work
        puzzle = yield from self.best_found(order, dice, due, most_work=due)
        stand_in = order._replace(theme=next(iter(self.goals)))
        return puzzle or (yield from self.best_found(stand_in, dice, due // 2, MOST_WORK))

    def best_found(
        self, order: PuzzleSpec, dice: random.Random, due: int, most_work: int
    ) -> Job[Puzzle | None]:
        """The first good puzzle that is just as ordered, or the nearest after `due` work."""
        found: list[Puzzle] = []
        work = 0
        candidates = self.candidates(order, dice)
        while found or work < most_work:
            yield
            candidate = next(candidates)
            if isinstance(candidate, Puzzle):
                found = sorted([*found, candidate], key=lambda one: self.misfit(one, order))
            else:
                work += candidate
            if found and (not self.misfit(found[0], order) or work > due):
                best = found.pop(0)
                if (yield from self.is_sound(best)):
                    return best
        return None

    def misfit(self, puzzle: Puzzle, order: PuzzleSpec) -> float:
        """How far a puzzle is from its order. Seeds in a row ask for one trick after another."""
        misfit: float = abs(self.hardness(puzzle) - order.par)
        if self.course.tricks and not order.is_lesson:
            tricks = self.course.tricks(self.game, puzzle.start, puzzle.answer)
            misfit += OTHER_TRICK * (tricks.index(True) != order.seed % len(tricks))
        return misfit

    def hardness(self, puzzle: Puzzle) -> int:
        """A puzzle's par, or what stands for that in a choice, which is one move."""
        if puzzle.goal:
            return puzzle.par
        return self.course.weigh(self.game, puzzle.start, puzzle.answer, puzzle.choices)

    def candidates(self, order: PuzzleSpec, dice: random.Random) -> Iterator[Puzzle | int]:
        """The puzzles of a theme in one seeded game after another, and between them the work done.

        Until a new card shows, a later position offers nothing that an earlier one did not.
        """
        game = self.game
        while True:
            position = game.deal(1 + int(dice.random() * 10**9))
            for _ in range(LONGEST_GAME):
                seen = masked(game, position)
                plans = yield from relay(self.course.player(game, seen), 1)
                if not plans:
                    break
                *along, position = positions_along(game, position, plans[0])
                fresh = [position] if shows_unseen(game.after(seen, plans[0])) else []
                for start in along[::STRIDE] if self.teacher.solver else fresh:
                    puzzle = yield from relay(self.puzzle_at(start, order), SEARCH_WORK)
                    yield puzzle or 1
                if game.won(position):
                    break

    def puzzle_at(self, start: Position, order: PuzzleSpec) -> Job[Puzzle | None]:
        """A position's puzzle of a theme, if it has one that takes thought."""
        game, goal_of = self.game, self.goals.get(order.theme)
        tallest = max(map(len, game.tableau_piles(start)))
        if game.safe_move(start) or tallest > TALLEST_PILE + order.par:
            return None
        if not goal_of:
            if self.course.lures:
                return (yield from lured_puzzle(game, start, self.course.lures, order.par))
            yield
            choice = choice_puzzle(game, start, self.habits[order.theme], None)
            return choice if choice and self.hardness(choice) else None
        if not 1 < len(game.legal_moves(start)) <= self.course.most_moves:
            return None
        longest = min(order.par + 1, PARS[-1])
        puzzle = yield from goal_puzzle(game, start, goal_of, longest, SEARCHED_POSITIONS)
        shortest = min(order.par, PARS[1])  # two moves are only for those who asked for them
        if not puzzle or puzzle.par < shortest:
            return None
        # A beginner needs some that two obvious moves solve, or would miss far more than a third.
        is_for_beginner = puzzle.par == order.par == PARS[0]
        return None if is_obvious(puzzle, -1 if is_for_beginner else SPARE_MOVES) else puzzle

    def is_sound(self, puzzle: Puzzle) -> Job[bool]:
        """Whether the goal is a good thing to do: it keeps a win, or the advice reaches it too."""
        game, seen = self.game, masked(self.game, puzzle.start)
        if self.course.outlook:
            return self.course.outlook(game, game.after(seen, puzzle.answer)) == "winnable"
        assert puzzle.goal
        advised = yield from advised_moves(game, self.teacher, seen)
        return any(map(puzzle.goal.is_reached, positions_along(game, seen, advised)))


def lured_puzzle(game: Game, start: Position, lures: ChoiceFinder, par: int) -> Job[Puzzle | None]:
    """To turn a card, once the stock has been drawn as far as a build that does not help."""
    for _, stop in known_draws(game, start):
        if stop.passes and any(lures(game, stop)):
            puzzle = yield from goal_puzzle(game, stop, turning_goal, par, SEARCHED_POSITIONS)
            if not puzzle or (DRAW not in puzzle.answer and is_obvious(puzzle)):
                break
            needed = [card.name for card in Route(game, stop, puzzle.answer).moved]
            choices = tuple(
                one for one in lures(game, stop) if moved_name(stop, one.bad) not in needed
            )
            return puzzle._replace(choices=choices) if choices else None
    return None


def is_obvious(puzzle: Puzzle, spare_moves: int = SPARE_MOVES) -> bool:
    """Whether peeling one pile solves a puzzle, or always making the obvious move soon does."""
    game, goal, seen = puzzle.game, puzzle.goal, masked(puzzle.game, puzzle.start)
    sources = {"d" if move == DRAW else digit_key(game, move.source) for move in puzzle.answer}
    needs_one_card = puzzle.answer[0] == DRAW and puzzle.par <= 3  # draw it, play it, move onto it
    if not goal or len(sources) == 1 or needs_one_card:
        return True
    for _ in range(len(puzzle.answer) + spare_moves):
        if goal.is_reached(seen) or shows_unseen(seen):
            break
        plans = run_to_end(plan_plainly(game, seen))
        if not plans and game.draw_problem(seen):
            break
        seen = game.after(seen, plans[0] if plans else [DRAW])
    return goal.is_reached(seen)
