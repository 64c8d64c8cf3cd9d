"""A frame as a grid of cells."""

from __future__ import annotations

import unicodedata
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


SECOND_HALF = "\0"  # the cell that a wide character runs into


def char_width(char: str) -> int:
    if char < "\u0300":
        return 1
    if unicodedata.category(char) in ("Mn", "Me"):
        return 0
    return 2 if unicodedata.east_asian_width(char) in "WF" else 1


def split_cells(text: str) -> list[str]:
    """What each column holds. A file's name may have wide characters and combining marks."""
    cells: list[str] = []
    for char in text:
        width = char_width(char)
        if width:
            cells += [char, SECOND_HALF][:width]
        elif cells and char != "\ufe0f":  # that one would change the width of what it follows
            cells[-1 - (cells[-1] == SECOND_HALF)] += char
    return cells


class Canvas:
    def __init__(self, width: int, height: int, style: Style) -> None:
        self.width = width
        self.height = height
        self.rows: list[list[Cell]] = [[(" ", style)] * width for _ in range(height)]
        self.wide_rows: set[int] = set()  # those in which a character is not just one cell

    def blit(self, x: int, y: int, sprite: Sprite) -> None:
        """Whatever falls outside the frame is clipped."""
        skip = max(0, -x)
        for row, cells in enumerate(sprite, y):
            if 0 <= row < self.height and x < self.width:
                shown = cells[skip : self.width - x]
                self.rows[row][x + skip : x + skip + len(shown)] = shown

    def text(self, x: int, y: int, text: str, style: Style) -> int:
        """Returns the column after the text."""
        chars = list(text) if text.isascii() else split_cells(text)
        if chars != list(text):
            self.wide_rows.add(y)
        self.blit(x, y, [[(char, style) for char in chars]])
        return x + len(chars)

    def fill(self, y: int, style: Style) -> None:
        self.rows[y] = [(" ", style)] * self.width
