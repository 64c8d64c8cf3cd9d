"""Fits a panel to the window."""

from __future__ import annotations

from typing import NamedTuple

from solviitaire.screen.layout.buttons import Hotspot
from solviitaire.screen.layout.sizes import SHORT_WINDOW
from solviitaire.screen.panel import (
    Panel,
    Row,
    Span,
    chosen_spans,
    first_focus,
    row_commands,
    row_width,
)

PANEL_SIDE = 2  # columns: the frame, and a space inside it
PANEL_FRAME_ROWS = 2
WIDEST_TEXT = 72
WIDEST_DOCKED_TEXT = 76


class PlacedSpan(NamedTuple):
    """A span of a panel, and the cell at which it starts."""

    x: int
    y: int
    span: Span


class PanelLayout(NamedTuple):
    """A panel fitted to the window."""

    panel: Panel  # with its top and focus brought within range
    rows: list[Row]
    footer: Row
    room: int  # how many rows show
    x: int
    y: int
    width: int  # with the frame
    height: int
    spans: list[PlacedSpan]  # those in view

    @property
    def more_below(self) -> bool:
        """Whether scrolling down would show more rows."""
        return self.panel.top + self.room < len(self.rows)

    def choices(self) -> list[list[str]]:
        """The commands of each row that has any, ending with those of the buttons."""
        return [row_commands(row) for row in [*self.rows, self.footer] if row_commands(row)]

    def is_chosen(self, command: str) -> bool:
        """Whether that command would set an option to the value that it has."""
        return any(command in row_commands(chosen_spans(row)) for row in self.rows)

    def hotspots(self) -> list[Hotspot]:
        """The box's choices, and then blank hotspots that keep clicks from what is under it."""
        spots = [Hotspot(x, y, span.text, span.command) for x, y, span in self.spans]
        blank = [Hotspot(self.x, self.y + row, " " * self.width, "") for row in range(self.height)]
        return [spot for spot in spots if spot.command] + blank


def lay_out_panel(panel: Panel, size: tuple[int, int]) -> PanelLayout:
    """Where a panel and its spans lie in a window of that size."""
    width, height = size
    widest = width - 2 * PANEL_SIDE
    rows = panel.content(min(widest, WIDEST_DOCKED_TEXT if panel.docked else WIDEST_TEXT))
    footer = footer_row(panel, widest)
    room = min(len(rows), most_panel_rows(panel, height))
    panel = panel._replace(
        top=max(0, min(panel.top, len(rows) - room)), focus=valid_focus(panel, rows, footer)
    )

    title_width = len(panel.title) + 2 * PANEL_SIDE
    text_width = min(widest, max(title_width, *map(row_width, [*rows, footer])))
    body = rows[panel.top : panel.top + room]
    if not panel.docked:
        if height >= SHORT_WINDOW:
            body.insert(0, [])
        body.append([])
    body.append([Span(" " * ((text_width - row_width(footer)) // 2)), *footer])

    box_width = text_width + 2 * PANEL_SIDE
    box_height = len(body) + PANEL_FRAME_ROWS
    x = (width - box_width) // 2
    bar_row = height - 1
    y = bar_row - box_height if panel.docked else (height - box_height) // 2
    spans = place_spans(body, x + PANEL_SIDE, y + 1, text_width)
    return PanelLayout(panel, rows, footer, room, x, y, box_width, box_height, spans)


def footer_row(panel: Panel, widest: int) -> Row:
    """The panel's buttons. If they are too wide, they lose their keys and their padding."""
    buttons = [Span(f" {label} ", "button", command) for label, command in panel.buttons.items()]
    if row_width(spaced_row(buttons)) > widest:
        buttons = [span._replace(text=span.text.split(maxsplit=1)[-1].strip()) for span in buttons]
    return spaced_row(buttons)


def spaced_row(spans: list[Span]) -> Row:
    row: Row = []
    for span in spans:
        if row:
            row.append(Span(" "))
        row.append(span)
    return row


def most_panel_rows(panel: Panel, height: int) -> int:
    """How many rows of content may show at once."""
    if panel.docked and panel.sets_options:
        return height // 2 - PANEL_FRAME_ROWS - 1  # half the window, less the frame and the footer
    if panel.docked:
        return height // 4
    most = height - PANEL_FRAME_ROWS - 2  # less the footer, and the blank row above it
    if height >= SHORT_WINDOW:
        most -= 4  # a blank row under the title, and a margin in which the window's bars show
    return most


def valid_focus(panel: Panel, rows: list[Row], footer: Row) -> str:
    """The panel's focus if it is on a choice. Otherwise the first choice, or the last button."""
    if any(panel.focus in row_commands(row) for row in [*rows, footer]):
        return panel.focus
    for row in rows:
        if row_commands(row):
            return first_focus(row)
    return row_commands(footer)[-1]


def place_spans(rows: list[Row], left: int, top: int, width: int) -> list[PlacedSpan]:
    """Each span of the rows at its spot, cut off where it would pass the width."""
    placed = []
    for y, row in enumerate(rows, top):
        x = left
        for span in row:
            room = max(0, left + width - x)
            placed.append(PlacedSpan(x, y, span._replace(text=span.text[:room])))
            x += len(span.text)
    return placed
