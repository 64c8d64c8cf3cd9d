"""Whether puzzles' ratings suit simulated players, how soon puzzles come, and lessons' seeds."""

from __future__ import annotations

import functools
import itertools
import random
import time
from collections.abc import Callable, Iterator
from statistics import mean, median
from typing import NamedTuple

from bench.players import for_each_deal
from bench.probe import Bench, Table, ms
from solviitaire.base.tasks import run_to_end
from solviitaire.games.freecell import FreeCell
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.games.table import DRAW, Position, uncovers
from solviitaire.practice.courses.freecell import FreeCellCourse, quick_verdict
from solviitaire.practice.courses.patience import PatienceCourse
from solviitaire.practice.courses.spider import SpiderCourse
from solviitaire.practice.graph import MoveGraph
from solviitaire.practice.maker import (
    LEAST_PAR,
    LESSON_LENGTH,
    LESSON_SEARCH,
    PUZZLE_RATINGS,
    Maker,
)
from solviitaire.practice.progress import FirstTry, Progress
from solviitaire.practice.puzzle import Puzzle
from solviitaire.teacher.freecell import FREECELL_TEACHER
from solviitaire.teacher.habits import Habit
from solviitaire.teacher.mask import masked
from solviitaire.teacher.patience import PATIENCE_TEACHER
from solviitaire.teacher.plans import Plan
from solviitaire.teacher.reach import REACH_POSITIONS
from solviitaire.teacher.spider import SPIDER_TEACHER

MAKERS = {
    "Draw 1": Maker(Patience({}), PATIENCE_TEACHER, PatienceCourse()),
    "Draw 3": Maker(Patience({"draw": 3}), PATIENCE_TEACHER, PatienceCourse()),
    "1 suit": Maker(Spider({"suits": 1}), SPIDER_TEACHER, SpiderCourse()),
    "2 suits": Maker(Spider({"suits": 2}), SPIDER_TEACHER, SpiderCourse()),
    "4 suits": Maker(Spider({"suits": 4}), SPIDER_TEACHER, SpiderCourse()),
    "FreeCell": Maker(FreeCell({}), FREECELL_TEACHER, FreeCellCourse()),
}
RATED = ("Draw 1", "Draw 3", "2 suits", "FreeCell")
PUZZLES = 64  # of each rule set, which is as many of each rating
TRIES = 20  # of each player at each puzzle
MOST_GUESSES = 6  # after which a player that sees no way gives up
LONGEST_LINE = 10  # steps, that a player tries in its head
SMALL_TABLE, LESSON_PAR = 25, 7  # the most cards face up in a lesson, and its most moves
CAREERS = 200  # of each player
SETTLING, LATER = 40, 80  # puzzles

# Given each node's distance to the goal: how many actions the player takes to it, or 0 if it fails.
Player = Callable[[MoveGraph, dict[int, int], random.Random], int]


def new_steps(graph: MoveGraph, line: list[int]) -> list[int]:
    exits = graph.exits[line[-1]] if line[-1] < len(graph.exits) else {}
    return [after for after in exits if after not in line]


def length_of(graph: MoveGraph, line: list[int]) -> int:
    return sum(map(graph.actions, line, line[1:]))


def looking(depth: int, graph: MoveGraph, distances: dict[int, int], dice: random.Random) -> int:
    """Play a way to the goal if one of `depth` moves is in view, and until then a likely move."""

    def progress(node: int) -> tuple[int, ...]:
        return graph.game.progress(graph.positions[node])

    line = [0]
    while line[-1] in distances and len(line) <= MOST_GUESSES + 1:
        if distances[line[-1]] <= depth:
            return length_of(graph, line) + distances[line[-1]]
        steps = new_steps(graph, line)
        if not steps:
            break
        line.append(
            dice.choice([one for one in steps if progress(one) > progress(line[-1])] or steps)
        )
    return 0


