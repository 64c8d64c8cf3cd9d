"""The foot of the window: the message line and the buttons."""

from __future__ import annotations

from solviitaire.base.cards import card_glyph
from solviitaire.base.text import escape_unprintable
from solviitaire.screen.canvas import Canvas, split_cells, text_cells
from solviitaire.screen.draw.palette import Palette
from solviitaire.screen.keymap import KEY_LABELS
from solviitaire.screen.layout.bars import (
    NARROW_WINDOW,
    badge_label,
    bar_buttons,
    bar_row,
    has_padded_buttons,
    message_row,
    message_width,
    offer_button,
)
from solviitaire.screen.layout.window import message_lines
from solviitaire.screen.modes import Prompt, Question
from solviitaire.screen.state import ScreenState

URGENT_KINDS = ("busy", "refusal")


def paint_buttons(canvas: Canvas, palette: Palette, size: tuple[int, int]) -> None:
    """Paint the bar of buttons."""
    is_boxed = has_padded_buttons(canvas.width) or not palette.inks
    style = palette.button if is_boxed else palette.bar
    key_style = palette.button_key if is_boxed else palette.bar_strong
    for y in range(bar_row(size), canvas.height):
        canvas.fill(y, palette.bar if palette.inks else style)
    for x, y, label, line, rows in bar_buttons(size):
        for row in range(rows):
            canvas.text(x, y + row, label if row == rows // 2 else " " * len(label), style)
        if canvas.width >= NARROW_WINDOW:
            canvas.text(x + label.index(KEY_LABELS[line]), y, KEY_LABELS[line], key_style)


def paint_notices(canvas: Canvas, palette: Palette, state: ScreenState, y: int) -> None:
    """Paint the message in that row: the one above the buttons, or above a docked box."""
    if isinstance(state.mode, Prompt):
        paint_prompt(canvas, palette, escape_unprintable(state.mode.typed))
        return
    if y == message_row(state.size):
        paint_badge(canvas, palette, state)
    elif not (state.keeps_message_row or state.warning or state.message.kind in URGENT_KINDS):
        return  # only what is urgent may cover a card
    text, kind = state.message
    styles = {"tip": palette.key, "win": palette.good, "refusal": palette.alert}
    style = styles.get(kind, palette.felt)
    if kind == "tip" and (state.warning or y != message_row(state.size)):
        text = ""
    if state.warning:
        text, style = f"{state.warning} {text}".strip(), palette.alert
    if isinstance(state.mode, Question):
        text, style = question_text(state, state.mode), palette.alert
    lines, room = message_lines(state, text), message_width(state)
    for row, line in enumerate(lines, y + 1 - len(lines)):
        if len(lines) > 1:  # it covers the cards behind it
            line = line.center(room)
        cells, _ = text_cells(line, style)
        x = min((canvas.width - len(cells)) // 2, room - len(cells))
        canvas.text(x, row, line, style)


def paint_badge(canvas: Canvas, palette: Palette, state: ScreenState) -> None:
    """Paint a button or the coach's verdict, at the end of the message line."""
    text = badge_label(state)
    styles = {"winnable": palette.good, "lost": palette.alert}
    style = palette.cursor_key if offer_button(state) else styles.get(state.verdict, palette.key)
    canvas.text(canvas.width - len(text) - 1, message_row(state.size), text, style)


def paint_prompt(canvas: Canvas, palette: Palette, typed: str) -> None:
    y = message_row((canvas.width, canvas.height))
    canvas.fill(y, palette.panel)
    line = f":{typed}"[2 - canvas.width :]
    x = canvas.text(min(0, canvas.width - 2 - len(split_cells(line))), y, line, palette.panel)
    canvas.text(x, y, " ", palette.cursor_key)


def question_text(state: ScreenState, question: Question) -> str:
    """Asks which card was meant, with the keys that choose each."""
    offers = []
    for number, move in enumerate(question.moves, 1):
        place = state.game.places[move.source]
        card = card_glyph(state.position.piles[move.source][-1])
        offers.append(f"{number} or {place.suit.lower() or place.key} for {card}")
    return f"Which card? {', '.join(offers)}"
