"""Where the status, the message and the buttons lie. A phone's window can spare them more rows."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from typing import NamedTuple

from solviitaire.screen.keymap import KEY_LABELS
from solviitaire.screen.modes import Prompt
from solviitaire.screen.panel import FOLLOW
from solviitaire.screen.state import ScreenState

PHONE_WIDTH = 60  # a phone's window is narrower than this
PHONE_HEIGHT = 26  # and at least this tall
PHONE_BUTTON_ROWS = 3  # about the size of a fingertip
BAR = {
    "u": "Undo",
    "r": "Redo",
    "i": "Hint",
    "v": "Review",
    "choose": "New",
    "o": "Options",
    "menu": "Menu",
    "?": "Help",
    "q": "Quit",
}
NARROW_BAR = ("u", "r", "i", "v", "choose", "menu")  # the menu has the rest
WIDEST_GAP = 2
ROOM_FOR_COACH = 60  # columns; in fewer, the verdict stands alone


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


def is_phone(size: tuple[int, int]) -> bool:
    """Whether a window is narrow and tall."""
    width, height = size
    return width < PHONE_WIDTH and height >= PHONE_HEIGHT


def status_rows(size: tuple[int, int]) -> int:
    """How many rows the status takes, at the top."""
    return 2 if is_phone(size) else 1


def bar_row(size: tuple[int, int]) -> int:
    """The first row of the buttons, at the foot."""
    _, height = size
    return height - (PHONE_BUTTON_ROWS if is_phone(size) else 1)


def message_row(size: tuple[int, int]) -> int:
    """The row of the message, just above the buttons."""
    return bar_row(size) - 1


def bar_labels() -> Iterator[dict[str, str]]:
    """Each command's label, from the fullest set to the shortest."""
    keyed = {line: f"{KEY_LABELS[line]} {label}" for line, label in BAR.items()}
    yield {line: f" {label} " for line, label in keyed.items()}
    yield keyed
    yield {line: keyed[line] for line in (*NARROW_BAR, "q")}
    yield {line: BAR[line] for line in (*NARROW_BAR, "q")}


def fitting_labels(size: tuple[int, int]) -> dict[str, str]:
    """The fullest labels that leave a gap between each two. A phone's are all equally wide."""
    width, _ = size
    if is_phone(size):
        pitch = (width + 1) // len(NARROW_BAR)
        return {line: BAR[line].center(pitch - 1) for line in NARROW_BAR}
    *fuller, shortest = bar_labels()
    return next((labels for labels in fuller if len(" ".join(labels.values())) <= width), shortest)


@functools.lru_cache(maxsize=1)
def bar_buttons(size: tuple[int, int]) -> list[Hotspot]:
    """The buttons at the foot of a window of that size, centred."""
    width, height = size
    labels = fitting_labels(size)
    spare, gaps = width - sum(map(len, labels.values())), len(labels) - 1
    gap = min(WIDEST_GAP, spare // gaps)
    x = (spare - gap * gaps) // 2
    spots = []
    for line, label in labels.items():
        spots.append(Hotspot(x, bar_row(size), label, line, rows=height - bar_row(size)))
        x += len(label) + gap
    return spots


def offer_button(state: ScreenState) -> Hotspot | None:
    """The button at the end of the message line, if there is a plan to follow or a finish."""
    if isinstance(state.mode, Prompt):
        return None
    if state.can_follow:
        label, command = " F Follow ", FOLLOW
    elif state.finishable:
        label, command = " a Finish ", "a"
    else:
        return None
    return Hotspot(state.width - len(label) - 1, message_row(state.size), label, command)


def badge_label(state: ScreenState) -> str:
    """What stands at the end of the message line: a button, the coach's verdict or nothing."""
    button = offer_button(state)
    if button:
        return button.label
    if not state.verdict:
        return ""
    return f" Coach: {state.verdict} " if state.width >= ROOM_FOR_COACH else f" {state.verdict} "


def message_width(state: ScreenState) -> int:
    """The columns that the message has, beside any badge and the space on either side of it."""
    badge = badge_label(state)
    return state.width - len(badge) - 2 if badge else state.width
