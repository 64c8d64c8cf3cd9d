"""Whether the levels mean anything, and how long a deal of each takes to find."""

from __future__ import annotations

import functools
import time
from statistics import mean, median

from bench import simple_patience, simple_spider
from bench.players import TEACHERS, for_each_deal
from bench.probe import Bench, Table, ms
from bench.solving import CASES, FIRST_DEAL, title_of
from solviitaire.base.tasks import run_to_end
from solviitaire.commands.handlers.levels import find_deal
from solviitaire.games.game import Game
from solviitaire.solvers.search import Solver
from solviitaire.teacher.grading import grade_deal, has_level
from solviitaire.teacher.levels import LEVELS


def grade_and_try(game: Game, solver: Solver, deal: int) -> tuple[str, bool]:
    """The grade, and whether a simple player that shares no code with the teacher wins."""
    grade = run_to_end(grade_deal(TEACHERS[game.name], solver, game, game.deal(deal)))
    if game.name == "spider":
        return grade, simple_spider.simple_player(game, game.deal(deal))
    return grade, simple_patience.simple_player(game, deal)


def time_to_deal(game: Game, solver: Solver, level: str) -> float:
    trial = functools.partial(has_level, TEACHERS[game.name], solver, game, level)
    began = time.process_time()
    run_to_end(find_deal(level, lambda deal, tries: trial(deal)))
    return time.process_time() - began


def levels(bench: Bench) -> Table:
    table = [["The simple player's wins (deals)", *LEVELS]]
    for game, solver, _ in CASES:
        deals = range(FIRST_DEAL, FIRST_DEAL + bench.deals)
        results = for_each_deal(functools.partial(grade_and_try, game, solver), deals)
        wins = [[won for grade, won in results if grade == level] for level in LEVELS]
        table.append(
            [title_of(game), *(f"{mean(won):.0%} ({len(won)})" if won else "-" for won in wins)]
        )
    return table


def dealing(bench: Bench) -> Table:
    table = [["Finding a deal, median of 15", *LEVELS]]
    for game, solver, _ in CASES:
        offered = TEACHERS[game.name].levels(game)
        times = {
            level: median(time_to_deal(game, solver, level) for _ in range(15)) for level in offered
        }
        table.append(
            [title_of(game), *(ms(times[level]) if level in times else "-" for level in LEVELS)]
        )
    return table
