"""What a box over the table is made of: rows of text, and of things to choose."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from solviitaire.base.cards import Card
from solviitaire.base.text import wrap
from solviitaire.commands.handlers.choosing import DealOrder

CLOSE = "close"  # stands in place of a command, and closes the panel
ANYWAY = "play it anyway"  # likewise, and makes the move that the tutor has held back
FOLLOW = "F"  # plays the whole plan that is on show
CLOSE_BUTTON = {"Close": CLOSE}
COLUMN_GAP = 2
HEADING_WIDTH = 11  # before a row of choices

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
    "paper",
    "buried",
]


class Span(NamedTuple):
    """Some text in one style. If it has a command, it is a choice that runs that command."""

    text: str
    role: Role = "panel"
    command: str = ""
    card: Card = 0  # the one that it names, if it is printed in that card's ink

    @property
    def is_padded(self) -> bool:
        """Whether it has a space at each end, in which brackets can mark the focus."""
        return self.text.startswith(" ")


Row = list[Span]
CardNamer = Callable[[str], str]  # writes out the cards in a text, as `9♥` or `9H`


class Panel(NamedTuple):
    """A box over the table. As the state's mode, it also takes the keys."""

    title: str
    content: Callable[[int], list[Row]]  # gives the rows for a width
    buttons: dict[str, str] = CLOSE_BUTTON  # each label's command
    top: int = 0  # the first row in view
    focus: str = ""  # the command of the span that the keys are on
    sets_options: bool = False  # so it stays open after a choice, and shows the new value
    docked: bool = False  # at the foot of the window, since it is about the cards
    grows_upwards: bool = False  # rows are still to come, and its buttons must stay put
    hotkeys: dict[str, str] | None = None  # keys that run a command here, whatever else they mean
    # A form keeps its own values. Given a choice or a key, this returns the form as that leaves
    # it, or the order that it makes, or None if it has no use for it.
    fill_in: Callable[[str], Panel | DealOrder | None] | None = None


def row_width(row: Row) -> int:
    """How many columns a row takes up."""
    return sum(len(span.text) for span in row)


def row_commands(row: Row) -> list[str]:
    """The commands of a row's choices, from the left."""
    return [span.command for span in row if span.command]


def chosen_spans(row: Row) -> Row:
    """The choices in a row that are marked as an option's present value."""
    return [span for span in row if span.role == "chosen"]


def paragraph(text: str, width: int, role: Role = "panel") -> list[Row]:
    """A text in rows of that width."""
    return [[Span(line, role)] for line in wrap(text, width)]


def choice_rows(command: str, values: Iterable[object], chosen: object, width: int) -> list[Row]:
    """A command's last word, and each value that may follow it, in as many rows as they need."""
    heading = command.split()[-1].capitalize()
    rows = [[Span(heading.ljust(HEADING_WIDTH), "panel_strong")]]
    for value in dict.fromkeys(values):
        span = Span(f" {value} ", "chosen" if value == chosen else "panel", f"{command} {value}")
        if len(rows[-1]) > 1 and row_width([*rows[-1], span]) > width:
            rows.append([Span(" " * HEADING_WIDTH)])
        rows[-1].append(span)
    return rows


def in_columns(spans: Row, width: int) -> list[Row]:
    """The spans set in equal columns, in reading order, with as many to a row as fit."""
    pitch = max(len(span.text) for span in spans) + COLUMN_GAP
    columns = max(1, (width + COLUMN_GAP) // pitch)
    return [
        aligned(spans[start : start + columns], pitch) for start in range(0, len(spans), columns)
    ]


def aligned(spans: Iterable[Span], pitch: int) -> Row:
    """A row in which the spans start so many columns apart."""
    row: Row = []
    for column, span in enumerate(spans):
        row += [Span(" " * (column * pitch - row_width(row))), span]
    return row


def key_in(label: str) -> str:
    """The key with which a button's label starts, if it names one before its words."""
    key, _, words = label.strip().partition(" ")
    is_key = len(key) == 1 or key in ("Esc", "Return", "Space")
    return key if is_key and words else ""
