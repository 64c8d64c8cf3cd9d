"""The one place where flags choose: a game with its solver, and an interface.

Run unrendered, as plain Python, the last of each choice stands.
"""

from __future__ import annotations

import gc
import os
import sys

from solviitaire.base.errors import Refusal
from solviitaire.base.text import escape_unprintable
from solviitaire.entry.arguments import parse_arguments
from solviitaire.entry.batch import print_solutions, print_statistics
from solviitaire.entry.interface import PROGRAM, Interface
from solviitaire.entry.start import open_session
from solviitaire.games.game import Game
from solviitaire.solvers.search import Solver

GAME: type[Game]
SOLVER: Solver
INTERFACE: Interface

# @if SPIDER
from solviitaire.games.spider import Spider
from solviitaire.solvers.spider import solve_spider

GAME, SOLVER = Spider, solve_spider
# @endif
# @if PATIENCE
from solviitaire.games.patience import Patience
from solviitaire.solvers.patience import solve_patience

GAME, SOLVER = Patience, solve_patience
# @endif
# @if LINE
from solviitaire.entry.line import LINE_MODE

INTERFACE = LINE_MODE
# @endif
# @if SCREEN
from solviitaire.entry.screen import FULL_SCREEN

INTERFACE = FULL_SCREEN
# @endif


def run_program() -> int:
    arguments = parse_arguments(GAME, INTERFACE)
    if arguments.stats:
        print_statistics(GAME)
    elif arguments.solve:
        print_solutions(GAME, SOLVER, arguments)
    else:
        session = open_session(GAME, SOLVER, INTERFACE, arguments)
        try:
            return INTERFACE.run(session, arguments)
        finally:
            session.leave()
    return 0


def main() -> int:
    # A collection in mid-search would delay keys. Moves and searches make no reference cycles.
    gc.disable()
    try:
        if sys.stdin is None or sys.stdout is None:
            raise Refusal("standard input or output is closed")
        return run_program()
    except Refusal as refusal:
        print(f"{PROGRAM}: {refusal}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        if sys.flags.dev_mode:  # `python3 -X dev` shows the traceback
            raise
        # Python would try to flush what is left on its way out, and complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if isinstance(error, BrokenPipeError):
            return 0
        cause = error.strerror if isinstance(error, OSError) else f"internal error: {error!r}"
        print(f"{PROGRAM}: {escape_unprintable(str(cause))}", file=sys.stderr)
        return 70


if __name__ == "__main__":
    sys.exit(main())
