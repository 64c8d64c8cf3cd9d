"""Turns one frame into the next in as few bytes as is simple."""

from __future__ import annotations

from solviitaire.screen.canvas import SECOND_HALF, Canvas, Cell, Style, char_width
from solviitaire.screen.device import Device
from solviitaire.screen.terminal.interface import (
    ERASE_TO_END,
    USE_ASCII,
    USE_DEC_GRAPHICS,
    cursor_to,
)

DEC_GRAPHICS = dict(zip("┌─┐│└┘▒", "lqkxmja"))
EITHER_SET = " 123456789ACDHJKQS"  # not 0, which Linux draws as a block among the graphics
ERASE = ""  # in place of a character: blank to the end of the row
CURSOR_UNKNOWN = (-1, -1)

CellChange = tuple[int, int, str]  # a column, a row, and what goes there


def whole_row(row: list[Cell]) -> list[tuple[int, Cell]]:
    """What to send for a row with wide characters. One that is half covered becomes a space."""
    chars = [char for char, _ in row]
    is_wide = [char_width(char[0]) == 2 for char in chars]
    cells = []
    for x, (char, style) in enumerate(row):
        if char == SECOND_HALF:
            has_first_half = x > 0 and is_wide[x - 1]
            if not has_first_half:
                cells.append((x, (" ", style)))
        elif is_wide[x]:
            has_second_half = x + 1 < len(row) and chars[x + 1] == SECOND_HALF
            cells.append((x, (char if has_second_half else " ", style)))
        else:
            cells.append((x, (char, style)))
    return cells


def is_bright(foreground: str) -> bool:
    return foreground.startswith("9")


def needs_reset(old: Style, new: Style) -> bool:
    """Whether the old style has something that setting the new one would leave on."""
    if any(attr not in new.attrs for attr in old.attrs):
        return True
    if (old.fg and not new.fg) or (old.bg and not new.bg):
        return True
    # On Linux's console a bright colour turns bold on, and a plain one leaves it so.
    return is_bright(old.fg) and not is_bright(new.fg)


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
        """Assume nothing about the terminal, so that the next frame is sent whole."""
        self.shown: list[list[Cell]] = []
        self.wide_rows: set[int] = set()
        self.cursor = CURSOR_UNKNOWN
        self.style: Style | None = None

    def update(self, canvas: Canvas) -> str:
        """The text that turns what the terminal shows into this frame."""
        out = []
        if len(self.shown) != canvas.height or len(self.shown[0]) != canvas.width:
            self.forget()
            out.append(USE_ASCII)
        changes = self.changes_by_style(canvas)
        self.shown = canvas.rows
        self.wide_rows = canvas.wide_rows
        # The style that is on goes first, and those with one background go together.
        for style in sorted(changes, key=lambda style: (style != self.style, style.bg)):
            out.append(style_escape(self.style, style))
            self.style = style
            out.append(self.send_cells(changes[style]))
        out.append(self.select_graphics(False))
        return "".join(out)

    def changes_by_style(self, canvas: Canvas) -> dict[Style, list[CellChange]]:
        """A colour costs more bytes than a jump, so each style's cells go out together."""
        changes: dict[Style, list[CellChange]] = {}
        for y, row in enumerate(canvas.rows):
            old = self.shown[y] if self.shown else None
            if row == old:
                continue
            if y in canvas.wide_rows or y in self.wide_rows:
                cells = whole_row(row)
            else:
                cells = self.changed_cells(old, row)
            for x, (char, style) in cells:
                changes.setdefault(style, []).append((x, y, char))
        return changes

    def changed_cells(self, old: list[Cell] | None, row: list[Cell]) -> list[tuple[int, Cell]]:
        """The cells that differ, by column. One ERASE may stand for the blanks at the end."""
        cells = [(x, cell) for x, cell in enumerate(row) if not old or cell != old[x]]
        last = row[-1]
        if not self.can_erase_to(last):
            return cells
        blank_from = len(row)
        while blank_from > 0 and row[blank_from - 1] == last:
            blank_from -= 1
        kept = [(x, cell) for x, cell in cells if x < blank_from]
        blanks = cells[len(kept) :]
        if len(blanks) <= len(ERASE_TO_END):  # spaces are no dearer
            return cells
        x, (_, style) = blanks[0]
        return [*kept, (x, (ERASE, style))]

    def can_erase_to(self, cell: Cell) -> bool:
        """Whether erasing in the cell's style would leave just such cells."""
        char, style = cell
        if char != " " or style.attrs:
            return False
        return self.device.erases_in_colour or not style.bg

    def send_cells(self, changes: list[CellChange]) -> str:
        out = []
        for x, y, char in changes:
            if (x, y) != self.cursor:
                out.append(self.jump(x, y))
            if not self.device.unicode:
                may_stay = self.in_graphics and char in EITHER_SET
                out.append(self.select_graphics(char in DEC_GRAPHICS or may_stay))
                char = DEC_GRAPHICS.get(char, char)
            out.append(ERASE_TO_END if char == ERASE else char)
            # Terminals disagree about how far a wide character moves the cursor.
            self.cursor = CURSOR_UNKNOWN if y in self.wide_rows else (x + len(char), y)
        return "".join(out)

    def select_graphics(self, wanted: bool) -> str:
        if wanted == self.in_graphics:
            return ""
        self.in_graphics = wanted
        return USE_DEC_GRAPHICS if wanted else USE_ASCII

    def jump(self, x: int, y: int) -> str:
        from_x, from_y = self.cursor
        if y == from_y and x > from_x:
            return f"\x1b[{x - from_x}C"  # forward, which is shorter
        return cursor_to(x, y)
