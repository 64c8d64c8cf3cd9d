"""Panels that show a command's answer, and the boxes for a win and a dead end."""

from __future__ import annotations

from collections.abc import Callable

from solviitaire.base.text import wrap
from solviitaire.commands.replies import GameList, Objected
from solviitaire.commands.wording.chance import in_points
from solviitaire.commands.wording.describe import figures
from solviitaire.play.history import Standing
from solviitaire.screen.panel import ANYWAY, CLOSE, Panel, Row, Span, in_columns, paragraph

WIN_BOX_WIDTH = 40


def text_panel(title: str, lines: list[str], docked: bool = False) -> Panel:
    """Lines of text. Docked, they are set in columns, and leave the cards in view."""

    def content(width: int) -> list[Row]:
        rows = [[Span(part)] for line in lines for part in wrap(line, width, "  ")]
        return in_columns(rows, width) if docked else rows

    return Panel(title, content, {"Close": CLOSE}, docked=docked)


def games_panel(games: GameList) -> Panel:
    """Stored games to choose from."""

    def content(width: int) -> list[Row]:
        if not games.lines:
            return paragraph("No other game is unfinished.", width)
        return [
            [Span(f" {line[: width - 2]} ", "panel", f"{games.command} {number}")]
            for number, line in enumerate(games.lines, 1)
        ]

    if games.command == "wins":
        return Panel("Won games: choose one to review", content, {"Close": CLOSE})
    buttons = {"Won games": "wins", "w Save a copy": "w", "e Open": "e", "Close": CLOSE}
    return Panel("Unfinished games", content, buttons)


def win_panel(standing: Standing, news: tuple[str, ...] = ()) -> Panel:
    """The box for a win, with any news of records and streaks."""

    def content(width: int) -> list[Row]:
        width = min(width, WIN_BOX_WIDTH)
        rows = [[Span(figure.capitalize().center(width))] for figure in figures(standing)]
        return rows + [[Span(line.center(width), "panel_strong")] for line in news]

    return Panel("You won!", content, {"n New game": "n", "v Review": "v", "s Statistics": "s"})


def dead_end_panel(standing: Standing, hopeless: bool) -> Panel:
    """The box for a dead end. If the deal is `hopeless`, going back is of no use but for money."""
    buttons = {}
    if standing.moves:
        buttons["v Review"] = "v"
        if not hopeless or standing.game.for_money:
            buttons.update({"u Undo": "u", "R Restart": "R"})
    text = "No play could have won this deal." if hopeless else "The review shows what to learn."
    return Panel(
        "No useful move is left",
        lambda width: paragraph(text.center(min(width, WIN_BOX_WIDTH)), width),
        {**buttons, "n New": "n"},
        docked=True,
    )


def tutor_panel(objected: Objected, spelt: Callable[[str], str]) -> Panel:
    """The tutor's objection, before a move or after it. `spelt` writes out a text's cards."""
    slip = objected.slip
    if objected.held:
        text = f"You would have {slip.why.you}."
        buttons = {"Space Play it anyway": ANYWAY, "Esc Think again": CLOSE}
    else:
        text = f"You {slip.why.you}."
        buttons = {"u Take it back": "u", "Esc Keep it": CLOSE}
    title = f"Tutor: {in_points(slip.chance_before)}% falls to {in_points(slip.played.chance)}%"
    return Panel(title, lambda width: paragraph(spelt(text), width), buttons, docked=True)
