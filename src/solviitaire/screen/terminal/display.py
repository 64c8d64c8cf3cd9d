"""Turns one frame into the next in as few bytes as is simple."""

from __future__ import annotations

from solviitaire.screen.canvas import SECOND_HALF, Canvas, Cell, Style, char_width
from solviitaire.screen.device import Device

DEC_GRAPHICS = dict(zip("┌─┐│└┘▒", "lqkxmja"))
EITHER_SET = " 123456789ACDHJKQS"  # not 0, which Linux draws as a block among the graphics
ERASE = ""  # in place of a character: blank to the end of the row


def whole_row(row: list[Cell]) -> list[tuple[int, Cell]]:
    """For a row with wide characters. One that is half covered becomes a space."""
    cells = []
    for x, (char, style) in enumerate(row):
        paired = x + 1 < len(row) and row[x + 1][0] == SECOND_HALF
        if char != SECOND_HALF:
            cells.append((x, (char if paired or char_width(char[0]) < 2 else " ", style)))
        elif not x or char_width(row[x - 1][0][0]) < 2:
            cells.append((x, (" ", style)))
    return cells


class Display:
    """Remembers what the terminal shows, where its cursor is and which style is on."""

    def __init__(self, device: Device) -> None:
        self.device = device
        self.forget()

    def forget(self) -> None:
        self.shown: list[list[Cell]] = []
        self.wide_rows: set[int] = set()
        self.at = (-1, -1)
        self.style: Style | None = None

    def update(self, canvas: Canvas) -> str:
        if len(self.shown) != canvas.height or len(self.shown[0]) != canvas.width:
            self.forget()
        # A colour costs more bytes than a jump, so each style's cells go out together.
        changes: dict[Style, list[tuple[int, int, str]]] = {}
        for y, row in enumerate(canvas.rows):
            old = self.shown[y] if self.shown else None
            if row != old:
                wide = y in canvas.wide_rows or y in self.wide_rows
                for x, (char, style) in whole_row(row) if wide else self.changed_cells(old, row):
                    changes.setdefault(style, []).append((x, y, char))
        out = [] if self.shown else ["\x1b(B"]
        self.shown = [list(row) for row in canvas.rows]
        self.wide_rows = canvas.wide_rows
        graphics = False
        for style in sorted(changes, key=lambda style: (style != self.style, style.bg)):
            out.append(self.switch(style))
            for x, y, char in changes[style]:
                if (x, y) != self.at:
                    out.append(self.jump(x, y))
                if not self.device.unicode:
                    wanted = char in DEC_GRAPHICS or (graphics and char in EITHER_SET)
                    out.append("" if wanted == graphics else "\x1b(0" if wanted else "\x1b(B")
                    graphics, char = wanted, DEC_GRAPHICS.get(char, char)
                out.append(char or "\x1b[K")
                self.at = (-1, -1) if y in self.wide_rows else (x + len(char), y)
        return "".join(out) + ("\x1b(B" if graphics else "")

    def changed_cells(self, old: list[Cell] | None, row: list[Cell]) -> list[tuple[int, Cell]]:
        cells = [(x, cell) for x, cell in enumerate(row) if not old or cell != old[x]]
        char, style = row[-1]
        if char != " " or style.attrs or (style.bg and not self.device.erases_in_colour):
            return cells
        tail = len(row)
        while tail and row[tail - 1] == row[-1]:
            tail -= 1
        kept = [entry for entry in cells if entry[0] < tail]
        if len(cells) - len(kept) <= 3:
            return cells
        return [*kept, (cells[len(kept)][0], (ERASE, style))]

    def jump(self, x: int, y: int) -> str:
        if y == self.at[1] and x > self.at[0]:
            return f"\x1b[{x - self.at[0]}C"
        return f"\x1b[{y + 1};{x + 1}H"

    def switch(self, style: Style) -> str:
        old, self.style = self.style, style
        if style == old:
            return ""
        codes = []
        if (
            old is None
            or set(old.attrs) - set(style.attrs)
            or (old.fg and not style.fg)
            # On Linux's console a bright colour turns bold on, and a plain one leaves it so.
            or (old.fg.startswith("9") and not style.fg.startswith("9"))
            or (old.bg and not style.bg)
        ):
            codes, old = ["0"], Style()
        codes += [attr for attr in style.attrs if attr not in old.attrs]
        codes += [new for new, was in zip(style[:2], old[:2]) if new != was]
        return f"\x1b[{';'.join(codes)}m"
