"""Where the bar's buttons lie."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from typing import NamedTuple

from solviitaire.commands.catalogue import commands_of
from solviitaire.screen.keymap import KEY_LABELS


class Hotspot(NamedTuple):
    """A label that runs a command line when it is clicked."""

    x: int
    y: int
    label: str
    command: str

    def holds(self, x: int, y: int) -> bool:
        return y == self.y and 0 <= x - self.x < len(self.label)


BAR = ("u", "r", "i", "t", "n", "o", "menu", "?", "q")
NARROW_BAR = {
    "u": "Undo",
    "r": "Redo",
    "i": "Advice",
    "t": "Peek",
    "n": "New",
    "menu": "Menu",
    "q": "Quit",
}


def bar_labels() -> Iterator[dict[str, str]]:
    """Each command's label, from the fullest set to the shortest."""
    buttons = {command.line: command.button for command in commands_of("screen")}
    plain = {line: buttons[line] for line in BAR if line in buttons}
    keyed = {line: f"{KEY_LABELS[line]} {label}" for line, label in plain.items()}
    yield {line: f" {label} " for line, label in keyed.items()}
    yield {**keyed, "menu": plain["menu"]}
    yield plain
    yield NARROW_BAR


@functools.lru_cache(maxsize=1)
def bar_buttons(width: int, height: int) -> list[Hotspot]:
    for labels in bar_labels():
        spare = width - sum(map(len, labels.values()))
        gap = min(2, spare // (len(labels) - 1))
        if gap > 0:
            break
    x = (spare - gap * (len(labels) - 1)) // 2
    spots = []
    for line, label in labels.items():
        spots.append(Hotspot(x, height - 1, label, line))
        x += len(label) + gap
    return spots


def finish_button(width: int, height: int) -> Hotspot:
    label = " a Finish "
    return Hotspot(width - len(label) - 1, height - 2, label, "a")
