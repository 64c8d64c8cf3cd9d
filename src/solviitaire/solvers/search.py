"""What all searches share.

A search is a generator. It yields every millisecond or so, which lets its caller answer a key
or give up, and it returns the winning moves, or None once it has proved that there are none.
A search that can do neither goes on for ever.
"""

from __future__ import annotations

import math
import time
from collections.abc import Callable
from typing import Literal, NamedTuple, Optional

from solviitaire.base.tasks import Job, Task
from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position

Search = Job[Optional[list[Move]]]
Solver = Callable[[Game, Position], Search]
VerdictKind = Literal["winnable", "lost", "unknown"]
COUNTED_SLICES = 4000  # for a search that must answer alike everywhere, even on hard deals


class Verdict(NamedTuple):
    """What a solver found out about a position, with the moves that win it if any do."""

    kind: VerdictKind
    moves: tuple[Move, ...] = ()


def verdict_on(
    solver: Solver,
    game: Game,
    position: Position,
    seconds: float = math.inf,
    slices: float = math.inf,
) -> Job[Verdict]:
    """Run a solver for so much processor time, and put its win through the rules.

    With a limit of slices instead, the verdict is the same on every machine.
    """
    if game.won(position):
        return Verdict("winnable")
    search = Task(solver(game, position))
    while seconds > 0 and slices > 0:
        yield
        slices -= 1
        began = time.process_time()
        if not search.step():
            return checked_verdict(game, position, search.outcome)
        seconds -= time.process_time() - began
    return Verdict("unknown")


def checked_verdict(game: Game, position: Position, moves: list[Move] | None) -> Verdict:
    """The verdict for what a search returned. A win counts only if the rules bear it out."""
    if moves is None:
        return Verdict("lost")
    end = game.play_through(position, moves)
    if end is not None and game.won(end):
        return Verdict("winnable", tuple(moves))
    return Verdict("unknown")
