"""What the player means by an event."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple, Union

from solviitaire.base.errors import Refusal
from solviitaire.commands.handlers.choosing import DealOrder
from solviitaire.games.notation import AmbiguousMove
from solviitaire.games.table import Move
from solviitaire.screen.layout.window import card_namer
from solviitaire.screen.modes import Mode
from solviitaire.screen.panels.answers import question_panel
from solviitaire.screen.selection import Gesture, Held, Selection, put_down
from solviitaire.screen.state import Message, ScreenState
from solviitaire.screen.terminal.interface import Event, Mouse
from solviitaire.teacher.plans import Plan


class PlayOnFrom(NamedTuple):
    """Play on from that index of the history."""

    at: int


class PlayAdvice(NamedTuple):
    """Make these moves of the hint as one step."""

    moves: Plan


# Besides those: a move to make, a command line to run, a refusal to report, or something to say.
Action = Union[PlayOnFrom, PlayAdvice, DealOrder, Move, str, Refusal, Message]


class Intent(NamedTuple):
    """What an event should change, and what it should do. A part that is None stays as it is."""

    selection: Selection | None = None
    action: Action | None = None
    mode: Mode | None = None
    gesture: Gesture | None = None


def is_deliberate(event: Event) -> bool:
    """Whether an event stops what is under way. A key or a press does, but not a movement."""
    return not isinstance(event, Mouse) or event.action in ("press", "right")


def move_intent(selection: Selection, choose_move: Callable[[], Move]) -> Intent:
    """The intent to make the move that is chosen, or to report why there is none."""
    try:
        return Intent(selection, choose_move())
    except Refusal as refusal:
        return Intent(selection, refusal)


def draw_intent(state: ScreenState, selection: Selection) -> Intent:
    """The intent to draw from the stock."""
    return move_intent(selection, lambda: state.game.check_draw(state.position))


def put_intent(state: ScreenState, selection: Selection, held: Held, target: int) -> Intent:
    """The intent to put the cards in hand on the target, or to ask which card is meant."""
    intent = move_intent(selection, lambda: put_down(state.game, state.position, held, target))
    if isinstance(intent.action, AmbiguousMove):
        panel = question_panel(state.game, state.position, intent.action.moves, card_namer(state))
        return Intent(selection.cleared(), mode=panel)
    move, places = intent.action, state.game.places
    if isinstance(move, Move) and places[move.target].key == places[selection.cursor].key:
        # Any foundation may be named, but the cursor follows the card to its own.
        return intent._replace(selection=selection._replace(cursor=move.target))
    return intent
