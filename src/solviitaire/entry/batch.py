"""`--solve` and `--stats`, which print and exit."""

# @late

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterator

from solviitaire.base.deals import daily_deal
from solviitaire.base.errors import Refusal
from solviitaire.base.steps import run_to_end
from solviitaire.entry.arguments import named_rules
from solviitaire.games.game import Game
from solviitaire.games.notation import write_moves
from solviitaire.play.history import Play
from solviitaire.solvers.search import Solver, judge
from solviitaire.storage.record import load_game
from solviitaire.storage.shelf import Shelf, state_folder
from solviitaire.storage.stats import statistics_lines


def show_progress(text: str) -> None:
    """One line on standard error, at a terminal. Empty text wipes it."""
    if sys.stderr.isatty():
        print(f"\r{text:<60}\r", end="", file=sys.stderr, flush=True)


def games_to_solve(kind: type[Game], arguments: argparse.Namespace) -> Iterator[Play]:
    if arguments.file:
        yield load_game(kind, arguments.file)
        return
    game = kind(named_rules(kind, arguments))
    first, last = arguments.deal or (daily_deal(),) * 2
    for deal in range(first, last + 1):
        if first < last:
            show_progress(f"Solving {deal - first + 1} of {last - first + 1}")
        yield Play(game, deal)


def print_solutions(kind: type[Game], solver: Solver, arguments: argparse.Namespace) -> None:
    for play in games_to_solve(kind, arguments):
        word, moves = run_to_end(judge(solver, play.game, play.position, arguments.seconds))
        if arguments.deal and arguments.deal[0] < arguments.deal[1]:
            show_progress("")
        line = f"{play.deal} {word} {write_moves(play.game, play.position, list(moves))}"
        print(line.rstrip(), flush=True)


def print_statistics(kind: type[Game]) -> None:
    folder = state_folder()
    if not folder:
        raise Refusal("there is no home folder, so there are no statistics")
    print("\n".join(statistics_lines(Shelf(kind, folder))), flush=True)
