"""The foot of the window: the message line and the buttons."""

from __future__ import annotations

from solviitaire.base.text import escape_unprintable
from solviitaire.screen.canvas import Canvas, text_cells
from solviitaire.screen.draw.palette import Palette
from solviitaire.screen.keymap import KEY_LABELS
from solviitaire.screen.layout.bars import (
    NARROW_WINDOW,
    bar_row,
    corner_badge,
    has_padded_buttons,
    message_row,
    message_width,
    offered_buttons,
)
from solviitaire.screen.layout.window import last_message_row, message_lines
from solviitaire.screen.modes import AtTable, Prompt
from solviitaire.screen.state import ScreenState

URGENT_KINDS = ("busy", "refusal")


def paint_buttons(canvas: Canvas, palette: Palette, state: ScreenState) -> None:
    """Paint the bar of buttons."""
    is_boxed = has_padded_buttons(canvas.width) or not palette.inks
    style = palette.button if is_boxed else palette.bar
    key_style = palette.button_key if is_boxed else palette.bar_strong
    for y in range(bar_row(state.size), canvas.height):
        canvas.fill(y, palette.bar if palette.inks else style)
    for x, y, label, line, rows in offered_buttons(state):
        for row in range(rows):
            canvas.text(x, y + row, label if row == rows // 2 else " " * len(label), style)
        if canvas.width >= NARROW_WINDOW:
            canvas.text(x + label.index(KEY_LABELS[line]), y, KEY_LABELS[line], key_style)


def paint_message(canvas: Canvas, palette: Palette, state: ScreenState) -> None:
    """Paint the message above the buttons, or above a docked box."""
    if isinstance(state.mode, Prompt):
        paint_prompt(canvas, palette, escape_unprintable(state.mode.typed), message_row(state.size))
        return
    text, kind = state.message
    y = last_message_row(state)
    if y == message_row(state.size):
        paint_badge(canvas, palette, state)
    elif kind == "tip" or not (isinstance(state.mode, AtTable) or kind in URGENT_KINDS):
        text = ""  # only what is urgent may cover a card
    styles = {"tip": palette.key, "win": palette.good, "refusal": palette.alert}
    style = styles.get(kind, palette.felt)
    if state.warning:
        text = state.warning if kind == "tip" else f"{state.warning} {text}".strip()
        style = palette.alert
    lines, room = message_lines(state, text), message_width(state)
    for row, line in enumerate(lines, y + 1 - len(lines)):
        if len(lines) > 1:  # it covers the cards behind it
            line = line.center(room)
        width = len(text_cells(line, style))
        canvas.text(min((canvas.width - width) // 2, room - width), row, line, style)


def paint_badge(canvas: Canvas, palette: Palette, state: ScreenState) -> None:
    """Paint a button or the coach's verdict, at the end of the message line."""
    x, y, label, command, _ = corner_badge(state)
    styles = {"winnable": palette.good, "lost": palette.alert}
    style = palette.cursor_key if command else styles.get(state.verdict, palette.key)
    canvas.text(x, y, label, style)


def paint_prompt(canvas: Canvas, palette: Palette, typed: str, y: int) -> None:
    """Paint the `:` line, or as much of its end as fits."""
    cells = [*text_cells(f":{typed}", palette.panel), (" ", palette.cursor_key)]
    canvas.fill(y, palette.panel)
    canvas.blit(0, y, [cells[1 - canvas.width :]])
