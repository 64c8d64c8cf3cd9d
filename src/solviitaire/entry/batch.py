"""The options that print something and exit."""

from __future__ import annotations

import argparse
import json
from collections.abc import Callable, Iterator

from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import run_to_end
from solviitaire.commands.handlers.daily import winnable_daily
from solviitaire.commands.handlers.review import with_progress
from solviitaire.commands.handlers.statistics import count_games
from solviitaire.commands.wording.review_json import analysis_fields
from solviitaire.commands.wording.scoreboard import scoreboard_lines
from solviitaire.entry.arguments import named_rules, names_several_deals
from solviitaire.entry.interface import PROGRAM
from solviitaire.entry.process import complain, show_progress, wait_for
from solviitaire.formats.writing import layout_lines, rules_comment
from solviitaire.games.game import Game
from solviitaire.games.notation import write_moves
from solviitaire.play.history import Play
from solviitaire.play.oracle import Oracle
from solviitaire.review.analysis import analyse
from solviitaire.review.judge import Judge
from solviitaire.solvers.search import COUNTED_SLICES, Solver, verdict_on
from solviitaire.storage.layout_file import load_layout, play_solution
from solviitaire.storage.replay import load_game
from solviitaire.storage.saver import ScriptSaver
from solviitaire.storage.store import users_store
from solviitaire.teacher.grading import grade_deal
from solviitaire.teacher.teacher import Teacher

SCOREBOARD_WIDTH = 72


def print_warning(text: str) -> None:
    complain(PROGRAM, text)


def named_game(
    game_class: type[Game],
    arguments: argparse.Namespace,
    warn: Callable[[str], None] = print_warning,
) -> Play:
    """The game of FILE or `--deal N`, after any `--moves`."""
    rules = named_rules(game_class, arguments)
    if arguments.file is None:
        play = Play(game_class(rules), arguments.deal.first)
    else:
        laid_out = load_layout(game_class, rules, arguments.file, {}, warn)
        play = laid_out or load_game(game_class, arguments.file)
    if arguments.moves is not None:
        play_solution(play, arguments.moves)
    return play


def named_games(
    game_class: type[Game], solver: Solver, arguments: argparse.Namespace
) -> Iterator[Play]:
    """The games that the options name. Progress shows while each of a range is worked on."""
    game = game_class(named_rules(game_class, arguments))
    if arguments.daily:
        yield Play(game, wait_for(winnable_daily(solver, game)))
        return
    if not names_several_deals(arguments):
        yield named_game(game_class, arguments)
        return
    first, last = arguments.deal
    doing = "Solving" if arguments.solve else "Grading"
    for number, deal in enumerate(range(first, last + 1), 1):
        show_progress(f"{doing} {number} of {last - first + 1}")
        yield Play(game, deal)


def deal_word(play: Play) -> str:
    return "layout" if play.layout else str(play.deal)


def print_result(arguments: argparse.Namespace, line: str) -> None:
    if names_several_deals(arguments):
        show_progress("")
    print(line.rstrip(), flush=True)


def mark_as_shown(play: Play, arguments: argparse.Namespace) -> None:
    """Before a solution or a review is printed, mark the stored games of its cards as helped."""
    store = users_store(type(play.game))
    if store and not arguments.no_save:
        ScriptSaver(store).note_help(play)


def print_solutions(game_class: type[Game], solver: Solver, arguments: argparse.Namespace) -> None:
    """`--solve`: a line for each game, with its deal, its verdict and any winning moves."""
    for play in named_games(game_class, solver, arguments):
        verdict = run_to_end(verdict_on(solver, play.game, play.position, arguments.seconds))
        moves = write_moves(play.game, play.position, list(verdict.moves))
        mark_as_shown(play, arguments)
        print_result(arguments, f"{deal_word(play)} {verdict.kind} {moves}")


def print_grades(
    game_class: type[Game], solver: Solver, teacher: Teacher, arguments: argparse.Namespace
) -> None:
    """`--grade`: a line for each deal, with its level."""
    for play in named_games(game_class, solver, arguments):
        level = run_to_end(grade_deal(teacher, solver, play.game, play.positions[0]))
        print_result(arguments, f"{deal_word(play)} {level}")


def print_layout(game_class: type[Game], solver: Solver, arguments: argparse.Namespace) -> None:
    """`--layout`: the cards as they were dealt."""
    for play in named_games(game_class, solver, arguments):
        game, dealt = play.game, play.positions[0]
        print("\n".join(layout_lines(game, dealt) + rules_comment(game, dealt)), flush=True)


def print_analysis(
    game_class: type[Game], solver: Solver, teacher: Teacher, arguments: argparse.Namespace
) -> None:
    """`--review`: the game's analysis, as one line of JSON."""
    play = named_game(game_class, arguments)
    judge = Judge(teacher, Oracle(play.game, solver, slices=COUNTED_SLICES))
    analysis = wait_for(with_progress(analyse(judge, play, play.index), play.index))
    mark_as_shown(play, arguments)
    print(json.dumps(analysis_fields(play, analysis)), flush=True)


def print_statistics(game_class: type[Game], teacher: Teacher) -> None:
    """`--stats`: the table of statistics."""
    store = users_store(game_class)
    if not store:
        raise Refusal("there is no home folder, so there are no statistics")
    statistics = wait_for(count_games(store, teacher))
    lines = scoreboard_lines(statistics, SCOREBOARD_WIDTH)
    print("\n".join(lines), flush=True)
