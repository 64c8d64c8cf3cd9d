"""Panels that show a command's answer, and the boxes for a win and a dead end."""

from __future__ import annotations

from solviitaire.base.text import wrap
from solviitaire.commands.replies import GameList
from solviitaire.commands.wording.describe import figures
from solviitaire.commands.wording.scoreboard import (
    LABEL_WIDTH,
    Result,
    closing_lines,
    recent_results,
    table_rows,
)
from solviitaire.play.history import Standing
from solviitaire.screen.panel import CLOSE, Panel, Role, Row, Span, in_columns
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


def recent_chart(results: list[Result], width: int, unicode: bool) -> list[Row]:
    """A bar for each game, two lines high, and then what the bars mean."""
    full = "█" if unicode else "#"
    bars: dict[Result, tuple[str, Role]] = {
        "won": (full + full, "panel_good"),
        "helped": (" " + full, "panel_strong"),
        "not won": (" _", "panel_bad"),
    }
    gap = " " * (2 * len(results) <= width)
    rows = [
        [Span(bars[result][0][line] + gap, bars[result][1]) for result in results]
        for line in (0, 1)
    ]
    legend = ("tall: won, ", "short: helped, ", "_: not")
    return [*rows, [Span(text, role) for text, (_, role) in zip(legend, bars.values())]]


def statistics_panel(statistics: Statistics, unicode: bool) -> Panel:
    def content(width: int) -> list[Row]:
        table = [
            [
                Span(label.ljust(LABEL_WIDTH), "panel_dim"),
                Span(cells, "panel" if label else "panel_strong"),
            ]
            for label, cells in table_rows(statistics, width)
        ]
        closing = [[Span(part)] for line in closing_lines(statistics) for part in wrap(line, width)]
        chart = recent_chart(recent_results(statistics), width, unicode)
        return [*table, [Span("Recent games, oldest first", "panel_dim")], *chart, *closing]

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
