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
    kind: Literal["won", "winnable", "lost at move", "lost from the deal", "unknown"]
    winnable: int = -1  # the last index that is known to be so
    lost: int | None = None  # the first that is known to be lost
    keeper: Move | None = None  # at `winnable`, a move that would have kept the game
    advised: Move | None = None  # and the advice there
    blame: Literal["mistake", "bad luck", "unknown"] = "unknown"


def review_game(play: Play, oracle: Oracle, teacher: Teacher) -> Generator[None, None, Review]:
    if play.won:
        return Review("won", play.index)
    good, sure = yield from oracle.last_winnable(play)
    if good == play.index:
        return Review("winnable", good)
    if not sure:
        lost = (
            n
            for n in range(good + 1, play.index + 1)
            if oracle.situation(play.positions[n]) in oracle.lost
        )
        return Review("unknown", good, next(lost, None))
    if good < 0:
        return Review("lost from the deal", good, 0)
    position = play.positions[good]
    keeper = oracle.winning[oracle.situation(position)]
    advice = yield from Advisor(play.game, teacher).advise(play, good)
    review = Review(
        "lost at move", good, good + 1, keeper, advice.move if advice else None, "bad luck"
    )
    if not advice or advice.move == play.moves[good]:
        return review
    verdict = yield from oracle.decide(play.game.apply(position, advice.move), oracle.seconds)
    if verdict == "winnable":
        return review._replace(keeper=advice.move, blame="mistake")
    return review if verdict == "lost" else review._replace(blame="unknown")
