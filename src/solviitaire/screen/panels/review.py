"""The review: a timeline of the game, to step along."""

from __future__ import annotations

from solviitaire.base.cards import card_speller
from solviitaire.base.text import wrap
from solviitaire.commands.wording.review import review_lines
from solviitaire.games.game import Game
from solviitaire.games.notation import write_move
from solviitaire.play.history import Play
from solviitaire.play.review import Review
from solviitaire.screen.modes import Reviewing
from solviitaire.screen.panel import CLOSE, Panel, Role, Row, Span
from solviitaire.screen.schemes import Marks

SEEK, PLAY_ON = "seek", "play on"  # these stand in place of commands


def start_review(play: Play, review: Review) -> Reviewing:
    """It opens just before the losing move."""
    at = review.winnable if review.kind == "lost at move" else play.index
    first, *others = review_lines(play, review)
    lines = (first[0].upper() + first[1:], *others)
    return Reviewing(
        review, lines, tuple(play.positions[: play.index + 1]), tuple(play.moves[: play.index]), at
    )


def timeline(mode: Reviewing, width: int, level: str) -> Row:
    """Each cell seeks an index. The losing move and the present one keep cells of their own."""
    review, last = mode.review, len(mode.moves)
    indexes = [round(cell * last / (width - 1)) for cell in range(width)]
    marks = {mode.at: "O"}
    if review.kind == "lost at move":
        marks[review.winnable] = "X"
    row = []
    for index in indexes:
        lost = review.lost is not None and index >= review.lost
        role: Role = (
            "panel_good" if index <= review.winnable else "panel_bad" if lost else "panel_dim"
        )
        row.append(
            Span(
                level if index <= review.winnable else "-" if lost else "?", role, f"{SEEK} {index}"
            )
        )
    for index, mark in marks.items():
        role = "cursor_key" if index == mode.at else "panel_strong"
        row[round(index * (width - 1) / max(1, last))] = Span(mark, role, f"{SEEK} {index}")
    return row


def gist(mode: Reviewing, game: Game) -> str:
    kind, good, _, keeper, _, blame = mode.review
    if not keeper:
        return kind.capitalize()
    return f"Move {good + 1}: {blame}; {write_move(game, mode.positions[good], keeper)} keeps it"


def review_panel(mode: Reviewing, game: Game, marks: Marks, brief: bool) -> Panel:
    def content(width: int) -> list[Row]:
        lines = [line.translate(card_speller(marks.suits)) for line in mode.lines]
        if brief:
            lines = [gist(mode, game)]
        text = [[Span(part)] for line in lines for part in wrap(line, width)]
        return [timeline(mode, width, "═" if marks.unicode else "="), *text]

    move = mode.next_move
    coming = f", next {write_move(game, mode.positions[mode.at], move)}" if move else ""
    buttons = {
        "<": f"{SEEK} {mode.at - 1}",
        ">": f"{SEEK} {mode.at + 1}",
        "Return: play on": PLAY_ON,
        "Close": CLOSE,
    }
    return Panel(f"Review: {mode.at} of {len(mode.moves)}{coming}", content, buttons, docked=True)
