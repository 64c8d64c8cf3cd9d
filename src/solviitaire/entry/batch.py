"""The options that print something and exit."""

from __future__ import annotations

import argparse
import contextlib
import json
from collections.abc import Iterator

from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import run_to_end
from solviitaire.commands.handlers.daily import winnable_daily
from solviitaire.commands.handlers.review import with_progress
from solviitaire.commands.handlers.statistics import count_games
from solviitaire.commands.session import Session
from solviitaire.commands.wording.review_json import analysis_fields
from solviitaire.commands.wording.scoreboard import scoreboard_lines
from solviitaire.entry.process import complain, wait_for
from solviitaire.formats.writing import layout_lines, rules_comment
from solviitaire.games.notation import write_moves
from solviitaire.play.history import Play
from solviitaire.play.verdicts import KnownVerdicts
from solviitaire.review.analysis import analyse
from solviitaire.review.judge import Judge
from solviitaire.solvers.search import COUNTED_SLICES, verdict_on
from solviitaire.storage.layout_file import load_layout, play_solution
from solviitaire.storage.replay import load_game
from solviitaire.teacher.grading import grade_deal

SCOREBOARD_WIDTH = 72


def named_game(session: Session, arguments: argparse.Namespace) -> Play:
    """The game of FILE or `--deal N`, after any `--moves`."""
    game_class = session.game_class
    if arguments.file is None:
        play = Play(game_class(arguments.rules), arguments.deal[0])
    else:
        laid_out = load_layout(game_class, arguments.rules, arguments.file, {}, session.warn)
        play = laid_out or load_game(game_class, arguments.file)
    if arguments.moves is not None:
        play_solution(play, arguments.moves)
    return play


def reports(session: Session, arguments: argparse.Namespace) -> Iterator[str]:
    """The statistics, or else what there is to print about each game that the options name."""
    if arguments.report == "stats":
        yield statistics_report(session)
        return
    report = GAME_REPORTS[arguments.report]
    game = session.game_class(arguments.rules)
    if arguments.daily:
        yield report(session, Play(game, wait_for(winnable_daily(session.solver, game))))
    elif arguments.deal and arguments.moves is None:
        for deal in arguments.deal:
            yield report(session, Play(game, deal))
    else:
        play = named_game(session, arguments)
        for warning in session.warnings:
            complain(warning)
        yield report(session, play)


def mark_as_shown(session: Session, play: Play) -> None:
    """Before a solution or a review is printed, mark the stored games of its cards as helped."""
    if session.store:
        with contextlib.suppress(OSError):  # then no win can be stored either
            session.store.mark_helped(play)


def solution_report(session: Session, play: Play) -> str:
    """`--solve`: the deal, its verdict and any winning moves."""
    search = verdict_on(session.solver, play.game, play.position, session.settings.seconds)
    verdict, moves = run_to_end(search)
    mark_as_shown(session, play)
    written = write_moves(play.game, play.position, list(moves))
    return f"{play.deal or 'layout'} {verdict} {written}".rstrip()


def grade_report(session: Session, play: Play) -> str:
    """`--grade`: the deal and its level."""
    level = run_to_end(grade_deal(session.teacher, session.solver, play.game, play.positions[0]))
    return f"{play.deal or 'layout'} {level}"


def layout_report(session: Session, play: Play) -> str:
    """`--layout`: the cards as they were dealt."""
    dealt = play.positions[0]
    return "\n".join(layout_lines(play.game, dealt) + rules_comment(play.game, dealt))


def review_report(session: Session, play: Play) -> str:
    """`--review`: the game's analysis, as one line of JSON."""
    judge = Judge(session.teacher, KnownVerdicts(play.game, session.solver, slices=COUNTED_SLICES))
    analysis = wait_for(with_progress(analyse(judge, play, play.index), play.index))
    mark_as_shown(session, play)
    return json.dumps(analysis_fields(play, analysis))


def statistics_report(session: Session) -> str:
    """`--stats`: the table of statistics."""
    if not session.store:
        raise Refusal("there are no statistics with --no-save, or without a home folder")
    statistics = wait_for(count_games(session.store, session.teacher))
    return "\n".join(scoreboard_lines(statistics, SCOREBOARD_WIDTH))


GAME_REPORTS = {
    "solve": solution_report,
    "grade": grade_report,
    "layout": layout_report,
    "review": review_report,
}
