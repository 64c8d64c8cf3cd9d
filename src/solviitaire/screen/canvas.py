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


Cell = tuple[str, Style]
Sprite = Sequence[Sequence[Cell]]  # rows of cells

SECOND_HALF = "\0"  # the cell that a wide character runs into
FIRST_COMBINING_MARK = "\u0300"  # every character before it takes one cell
EMOJI_SELECTOR = "\ufe0f"  # it would change the width of what it follows


def char_width(char: str) -> int:
    """How many cells a terminal gives the character: 0, 1 or 2."""
    if char < FIRST_COMBINING_MARK:
        return 1
    if unicodedata.category(char) in ("Mn", "Me"):  # marks that combine or enclose
        return 0
    return 2 if unicodedata.east_asian_width(char) in ("W", "F") else 1  # wide or full


def split_cells(text: str) -> list[str]:
    """The text, cell by cell. A file's name may have wide characters and combining marks."""
    cells: list[str] = []
    for char in text:
        width = char_width(char)
        if width == 1:
            cells.append(char)
        elif width == 2:
            cells += [char, SECOND_HALF]
        elif cells and char != EMOJI_SELECTOR:
            base = -2 if cells[-1] == SECOND_HALF else -1
            cells[base] += char
    return cells


@functools.lru_cache(maxsize=256)  # a frame has much the same words as the one before
def text_cells(text: str, style: Style) -> tuple[list[Cell], bool]:
    """The text's cells, and whether any of its characters is not just one cell."""
    chars = split_cells(text)
    return [(char, style) for char in chars], chars != list(text)


class Canvas:
    """The cells of one frame, which start blank."""

    def __init__(self, width: int, height: int, style: Style) -> None:
        self.width = width
        self.height = height
        self.rows: list[list[Cell]] = [[(" ", style)] * width for _ in range(height)]
        self.wide_rows: set[int] = set()  # those in which a character is not just one cell

    def blit(self, x: int, y: int, sprite: Sprite) -> None:
        """Paint a sprite with its upper left corner there. What falls outside is clipped."""
        for row, cells in enumerate(sprite, y):
            end = x + len(cells)
            if not 0 <= row < self.height or end <= 0:
                continue
            if x >= 0 and end <= self.width:
                self.rows[row][x:end] = cells
            elif x < self.width:
                self.rows[row][max(0, x) : end] = cells[max(0, -x) : self.width - x]

    def text(self, x: int, y: int, text: str, style: Style) -> int:
        """Paint one line of text, and return the column after it."""
        cells, is_wide = text_cells(text, style)
        if is_wide:
            self.wide_rows.add(y)
        self.blit(x, y, [cells])
        return x + len(cells)

    def fill(self, y: int, style: Style) -> None:
        """Blank a whole row."""
        self.rows[y] = [(" ", style)] * self.width
