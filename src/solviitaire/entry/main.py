"""The one place where flags choose: a game with its solver and teacher, and an interface.

Run unrendered, as plain Python, the last of each choice stands.
"""

from __future__ import annotations

import sys

from solviitaire.commands.session import Session
from solviitaire.commands.settings import Settings
from solviitaire.entry.arguments import parse_arguments
from solviitaire.entry.batch import reports
from solviitaire.entry.interface import Interface
from solviitaire.entry.process import run_safely
from solviitaire.entry.start import run_session
from solviitaire.formats.dialect import DIALECTS
from solviitaire.games.game import Game
from solviitaire.practice.course import Course
from solviitaire.solvers.search import Solver
from solviitaire.storage.store import users_store
from solviitaire.teacher.teacher import PLAIN_TEACHER, Teacher

GAME: type[Game]
SOLVER: Solver
TEACHER: Teacher
COURSE: Course | None
INTERFACE: Interface

# @if not (FREECELL or SPIDER or PATIENCE)
TEACHER, COURSE = PLAIN_TEACHER, None  # without a course there is no practice
# @endif
# @if FREECELL

from solviitaire.formats.freecell import FreeCellDialect
from solviitaire.games.freecell import FreeCell
from solviitaire.practice.courses.freecell import FreeCellCourse
from solviitaire.solvers.freecell import solve_freecell
from solviitaire.teacher.freecell import FREECELL_TEACHER

GAME, SOLVER = FreeCell, solve_freecell
TEACHER, COURSE = FREECELL_TEACHER, FreeCellCourse()
DIALECTS[FreeCell] = FreeCellDialect()
# @endif
# @if SPIDER
from solviitaire.games.spider import Spider
from solviitaire.practice.courses.spider import SpiderCourse
from solviitaire.solvers.spider import solve_spider
from solviitaire.teacher.spider import SPIDER_TEACHER

GAME, SOLVER = Spider, solve_spider
TEACHER, COURSE = SPIDER_TEACHER, SpiderCourse()
# @endif
# @if PATIENCE
from solviitaire.formats.klondike import KlondikeDialect
from solviitaire.games.patience import Patience
from solviitaire.practice.courses.patience import PatienceCourse
from solviitaire.solvers.patience import solve_patience
from solviitaire.teacher.patience import PATIENCE_TEACHER

GAME, SOLVER = Patience, solve_patience
TEACHER, COURSE = PATIENCE_TEACHER, PatienceCourse()
DIALECTS[Patience] = KlondikeDialect()
# @endif
# @if LINE
from solviitaire.commands.catalogue import COMMANDS, LINE_COMMANDS
from solviitaire.entry.line import LINE_MODE

INTERFACE = LINE_MODE
COMMANDS.extend(LINE_COMMANDS)
# @endif
# @if SCREEN
from solviitaire.entry.screen import FULL_SCREEN

INTERFACE = FULL_SCREEN
# @endif
# @if SCREEN and SPIDER
from solviitaire.screen.draw.mixed_runs import MixedRunPainter
from solviitaire.screen.draw.table import TABLE_PAINTERS

TABLE_PAINTERS[Spider] = MixedRunPainter
# @endif


def run_program() -> int:
    """Do what the command line asks, and return the exit status."""
    arguments = parse_arguments(GAME, TEACHER, INTERFACE)
    settings = Settings(INTERFACE.name, INTERFACE.schemes, arguments.seconds)
    store = None if arguments.no_save else users_store(GAME)
    session = Session(GAME, SOLVER, settings, store, TEACHER, COURSE)
    if not arguments.report:
        return run_session(session, INTERFACE, arguments)
    for text in reports(session, arguments):
        print(text, flush=True)
    return 0


def main() -> int:
    """The entry point of each executable. Returns the exit status."""
    return run_safely(run_program)


if __name__ == "__main__":
    sys.exit(main())
