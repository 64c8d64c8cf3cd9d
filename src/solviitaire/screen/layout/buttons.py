"""Where the bar's buttons lie."""

from __future__ import annotations

from typing import NamedTuple

from solviitaire.commands.catalogue import commands_of


class Hotspot(NamedTuple):
    """A label that runs a command line when it is clicked."""

    x: int
    y: int
    label: str
    command: str

    def holds(self, x: int, y: int) -> bool:
        return y == self.y and 0 <= x - self.x < len(self.label)


def bar_buttons(width: int, height: int) -> list[Hotspot]:
    """They name their keys too, where there is room."""
    labels = {
        command.letter: f" {command.letter} {command.button} " if width >= 66 else command.button
        for command in commands_of("screen")
        if command.button
    }
    gap = 2 if width >= 76 or 48 <= width < 66 else 1
    x = (width - sum(len(label) + gap for label in labels.values()) + gap) // 2
    spots = []
    for letter, label in labels.items():
        spots.append(Hotspot(x, height - 1, label, letter))
        x += len(label) + gap
    return spots


def finish_button(width: int, height: int) -> Hotspot:
    label = " a Finish "
    return Hotspot(width - len(label) - 1, height - 2, label, "a")
