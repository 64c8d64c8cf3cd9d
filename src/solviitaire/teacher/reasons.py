"""Why a plan's first move is worth making, in a player's words.

A reason is something that the plan achieves, and that needs its first move.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solviitaire.base.cards import ACE, SUIT_WORDS, card_glyph, count_face_down, rank_of, suit_of
from solviitaire.games.effects import Effect, effect_of
from solviitaire.games.game import Game
from solviitaire.games.table import DRAW, Move, Position, uncovers
from solviitaire.teacher.method import UNSEEN, Plan

COUNT_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
NEAR_GAIN = 6  # moves; a small gain within so many is easier to follow than a large one beyond


class Gain(NamedTuple):
    rank: int  # the lowest is the most worth telling
    words: str


def count_word(count: int) -> str:
    return COUNT_WORDS[count] if count < len(COUNT_WORDS) else str(count)


def count_links(game: Game, position: Position) -> int:
    """The pairs of cards that would move together."""
    pairs = (pair for pile in game.tableau_piles(position) for pair in zip(pile, pile[1:]))
    return sum(min(pair) > 0 and max(pair) != -UNSEEN and game.follows(*pair) for pair in pairs)


def turning_words(game: Game, position: Position, place: int) -> str:
    depths = [count_face_down(position.piles[pile]) for pile in game.tableau if pile != place]
    depth, title = count_face_down(position.piles[place]), game.places[place].title
    if depth == 1:
        return f"turns {title}'s last hidden card"
    return f"turns a card in {'the deepest pile' if depth > max(depths) else title}"


def gains_of(game: Game, start: Position, effect: Effect) -> Iterator[Gain]:
    """What one move of a plan achieves, compared with the plan's start."""
    before, move, after = effect.before, effect.move, effect.after
    if game.won(after):
        yield Gain(0, "wins the game")
    for suit in effect.finished:
        yield Gain(1, f"finishes the {SUIT_WORDS[suit_of(suit.cards[0])]}")
    if move == DRAW:
        return
    card, kind = before.piles[move.source][-move.size], game.places[move.source].kind
    gains_space = game.tableau_piles(after).count(()) > game.tableau_piles(start).count(())
    if uncovers(before, move):
        yield Gain(2, turning_words(game, before, move.source))
    elif (
        kind == "tableau"
        and gains_space
        and start.piles[move.source]
        and not after.piles[move.source]
    ):
        yield Gain(3, f"empties {game.places[move.source].title}")
    if move.target in game.foundations:
        suit_word = SUIT_WORDS[suit_of(card)]
        building = f"builds the {suit_word} to {card_glyph(card)}"
        yield Gain(4, f"starts the {suit_word}" if rank_of(card) == ACE else building)
    elif kind == "waste":
        yield Gain(5, f"brings {card_glyph(card)} into play")
    elif before.piles[move.target] and count_links(game, after) > count_links(game, start):
        yield Gain(5, f"joins {card_glyph(card)} to {card_glyph(before.piles[move.target][-1])}")
    if game.obstacles(start) and not game.obstacles(after):
        yield Gain(6, f"allows a {game.draw_word}")


def drawing_words(game: Game, position: Position) -> str:
    if not game.stock_pile(position):
        return "starts another pass through the stock"
    return (
        "shows new cards" if UNSEEN in game.stock_pile(position) else "moves on through the stock"
    )


def reason_for(game: Game, position: Position, plan: Plan) -> str:
    """The position is a masked one, so the reason gives nothing away."""
    reasons, here = [], position
    for count, move in enumerate(plan, 1):
        effect = effect_of(game, here, move)
        without = game.play_through(position, list(plan[1:count])) if count > 1 else None
        if (
            without is None
            or plan[0] == DRAW
            or without.piles[move.source] != effect.after.piles[move.source]
        ):
            wait = f" in {count_word(count)} moves" if count > 1 else ""
            delay = max(0, count - NEAR_GAIN)
            gains = gains_of(game, position, effect)
            reasons += [(delay, rank, count, words + wait) for rank, words in gains]
        here = effect.after
    if reasons:
        return min(reasons)[-1]
    return (
        drawing_words(game, position)
        if plan[0] == DRAW
        else clearing_words(game, position, plan[0])
    )


def clearing_words(game: Game, position: Position, move: Move) -> str:
    """For a move that gains nothing by itself."""
    left = position.piles[move.source][: -move.size]
    if left and move.source in game.tableau:
        return f"frees {card_glyph(left[-1])}"
    top = card_glyph(position.piles[move.source][-1])
    return f"puts {top} on top of {game.places[move.target].title}"


def fair_part(game: Game, position: Position, line: Sequence[Move]) -> Plan:
    """The start of a line, as far as the first move that shows an unseen card."""
    for count, move in enumerate(line, 1):
        position = game.apply(position, move)
        if any(-UNSEEN in pile for pile in position.piles):
            return tuple(line[:count])
    return tuple(line)
