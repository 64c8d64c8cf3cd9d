"""Fits a panel to the window."""

from __future__ import annotations

from typing import NamedTuple

from solviitaire.screen.canvas import Size
from solviitaire.screen.layout.bars import Hotspot, bar_row, status_rows
from solviitaire.screen.layout.sizes import SHORT_WINDOW
from solviitaire.screen.panel import (
    Panel,
    Row,
    Span,
    chosen_spans,
    key_in,
    row_commands,
    row_width,
)

PANEL_SIDE = 2  # columns: the frame, and a space inside it
PANEL_FRAME_ROWS = 2  # the title is in the upper one, and the buttons in the lower
WIDEST_TEXT = 76
TALLEST_DOCKED = 6  # rows of text
TALL_WINDOW = 30  # rows
FOOT_BELOW_MIDDLE = 6  # rows, for a box that grows upwards

PlacedSpan = tuple[int, int, Span]  # the column and row at which a span starts, and the span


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
        """The commands of each row that has any, ending with those of the buttons.

        A row without a label goes on from the one before, and counts as part of it.
        """
        lines: list[list[str]] = []
        for row in filter(row_commands, [*self.rows, self.footer]):
            if not (lines and row[0].text.isspace()):
                lines.append([])
            lines[-1] += row_commands(row)
        return lines

    def is_chosen(self, command: str) -> bool:
        """Whether that command would set an option to the value that it has."""
        return any(command in row_commands(chosen_spans(row)) for row in self.rows)

    def hotspots(self) -> list[Hotspot]:
        """The box's choices, and then a blank hotspot that keeps clicks from what is under it."""
        spots = [Hotspot(x, y, span.text, span.command) for x, y, span in self.spans]
        return [*spots, Hotspot(self.x, self.y, " " * self.width, "", self.height)]


def lay_out_panel(panel: Panel, size: Size) -> PanelLayout:
    """Where a panel and its spans lie in a window of that size."""
    widest = max(1, size.width - 2 * PANEL_SIDE)
    rows = panel.content(min(widest, WIDEST_TEXT))
    footer = footer_row(panel, widest)
    room = min(len(rows), most_panel_rows(panel, size))
    top = max(0, min(panel.top, len(rows) - room))
    if not any(panel.focus in row_commands(row) for row in [*rows, footer]):
        panel = panel._replace(focus=first_choice(rows[top:], footer))
    panel = panel._replace(top=top)

    title_width = len(panel.title) + 2 * PANEL_SIDE
    text_width = min(widest, max(title_width, *map(row_width, [*rows, footer])))
    body = rows[top : top + room]
    if not panel.docked and room + 2 <= most_panel_rows(panel, size):
        body = [[], *body, []]

    box_width = text_width + 2 * PANEL_SIDE
    box_height = len(body) + PANEL_FRAME_ROWS
    x = (size.width - box_width) // 2
    y = top_row(panel, size, box_height)
    spans = place_spans(body, x + PANEL_SIDE, y + 1, text_width)
    indent = max(0, text_width - row_width(footer)) // 2
    spans += place_spans([footer], x + PANEL_SIDE + indent, y + box_height - 1, text_width - indent)
    return PanelLayout(panel, rows, footer, room, x, y, box_width, box_height, spans)


def top_row(panel: Panel, size: Size, box_height: int) -> int:
    """The first row of a box. Most lie midway between the status and the buttons."""
    if panel.docked:
        return bar_row(size) - box_height
    if panel.grows_upwards:
        return min(bar_row(size), bar_row(size) // 2 + FOOT_BELOW_MIDDLE) - box_height
    return max(0, (status_rows(size) + bar_row(size) - box_height) // 2)


def footer_row(panel: Panel, widest: int) -> Row:
    """The panel's buttons. If they are too wide, they lose their keys, and then all but a word."""
    labels = [f" {label} " for label in panel.buttons]
    if len(" ".join(labels)) > widest:
        labels = [label.removeprefix(key_in(label)).strip() for label in panel.buttons]
    if len(" ".join(labels)) > widest:
        labels = [label.split()[0] for label in labels]
    row: Row = []
    for label, command in zip(labels, panel.buttons.values()):
        row += [Span(" "), Span(label, "button", command)]
    return row[1:]


def most_panel_rows(panel: Panel, size: Size) -> int:
    """How many rows of content may show at once."""
    if panel.docked and panel.sets_options:
        return size.height // 2 - PANEL_FRAME_ROWS
    if panel.docked:
        return most_docked_rows(size)
    if size.height >= SHORT_WINDOW:  # the window's own bars stay in view
        return bar_row(size) - status_rows(size) - PANEL_FRAME_ROWS
    return size.height - PANEL_FRAME_ROWS


def most_docked_rows(size: Size) -> int:
    """How many rows a box at the foot may show, since it must leave the cards in view."""
    if size.height >= TALL_WINDOW:
        return size.height // 3
    return max(TALLEST_DOCKED if size.height >= SHORT_WINDOW else 0, size.height // 4)


def first_choice(rows: list[Row], footer: Row) -> str:
    """Where the focus starts: on the first row with choices, or else on the last button."""
    for row in rows:
        if row_commands(row):
            return row_commands(chosen_spans(row) or row)[0]
    return footer[-1].command


def place_spans(rows: list[Row], left: int, top: int, width: int) -> list[PlacedSpan]:
    """Each span of the rows at its spot, cut off where it would pass the width."""
    placed = []
    for y, row in enumerate(rows, top):
        x = left
        for span in row:
            room = max(0, left + width - x)
            placed.append((x, y, span._replace(text=span.text[:room])))
            x += len(span.text)
    return placed
