"""The teacher: whole games played by advice alone, and whether the levels mean anything."""

from __future__ import annotations

import functools
import time
from concurrent.futures import ProcessPoolExecutor
from statistics import mean, median
from typing import NamedTuple

from bench import simple_patience, simple_spider
from bench.players import TEACHERS
from bench.probe import Bench, Table, ms, share
from bench.solving import CASES, FIRST_DEAL, title_of
from solviitaire.base.tasks import run_to_end
from solviitaire.commands.handlers.levels import find_deal
from solviitaire.games.game import Game
from solviitaire.play.advisor import Advisor
from solviitaire.play.history import Play
from solviitaire.solvers.search import Solver
from solviitaire.teacher.grading import grade_deal, has_level
from solviitaire.teacher.method import LEVELS


class AdvisedGame(NamedTuple):
    won: bool
    score: int
    times: list[float]  # of each piece of advice
    repeats: int  # positions that came up again


def play_by_advice(game: Game, deal: int) -> AdvisedGame:
    """As `i` and Space would, until there is no more advice."""
    play, advisor, times = Play(game, deal), Advisor(game, TEACHERS[game.name]), []
    while not play.won:
        began = time.process_time()
        advice = run_to_end(advisor.advise(play, play.index))
        times.append(time.process_time() - began)
        if not advice:
            break
        play.make(advice.move)
    distinct = {(position.piles, position.passes) for position in play.positions}
    return AdvisedGame(play.won, play.score or 0, times, len(play.positions) - len(distinct))


def advice(bench: Bench) -> Table:
    table = [
        [
            f"{bench.deals:,} deals by `i` alone",
            "Won",
            "Mean balance",
            "Positions repeated",
            "Advice, 99th percentile",
        ]
    ]
    for game in [case[0] for case in CASES]:
        with ProcessPoolExecutor() as pool:
            deals = range(FIRST_DEAL, FIRST_DEAL + bench.deals)
            games = list(pool.map(functools.partial(play_by_advice, game), deals, chunksize=10))
        table.append(
            [
                title_of(game),
                f"{mean(each.won for each in games):.1%}",
                f"{mean(each.score for each in games):+.1f}" if game.for_money else "-",
                str(sum(each.repeats for each in games)),
                ms(share([seconds for each in games for seconds in each.times], 0.99)),
            ]
        )
    return table


def grade_and_try(game: Game, solver: Solver, deal: int) -> tuple[str, bool]:
    """The grade, and whether a simple player that shares no code with the teacher wins."""
    grade = run_to_end(grade_deal(TEACHERS[game.name], solver, game, game.deal(deal)))
    if game.name == "spider":
        return grade, simple_spider.simple_player(game, game.deal(deal))
    return grade, simple_patience.simple_player(game, deal)


def time_to_deal(game: Game, solver: Solver, level: str) -> float:
    began, trial = (
        time.process_time(),
        functools.partial(has_level, TEACHERS[game.name], solver, game, level),
    )
    run_to_end(find_deal(level, lambda deal, tries: trial(deal)))
    return time.process_time() - began


def levels(bench: Bench) -> Table:
    table = [["The simple player's wins (deals)", *LEVELS]]
    for game, solver, _ in CASES:
        with ProcessPoolExecutor() as pool:
            deals = range(FIRST_DEAL, FIRST_DEAL + bench.deals)
            results = list(
                pool.map(functools.partial(grade_and_try, game, solver), deals, chunksize=10)
            )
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
