"""Games, moves and the places of cards in words."""

from __future__ import annotations

from collections.abc import Callable

from solviitaire.base.cards import RANK_WORDS, Card, card_glyph, run_glyphs
from solviitaire.base.deals import deal_name
from solviitaire.base.text import duration, listing, plural
from solviitaire.commands.replies import Dealt, Found, Stepped
from solviitaire.games.game import Game
from solviitaire.games.table import DRAW, Move, Position
from solviitaire.play.history import Play, Snapshot
from solviitaire.storage.daily import DailyStanding

NO_RECORD_TEXT = "A win now sets no record."
NO_MOVES_TEXT = "No move is legal."
NO_GAMES_TEXTS = {"g": "No other game is unfinished.", "wins": "No game has been won yet."}


def game_title(play: Play) -> str:
    """The game, its deal, its rules and any label such as its level, on one line."""
    game = play.game
    return listing(game.title, deal_name(play.deal), game.describe_rules(), play.snapshot.label)


def daily_text(daily: DailyStanding) -> str:
    """How the player stands with the deal of the day, such as "done, 3 days in a row"."""
    streak = f"{plural(daily.streak, 'day')} in a row" if daily.streak else ""
    return listing("done" if daily.done else "not done yet", streak)


def figures(snapshot: Snapshot) -> list[str]:
    """A phrase each for the score, if the rules keep one, the moves, the time and a win's help."""
    phrases = []
    if snapshot.score is not None:
        phrases.append(f"score {snapshot.score}")
    phrases.append(plural(snapshot.moves, "move"))
    phrases.append(f"time {duration(snapshot.seconds)}")
    helpers = [plural(snapshot.hints, "hint")] if snapshot.hints else []
    if snapshot.asked_solver:
        helpers.append("the solver")
    if helpers and snapshot.won and snapshot.result.helped:
        phrases.append(f"with {' and '.join(helpers)}")
    return phrases


def stuck_text(snapshot: Snapshot) -> str:
    """What is said unasked at a dead end."""
    way_back = "b asks the solver for the way back, " if snapshot.can_go_back else ""
    return f"No useful move is left: {way_back}n deals again."


def status_text(play: Play, numbers: bool = True) -> str:
    """The figures so far and what is left of the stock. Without `numbers`, no score or time."""
    phrases = figures(play.snapshot) if numbers else [plural(play.index, "move")]
    noun, left = play.game.stock_left(play.position)
    if left is not None:
        phrases.append(f"{plural(left, noun)} left")
    capacity = play.game.capacity_text(play.position)
    if capacity:
        phrases.append(f"can move {capacity}")
    if play.won:
        phrases.append("won")
    return ", ".join(phrases).capitalize()


def win_text(play: Play) -> str:
    """The announcement of a win, with its figures."""
    return f"You won! {', '.join(figures(play.snapshot)).capitalize()}."


def describe_move(game: Game, position: Position, move: Move) -> str:
    """What a legal move does, as far as can be told before it is made."""
    if move == DRAW:
        return game.draw_word if game.stock_pile(position) else "turn the waste over"
    cards = run_glyphs(position.piles[move.source][-move.size :])
    return f"{cards} to {game.places[move.target].title}"


def steps_text(play: Play, stepped: Stepped, with_keys: bool = True) -> str:
    """What an undo or a redo has done. A single move is named, and several are counted."""
    verb = "Undid" if stepped.end < stepped.start else "Redid"
    count = abs(stepped.end - stepped.start)
    moves = plural(count, "move")
    earliest = min(stepped.start, stepped.end)
    earliest_move = describe_move(play.game, play.positions[earliest], play.moves[earliest])
    if stepped.blamed:
        return f"Undid {moves}, to {stepped.goal}. Move {earliest + 1} lost it: {earliest_move}."
    if stepped.goal:
        return f"{verb} {moves}, to {stepped.goal}."
    if count > 1:
        return f"{verb} {moves}."
    keys = f" {play.written[earliest]}" if with_keys else ""
    return f"{verb}{keys}: {earliest_move}."


def dealt_text(dealt: Dealt, way_back: str) -> str:
    """What the player should know about the game that has just left the table."""
    if dealt.restarted:
        return f"The same deal again; {way_back}." if way_back else ""
    if dealt.finished_last:
        return "The last game was finished for you, and counts as won."
    return f"{way_back}." if way_back else ""


def visible_cards(game: Game, position: Position, place: int) -> list[Card]:
    """What a player can see under a pile's key: of the foundations, each top card."""
    kind = game.places[place].kind
    if kind == "foundation":
        homes = [position.piles[home] for home in game.foundations]
        return [home[-1] for home in homes if home]
    if kind == "waste":
        return list(position.piles[place][-game.fan :])
    return list(position.piles[place])


def list_pile(game: Game, position: Position, place: int, label: Callable[[Card], str]) -> str:
    """A pile's key and its cards on one line, each named by `label`. The stock is only counted."""
    key = game.places[place].key
    cards = visible_cards(game, position, place)
    if place == game.stock:
        return f"{key}: {plural(len(cards), 'card')}"
    names = " ".join("##" if card < 0 else label(card) for card in cards)
    return f"{key}: {names or 'empty'}"


def found_lines(game: Game, found: Found) -> list[str]:
    """A phrase for each card that was found, or one sentence to say that there is none."""
    lines = []
    for card, place, depth in found.sightings:
        where = f"under {plural(depth, 'card')}" if depth else "on top"
        lines.append(f"{card_glyph(card)} in {game.places[place].title}, {where}")
    return lines or [f"No {RANK_WORDS[found.rank]} is face up."]


def playing_places(game: Game) -> list[int]:
    """The places that cards are played from."""
    return [*game.places_of("waste"), *game.places_of("cell"), *game.tableau]


def top_card_lines(game: Game, position: Position, with_runs: bool = False) -> list[str]:
    """A line for each pile that cards are played from, naming its top card, or its top run."""
    lines = []
    for place in playing_places(game):
        pile = position.piles[place]
        title = game.places[place].title.removeprefix("the ").capitalize()
        size = game.movable(position, place) if with_runs else 1
        top = run_glyphs(pile[-size:]) if pile else "empty"
        lines.append(f"{title}: {top}")
    return lines
