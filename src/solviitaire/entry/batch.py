"""`--solve`, `--grade` and `--stats`, which print and exit."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterator

from solviitaire.base.deals import daily_deal
from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import run_to_end
from solviitaire.commands.handlers.daily import winnable_daily
from solviitaire.commands.handlers.statistics import count_games, statistics_lines
from solviitaire.commands.wording.scoreboard import scoreboard_lines
from solviitaire.entry.arguments import named_rules
from solviitaire.entry.progress import show_progress, wait_for
from solviitaire.games.game import Game
from solviitaire.games.notation import write_moves
from solviitaire.play.history import Play
from solviitaire.solvers.search import Solver, judge
from solviitaire.storage.record import load_game
from solviitaire.storage.store import GameStore, state_folder
from solviitaire.teacher.grading import grade_deal
from solviitaire.teacher.method import Teacher


def named_games(
    game_class: type[Game], solver: Solver, arguments: argparse.Namespace
) -> Iterator[Play]:
    """With progress shown while the caller works on each of a range."""
    if arguments.file:
        yield load_game(game_class, arguments.file)
        return
    game = game_class(named_rules(game_class, arguments))
    first, last = arguments.deal or (daily_deal(),) * 2
    if arguments.daily and arguments.winnable:
        first = last = wait_for(winnable_daily(solver, game))
    for deal in range(first, last + 1):
        if first < last:
            doing = "Solving" if arguments.solve else "Grading"
            show_progress(f"{doing} {deal - first + 1} of {last - first + 1}")
        yield Play(game, deal)


def print_result(arguments: argparse.Namespace, line: str) -> None:
    if arguments.deal and arguments.deal[0] < arguments.deal[1]:
        show_progress("")
    print(line.rstrip(), flush=True)


def print_solutions(game_class: type[Game], solver: Solver, arguments: argparse.Namespace) -> None:
    for play in named_games(game_class, solver, arguments):
        word, moves = run_to_end(judge(solver, play.game, play.position, arguments.seconds))
        print_result(
            arguments, f"{play.deal} {word} {write_moves(play.game, play.position, list(moves))}"
        )


def print_grades(
    game_class: type[Game], solver: Solver, teacher: Teacher, arguments: argparse.Namespace
) -> None:
    for play in named_games(game_class, solver, arguments):
        print_result(
            arguments,
            f"{play.deal} {run_to_end(grade_deal(teacher, solver, play.game, play.deal))}",
        )


def print_statistics(game_class: type[Game]) -> None:
    folder = state_folder()
    if not folder:
        raise Refusal("there is no home folder, so there are no statistics")
    statistics = wait_for(count_games(GameStore(game_class, folder)))
    if sys.stdout.isatty() and statistics.recent:
        lines = scoreboard_lines(statistics, 72)
    else:
        lines = statistics_lines(game_class.name, statistics)
    print("\n".join(lines), flush=True)
