"""Where the status, the message and the buttons lie. A phone's window can spare them more rows."""

from __future__ import annotations

import functools
from typing import NamedTuple

from solviitaire.screen.canvas import Size
from solviitaire.screen.keymap import KEY_LABELS
from solviitaire.screen.modes import Prompt, Reviewing
from solviitaire.screen.panel import FOLLOW
from solviitaire.screen.state import ScreenState

NARROW_WINDOW = 60  # columns; with fewer, words are dropped from the bars
PHONE_HEIGHT = 26  # a narrow window that is at least this tall is taken for a phone's
PHONE_BUTTON_ROWS = 3  # about the size of a fingertip
BAR = {
    "u": "Undo",
    "r": "Redo",
    "i": "Hint",
    "v": "Review",
    "practice": "Practice",
    "choose": "New",
    "o": "Options",
    "menu": "Menu",
    "?": "Help",
    "q": "Quit",
}
# The menu has whatever the bar has no room for.
FIRST_TO_GIVE_WAY = ("o", "?", "r", "choose")
NARROW_BAR = ("u", "i", "v", "practice", "menu")
NOT_IN_REVIEW = ("u", "r", "i")  # they act on the game, which a review leaves as it is
PADDED_BAR = 100  # the columns in which all the buttons fit with a space on either side


class Hotspot(NamedTuple):
    """A label that runs a command line when it is clicked."""

    x: int
    y: int
    label: str
    command: str
    rows: int = 1

    def holds(self, x: int, y: int) -> bool:
        """Whether it covers that cell."""
        return self.y <= y < self.y + self.rows and self.x <= x < self.x + len(self.label)


def is_phone(size: Size) -> bool:
    """Whether a window is narrow and tall."""
    return size.width < NARROW_WINDOW and size.height >= PHONE_HEIGHT


def status_rows(size: Size) -> int:
    """How many rows the status takes, at the top."""
    return 2 if is_phone(size) else 1


def bar_row(size: Size) -> int:
    """The first row of the buttons, at the foot."""
    return size.height - (PHONE_BUTTON_ROWS if is_phone(size) else 1)


def message_row(size: Size) -> int:
    """The row of the message, just above the buttons."""
    return bar_row(size) - 1


def rows_for_cards(size: Size) -> range:
    """The rows between the status and the message."""
    return range(status_rows(size), message_row(size))


def has_padded_buttons(width: int) -> bool:
    """Whether the bar's labels have room to be drawn as boxes. A narrow bar's have no keys."""
    return not NARROW_WINDOW <= width < PADDED_BAR


def bar_labels(width: int, gap: str) -> dict[str, str]:
    """The label of each command that a bar of that width has room for."""
    if width < NARROW_WINDOW:
        spare = width - len(gap.join(BAR[line] for line in NARROW_BAR))
        pad = " " * (spare // len(NARROW_BAR) // 2)
        return {line: pad + BAR[line] + pad for line in NARROW_BAR}
    pad = " " if has_padded_buttons(width) else ""
    labels = {line: f"{pad}{KEY_LABELS[line]} {word}{pad}" for line, word in BAR.items()}
    for line in FIRST_TO_GIVE_WAY:
        if len(gap.join(labels.values())) > width:
            del labels[line]
    return labels


@functools.lru_cache(maxsize=1)
def bar_buttons(size: Size) -> list[Hotspot]:
    """The buttons at the foot of a window of that size, centred."""
    gap = " " if has_padded_buttons(size.width) else "  "
    labels = bar_labels(size.width, gap)
    x, y = (size.width - len(gap.join(labels.values()))) // 2, bar_row(size)
    spots = []
    for line, label in labels.items():
        spots.append(Hotspot(x, y, label, line, rows=size.height - y))
        x += len(label + gap)
    return spots


def offered_buttons(state: ScreenState) -> list[Hotspot]:
    """Those of the bar's buttons that work now. Each keeps its place."""
    withheld = NOT_IN_REVIEW if isinstance(state.mode, Reviewing) else ()
    return [spot for spot in bar_buttons(state.size) if spot.command not in withheld]


def corner_badge(state: ScreenState) -> Hotspot:
    """What ends the message line: a button, the coach's verdict, or an empty label."""
    label = command = ""
    if state.advice and len(state.advice.actions) > 1:
        label, command = " F Follow ", FOLLOW
    elif state.finishable and not isinstance(state.mode, Prompt):
        label, command = " a Finish ", "a"
    elif state.verdict:
        label = f" {state.verdict} " if state.width < NARROW_WINDOW else f" Coach: {state.verdict} "
    return Hotspot(state.width - len(label) - 1, message_row(state.size), label, command)


def message_width(state: ScreenState) -> int:
    """The columns that the message has, beside any badge and the space on either side of it."""
    badge = corner_badge(state).label
    return state.width - len(badge) - 2 if badge else state.width
