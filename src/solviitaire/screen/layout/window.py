"""Lays out the screen's state in its window: the table, the box over it, and the buttons."""

from __future__ import annotations

from solviitaire.base.cards import card_speller
from solviitaire.base.text import wrap
from solviitaire.games.table import Position
from solviitaire.screen.layout.bars import Hotspot, bar_buttons, bar_row, offer_button, status_rows
from solviitaire.screen.layout.panel import PanelLayout, lay_out_panel
from solviitaire.screen.layout.sizes import SHORT_WINDOW, Fit, choose_fit, cuts_of
from solviitaire.screen.layout.stacking import stacking_of
from solviitaire.screen.layout.table import Layout, lay_out
from solviitaire.screen.modes import AtTable, FindingRank, Reviewing
from solviitaire.screen.panel import Panel
from solviitaire.screen.panels.menu import rank_panel
from solviitaire.screen.panels.review import ReviewPages
from solviitaire.screen.schemes import Marks
from solviitaire.screen.state import ScreenState

MESSAGE_ROWS = 3  # at most, in a short window
FOOT_ROWS = 2  # under the piles: the message and the buttons


def window_fit(state: ScreenState) -> Fit | None:
    """The cut in use, of the player's scheme if that fits. None if the window is too small."""
    # A fit is chosen as if the status and the buttons had a row each.
    head = status_rows(state.size)
    size = state.width, full_table_height(state) - (head - 1)
    for scheme in (state.scheme, "auto"):
        fit = choose_fit(state.game, cuts_of(scheme, state.device), size, state.tallest)
        if fit:
            top, lower = fit.top + head - 1, fit.lower + head - 1
            return Fit(fit.cut, top, fit.upper, lower, head, "mirror" in state.switches)
    return None


def full_table_height(state: ScreenState) -> int:
    """The window's height, down to the first row of the buttons."""
    return bar_row(state.size) + 1


def window_marks(state: ScreenState) -> Marks:
    """The characters for suits, frames and arrows that go with the cards in use."""
    fit = window_fit(state)
    cut = fit.cut if fit else cuts_of("auto", state.device)[-1]
    return cut.marks


def with_card_names(state: ScreenState, text: str) -> str:
    """The text with its cards written as the scheme in use writes them."""
    return text.translate(card_speller(window_marks(state).suits))


def fits_on_a_line(state: ScreenState, text: str) -> bool:
    """Whether the text, once its cards are named, is no wider than the window."""
    return len(with_card_names(state, text)) <= state.width


def table_layout(state: ScreenState, position: Position | None = None) -> Layout | None:
    """Where the cards of the position lie, by default the state's own. None if they cannot."""
    fit = window_fit(state)
    if not fit:
        return None
    size = state.width, table_height(state, fit)
    return lay_out(state.game, position or state.position, fit, size, state.selection.view)


def table_height(state: ScreenState, fit: Fit) -> int:
    """The window's height, less the rows that the piles give up to what is at their feet."""
    floor = first_covered_row(state)
    height = full_table_height(state)
    if floor >= height - FOOT_ROWS:
        return height
    least = min(fit.room(height), stacking_of(fit.cut).shortest_pile)
    return max(floor, fit.lower + least) + FOOT_ROWS


def first_covered_row(state: ScreenState) -> int:
    """The first row that a docked box takes, or advice of several lines."""
    box = box_layout(state)
    if box and box.panel.docked:
        return box.y - 1 if state.keeps_message_row and state.message.text else box.y
    if state.hint:
        return bar_row(state.size) - len(message_lines(state, state.message.text))
    return state.height


def message_lines(state: ScreenState, text: str) -> list[str]:
    """A message in the rows that it takes, beside any button. A long one grows upwards."""
    button = offer_button(state)
    width = button.x - 1 if button else state.width
    parts = with_card_names(state, text).split("\n")
    lines = [line for part in parts for line in wrap(part, width)]
    return lines[: most_message_rows(state)]


def most_message_rows(state: ScreenState) -> int:
    """How many rows a message may take."""
    return max(MESSAGE_ROWS, state.height // 4)


def shown_panel(state: ScreenState) -> Panel | None:
    """What the box over the table holds, if there is one."""
    mode = state.mode
    if isinstance(mode, Panel):
        return mode
    if isinstance(mode, Reviewing):
        brief = state.height < SHORT_WINDOW  # or the box would hide the cards
        return ReviewPages(mode, window_marks(state), brief).panel()
    if isinstance(mode, FindingRank) and not mode.typed:
        return rank_panel()
    if isinstance(mode, AtTable) and not state.motion:
        return state.objection or state.notice
    return None


def box_layout(state: ScreenState) -> PanelLayout | None:
    """The box over the table, fitted to the window, if there is one."""
    panel = shown_panel(state)
    return lay_out_panel(panel, state.size) if panel else None


def window_hotspots(state: ScreenState) -> list[Hotspot]:
    """Everything but the cards that a click can land on, the uppermost first."""
    box = box_layout(state)
    spots = box.hotspots() if box else []
    offer = offer_button(state.on_show())
    return [*spots, *bar_buttons(state.size), *([offer] if offer else [])]
