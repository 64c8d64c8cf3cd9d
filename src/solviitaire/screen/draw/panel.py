"""Paints a panel."""

from __future__ import annotations

from solviitaire.screen.canvas import Canvas
from solviitaire.screen.draw.palette import Palette
from solviitaire.screen.layout.panel import PanelLayout
from solviitaire.screen.schemes import Marks, framed


def paint_panel(
    canvas: Canvas, palette: Palette, marks: Marks, box: PanelLayout, has_keys: bool
) -> None:
    """Paint a box with its title and rows. If it `has_keys`, its focus is marked."""
    inside = [" " * (box.width - 2)] * (box.height - 2)
    for y, line in enumerate(framed(marks, box.width - 2, *inside), box.y):
        canvas.text(box.x, y, line, palette.panel_dim)
    title = f" {box.panel.title} "
    canvas.text((canvas.width - len(title)) // 2, box.y, title, palette.panel_strong)
    for x, y, (text, role, command) in box.spans:
        style = getattr(palette, role)
        if has_keys and command == box.panel.focus:
            text = f"[{text[1:-1]}]"
            if palette.inks and role != "chosen":
                style = palette.cursor_key
        canvas.text(x, y, text, style)
    x = box.x + box.width - len(" ^ more ") - 2
    if box.panel.top:
        canvas.text(x, box.y, f" {marks.up} more ", palette.panel_strong)
    if box.more_below:
        canvas.text(x, box.y + box.height - 1, f" {marks.down} more ", palette.panel_strong)
