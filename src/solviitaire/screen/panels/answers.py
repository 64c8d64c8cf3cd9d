"""Panels that show a command's answer, and the box that follows a win."""

from __future__ import annotations

from solviitaire.base.text import wrap
from solviitaire.commands.describe import figures
from solviitaire.play.history import Standing
from solviitaire.screen.panels.widget import CLOSE, Panel, Row, Span


def text_panel(title: str, lines: list[str]) -> Panel:
    def content(width: int) -> list[Row]:
        return [[Span(part)] for line in lines for part in wrap(line, width, "  ")]

    return Panel(title, content, {"Close": CLOSE})


def games_panel(lines: tuple[str, ...]) -> Panel:
    def content(width: int) -> list[Row]:
        return [
            [Span(f" {line[: width - 2]} ", "panel", f"g {n}")] for n, line in enumerate(lines, 1)
        ]

    return Panel("Unfinished games", content, {"Close": CLOSE})


def win_panel(standing: Standing) -> Panel:
    rows = [[Span(figure.capitalize().center(28))] for figure in figures(standing)]
    return Panel("You won!", lambda width: rows, {"n New game": "n", "s Statistics": "s"})
