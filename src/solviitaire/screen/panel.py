"""What a box over the table is made of: rows of text, and of things to choose."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, NamedTuple

CLOSE = "close"  # stands in place of a command, and closes the panel
COLUMN_GAP = 2

# Each is the name of a style in the palette.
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
    """Some text in one style. If it has a command, it is a choice that runs that command."""

    text: str
    role: Role = "panel"
    command: str = ""


Row = list[Span]


class Panel(NamedTuple):
    """A box over the table. As the state's mode, it also takes the keys."""

    title: str
    content: Callable[[int], list[Row]]  # gives the rows for a width
    buttons: dict[str, str]  # each label's command
    top: int = 0  # the first row in view
    focus: str = ""  # the command of the span that the keys are on
    sets_options: bool = False  # so it stays open after a choice, and shows the new value
    docked: bool = False  # at the foot of the window, since it is about the cards


def row_width(row: Row) -> int:
    """How many columns a row takes up."""
    return sum(len(span.text) for span in row)


def row_commands(row: Row) -> list[str]:
    """The commands of a row's choices, from the left."""
    return [span.command for span in row if span.command]


def chosen_spans(row: Row) -> Row:
    """The choices in a row that are marked as an option's present value."""
    return [span for span in row if span.role == "chosen"]


def first_focus(row: Row) -> str:
    """The command that has the focus on coming to a row: the chosen one, or else the first."""
    return row_commands(chosen_spans(row) or row)[0]


def in_columns(cells: list[Row], width: int) -> list[Row]:
    """The cells set in equal columns, in reading order, with as many to a row as fit."""
    pitch = max(map(row_width, cells)) + COLUMN_GAP
    columns = max(1, (width + COLUMN_GAP) // pitch)
    rows = []
    for start in range(0, len(cells), columns):
        row: Row = []
        for column, cell in enumerate(cells[start : start + columns]):
            if column > 0:
                row.append(Span(" " * (column * pitch - row_width(row))))
            row += cell
        rows.append(row)
    return rows
