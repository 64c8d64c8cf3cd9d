"""Games and moves in words."""

from __future__ import annotations

from collections.abc import Callable

from solviitaire.base.cards import Card, card_glyph
from solviitaire.base.errors import Refusal
from solviitaire.base.text import duration, excerpt, plural
from solviitaire.games.game import Game
from solviitaire.games.notation import keyed_places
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


def named_pile(game: Game, key: str) -> int:
    places = keyed_places(game, "0" if key == str(game.columns) == "10" else key)
    if not places:
        raise Refusal(f"there is no pile {excerpt(key)}")
    return places[0]


def visible_cards(game: Game, position: Position, place: int) -> list[Card]:
    """What a player can see under a pile's key: of the foundations, each top card."""
    kind, pile = game.places[place].kind, position.piles[place]
    if kind == "foundation":
        return [card for home in game.places_of(kind) for card in position.piles[home][-1:]]
    return list(pile[-game.fan :] if kind == "waste" else pile)


def list_pile(game: Game, position: Position, place: int, label: Callable[[Card], str]) -> str:
    cards = visible_cards(game, position, place)
    text = " ".join("##" if card < 0 else label(card) for card in cards) or "empty"
    return (
        f"{game.places[place].key}: {plural(len(cards), 'card') if place == game.columns else text}"
    )