def trying(lines: int, graph: MoveGraph, distances: dict[int, int], dice: random.Random) -> int:
    """Try so many lines of random moves, and play the shortest that reaches the goal."""
    lengths = []
    for _ in range(lines):
        line = [0]
        while distances.get(line[-1]) and len(line) <= LONGEST_LINE and new_steps(graph, line):
            line.append(dice.choice(new_steps(graph, line)))
        if distances.get(line[-1]) == 0:
            lengths.append(length_of(graph, line))
    return min(lengths, default=0)


PLAYERS: dict[str, Player] = {
    **{f"Looks {depth} ahead": functools.partial(looking, depth) for depth in (2, 4, 6)},
    **{f"Tries {lines} lines": functools.partial(trying, lines) for lines in (5, 25, 125)},
}


class Trial(NamedTuple):
    """One numbered puzzle, and how it went."""

    asked: int  # the rating that its number asks for
    rating: int
    theme: str
    seconds: float
    tries: dict[str, list[FirstTry]]  # by player


def trial(title: str, number: int) -> Trial:
    maker, dice = MAKERS[title], random.Random(number)
    began = time.process_time()
    puzzle = run_to_end(maker.numbered(number))
    seconds = time.process_time() - began
    graph, distances = graph_of(maker, puzzle)

    def first_try(player: Player) -> FirstTry:
        length = player(graph, distances, dice)
        return "miss" if not length else "par" if length == puzzle.par else "long"

    tries = {name: [first_try(player) for _ in range(TRIES)] for name, player in PLAYERS.items()}
    return Trial(
        PUZZLE_RATINGS[maker.asked_by(number)[1]], puzzle.rating, puzzle.theme, seconds, tries
    )


def graph_of(maker: Maker, puzzle: Puzzle) -> tuple[MoveGraph, dict[int, int]]:
    assert puzzle.goal
    graph = maker.course.graph(puzzle.game, masked(puzzle.game, puzzle.start))
    run_to_end(graph.explore(REACH_POSITIONS))
    return graph, graph.distances_to(puzzle.goal)


@functools.cache
def trials_of(title: str) -> list[Trial]:
    return for_each_deal(functools.partial(trial, title), range(1, PUZZLES + 1))


def career(title: str, player: str, seed: int) -> tuple[int, list[FirstTry]]:
    """A player's rating after LATER puzzles, and its tries from the SETTLING one on."""
    dice, progress, maker = random.Random(seed), Progress(), MAKERS[title]
    tries = []
    for key in range(LATER):
        _, level = maker.asked_by(maker.number_for(progress.rating, seed * LATER + key))
        tried = dice.choice([one for one in trials_of(title) if one.asked == PUZZLE_RATINGS[level]])
        tries.append(dice.choice(tried.tries[player]))
        progress = progress.after_puzzle(key, tried.rating, tries[-1])
    return progress.rating, tries[SETTLING:]


def ratings(bench: Bench) -> Table:
    table = [["Rating (solved, in par)", *RATED]]
    for player in PLAYERS:
        row = [player]
        for title in RATED:
            last, careers = zip(*(career(title, player, seed) for seed in range(CAREERS)))
            tries = list(itertools.chain(*careers))
            solved, in_par = 1 - tries.count("miss") / len(tries), tries.count("par") / len(tries)
            row.append(f"{median(last):.0f} ({solved:.0%}, {in_par:.0%})")
        table.append(row)
    return table


def puzzles(bench: Bench) -> Table:
    table = [[f"Puzzles 1 to {PUZZLES}", "Median", "Slowest", *map(str, PUZZLE_RATINGS)]]
    for title in RATED:
        trials = trials_of(title)
        seconds = [one.seconds for one in trials]
        got = [mean(one.rating for one in trials if one.asked == asked) for asked in PUZZLE_RATINGS]
        table.append([title, ms(median(seconds)), ms(max(seconds)), *(f"{one:.0f}" for one in got)])
    return table


