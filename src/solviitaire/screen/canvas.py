"""A frame as a grid of cells."""

from __future__ import annotations

import functools
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

SGR_BOLD = "1"
SGR_UNDERLINE = "4"
SGR_REVERSE = "7"


class Style(NamedTuple):
    """How a cell looks, in the parameters of an SGR escape. Empty means the terminal's default."""

    fg: str = ""
    bg: str = ""
    attrs: str = ""  # any of SGR_BOLD, SGR_UNDERLINE and SGR_REVERSE

    def toggled(self, attr: str) -> Style:
        """This style with the attribute off if it was on, and otherwise on."""
        return self._replace(attrs="".join(sorted(set(self.attrs) ^ {attr})))

    def bold(self) -> Style:
        """This style in bold."""
        return self if SGR_BOLD in self.attrs else self.toggled(SGR_BOLD)


class Size(NamedTuple):
    """A window's columns and rows."""

    width: int
    height: int


Point = tuple[int, int]  # a column and a row, counted from 0 at the upper left
Cell = tuple[str, Style]
Sprite = Sequence[Sequence[Cell]]  # rows of cells

SECOND_HALF = ""  # of a wide character, which runs into the next cell


def is_wide(char: str) -> bool:
    """Whether a terminal gives the character two cells, as it does in some files' names."""
    return unicodedata.east_asian_width(char) in ("W", "F")


@functools.lru_cache(maxsize=256)  # a frame has much the same words as the one before
def text_cells(text: str, style: Style) -> list[Cell]:
    """The cells that a line of text takes."""
    chars: list[str] = []
    for char in text:
        if chars and unicodedata.category(char) == "Mn":  # an accent joins its letter
            chars[-1] += char
        else:
            chars += [char, SECOND_HALF] if is_wide(char) else [char]
    return [(char, style) for char in chars]


class Canvas:
    """The cells of one frame, which start blank."""

    def __init__(self, size: Size, style: Style) -> None:
        self.width, self.height = size
        # Frames share one blank cell, and so their rows are quick to compare.
        self.rows = [text_cells(" ", style) * size.width for _ in range(size.height)]

    def blit(self, x: int, y: int, sprite: Sprite) -> None:
        """Paint a sprite with its upper left corner there. What falls outside is clipped."""
        if x < 0:
            x, sprite = 0, [cells[-x:] for cells in sprite]
        for line, cells in enumerate(sprite, y):
            if 0 <= line < self.height:
                row = self.rows[line]
                row[x : x + len(cells)] = cells
                del row[self.width :]

    def text(self, x: int, y: int, text: str, style: Style) -> int:
        """Paint one line of text, and return the column after it."""
        cells = text_cells(text, style)
        self.blit(x, y, [cells])
        return x + len(cells)

    def fill(self, y: int, style: Style) -> None:
        """Blank a whole row."""
        self.rows[y] = text_cells(" ", style) * self.width
