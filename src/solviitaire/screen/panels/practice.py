"""The box under a puzzle, and the list of lessons."""

from __future__ import annotations

import re
from collections.abc import Callable

from solviitaire.base.text import wrap
from solviitaire.commands.wording.practice import Briefing
from solviitaire.screen.panel import Panel, Role, Row, Span, paragraph, row_width

CALL_ROLES: dict[str, Role] = {"solved": "panel_good", "failed": "panel_bad"}


def practice_buttons(briefing: Briefing) -> dict[str, str]:
    """What the box offers. Each label starts with a key that does the same."""
    hint = "i Play it" if briefing.shows_move else "i Hint"
    buttons = {
        "open": {hint: "i", "T Skip": "practice"},
        "solved": {"Return Next": "practice"},
        "failed": {"Return Try again": "R", "i Show me": "i", "T Next": "practice"},
    }[briefing.state]
    return {**buttons, "Lessons": "practice lessons", "Esc My game": "practice stop"}


def with_red_cards(line: str) -> Row:
    parts = re.split(r"(\w+[♥♦])", line)
    return [Span(part, "panel_bad" if nth % 2 else "panel") for nth, part in enumerate(parts)]


def practice_panel(briefing: Briefing, spelt: Callable[[str], str]) -> Panel:
    """A puzzle's goal, or how it has come out. `spelt` writes out a text's cards."""

    def content(width: int) -> list[Row]:
        role = CALL_ROLES.get(briefing.state, "panel_strong")
        rows = [row for call in briefing.call for row in paragraph(spelt(call), width, role)]
        for note in briefing.notes:
            rows += map(with_red_cards, wrap(spelt(note), width))
        return [[*row, Span(" " * (width - row_width(row)))] for row in rows]

    return Panel(briefing.title, content, practice_buttons(briefing), docked=True)
