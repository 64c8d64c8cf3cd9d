"""Panels that show a command's answer, and the boxes for a win and a dead end."""

from __future__ import annotations

from solviitaire.base.text import wrap
from solviitaire.commands.describe import figures
from solviitaire.play.history import Standing
from solviitaire.screen.panels.widget import CLOSE, Panel, Row, Span, in_columns


def text_panel(title: str, lines: list[str], docked: bool = False) -> Panel:
    def content(width: int) -> list[Row]:
        rows = [[Span(part)] for line in lines for part in wrap(line, width, "  ")]
        return in_columns(rows, width) if docked else rows

    return Panel(title, content, {"Close": CLOSE}, docked=docked)


def games_panel(lines: tuple[str, ...]) -> Panel:
    def content(width: int) -> list[Row]:
        return [
            [Span(f" {line[: width - 2]} ", "panel", f"g {n}")] for n, line in enumerate(lines, 1)
        ]

    return Panel("Unfinished games", content, {"Close": CLOSE})


def win_panel(standing: Standing) -> Panel:
    rows = [[Span(figure.capitalize().center(28))] for figure in figures(standing)]
    return Panel("You won!", lambda width: rows, {"n New game": "n", "s Statistics": "s"})


def dead_end_panel(standing: Standing, hopeless: bool) -> Panel:
    """`hopeless` means that the deal could never be won, so that going back is of no use."""
    buttons = {}
    if standing.moves and (not hopeless or standing.game.for_money):
        buttons = {"u Undo": "u", "b Back": "b", "R Restart": "R"}
    if hopeless:
        buttons.pop("b Back", None)
    title = "No useful move is left" + "; no line wins" * hopeless
    return Panel(title, lambda width: [], {**buttons, "n New": "n"}, docked=True)
