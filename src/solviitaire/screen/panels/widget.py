"""A box over the table, with rows of text and of things to choose."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, NamedTuple

from solviitaire.screen.layout.buttons import Hotspot

CLOSE = "close"  # stands in place of a command, and closes the panel

Role = Literal[
    "panel",
    "panel_dim",
    "panel_strong",
    "panel_good",
    "panel_bad",
    "chosen",
    "button",
    "cursor_key",
]


class Span(NamedTuple):
    text: str
    role: Role = "panel"
    command: str = ""


Row = list[Span]


class Panel(NamedTuple):
    title: str
    content: Callable[[int], list[Row]]  # given the width
    buttons: dict[str, str]  # each label's command
    top: int = 0  # the first row in view
    focus: str = ""  # the command of the span that the keys are on
    sets_options: bool = False  # so it stays open after a choice, and shows the new value
    docked: bool = False  # at the foot of the window, since it is about the cards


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
    spans: list[tuple[int, int, Span]]  # those in view, each with its column and row

    @property
    def more_below(self) -> bool:
        return self.panel.top + self.room < len(self.rows)

    def choices(self) -> list[list[str]]:
        return [row_commands(row) for row in [*self.rows, self.footer] if row_commands(row)]

    def is_chosen(self, command: str) -> bool:
        return any(command in row_commands(chosen_spans(row)) for row in self.rows)

    def hotspots(self) -> list[Hotspot]:
        """Every cell of the box has one. Those with commands come first."""
        spots = [Hotspot(x, y, span.text, span.command) for x, y, span in self.spans]
        blank = [Hotspot(self.x, self.y + row, " " * self.width, "") for row in range(self.height)]
        return [spot for spot in spots if spot.command] + blank


def row_width(row: Row) -> int:
    return sum(len(span.text) for span in row)


def row_commands(row: Row) -> list[str]:
    return [span.command for span in row if span.command]


def chosen_spans(row: Row) -> Row:
    return [span for span in row if span.role == "chosen"]


def in_columns(cells: list[Row], width: int) -> list[Row]:
    """As many to a row as fit, in reading order."""
    pitch = max(map(row_width, cells)) + 2
    count = max(1, (width + 2) // pitch)
    rows: list[Row] = []
    for nth, cell in enumerate(cells):
        if nth % count:
            rows[-1].append(Span(" " * (nth % count * pitch - row_width(rows[-1]))))
        else:
            rows.append([])
        rows[-1] += cell
    return rows


def first_focus(row: Row) -> str:
    return row_commands(chosen_spans(row) or row)[0]


def lay_out_panel(panel: Panel, size: tuple[int, int]) -> PanelLayout:
    width, height = size
    rows = panel.content(min(width - 4, 76 if panel.docked else 72))
    buttons = [Span(f" {label} ", "button", command) for label, command in panel.buttons.items()]
    if row_width(buttons) + len(buttons) > width - 3:  # without their keys
        buttons = [span._replace(text=span.text.split(None, 1)[-1].strip()) for span in buttons]
    footer = [part for button in buttons for part in (Span(" "), button)][1:]
    gap: list[Row] = [[]] if height >= 20 and not panel.docked else []
    most = height - (8 if gap else 4)
    if panel.docked:
        most = height // 2 - 3 if panel.sets_options else height // 4
    room = min(len(rows), most)
    panel = panel._replace(top=max(0, min(panel.top, len(rows) - room)))
    if not any(panel.focus in row_commands(row) for row in [*rows, footer]):
        first = next(row for row in [*rows, buttons[::-1]] if row_commands(row))
        panel = panel._replace(focus=first_focus(first))

    inner = min(width - 4, max(len(panel.title) + 4, *map(row_width, [*rows, footer])))
    centred = [Span(" " * ((inner - row_width(footer)) // 2)), *footer]
    body = [*gap, *rows[panel.top : panel.top + room], *[[]] * (not panel.docked), centred]
    left, top = (width - inner - 4) // 2, (height - len(body) - 2) // 2
    top = height - len(body) - 3 if panel.docked else top
    spans = []
    for y, row in enumerate(body, top + 1):
        x = left + 2
        for span in row:
            spans.append((x, y, span._replace(text=span.text[: max(0, left + 2 + inner - x)])))
            x += len(span.text)
    return PanelLayout(panel, rows, footer, room, left, top, inner + 4, len(body) + 2, spans)


def steered(box: PanelLayout, across: int, down: int) -> Panel:
    """With the focus moved, or scrolled if there is only text."""
    panel, lines = box.panel, box.choices()
    at = next(index for index, line in enumerate(lines) if panel.focus in line)
    if across or len(lines) == 1:
        focus = lines[at][(lines[at].index(panel.focus) + across) % len(lines[at])]
        return panel._replace(focus=focus, top=panel.top + down)
    line = lines[(at + down) % len(lines)]
    for index, row in enumerate(box.rows):
        if row_commands(row) == line:
            top = min(index, max(panel.top, index + 1 - box.room))
            column = min(lines[at].index(panel.focus), len(line) - 1)
            focus = first_focus(row) if chosen_spans(row) else line[column]
            return panel._replace(focus=focus, top=top)
    return panel._replace(focus=line[0])


def paged(box: PanelLayout, pages: int) -> Panel:
    """Scrolled, with the focus on the first or last choice in view."""
    top = max(0, min(box.panel.top + pages * max(1, box.room - 1), len(box.rows) - box.room))
    choices = [row for row in box.rows[top : top + box.room] if row_commands(row)]
    focus = first_focus(choices[0 if pages < 0 else -1]) if choices else box.panel.focus
    return box.panel._replace(top=top, focus=focus)
