"""A plan: what a teacher advises."""

from __future__ import annotations

from typing import NamedTuple

from solviitaire.base.tasks import Job
from solviitaire.games.table import Move

# Legal moves in a row. Only the last may bring an unseen card into view.
Plan = tuple[Move, ...]
# The job of making plans. It yields every millisecond or so. It returns plans, the best first, or
# none if it sees no use in any move.
Planning = Job[list[Plan]]


class Assurance(NamedTuple):
    """Why a move of a plan may take the last cell."""

    step: int  # how many of the plan's moves come before it
    reason: str
