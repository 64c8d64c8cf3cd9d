"""Looks at the position while nothing else runs: for a finish, a dead end and the coach."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

from solviitaire.base.tasks import relay
from solviitaire.commands.session import Session
from solviitaire.commands.solving import check_position
from solviitaire.games.autoplay import find_finish
from solviitaire.solvers.forward import way_forward


class Finding(NamedTuple):
    kind: Literal["finishable", "dead end", "verdict"]
    verdict: str = ""


def watch_position(session: Session) -> Iterator[Finding | None]:
    """None is a pause between slices of work."""
    game, position, coach = (
        session.play.game,
        session.play.position,
        session.settings.switches["coach"],
    )
    if (yield from relay(find_finish(game, position), None)):
        yield Finding("finishable")
    if coach:
        yield Finding("verdict", "...")
    if (yield from relay(way_forward(game, position), None)) is None:
        yield Finding("dead end")
    if coach:
        yield Finding("verdict", (yield from relay(check_position(session), None)))
