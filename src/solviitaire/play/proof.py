"""Where a game was lost, as far as the solver, which sees every card, can prove it."""

from __future__ import annotations

from typing import Literal, NamedTuple

from solviitaire.base.tasks import Job
from solviitaire.play.history import Play
from solviitaire.play.verdicts import KnownVerdicts


class Proof(NamedTuple):
    """What the solver has proved about the positions of a game."""

    kind: Literal[
        "won", "winnable", "lost at move", "lost by move", "lost from the deal", "unknown"
    ]
    winnable: int  # the last index that is known to be winnable, or -1
    lost: int | None = None  # the first that is known to be lost


def find_proof(play: Play, verdicts: KnownVerdicts, seconds: float) -> Job[Proof]:
    """Find the move that lost the game, if the solver can prove in that time that one did."""
    winnable, lost = yield from verdicts.narrow(play.positions[: play.index + 1], seconds)
    if winnable == play.index:
        return Proof("won" if play.won else "winnable", winnable)
    if lost > play.index:
        return Proof("unknown", winnable)
    play.note_loss(lost)
    if lost == 0:
        return Proof("lost from the deal", winnable, lost)
    return Proof("lost at move" if lost == winnable + 1 else "lost by move", winnable, lost)
