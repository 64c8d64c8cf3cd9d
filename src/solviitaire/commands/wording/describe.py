"""Games and moves in words."""

from __future__ import annotations

from collections.abc import Callable

from solviitaire.base.cards import Card, card_glyph
from solviitaire.base.errors import Refusal
from solviitaire.base.text import duration, excerpt, listing, plural
from solviitaire.commands.replies import Dealt, Hinted, Stepped
from solviitaire.games.game import Game
from solviitaire.games.notation import keyed_places, write_move
from solviitaire.games.table import DRAW, Move, Position
from solviitaire.play.history import Play, Standing
from solviitaire.storage.daily import DailyStanding

STUCK_TEXT = "No useful move is left: b goes back, n deals again."
HINT_LABELS = {"winnable": "", "unknown": " (a guess)", "lost": " (a guess; game lost)"}


def game_title(play: Play) -> str:
    return listing(play.game.name.title(), f"deal {play.deal}", play.game.describe_rules())


def labelled_title(play: Play) -> str:
    return listing(game_title(play), play.standing.label)


def daily_text(daily: DailyStanding) -> str:
    streak = f"{plural(daily.streak, 'day')} in a row" if daily.streak else ""
    return listing("done" if daily.done else "not done yet", streak)


def figures(standing: Standing) -> list[str]:
    score = [] if standing.score is None else [f"score {standing.score}"]
    return [*score, plural(standing.moves, "move"), f"time {duration(standing.seconds)}"]


def status_text(play: Play, numbers: bool = True) -> str:
    noun, left = play.game.stock_left(play.position)
    parts = figures(play.standing) if numbers else [plural(play.index, "move")]
    parts += [] if left is None else [f"{plural(left, noun)} left"]
    return ", ".join(parts + ["won"] * play.won).capitalize()


def win_text(play: Play) -> str:
    return f"You won! {', '.join(figures(play.standing)).capitalize()}."


def describe_move(game: Game, position: Position, move: Move) -> str:
    """What a legal move does, as far as can be told before it is made."""
    if move == DRAW:
        return game.draw_word if game.stock_pile(position) else "turn the waste over"
    cards = card_glyph(position.piles[move.source][-move.size])
    more = f" and {move.size - 1} more" if move.size > 1 else ""
    return f"{cards}{more} to {game.places[move.target].title}"


def steps_text(play: Play, stepped: Stepped) -> str:
    verb, first = "Undid" if stepped.end < stepped.start else "Redid", min(stepped[:2])
    count = abs(stepped.end - stepped.start)
    what = describe_move(play.game, play.positions[first], play.moves[first])
    if stepped.blamed:
        return (
            f"Undid {plural(count, 'move')}, to {stepped.goal}. Move {first + 1} lost it: {what}."
        )
    if count > 1 or stepped.goal:
        return f"{verb} {listing(plural(count, 'move'), stepped.goal and f'to {stepped.goal}')}."
    return f"{verb} {play.written[first]}: {what}."


def dealt_text(dealt: Dealt, way_back: str) -> str:
    """What a person should know about the game that has just left the table."""
    if dealt.restarted:
        return f"The same deal again; {way_back}." if way_back else ""
    if dealt.finished_last:
        return "The last game was finished for you, and counts as won."
    return f"{way_back}." if way_back else ""


def moved_word(play: Play, move: Move) -> str:
    if move == DRAW:
        return play.game.draw_word
    return card_glyph(play.position.piles[move.source][-move.size])


def hint_text(play: Play, hint: Hinted, terse: bool = False) -> str:
    written = write_move(play.game, play.position, hint.move)
    what = describe_move(play.game, play.position, hint.move)
    if hint.reason:
        what = f"{moved_word(play, hint.move) if terse else what}: {hint.reason}"
    return f"{written} - {what}{HINT_LABELS.get(hint.basis, '')}"


def named_pile(game: Game, key: str) -> int:
    places = keyed_places(game, "0" if key == "10" and game.columns == 10 else key)
    if not places:
        raise Refusal(f"there is no pile {excerpt(key)}")
    return places[0]


def visible_cards(game: Game, position: Position, place: int) -> list[Card]:
    """What a player can see under a pile's key: of the foundations, each top card."""
    kind, pile = game.places[place].kind, position.piles[place]
    if kind == "foundation":
        return [card for home in game.foundations for card in position.piles[home][-1:]]
    return list(pile[-game.fan :] if kind == "waste" else pile)


def list_pile(game: Game, position: Position, place: int, label: Callable[[Card], str]) -> str:
    cards = visible_cards(game, position, place)
    text = " ".join("##" if card < 0 else label(card) for card in cards) or "empty"
    return (
        f"{game.places[place].key}: {plural(len(cards), 'card') if place == game.stock else text}"
    )
