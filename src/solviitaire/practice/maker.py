"""Makes puzzles from seeds. Its work is counted, so a number gives one puzzle everywhere."""

from __future__ import annotations

import math
import random
from typing import NamedTuple

from solviitaire.base.tasks import Job
from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.practice.course import LEAST_PAR, MOST_PAR, Course
from solviitaire.practice.difficulty import hasty_odds
from solviitaire.practice.layouts import with_two_cards_swapped
from solviitaire.practice.puzzle import Puzzle
from solviitaire.teacher.mask import masked
from solviitaire.teacher.teacher import Teacher

PUZZLE_RATINGS = range(900, 2301, 200)  # those that a number can ask for; the first may be plain
EASE = 150  # a player who is rated so much above a puzzle solves it seven times in ten
NEAR_RATING = 60
SEEDS = 10_000
LESSON_LENGTH = 3
POSITION_WORK = 8  # making one up takes as long as looking at so many
RARE_WORK = 4  # times the work that is due: a theme with no puzzle by then is too rare


class PuzzleSpec(NamedTuple):
    """What a puzzle's number asks for."""

    theme: str
    rating: int
    seed: int


class Maker:
    """Makes the puzzles of one set of rules."""

    def __init__(self, game: Game, teacher: Teacher, course: Course) -> None:
        self.game = game
        self.teacher = teacher
        self.course = course
        self.themes = course.themes(game)
        offered = course.lessons(game)
        self.lessons = {one.name: one for one in teacher.habits(game) if one.name in offered}
        self.work = 0  # positions looked at

    def number_for(self, rating: int, seed: int, habit: str = "") -> int:
        """The number of a puzzle that a player of this rating solves about seven times in ten."""
        theme = self.themes.index(habit) if habit in self.themes else seed % len(self.themes)
        level = (rating - EASE - PUZZLE_RATINGS.start) / PUZZLE_RATINGS.step
        level = max(0, min(level + random.Random(seed).random(), len(PUZZLE_RATINGS) - 1))
        return ((1 + seed % SEEDS) * len(self.themes) + theme) * len(PUZZLE_RATINGS) + int(level)

    def spec_of(self, number: int) -> PuzzleSpec:
        rest, level = divmod(number, len(PUZZLE_RATINGS))
        return PuzzleSpec(self.themes[rest % len(self.themes)], PUZZLE_RATINGS[level], number)

    def numbered(self, number: int) -> Job[Puzzle]:
        """The first good puzzle near a number's rating, or the nearest when its work is due."""
        theme, rating, seed = self.spec_of(number)
        dice, due = random.Random(seed), self.course.due_work
        self.work, best, miss = 0, None, math.inf
        while not best or (miss > NEAR_RATING and self.work < due):
            if not best and self.work > RARE_WORK * due:
                theme = self.themes[0]
            if best:
                start = with_two_cards_swapped(self.game, best.start, dice)
            else:
                start = self.course.made_up_position(self.game, theme, dice)
            for puzzle in (yield from self.puzzles_at(start, theme, rating == PUZZLE_RATINGS[0])):
                if abs(puzzle.rating - rating) <= miss and (yield from self.keeps_the_game(puzzle)):
                    best, miss = puzzle, abs(puzzle.rating - rating)
        return best

    def lesson(self, name: str, step: int) -> Job[Puzzle]:
        rules, theme, seeds = self.course.lessons(self.game)[name]
        maker = Maker(type(self.game)(rules), self.teacher, self.course)
        start = self.course.made_up_position(maker.game, theme, random.Random(seeds[step]))
        puzzle, *_ = yield from maker.puzzles_at(start, theme, may_be_plain=True)
        return puzzle._replace(choices=self.lessons[name].choices)

    def puzzles_at(self, start: Position, theme: str, may_be_plain: bool) -> Job[list[Puzzle]]:
        """A position's puzzles of a theme. In a plain one, a hasty player mostly makes par."""
        game, course = self.game, self.course
        if game.layout_problem(start):
            return []
        self.work += POSITION_WORK
        graph = course.graph(game, masked(game, start))
        yield from graph.explore(2)
        if not 1 < len(graph.exits[0]) <= course.most_steps:
            return []
        yield from graph.explore(course.most_positions)
        self.work += len(graph.positions)
        least_par = LEAST_PAR if may_be_plain else course.least_par(game)
        puzzles = []
        for goal in course.goals(theme, graph):
            yield
            distances = graph.distances_to(goal)
            if least_par <= distances.get(0, 0) <= MOST_PAR:
                odds = hasty_odds(graph, distances)
                if may_be_plain or not odds.is_plain:
                    answer = graph.short_way(distances)
                    puzzles.append(Puzzle(game, start, theme, answer, goal, odds.rating))
        return puzzles

    def keeps_the_game(self, puzzle: Puzzle) -> Job[bool]:
        end = self.game.after(puzzle.start, puzzle.answer)
        return (yield from self.course.verdict(self.game, end)) == "winnable"
