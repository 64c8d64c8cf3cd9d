"""`--solve` and `--stats`, which print and exit."""

from __future__ import annotations

import argparse
from collections.abc import Iterator

from solviitaire.base.deals import daily_deal
from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import run_to_end
from solviitaire.commands.statistics import count_games, statistics_lines
from solviitaire.entry.arguments import named_rules
from solviitaire.entry.progress import show_progress, wait_for
from solviitaire.games.game import Game
from solviitaire.games.notation import write_moves
from solviitaire.play.history import Play
from solviitaire.solvers.search import Solver, judge
from solviitaire.storage.record import load_game
from solviitaire.storage.store import GameStore, state_folder


def games_to_solve(game_class: type[Game], arguments: argparse.Namespace) -> Iterator[Play]:
    if arguments.file:
        yield load_game(game_class, arguments.file)
        return
    game = game_class(named_rules(game_class, arguments))
    first, last = arguments.deal or (daily_deal(),) * 2
    for deal in range(first, last + 1):
        if first < last:
            show_progress(f"Solving {deal - first + 1} of {last - first + 1}")
        yield Play(game, deal)


def print_solutions(game_class: type[Game], solver: Solver, arguments: argparse.Namespace) -> None:
    for play in games_to_solve(game_class, arguments):
        word, moves = run_to_end(judge(solver, play.game, play.position, arguments.seconds))
        if arguments.deal and arguments.deal[0] < arguments.deal[1]:
            show_progress("")
        line = f"{play.deal} {word} {write_moves(play.game, play.position, list(moves))}"
        print(line.rstrip(), flush=True)


def print_statistics(game_class: type[Game]) -> None:
    folder = state_folder()
    if not folder:
        raise Refusal("there is no home folder, so there are no statistics")
    statistics = wait_for(count_games(GameStore(game_class, folder)))
    print("\n".join(statistics_lines(game_class.name, statistics)), flush=True)
