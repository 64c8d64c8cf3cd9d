"""Games and moves in words."""

from __future__ import annotations

from solviitaire.base.cards import card_glyph
from solviitaire.base.text import duration, plural
from solviitaire.games.game import Game
from solviitaire.games.table import DRAW, Move, Position
from solviitaire.play.history import Play

STUCK_TEXT = "No useful move is left: b goes back, n deals again."


def game_title(play: Play) -> str:
    return f"{play.game.name.title()}, deal {play.deal}, {play.game.describe_rules()}"


def figures(play: Play) -> list[str]:
    score = [] if play.score is None else [f"score {play.score}"]
    return [*score, plural(play.index, "move"), f"time {duration(play.seconds)}"]


def status_text(play: Play) -> str:
    noun, left = play.game.stock_left(play.position)
    parts = figures(play) + ([] if left is None else [f"{plural(left, noun)} left"])
    return ", ".join(parts + ["won"] * play.won).capitalize()


def win_text(play: Play) -> str:
    return f"You won! {', '.join(figures(play)).capitalize()}."


def describe_move(game: Game, position: Position, move: Move) -> str:
    """What a legal move does, as far as can be told before it is made."""
    if move == DRAW:
        return game.draw_word if position.piles[game.columns] else "turn the waste over"
    cards = card_glyph(position.piles[move.source][-move.size])
    more = f" and {move.size - 1} more" if move.size > 1 else ""
    return f"{cards}{more} to {game.places[move.target].title}"
