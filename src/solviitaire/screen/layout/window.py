"""Lays out the screen's state in its window: the table, the box over it, and the buttons."""

from __future__ import annotations

import functools

from solviitaire.base.cards import card_speller
from solviitaire.base.text import wrap
from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.screen.canvas import Size
from solviitaire.screen.device import Device
from solviitaire.screen.layout.bars import (
    Hotspot,
    corner_badge,
    message_row,
    message_width,
    offered_buttons,
    rows_for_cards,
)
from solviitaire.screen.layout.panel import (
    PANEL_FRAME_ROWS,
    PanelLayout,
    lay_out_panel,
    most_docked_rows,
)
from solviitaire.screen.layout.sizes import (
    PILE_ROWS,
    Geometry,
    choose_geometry,
    designs_of,
    pile_height,
)
from solviitaire.screen.layout.table import Layout, lay_out
from solviitaire.screen.modes import AtTable, FindingRank, Prompt, Reviewing
from solviitaire.screen.panel import CardNamer, Panel
from solviitaire.screen.panels.menu import rank_panel
from solviitaire.screen.panels.practice import practice_panel
from solviitaire.screen.panels.review import review_panel
from solviitaire.screen.schemes import Marks
from solviitaire.screen.state import ScreenState

MESSAGE_ROWS = 3  # at most, in a short window


def window_geometry(state: ScreenState) -> Geometry | None:
    """The cards in use, of the player's scheme if that fits. None if the window is too small."""
    return geometry_for(state.game, state.scheme, state.device, state.size, state.tallest)


@functools.lru_cache(maxsize=1)  # each key and each frame asks several times
def geometry_for(
    game: Game, scheme: str, device: Device, size: Size, tallest: int
) -> Geometry | None:
    for name in (scheme, "auto"):
        designs = designs_of(name, device)
        geometry = choose_geometry(game, designs, size.width, rows_for_cards(size), tallest)
        if geometry:
            break
    return geometry


def window_marks(state: ScreenState) -> Marks:
    """The characters for suits, frames and arrows that go with the cards in use."""
    geometry = window_geometry(state)
    design = geometry.design if geometry else designs_of("auto", state.device)[-1]
    return design.marks


def card_namer(state: ScreenState) -> CardNamer:
    """What writes out a text's cards as the scheme in use names them."""
    return lambda text: text.translate(card_speller(window_marks(state).suits))


def table_layout(state: ScreenState, position: Position | None = None) -> Layout:
    """Where the cards of the position lie, by default the state's own."""
    geometry = window_geometry(state)
    assert geometry, "the window is too small for cards"
    box = box_layout(state)
    if box and box.panel.docked:  # the piles give up rows to it, as far as they can
        has_message = isinstance(state.mode, AtTable)  # whose row is above the box
        first_covered = box.y - 1 if has_message else box.y
        end = max(first_covered, geometry.tableau_y + PILE_ROWS + 1)
        geometry = geometry._replace(rows=geometry.rows[: end - geometry.rows.start])
    mirrored, view = "mirror" in state.switches, state.selection.view
    return lay_out(state.game, position or state.position, geometry, state.width, mirrored, view)


def last_message_row(state: ScreenState) -> int:
    """The row in which a message ends: the one above the buttons, or above a docked box."""
    box = box_layout(state)
    return box.y - 1 if box and box.panel.docked else message_row(state.size)


def free_message_rows(state: ScreenState) -> int:
    """How many rows a message can have without covering a card. It always has one."""
    piles = table_layout(state).piles if window_geometry(state) else []
    feet = [parts[-1].y + parts[-1].segment.lines for parts in piles]
    return max(1, last_message_row(state) + 1 - max(feet, default=0))


def message_lines(state: ScreenState, text: str) -> list[str]:
    """A message in the rows that it takes, beside any button. A long one grows upwards."""
    name_cards = card_namer(state)
    parts = name_cards(text).split("\n")
    lines = [line for part in parts for line in wrap(part, message_width(state))]
    return lines[: max(MESSAGE_ROWS, state.size.height // 4)]


def spare_rows(state: ScreenState, mode: Reviewing) -> int:
    """The rows of text that a review can have without folding a pile."""
    geometry = window_geometry(state)
    tallest = max(map(pile_height, state.game.tableau_piles(mode.position)))
    return geometry.room - tallest - PANEL_FRAME_ROWS if geometry else 0


def shown_panel(state: ScreenState) -> Panel | None:
    """What the box over the table holds, if there is one."""
    mode = state.mode
    if isinstance(mode, Panel):
        return mode
    if isinstance(mode, Reviewing):
        unicode = window_marks(state).unicode
        return review_panel(
            mode, card_namer(state), unicode, most_docked_rows(state.size), spare_rows(state, mode)
        )
    if isinstance(mode, FindingRank) and not mode.typed:
        return rank_panel()
    if state.briefing and not isinstance(mode, Prompt):
        return practice_panel(state.briefing, card_namer(state))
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
    return [*spots, *offered_buttons(state), corner_badge(state.on_show())]
