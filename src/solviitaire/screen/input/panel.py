"""What keys and the mouse do in a panel."""

from __future__ import annotations

from solviitaire.screen.layout.panel import PanelLayout
from solviitaire.screen.panel import Panel, chosen_spans, first_focus, row_commands


def steered(box: PanelLayout, across: int, down: int) -> Panel:
    """With the focus moved, or scrolled if there is only text."""
    panel, lines = box.panel, box.choices()
    at = next(index for index, line in enumerate(lines) if panel.focus in line)
    if across or len(lines) == 1:
        focus = lines[at][(lines[at].index(panel.focus) + across) % len(lines[at])]
        return panel._replace(focus=focus, top=panel.top + down)
    line = lines[(at + down) % len(lines)]
    for index, row in enumerate(box.rows):
        if row_commands(row) == line:
            top = min(index, max(panel.top, index + 1 - box.room))
            column = min(lines[at].index(panel.focus), len(line) - 1)
            focus = first_focus(row) if chosen_spans(row) else line[column]
            return panel._replace(focus=focus, top=top)
    return panel._replace(focus=line[0])


def paged(box: PanelLayout, pages: int) -> Panel:
    """Scrolled, with the focus on the first or last choice in view."""
    top = max(0, min(box.panel.top + pages * max(1, box.room - 1), len(box.rows) - box.room))
    choices = [row for row in box.rows[top : top + box.room] if row_commands(row)]
    focus = first_focus(choices[0 if pages < 0 else -1]) if choices else box.panel.focus
    return box.panel._replace(top=top, focus=focus)
