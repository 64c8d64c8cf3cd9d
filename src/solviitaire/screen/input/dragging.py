"""Carrying cards with the mouse, and dropping them."""

from __future__ import annotations

from solviitaire.screen.canvas import Point
from solviitaire.screen.input.clicks import run_size_at
from solviitaire.screen.input.intent import Intent, put_intent
from solviitaire.screen.layout.window import table_layout
from solviitaire.screen.placed import PlacedSegment
from solviitaire.screen.selection import Held, Selection, moves_for
from solviitaire.screen.state import ScreenState
from solviitaire.screen.terminal.interface import Mouse


def drag_to(state: ScreenState, selection: Selection, event: Mouse) -> Intent:
    """The cards that were pressed follow the mouse, if they are a run."""
    press = state.gesture.press
    if not press:
        return Intent(selection)
    placed = press.placed
    strayed = press.strayed or not placed.holds(event.x, event.y)
    gesture = state.gesture._replace(press=press._replace(strayed=strayed))
    size = run_size_at(state, placed)
    if size:
        selection = selection._replace(held=Held((placed.place,), size, exact=True))
        gesture = gesture._replace(
            drag=(placed.x + event.x - press.x, placed.y + event.y - press.y)
        )
    return Intent(selection, gesture=gesture)


def drop_on(state: ScreenState, held: Held, corner: Point, event: Mouse) -> Intent:
    """What letting go of dragged cards does, when their upper left corner is there.

    Off the piles, the cards go to the one target that they overlap, or else to the column.
    """
    selection = Selection(state.selection.cursor, shown=False)
    layout = table_layout(state)
    placed = layout.segment_at(event.x, event.y)
    target = placed.place if placed else layout.column_at(event.x, event.y)
    if target in held.sources:
        return Intent(selection)
    moves = moves_for(state.game, state.position, held)
    near = [move for move in moves if overlaps(corner, layout.piles[move.target][-1])]
    if len(near) == 1 and not placed:
        return Intent(selection, near[0])
    if target is None:
        return Intent(selection)
    return put_intent(state, selection, held, target)


def overlaps(corner: Point, placed: PlacedSegment) -> bool:
    """Whether a card with its upper left corner there would cover some of a pile's top card."""
    x, y = corner
    return abs(x - placed.x) < placed.width and abs(y - placed.y) < placed.segment.lines
