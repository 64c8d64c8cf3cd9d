"""The menu, which puts every command within reach of the mouse."""

from __future__ import annotations

from solviitaire.commands.catalogue import commands_of
from solviitaire.screen.input.keymap import KEY_LABELS
from solviitaire.screen.panels.widget import CLOSE, Panel, Span, in_columns


def menu_panel() -> Panel:
    cells = [
        [Span(f" {KEY_LABELS[command.line]:1} {command.button} ", "panel", command.line)]
        for command in commands_of("screen")
        if command.button and command.word != "menu"
    ]
    cells.append([Span(" : Type a command ", "panel", ":")])
    return Panel("Menu", lambda width: in_columns(cells, min(width, 64)), {"Close": CLOSE})
