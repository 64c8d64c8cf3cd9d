"""What the mouse does on the table."""

from __future__ import annotations

from solviitaire.screen.input.clicks import click_on, play_best, scrolled
from solviitaire.screen.input.dragging import drag_to, drop_on
from solviitaire.screen.input.intent import Intent
from solviitaire.screen.layout.window import table_layout
from solviitaire.screen.modes import Mode
from solviitaire.screen.placed import PlacedSegment
from solviitaire.screen.selection import Press, Selection, moves_for
from solviitaire.screen.state import ScreenState
from solviitaire.screen.terminal.interface import Mouse


def table_mouse(state: ScreenState, mode: Mode, event: Mouse) -> Intent:
    """What a mouse event does to the cards. While a button is being pressed, it does nothing."""
    if state.gesture.button is not None:
        return Intent(gesture=state.gesture)
    selection = state.selection._replace(shown=False)
    if event.action == "drag":
        return drag_to(state, selection, event)
    placed = pointed_at(state, event)
    if event.action == "release":
        return release_at(state, selection, event, placed)
    if event.action == "press":  # it may become a click or a drag; on the felt, it lets go
        press = Press(event.x, event.y, placed, selection.held) if placed else None
        gesture = state.gesture._replace(press=press, drag=None)
        return Intent(selection if placed else selection.cleared(), gesture=gesture)
    if not placed or state.gesture.press:
        return Intent(selection)
    if event.action == "right":
        return play_best(state, selection, placed)
    return Intent(scrolled(state, selection, placed.place, upwards=event.action == "wheel up"))


def pointed_at(state: ScreenState, event: Mouse) -> PlacedSegment | None:
    """The segment under the mouse. A pile that can take the cards in hand has its whole column."""
    layout = table_layout(state)
    placed = layout.segment_at(event.x, event.y)
    if placed:
        return placed
    column = layout.column_at(event.x, event.y)
    for move in moves_for(state.game, state.position, state.selection.held):
        if move.target == column:
            return layout.piles[move.target][-1]
    return None


def release_at(
    state: ScreenState, selection: Selection, event: Mouse, placed: PlacedSegment | None
) -> Intent:
    """A release ends a click or a drag. A hand that shook within one card still meant a click."""
    press, drag = state.gesture.press, state.gesture.drag
    gesture = state.gesture._replace(press=None, drag=None, last_click=None)
    if press and placed == press.placed and not press.strayed:
        intent = click_on(state, selection._replace(held=press.held), press.placed)
        return intent._replace(gesture=gesture._replace(last_click=placed))
    if drag and selection.held:
        return drop_on(state, selection.held, drag, event)._replace(gesture=gesture)
    return Intent(selection, gesture=gesture)
