"""Finds puzzles in seeded games. Its work is counted, so a number gives one puzzle everywhere."""

from __future__ import annotations

import random
from collections.abc import Generator
from typing import NamedTuple, Union

from solviitaire.base.tasks import relay, run_to_end
from solviitaire.games.game import Game
from solviitaire.games.table import DRAW, Position, uncovers
from solviitaire.play.chance import advised_moves
from solviitaire.practice.puzzle import Puzzle, habit_puzzle, outlook
from solviitaire.teacher.habits import positions_along
from solviitaire.teacher.mask import masked, shows_unseen
from solviitaire.teacher.method import Course, Teacher
from solviitaire.teacher.plain import plan_plainly
from solviitaire.teacher.reach import shortest_line

PARS = range(2, 9)
LONGEST_GAME = 150  # plans
STRIDE = 3  # moves between the positions that are tried, along a plan
MOVES_ON_OFFER = range(2, 12)  # one is no puzzle, and more leave too many ways to prove anything
SEARCHED_POSITIONS = 500
SPARE_MOVES = 4  # a player who does not look ahead must need more than these, beyond the answer
SEARCH_WORK = 8  # of a search, where a slice of the player's is 1
DUE_WORK = 1200  # about half a second
MOST_WORK = 40_000

# Each puzzle that is found, and between them the work done. It returns whether there was any.
Candidates = Generator[Union[Puzzle, int], None, bool]


class Order(NamedTuple):
    """What puzzle to make."""

    theme: str  # a goal's name, or a habit's
    par: int  # for a choice, how many piles have a move to weigh
    seed: int
    is_lesson: bool = False  # so no other theme will do


class Maker:
    """Makes the puzzles of one set of rules."""

    def __init__(self, game: Game, teacher: Teacher, course: Course) -> None:
        self.game = game
        self.teacher = teacher
        self.course = course
        self.habits = {habit.name: habit for habit in teacher.habits(game)}
        taught = {habit.name: habit.aim for habit in self.habits.values() if habit.aim}
        self.goals = {**course.goals(game), **taught}

    def order_of(self, number: int) -> Order:
        """The order that a puzzle's number spells."""
        rest, step = divmod(number, len(PARS))
        seed, goal = divmod(rest, len(self.goals))
        return Order(list(self.goals)[goal], PARS[step], seed)

    def number_of(self, order: Order) -> int | None:
        """The number of an order. Lessons and choices have none."""
        if order.is_lesson or order.theme not in self.goals:
            return None
        rest = order.seed * len(self.goals) + list(self.goals).index(order.theme)
        return rest * len(PARS) + PARS.index(order.par)

    def make(self, order: Order) -> Generator[None, None, Puzzle | None]:
        """The puzzle of an order. If its goal is too rare, the first of the goals stands in."""
        puzzle = yield from self.best_found(order, MOST_WORK if order.is_lesson else DUE_WORK)
        if not puzzle and not order.is_lesson:
            common = Order(next(iter(self.goals)), PARS[1], order.seed)
            puzzle = yield from self.best_found(common, MOST_WORK)
        return puzzle

    def best_found(self, order: Order, most_work: int) -> Generator[None, None, Puzzle | None]:
        """The first good puzzle that is as hard as ordered, or else the nearest when it is due."""
        found: list[Puzzle] = []
        work = 0
        for finding in self.search_games(order):
            yield
            if isinstance(finding, Puzzle):
                found = sorted([*found, finding], key=lambda one: abs(hardness(one) - order.par))
            else:
                work += finding
            while found and (hardness(found[0]) == order.par or work > DUE_WORK):
                best = found.pop(0)
                if (yield from self.is_sound(best)):
                    return best
            if work > most_work:
                break
        return None

    def search_games(self, order: Order) -> Candidates:
        """The puzzles of a theme in one seeded game after another."""
        game, dice = self.game, random.Random(str(order))
        while True:
            position = game.deal(1 + int(dice.random() * 10**9))
            for _ in range(LONGEST_GAME):
                seen = masked(game, position)
                plans = yield from relay(self.course.player(game, seen), 1)
                if not plans:
                    break
                positions = positions_along(game, position, plans[0])
                position = positions[-1]
                if game.won(position) or shows_unseen(game.after(seen, plans[0])):
                    for start in positions[::STRIDE] if self.teacher.solver else [position]:
                        yield from self.search_position(start, order)
                if game.won(position):
                    break

    def search_position(
        self, start: Position, order: Order, least_par: int = PARS[0]
    ) -> Candidates:
        """The puzzle in a position. If it is too easy, a poor move may leave a harder one."""
        game = self.game
        puzzle = yield from relay(self.puzzle_at(start, order), SEARCH_WORK)
        if not puzzle or hardness(puzzle) < least_par:
            return False
        if takes_thought(puzzle):
            yield puzzle
        if puzzle.aim and puzzle.par < order.par:
            for move in game.card_moves(start):
                yield 2
                if not uncovers(start, move):
                    after = game.apply(start, move)
                    if (yield from self.search_position(after, order, puzzle.par + 1)):
                        break
        return True

    def puzzle_at(self, start: Position, order: Order) -> Generator[None, None, Puzzle | None]:
        game, seen = self.game, masked(self.game, start)
        if game.safe_move(seen):
            return None
        if order.theme not in self.goals:
            yield
            return (yield from habit_puzzle(game, start, self.habits[order.theme], None))
        aim = self.goals[order.theme](game, seen)
        if not aim or len(game.legal_moves(seen)) not in MOVES_ON_OFFER:
            return None
        longest = min(order.par + 1, PARS[-1])
        answer, _ = yield from shortest_line(game, seen, aim, longest, SEARCHED_POSITIONS)
        return Puzzle(game, start, aim.name, answer, aim) if answer else None

    def is_sound(self, puzzle: Puzzle) -> Generator[None, None, bool]:
        """Whether the goal is a good thing to do: it keeps a win, is a habit, or is advised."""
        game, seen, solver = self.game, masked(self.game, puzzle.start), self.teacher.solver
        if solver or not puzzle.aim or puzzle.goal in self.habits:
            return (yield from outlook(solver, game, game.after(seen, puzzle.answer))) == "winnable"
        advised = yield from advised_moves(game, self.teacher, seen)
        return any(map(puzzle.aim.is_reached, positions_along(game, seen, advised)))


def hardness(puzzle: Puzzle) -> int:
    """A puzzle's par. A choice is one move, and is the harder the more piles have one to weigh."""
    if puzzle.aim:
        return puzzle.par
    return len({move.source for fork in puzzle.forks for move in (fork.good, fork.bad)})


def takes_thought(puzzle: Puzzle) -> bool:
    """Whether neither peeling one pile nor making the most obvious moves solves a puzzle."""
    game, aim, seen = puzzle.game, puzzle.aim, masked(puzzle.game, puzzle.start)
    if not aim:
        return True
    for _ in range(len(puzzle.answer) + SPARE_MOVES):
        plans = run_to_end(plan_plainly(game, seen))
        if not plans and game.draw_problem(seen):
            break
        seen = game.after(seen, plans[0] if plans else [DRAW])
        if aim.is_reached(seen) or shows_unseen(seen):
            break
    return not aim.is_reached(seen) and len({move.source for move in puzzle.answer}) > 1
