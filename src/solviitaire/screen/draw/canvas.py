"""A frame as a grid of cells."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple


class Style(NamedTuple):
    """SGR parameters. Empty means the terminal's default."""

    fg: str = ""
    bg: str = ""
    attrs: str = ""  # one digit each: 1 bold, 4 underline, 7 reverse

    def toggled(self, attr: str) -> Style:
        return self._replace(attrs="".join(sorted(set(self.attrs) ^ {attr})))


Cell = tuple[str, Style]
Sprite = Sequence[Sequence[Cell]]


class Canvas:
    def __init__(self, width: int, height: int, style: Style) -> None:
        self.width = width
        self.height = height
        self.rows: list[list[Cell]] = [[(" ", style)] * width for _ in range(height)]

    def blit(self, x: int, y: int, sprite: Sprite) -> None:
        """Whatever falls outside the frame is clipped."""
        skip = max(0, -x)
        for row, cells in enumerate(sprite, y):
            if 0 <= row < self.height and x < self.width:
                shown = cells[skip : self.width - x]
                self.rows[row][x + skip : x + skip + len(shown)] = shown

    def text(self, x: int, y: int, text: str, style: Style) -> int:
        """Returns the column after the text."""
        self.blit(x, y, [[(char, style) for char in text]])
        return x + len(text)

    def fill(self, y: int, style: Style) -> None:
        self.rows[y] = [(" ", style)] * self.width
