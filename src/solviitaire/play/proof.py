"""Where a game was lost, as far as the solver, which sees every card, can prove it."""

from __future__ import annotations

from collections.abc import Generator
from typing import Literal, NamedTuple

from solviitaire.games.table import Move
from solviitaire.play.history import Play
from solviitaire.play.oracle import Oracle


class Proof(NamedTuple):
    """What the solver has proved about the positions of a game."""

    kind: Literal["won", "winnable", "lost at move", "lost from the deal", "unknown"]
    winnable: int = -1  # the last index that is known to be winnable, if any is
    lost: int | None = None  # the first that is known to be lost
    keeper: Move | None = None  # in place of the losing move, one that would have kept the game


def find_proof(play: Play, oracle: Oracle, seconds: float) -> Generator[None, None, Proof]:
    """Find the move that lost the game, if the solver can prove in that time that one did."""
    if play.won:
        return Proof("won", play.index)
    winnable, rest_is_lost = yield from oracle.last_winnable(play, seconds)
    if winnable == play.index:
        return Proof("winnable", winnable)
    if not rest_is_lost:
        return Proof("unknown", winnable, lost=first_proved_lost(play, oracle, winnable + 1))
    if winnable < 0:
        return Proof("lost from the deal", lost=0)
    keeper = oracle.winning[oracle.situation(play.positions[winnable])]
    return Proof("lost at move", winnable, lost=winnable + 1, keeper=keeper)


def first_proved_lost(play: Play, oracle: Oracle, start: int) -> int | None:
    for index in range(start, play.index + 1):
        if oracle.situation(play.positions[index]) in oracle.lost:
            return index
    return None
