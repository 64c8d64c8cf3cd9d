"""Panels that show a command's answer, and the boxes for a win and a dead end."""

from __future__ import annotations

from solviitaire.base.text import wrap
from solviitaire.commands.describe import figures
from solviitaire.commands.replies import GameList
from solviitaire.commands.scoreboard import LABEL_WIDTH, closing_lines, recent_results, table_rows
from solviitaire.play.history import Standing
from solviitaire.screen.panels.widget import CLOSE, Panel, Role, Row, Span, in_columns
from solviitaire.storage.stats import Statistics


def text_panel(title: str, lines: list[str], docked: bool = False) -> Panel:
    def content(width: int) -> list[Row]:
        rows = [[Span(part)] for line in lines for part in wrap(line, width, "  ")]
        return in_columns(rows, width) if docked else rows

    return Panel(title, content, {"Close": CLOSE}, docked=docked)


def games_panel(games: GameList) -> Panel:
    def content(width: int) -> list[Row]:
        return [
            [Span(f" {line[: width - 2]} ", "panel", f"{games.command} {number}")]
            for number, line in enumerate(games.lines, 1)
        ]

    if games.command == "wins":
        return Panel("Won games: choose one to review", content, {"Close": CLOSE})
    return Panel("Unfinished games", content, {"Won games": "wins", "Close": CLOSE})


def statistics_panel(statistics: Statistics, unicode: bool) -> Panel:
    marks = dict(zip(("won", "helped", "not won"), "█▄_" if unicode else "#+."))
    roles: dict[str, Role] = {"won": "panel_good", "helped": "panel_strong", "not won": "panel_bad"}

    def content(width: int) -> list[Row]:
        gap = " " * (2 * len(statistics.recent) <= width)
        return [
            *(
                [
                    Span(label.ljust(LABEL_WIDTH), "panel_dim"),
                    Span(cells, "panel" if label else "panel_strong"),
                ]
                for label, cells in table_rows(statistics, width)
            ),
            [Span("Recent games, oldest first", "panel_dim")],
            [Span(marks[result] + gap, roles[result]) for result in recent_results(statistics)],
            [
                span
                for result, mark in marks.items()
                for span in (Span(mark, roles[result]), Span(f" {result}  ", "panel_dim"))
            ],
            *([Span(part)] for line in closing_lines(statistics) for part in wrap(line, width)),
        ]

    return Panel("Statistics", content, {"Won games": "wins", "Close": CLOSE})


def win_panel(standing: Standing, news: tuple[str, ...] = ()) -> Panel:
    def content(width: int) -> list[Row]:
        width = min(width, 40)
        rows = [[Span(figure.capitalize().center(width))] for figure in figures(standing)]
        return rows + [[Span(line.center(width), "panel_strong")] for line in news]

    return Panel("You won!", content, {"n New game": "n", "v Review": "v", "s Statistics": "s"})


def dead_end_panel(standing: Standing, hopeless: bool) -> Panel:
    """`hopeless` means that the deal could never be won, so that going back is of no use."""
    buttons = {}
    if standing.moves and (not hopeless or standing.game.for_money):
        buttons = {"u Undo": "u", "b Back": "b", "R Restart": "R"}
    if hopeless:
        buttons.pop("b Back", None)
    review = {"v Review": "v"} if standing.moves else {}
    title = "No useful move is left" + "; no line wins" * hopeless
    return Panel(title, lambda width: [], {**buttons, "n New": "n", **review}, docked=True)
