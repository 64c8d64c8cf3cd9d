"""A box over the table, with rows of text and of things to choose."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, NamedTuple

from solviitaire.screen.bars import Hotspot
from solviitaire.screen.canvas import Canvas
from solviitaire.screen.palette import Palette
from solviitaire.screen.schemes import Marks, framed

CLOSE = "close"  # not a command: whoever runs the panel's commands closes it instead


class Span(NamedTuple):
    text: str
    role: Literal["panel", "panel_dim", "panel_strong", "chosen", "button"] = "panel"
    command: str = ""


Row = list[Span]


def row_width(row: Row) -> int:
    return sum(len(span.text) for span in row)


class Panel:
    def __init__(
        self, title: str, content: Callable[[int], list[Row]], buttons: dict[str, str]
    ) -> None:
        self.title = title
        self.content = content  # given the width, and asked anew for each frame
        self.buttons = [Span(f" {word} ", "button", command) for word, command in buttons.items()]
        self.rows: list[Row] = []
        self.room = 1
        self.top = 0
        self.focus = ""  # the command of the span that the keys are on
        self.keyed = True  # the keys work on it, so it shows its focus

    def fit(self, width: int, height: int) -> None:
        self.rows = self.content(min(width - 4, 72))
        self.room = min(len(self.rows), height - (8 if height >= 20 else 4))
        self.top = max(0, min(self.top, len(self.rows) - self.room))
        if not any(self.focus in line for line in self.choices()):
            first = next(row for row in [*self.rows, self.buttons[::-1]] if commands_of(row))
            chosen = [span for span in first if span.role == "chosen"]
            self.focus = commands_of(chosen or first)[0]

    def choices(self) -> list[list[str]]:
        return [commands_of(row) for row in [*self.rows, self.buttons] if commands_of(row)]

    def is_chosen(self, command: str) -> bool:
        return any(span[1:] == ("chosen", command) for row in self.rows for span in row)

    def steer(self, across: int, down: int) -> None:
        """Move the focus, or scroll if there is only text."""
        lines = self.choices()
        row = next(row for row, line in enumerate(lines) if self.focus in line)
        if across or len(lines) == 1:
            self.focus = lines[row][(lines[row].index(self.focus) + across) % len(lines[row])]
            self.top += down
            return
        line = lines[(row + down) % len(lines)]
        self.focus = line[0]
        for index, spans in enumerate(self.rows):
            if commands_of(spans) == line:
                self.focus = (
                    commands_of([span for span in spans if span.role == "chosen"]) or line
                )[0]
                self.top = min(index, max(self.top, index + 1 - self.room))

    def paint(self, canvas: Canvas, palette: Palette, marks: Marks) -> list[Hotspot]:
        """Returns a hotspot for every cell of the box, the ones with commands first."""
        self.fit(canvas.width, canvas.height)
        footer = [part for button in self.buttons for part in (Span(" "), button)][1:]
        inner = min(
            canvas.width - 4, max(len(self.title) + 4, *map(row_width, [*self.rows, footer]))
        )
        footer.insert(0, Span(" " * ((inner - row_width(footer)) // 2)))
        gap: list[Row] = [[]] if canvas.height >= 20 else []
        body = [*gap, *self.rows[self.top : self.top + self.room], [], footer]
        left, top = (canvas.width - inner - 4) // 2, (canvas.height - len(body) - 2) // 2
        box = framed(marks, inner + 2, *[" " * (inner + 2)] * len(body))
        for y, line in enumerate(box, top):
            canvas.text(left, y, line, palette.panel_dim)
        canvas.text(
            (canvas.width - len(self.title) - 2) // 2, top, f" {self.title} ", palette.panel_strong
        )
        spots = []
        for y, row in enumerate(body, top + 1):
            x = left + 2
            for text, role, command in row:
                text, style = text[: max(0, left + 2 + inner - x)], getattr(palette, role)
                if command:
                    spots.append(Hotspot(x, y, len(text), command))
                if command == self.focus and self.keyed:
                    text = f"[{text[1:-1]}]"
                    style = palette.cursor_key if palette.inks and role != "chosen" else style
                x = canvas.text(x, y, text, style)
        if self.top:
            canvas.text(left + inner - 6, top, f" {marks.up} more ", palette.panel_strong)
        if self.top + self.room < len(self.rows):
            canvas.text(
                left + inner - 6, top + len(body) + 1, f" {marks.down} more ", palette.panel_strong
            )
        return spots + [Hotspot(left, y, inner + 4, "") for y in range(top, top + len(box))]


def commands_of(row: Row) -> list[str]:
    return [span.command for span in row if span.command]
