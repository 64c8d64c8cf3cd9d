"""The menu, which puts every command within reach of the mouse."""

from __future__ import annotations

from solviitaire.base.cards import RANK_LABELS
from solviitaire.commands.catalogue import commands_of
from solviitaire.commands.wording.describe import daily_text
from solviitaire.screen.keymap import KEY_LABELS
from solviitaire.screen.panel import CLOSE, Panel, Span, in_columns
from solviitaire.storage.daily import DailyStanding


def menu_panel(daily: DailyStanding) -> Panel:
    cells = [
        [Span(f" {KEY_LABELS[command.line]:1} {command.button} ", "panel", command.line)]
        for command in commands_of("screen")
        if command.button and command.word != "menu"
    ]
    cells.append([Span(" : Type a command ", "panel", ":")])
    today = [Span(f"Daily: {daily_text(daily)}", "panel_good" if daily.done else "panel_dim")]
    return Panel(
        "Menu", lambda width: [*in_columns(cells, min(width, 64)), [], today], {"Close": CLOSE}
    )


def rank_panel() -> Panel:
    cells = [[Span(f" {label} ", "panel_strong", f"/{label}")] for label in RANK_LABELS[1:]]
    return Panel(
        "Find which rank?",
        lambda width: in_columns(cells, min(width, 42)),
        {"Close": CLOSE},
        docked=True,
    )
