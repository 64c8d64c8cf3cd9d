"""Turns one frame into the next in as few bytes as is simple."""

from __future__ import annotations

from solviitaire.screen.canvas import Canvas, Cell, Style, is_wide
from solviitaire.screen.device import Device
from solviitaire.screen.terminal.interface import (
    ERASE_TO_END,
    USE_ASCII,
    USE_DEC_GRAPHICS,
    cursor_to,
)

DEC_GRAPHICS = dict(zip("┌─┐│└┘▒", "lqkxmja"))
EITHER_SET = " 123456789ACDHJKQS"  # not 0, which Linux draws as a block among the graphics
BRIGHT = "9"  # how the code of a bright foreground starts
CURSOR_UNKNOWN = (-1, -1)

CellChange = tuple[int, int, str]  # a column, a row, and what goes there


def needs_reset(old: Style, new: Style) -> bool:
    """Whether the old style has something that setting the new one would leave on."""
    if any(attr not in new.attrs for attr in old.attrs):
        return True
    if (old.fg and not new.fg) or (old.bg and not new.bg):
        return True
    # On Linux's console a bright colour turns bold on, and a plain one leaves it so.
    return old.fg.startswith(BRIGHT) and not new.fg.startswith(BRIGHT)


def style_escape(old: Style | None, new: Style) -> str:
    """The escape that goes from one style to another. None is a style that is not known."""
    if new == old:
        return ""
    codes = []
    if old is None or needs_reset(old, new):
        codes.append("0")
        old = Style()
    codes += [attr for attr in new.attrs if attr not in old.attrs]
    if new.fg != old.fg:
        codes.append(new.fg)
    if new.bg != old.bg:
        codes.append(new.bg)
    return f"\x1b[{';'.join(codes)}m"


class Display:
    """Remembers what the terminal shows, where its cursor is and which style is on."""

    def __init__(self, device: Device) -> None:
        self.device = device
        self.in_graphics = False  # DEC's line-drawing set is on; never between frames
        self.forget()

    def forget(self) -> None:
        """Assume nothing about the terminal, so that the next frame is sent whole.

        This must follow any change in the window's size.
        """
        self.shown: dict[int, list[Cell]] = {}  # by row
        self.cursor = CURSOR_UNKNOWN
        self.style: Style | None = None

    def update(self, canvas: Canvas) -> str:
        """The text that turns what the terminal shows into this frame.

        A colour costs more bytes than a jump, so each style's cells go out together.
        """
        out = "" if self.shown else USE_ASCII
        changes: dict[Style, list[CellChange]] = {}
        for y, row in enumerate(canvas.rows):
            if row != self.shown.get(y):
                for x, (char, style) in self.changed_cells(self.shown.get(y), row):
                    changes.setdefault(style, []).append((x, y, char))
                self.shown[y] = row
        # The style that is on goes first, and those with one background go together.
        for style in sorted(changes, key=lambda style: (style != self.style, style.bg)):
            out += style_escape(self.style, style) + self.send_cells(changes[style])
            self.style = style
        return out + self.select_graphics(False)

    def changed_cells(self, old: list[Cell] | None, row: list[Cell]) -> list[tuple[int, Cell]]:
        """The cells that differ, by column. One erasure may stand for the blanks at the end."""
        cells = [(x, cell) for x, cell in enumerate(row) if not old or cell != old[x]]
        char, style = row[-1]
        if char != " " or style.attrs or (style.bg and not self.device.erases_in_colour):
            return cells
        blank_from = len(row)
        while blank_from > 0 and row[blank_from - 1] == row[-1]:
            blank_from -= 1
        blanks = [x for x, _ in cells if x >= blank_from]
        if len(blanks) > len(ERASE_TO_END):  # otherwise spaces cost no more
            cells[-len(blanks) :] = [(blanks[0], (ERASE_TO_END, style))]
        return cells

    def send_cells(self, changes: list[CellChange]) -> str:
        out = ""
        for x, y, char in changes:
            from_x, from_y = self.cursor
            if y != from_y or x < from_x:
                out += cursor_to(x, y)
            elif x > from_x:
                out += f"\x1b[{x - from_x}C"  # forward, which is shorter
            if not self.device.unicode:
                may_stay = self.in_graphics and char in EITHER_SET
                out += self.select_graphics(char in DEC_GRAPHICS or may_stay)
                char = DEC_GRAPHICS.get(char, char)
            out += char
            # Terminals disagree about how far anything but a plain character moves the cursor.
            self.cursor = (x + 1, y) if len(char) == 1 and not is_wide(char) else CURSOR_UNKNOWN
        return out

    def select_graphics(self, wanted: bool) -> str:
        if wanted == self.in_graphics:
            return ""
        self.in_graphics = wanted
        return USE_DEC_GRAPHICS if wanted else USE_ASCII
