"""Takes the detours out of a plan."""

from __future__ import annotations

from solviitaire.base.tasks import run_to_end
from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.solvers.shorten import drop_detours
from solviitaire.teacher.mask import shows_unseen
from solviitaire.teacher.plans import Plan


def straightened(game: Game, start: Position, plan: Plan) -> Plan:
    """A plan with the same end and no detour, which shows no card early. `start` is masked."""
    return tuple(run_to_end(drop_detours(game, start, plan, shows_unseen))) or plan
