"""Where a game was lost, and whether the player could have known."""

from __future__ import annotations

from collections.abc import Generator
from typing import Literal, NamedTuple

from solviitaire.games.table import Move
from solviitaire.play.advisor import Advisor
from solviitaire.play.history import Play
from solviitaire.play.oracle import Oracle
from solviitaire.teacher.method import Teacher


class Review(NamedTuple):
    """What the solver can prove about where a game was lost."""

    kind: Literal["won", "winnable", "lost at move", "lost from the deal", "unknown"]
    winnable: int = -1  # the last index that is known to be winnable, if any is
    lost: int | None = None  # the first that is known to be lost
    keeper: Move | None = None  # at `winnable`, a move that would have kept the game
    advised: Move | None = None  # and the advice there
    blame: Literal["mistake", "bad luck", "unknown"] = "unknown"


def review_game(play: Play, oracle: Oracle, teacher: Teacher) -> Generator[None, None, Review]:
    """Find the move that lost the game, if the solver can prove that one did."""
    if play.won:
        return Review("won", play.index)
    winnable, rest_is_lost = yield from oracle.last_winnable(play)
    if winnable == play.index:
        return Review("winnable", winnable)
    if not rest_is_lost:
        return Review("unknown", winnable, lost=first_proved_lost(play, oracle, winnable + 1))
    if winnable < 0:
        return Review("lost from the deal", lost=0)
    return (yield from review_losing_move(play, oracle, teacher, winnable))


def first_proved_lost(play: Play, oracle: Oracle, start: int) -> int | None:
    for index in range(start, play.index + 1):
        if oracle.situation(play.positions[index]) in oracle.lost:
            return index
    return None


def review_losing_move(
    play: Play, oracle: Oracle, teacher: Teacher, index: int
) -> Generator[None, None, Review]:
    """The move at `index` lost. It was a mistake only if the advice is proved to keep the game."""
    position = play.positions[index]
    keeper = oracle.winning[oracle.situation(position)]
    review = Review("lost at move", winnable=index, lost=index + 1, keeper=keeper)
    advice = yield from Advisor(play.game, teacher).advise(play, index)
    if not advice:
        return review._replace(blame="bad luck")
    review = review._replace(advised=advice.move)
    if advice.move == play.moves[index]:
        return review._replace(blame="bad luck")
    verdict = yield from oracle.decide(play.game.apply(position, advice.move), oracle.seconds)
    if verdict == "winnable":
        return review._replace(keeper=advice.move, blame="mistake")
    if verdict == "lost":
        return review._replace(blame="bad luck")
    return review
