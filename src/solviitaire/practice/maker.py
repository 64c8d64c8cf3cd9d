"""Makes puzzles from seeds. Its work is counted, so a number gives one puzzle everywhere."""

from __future__ import annotations

import math
import random
from collections.abc import Iterator

from solviitaire.base.deals import LAYOUT_DEAL
from solviitaire.base.tasks import Job
from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.play.history import Play
from solviitaire.practice.course import Course
from solviitaire.practice.difficulty import hasty_odds
from solviitaire.practice.graph import MoveGraph
from solviitaire.practice.layouts import pick
from solviitaire.practice.puzzle import Puzzle
from solviitaire.teacher.mask import masked
from solviitaire.teacher.teacher import Teacher

PUZZLE_RATINGS = range(500, 1901, 200)  # of each level that a number can ask for
BEGINNERS_LEVELS = 2  # whose puzzles may be plain
EASE = 100  # with this lead, par comes about twice for each miss, and longer lines solve it too
NEAR_ENOUGH = 100  # of a puzzle's misfit
DETOUR_MISFIT = 25
SEEDS = 10_000
LESSON_LENGTH = 3
LEAST_PAR, MOST_PAR = 2, 12
THOUGHTFUL_PAR = 5  # a shorter answer is mostly just to move a blocker, and then the card
WORK_DUE = range(12_000, 40_001, 4000)  # positions looked at, by level; the most take a second
NEW_SEARCH, LESSON_SEARCH = 130, 600  # the most positions that are looked at from one start
WORK_TO_WIDEN = 150  # a changed puzzle is searched one position wider for so much, to let it grow
POSITION_WORK = 6  # making one up takes as long as looking at so many
RARE_WORK = 60_000  # a theme with no puzzle by then is too rare


def guided_start(game_class: type[Game], course: Course) -> Puzzle:
    game = game_class(course.rules)
    play = Play(game, LAYOUT_DEAL, course.opening(game))
    for text, _ in course.steps:
        play.enter(text)
    return Puzzle(game, play.positions[0], "start", tuple(play.moves))


def misfit(puzzle: Puzzle, level: int) -> int:
    """How far a puzzle is from what a level asks for, in points of rating.

    Higher levels ask for more moves, and all prefer wrong turns that fail to those that dawdle.
    """
    least_par = level + 1 if level < BEGINNERS_LEVELS else max(level + 1, THOUGHTFUL_PAR)
    levels_short = max(0, least_par - puzzle.par)
    faults = levels_short * PUZZLE_RATINGS.step + puzzle.detours * DETOUR_MISFIT
    return abs(puzzle.rating - PUZZLE_RATINGS[level]) + faults


class Maker:
    """Makes the puzzles of one set of rules."""

    def __init__(self, game: Game, teacher: Teacher, course: Course) -> None:
        self.game = game
        self.teacher = teacher
        self.course = course
        self.themes = course.themes(game)
        offered = course.lessons(game)
        self.lessons = {one.name: one for one in teacher.habits(game) if one.name in offered}

    def number_for(self, rating: int, seed: int, habit: str = "") -> int:
        """The number of a puzzle that a player of this rating solves about seven times in ten."""
        theme = self.themes.index(habit) if habit in self.themes else seed % len(self.themes)
        level = (rating - EASE - PUZZLE_RATINGS.start) / PUZZLE_RATINGS.step
        level = int(max(0, min(level + random.Random(seed).random(), len(PUZZLE_RATINGS) - 1)))
        rest = (1 + seed % SEEDS) * len(self.themes) + (theme - level) % len(self.themes)
        return rest * len(PUZZLE_RATINGS) + level

    def asked_by(self, number: int) -> tuple[str, int]:
        """The theme and the level that a number asks for. Neighbours mostly differ in both."""
        rest, level = divmod(number, len(PUZZLE_RATINGS))
        return self.themes[(rest + level) % len(self.themes)], level

    def numbered(self, number: int) -> Job[Puzzle]:
        """The first good puzzle near a number's level, or the nearest when its work is due.

        Each position that is tried is a new one, or the best so far with a small change.
        """
        game, course, dice = self.game, self.course, random.Random(number)
        theme, level = self.asked_by(number)
        work, best, miss = 0, None, math.inf
        while not best or (miss > NEAR_ENOUGH and work < WORK_DUE[level]):
            if work > RARE_WORK:
                theme = self.themes[0]
            change, limit = pick(dice, (None, *course.changes)), NEW_SEARCH
            if best and change:
                start = change(best, dice)
                limit += work // WORK_TO_WIDEN
            else:
                start = course.made_up_position(game, theme, dice)
            graph = course.graph(game, masked(game, start))
            yield from graph.explore(2)
            if 1 < len(graph.exits[0]) <= course.most_steps and not game.layout_problem(start):
                yield from graph.explore(limit)
                for puzzle in self.puzzles_in(graph, start, theme, level < BEGINNERS_LEVELS):
                    if misfit(puzzle, level) <= miss and (yield from course.is_sound(puzzle)):
                        best, miss = puzzle, misfit(puzzle, level)
            work += POSITION_WORK + len(graph.positions)
        return best

    def lesson(self, name: str, step: int) -> Job[Puzzle]:
        rules, theme, seeds = self.course.lessons(self.game)[name]
        game = type(self.game)(rules)
        start = self.course.made_up_position(game, theme, random.Random(seeds[step]))
        graph = self.course.graph(game, masked(game, start))
        yield from graph.explore(LESSON_SEARCH)
        puzzles = self.puzzles_in(graph, start, theme, may_be_plain=True)
        puzzle = next(one for one in puzzles if one.par > LEAST_PAR)
        return puzzle._replace(choices=self.lessons[name].choices)

    def puzzles_in(
        self, graph: MoveGraph, start: Position, theme: str, may_be_plain: bool
    ) -> Iterator[Puzzle]:
        """The puzzles at an explored start. In a plain one, a hasty player mostly makes par."""
        for goal in self.course.goals(theme, graph):
            distances = graph.distances_to(goal)
            if LEAST_PAR <= distances.get(0, 0) <= MOST_PAR:
                odds = hasty_odds(graph, distances)
                if may_be_plain or not odds.is_plain:
                    answer = graph.short_way(distances)
                    yield Puzzle(graph.game, start, theme, answer, goal, odds.rating, odds.detours)
