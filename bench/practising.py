"""Whether the rating sorts simulated players, and how soon and how hard the puzzles come."""

from __future__ import annotations

import functools
import random
import time
from statistics import mean, median
from typing import NamedTuple

from bench.players import for_each_deal
from bench.probe import Bench, Table, ms
from solviitaire.base.tasks import run_to_end
from solviitaire.games.freecell import FreeCell
from solviitaire.games.game import Game
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.games.table import DRAW
from solviitaire.practice.maker import PARS, Maker, PuzzleSpec
from solviitaire.practice.progress import Progress
from solviitaire.practice.puzzle import Puzzle, rule_on
from solviitaire.teacher.course import Course
from solviitaire.teacher.freecell import FREECELL_TEACHER
from solviitaire.teacher.mask import masked
from solviitaire.teacher.patience import PATIENCE_TEACHER
from solviitaire.teacher.plain import plan_plainly
from solviitaire.teacher.plans import Plan
from solviitaire.teacher.reach import shortest_line
from solviitaire.teacher.spider import SPIDER_TEACHER
from solviitaire.teacher.teacher import Teacher

PRACTISED: dict[str, tuple[Game, Teacher]] = {
    "Draw 1": (Patience({}), PATIENCE_TEACHER),
    "Draw 3": (Patience({"draw": 3}), PATIENCE_TEACHER),
    "Two suits": (Spider({}), SPIDER_TEACHER),
    "FreeCell": (FreeCell({}), FREECELL_TEACHER),
}
DEPTHS = (2, 4, 6)
PUZZLES = 84  # of each rule set, which is as many of each par
MOST_GUESSES = 6  # after which a player that sees no way gives up
CAREERS = 200  # of each player
SETTLING, LATER = 40, 80  # puzzles


class Trial(NamedTuple):
    """One numbered puzzle, and how it went."""

    order: PuzzleSpec
    par: int
    seconds: float
    solved: dict[int, bool]  # by depth


def solves(puzzle: Puzzle, course: Course, depth: int, dice: random.Random) -> bool:
    """Play a line to the goal if one of `depth` moves is in view, and until then guess."""
    game, goal = puzzle.game, puzzle.goal
    assert goal
    moves: Plan = ()
    for _ in range(MOST_GUESSES):
        seen = masked(game, game.after(puzzle.start, moves))
        line, _ = run_to_end(shortest_line(game, seen, goal, depth))
        obvious = [plan for plan in run_to_end(plan_plainly(game, seen)) if plan != (DRAW,)]
        guesses = obvious or [(move,) for move in game.legal_moves(seen)]
        if not guesses:
            return False
        for move in line or dice.choice(guesses):
            moves += (move,)
            state = rule_on(puzzle, moves, course.outlook).state
            if state != "open":
                return state == "solved"
    return False


def trial(title: str, number: int) -> Trial:
    game, teacher = PRACTISED[title]
    assert teacher.course
    maker = Maker(game, teacher, teacher.course)
    began = time.process_time()
    puzzle = run_to_end(maker.make(maker.order_of(number)))
    seconds = time.process_time() - began
    assert puzzle
    assert puzzle.goal
    solved = {depth: solves(puzzle, maker.course, depth, random.Random(number)) for depth in DEPTHS}
    return Trial(maker.order_of(number), puzzle.par, seconds, solved)


@functools.cache
def trials_of(title: str) -> list[Trial]:
    return for_each_deal(functools.partial(trial, title), range(1, PUZZLES + 1))


def career(trials: list[Trial], depth: int, seed: int) -> tuple[int, int, float]:
    """A player's rating after SETTLING puzzles and after LATER, and the share solved between."""
    dice, progress = random.Random(seed), Progress()
    ratings, results = [], []
    for number in range(LATER):
        par = progress.fitting_par(dice.random())
        tried = dice.choice([one for one in trials if one.order.par == par])
        progress = progress.after_puzzle(number, tried.par, tried.solved[depth])
        ratings.append(progress.rating)
        results.append(tried.solved[depth])
    return ratings[SETTLING - 1], ratings[-1], mean(results[SETTLING:])


def ratings(bench: Bench) -> Table:
    heading = f"Rating after {SETTLING} puzzles, after {LATER} (solved)"
    table = [[heading, *(f"Looks {depth} ahead" for depth in DEPTHS), f"In order at {SETTLING}"]]
    for title in PRACTISED:
        row, settled = [title], []
        for depth in DEPTHS:
            seeds = range(depth * CAREERS, (depth + 1) * CAREERS)
            early, late, shares = zip(*(career(trials_of(title), depth, seed) for seed in seeds))
            row.append(f"{median(early):.0f}, {median(late):.0f} ({mean(shares):.0%})")
            settled.append(early)
        table.append([*row, f"{mean(a < b < c for a, b, c in zip(*settled)):.0%}"])
    return table


def puzzles(bench: Bench) -> Table:
    pars = f"Of par {PARS[0]} to {PARS[-1]}"
    table = [[f"Puzzles 1 to {PUZZLES}", "Median", "Slowest", pars]]
    for title in PRACTISED:
        trials = trials_of(title)
        seconds = [one.seconds for one in trials]
        counts = ", ".join(str([one.par for one in trials].count(par)) for par in PARS)
        table.append([title, ms(median(seconds)), ms(max(seconds)), counts])
    return table
