"""Panels that show a command's answer, and the boxes for a win and a dead end."""

from __future__ import annotations

from solviitaire.base.cards import card_glyph
from solviitaire.base.text import wrap
from solviitaire.commands.replies import Answer, GameList, ListRow, Objected
from solviitaire.commands.wording.chance import amount_text
from solviitaire.commands.wording.describe import NO_GAMES_TEXTS, figures
from solviitaire.commands.wording.habits import reason_text
from solviitaire.games.game import Game
from solviitaire.games.notation import write_move
from solviitaire.games.table import Move, Position
from solviitaire.play.history import Snapshot
from solviitaire.screen.panel import (
    ANYWAY,
    CLOSE,
    CLOSE_BUTTON,
    CardNamer,
    Panel,
    Row,
    Span,
    in_columns,
    paragraph,
    row_width,
)

WIN_BOX_WIDTH = 40


def answer_panel(answer: Answer, lines: list[str]) -> Panel:
    """An answer's lines. If they are about the cards they are set in columns, below the table."""

    def content(width: int) -> list[Row]:
        spans = [Span(part) for line in lines for part in wrap(line, width, "  ")]
        return in_columns(spans, width) if answer.about_cards else [[span] for span in spans]

    buttons = {**(answer.buttons or {}), **CLOSE_BUTTON}
    return Panel(answer.title, content, buttons, docked=answer.about_cards)


def games_panel(games: GameList) -> Panel:
    """Stored games to choose from."""

    def content(width: int) -> list[Row]:
        if not games.rows:
            return paragraph(NO_GAMES_TEXTS[games.command], width)
        return [game_row(row, width) for row in games.rows]

    buttons = {}
    if games.page > 1:
        buttons["Newer"] = f"{games.command} page {games.page - 1}"
    if games.has_more:
        buttons["Older"] = f"{games.command} page {games.page + 1}"
    if games.command == "wins":
        return Panel("Won games: choose one to review", content, {**buttons, "Close": CLOSE})
    buttons.update({"Won games": "wins", "w Save a copy": "w", "e Open": "e", "Close": CLOSE})
    return Panel("Unfinished games", content, buttons)


def game_row(row: ListRow, width: int) -> Row:
    """A game to open, and beside it the way to its other attempts, if it has any."""
    attempts = []
    if row.attempts > 1:
        attempts = [Span(f" {row.attempts} attempts ", "panel_strong", f"{row.command} all")]
    room = width - row_width(attempts) - 2
    return [Span(f" {row.text[:room]} ", "panel", row.command), *attempts]


def win_panel(snapshot: Snapshot, news: tuple[str, ...] = ()) -> Panel:
    """The box for a win, with any news of records and streaks."""

    def content(width: int) -> list[Row]:
        width = min(width, WIN_BOX_WIDTH)
        rows = [[Span(figure.capitalize().center(width))] for figure in figures(snapshot)]
        lines = [line for item in news for line in wrap(item, width)]
        return rows + [[Span(line.center(width), "panel_strong")] for line in lines]

    buttons = {"n New game": "n", "v Review": "v", "s Statistics": "s"}
    return Panel("You won!", content, buttons, grows_upwards=True)


def dead_end_panel(snapshot: Snapshot) -> Panel:
    """The box for a dead end. Only `b` may tell whether the deal could be won, since that peeks."""
    buttons = {"v Review": "v", "u Undo": "u", "R Restart": "R"} if snapshot.moves else {}
    text = "This deal could never be won." if snapshot.moves else "This one is over at the start."
    if snapshot.can_go_back:
        buttons = {"b Go back": "b", **buttons}
        peeks = snapshot.game.own_words.get("peeks", "peeks")
        text = f"b {peeks} to find the last winnable position, so a win will set no record."
    buttons["n New"] = "n"
    return Panel(
        "No useful move is left", lambda width: paragraph(text, width), buttons, docked=True
    )


def tutor_panel(objected: Objected, name_cards: CardNamer) -> Panel:
    """The tutor's objection, before a move or after it."""
    text = reason_text(objected.slip)
    if objected.held:
        buttons = {"Space Play it anyway": ANYWAY, "Esc Think again": CLOSE}
    else:
        buttons = {"u Take it back": "u", "Esc Keep it": CLOSE}
    title = f"Tutor: that costs {amount_text(objected.slip.loss)}"
    return Panel(title, lambda width: paragraph(name_cards(text), width), buttons, docked=True)


def question_panel(
    game: Game, position: Position, moves: list[Move], name_cards: CardNamer
) -> Panel:
    """Asks which card was meant, if several fit. Its number, or its suit or cell, chooses one."""
    buttons, hotkeys = {}, {}
    for number, move in enumerate(moves, 1):
        place, command = game.places[move.source], write_move(game, position, move)
        buttons[name_cards(f"{number} {card_glyph(position.piles[move.source][-1])}")] = command
        hotkeys[str(number)] = hotkeys[place.suit.lower() or place.key] = command
    return Panel("Which card?", lambda width: [], buttons, docked=True, hotkeys=hotkeys)
