"""Paints a panel."""

from __future__ import annotations

from solviitaire.screen.canvas import Canvas
from solviitaire.screen.draw.palette import Palette
from solviitaire.screen.layout.panel import PANEL_SIDE, PanelLayout
from solviitaire.screen.panel import key_in, row_width
from solviitaire.screen.schemes import Marks, framed


def paint_panel(
    canvas: Canvas, palette: Palette, marks: Marks, box: PanelLayout, shows_focus: bool
) -> None:
    """Paint a box with its title and rows."""
    inside = [" " * (box.width - 2)] * (box.height - 2)
    for y, line in enumerate(framed(marks, box.width - 2, *inside), box.y):
        canvas.text(box.x, y, line, palette.panel_dim)
    title = f" {box.panel.title} "
    canvas.text((canvas.width - len(title)) // 2, box.y, title, palette.panel_strong)
    for x, y, span in box.spans:
        text, style = span.text, palette.style_of(span.role)
        if span.card:
            style = palette.ink(span.card, style)
        has_focus = shows_focus and span.command == box.panel.focus
        if has_focus and span.is_padded:
            text = f"[{text[1:-1]}]"
        if has_focus and palette.inks and span.role != "chosen":
            style = palette.cursor_key
        canvas.text(x, y, text, style)
        if span.role == "button" and span.is_padded and not has_focus:
            canvas.text(x + 1, y, key_in(text), palette.button_key)
    if box.panel.top:
        paint_more(canvas, palette, box, box.y, marks.up)
    if box.more_below:
        paint_more(canvas, palette, box, box.y + box.height - 1, marks.down)


def paint_more(canvas: Canvas, palette: Palette, box: PanelLayout, y: int, arrow: str) -> None:
    """Mark a line of the frame beyond which there are more rows."""
    text = f" {arrow} more "
    beside_buttons = (box.width - row_width(box.footer)) // 2
    if beside_buttons < len(text) + PANEL_SIDE:
        canvas.text(box.x + box.width - 1, y, arrow, palette.panel_strong)
    else:
        canvas.text(box.x + box.width - PANEL_SIDE - len(text), y, text, palette.panel_strong)