def breaking_lines(maker: Maker, start: Position, habit: Habit) -> Iterator[Plan]:
    """Each first step that breaks a habit. One with no choices is broken by using the stock."""
    game, seen = maker.game, masked(maker.game, start)
    if not habit.choices:
        yield (DRAW,)
        return
    if habit.name == "dig" and not maker.teacher.hides_nothing:  # by taking the easy turn
        yield from ((move,) for move in game.card_moves(seen) if uncovers(seen, move))
        return
    for (*draws, move), _ in maker.course.graph(game, seen).steps_from(seen):
        if any(choice.bad == move for choice in habit.choices(game, game.after(seen, draws))):
            yield (*draws, move)


def is_small(maker: Maker, start: Position) -> bool:
    """Whether a table has few cards face up and few moves. In FreeCell none has."""
    game, seen = maker.game, masked(maker.game, start)
    face_up = sum(card > 0 for pile in game.tableau_piles(start) for card in pile)
    steps = list(maker.course.graph(game, seen).steps_from(seen))
    return face_up <= SMALL_TABLE and len(steps) <= maker.course.most_steps


def lesson_puzzle(maker: Maker, habit: Habit, theme: str, seed: int) -> Puzzle | None:
    """A seed's puzzle, if it is small, and if a first step that breaks the habit loses the goal."""
    game, course = maker.game, maker.course
    start = course.made_up_position(game, theme, random.Random(seed))
    if game.layout_problem(start) or not (maker.teacher.hides_nothing or is_small(maker, start)):
        return None
    if habit.name == "turn" and any(uncovers(start, move) for move in game.card_moves(start)):
        return None
    lines = list(breaking_lines(maker, start, habit))
    if not lines:
        return None
    if maker.teacher.hides_nothing:  # where the cost is the game
        verdicts = (run_to_end(quick_verdict(game, game.after(start, line))) for line in lines)
        if run_to_end(quick_verdict(game, start)) != "winnable" or "lost" not in verdicts:
            return None
    graph = course.graph(game, masked(game, start))
    run_to_end(graph.explore(LESSON_SEARCH))
    puzzles = maker.puzzles_in(graph, start, theme, may_be_plain=True)
    puzzle = next((one for one in puzzles if one.par > LEAST_PAR), None)
    if not puzzle or puzzle.par > LESSON_PAR:
        return None
    if maker.teacher.hides_nothing:
        keeps_habit = puzzle.answer[:1] not in lines
        return puzzle if keeps_habit and run_to_end(course.is_sound(puzzle)) else None
    graph, distances = graph_of(maker, puzzle)
    if not habit.choices:  # a move for another pile would keep the habit too
        reachable = [goal for goal in course.goals(theme, graph) if graph.distances_to(goal)]
        return puzzle if theme == "join" or len(reachable) == 1 else None
    ends = [graph.nodes[graph.key(game.after(graph.positions[0], line))] for line in lines]
    fails = [end not in distances for end in ends]
    return puzzle if (all(fails) if theme == "dig" else any(fails)) else None


def lesson_seeds(maker: Maker, habit: Habit) -> tuple[int, ...]:
    """The first seeds that make a lesson's puzzles, the easiest first."""
    rules, theme, _ = maker.course.lessons(maker.game)[habit.name]
    maker = Maker(type(maker.game)(rules), maker.teacher, maker.course)
    tried = ((lesson_puzzle(maker, habit, theme, seed), seed) for seed in itertools.count(1))
    found = itertools.islice(((one.rating, seed) for one, seed in tried if one), LESSON_LENGTH)
    return tuple(seed for _, seed in sorted(found))


def print_lesson_seeds() -> None:
    """`python -m bench.practising`. Any change to a course's positions calls for new seeds."""
    for title, maker in MAKERS.items():
        for name, habit in maker.lessons.items():
            print(title, name, lesson_seeds(maker, habit), flush=True)


if __name__ == "__main__":
    print_lesson_seeds()
