"""What the player means by an event."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple, Union

from solviitaire.base.errors import Refusal
from solviitaire.games.notation import AmbiguousMove
from solviitaire.games.table import Move
from solviitaire.screen.modes import Mode, Question
from solviitaire.screen.selection import Gesture, Held, Selection, put_down
from solviitaire.screen.state import Message, ScreenState


class Branch(NamedTuple):
    """Play on from that index of the history."""

    at: int


class NextAdvice(NamedTuple):
    nth: int


# Besides those: a move to make, a command line to run, a refusal to report, or something to say.
Action = Union[Branch, NextAdvice, Move, str, Refusal, Message]


class Intent(NamedTuple):
    """A part that is None stays as it is."""

    selection: Selection | None = None
    action: Action | None = None
    mode: Mode | None = None
    gesture: Gesture | None = None


def attempt(selection: Selection, choose: Callable[[], Move]) -> Intent:
    try:
        return Intent(selection, choose())
    except Refusal as refusal:
        return Intent(selection, refusal)


def draw_intent(state: ScreenState, selection: Selection) -> Intent:
    return attempt(selection, lambda: state.game.check_draw(state.position))


def put_intent(state: ScreenState, selection: Selection, held: Held, target: int) -> Intent:
    intent = attempt(selection, lambda: put_down(state.game, state.position, held, target))
    if isinstance(intent.action, AmbiguousMove):
        return Intent(selection._replace(held=held), mode=Question(intent.action.moves))
    return intent
