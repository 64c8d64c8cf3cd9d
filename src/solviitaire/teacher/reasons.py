"""Why a move of a plan is worth making, in a player's words.

A reason is something that the plan achieves, and that needs that move.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solviitaire.base.cards import (
    ACE,
    SUIT_WORDS,
    Card,
    card_glyph,
    count_face_down,
    rank_of,
    suit_of,
)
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
        yield Gain(4, f"empties {game.places[move.source].title}")
    if move.target in game.foundations:
        suit_word = SUIT_WORDS[suit_of(card)]
        building = f"builds the {suit_word} to {card_glyph(card)}"
        yield Gain(5, f"starts the {suit_word}" if rank_of(card) == ACE else building)
    elif kind == "waste":
        yield Gain(6, f"brings {card_glyph(card)} into play")
    elif before.piles[move.target] and count_links(game, after) > count_links(game, start):
        yield Gain(6, f"joins {card_glyph(card)} to {card_glyph(before.piles[move.target][-1])}")


def drawing_words(game: Game, position: Position) -> str:
    if not game.stock_pile(position):
        return "starts another pass through the stock"
    return (
        "shows new cards" if UNSEEN in game.stock_pile(position) else "moves on through the stock"
    )


def run_carried(before: Position, after: Position) -> tuple[Card, int] | None:
    """The first card and the target, if the only change is that a run has moved."""
    changed = [place for place, pile in enumerate(before.piles) if pile != after.piles[place]]
    if len(changed) != 2:
        return None
    source, target = sorted(changed, key=lambda at: len(after.piles[at]) - len(before.piles[at]))
    run = after.piles[target][len(before.piles[target]) :]
    return (run[0], target) if len(run) > 1 and before.piles[source][-len(run) :] == run else None


def series_gain(game: Game, positions: list[Position], step: int) -> tuple[int, Gain] | None:
    """If a step is one of several that together move one run, how many are left, and to do what."""
    for first in range(step + 1):
        for end in range(max(first + 3, step + 1), len(positions)):
            carried = run_carried(positions[first], positions[end])
            if carried and carried[1] in game.tableau:
                card, title = card_glyph(carried[0]), game.places[carried[1]].title
                return end - step, Gain(3, f"rebuilds {card}'s run on {title}")
    return None


def shows_unseen(position: Position) -> bool:
    return any(-UNSEEN in pile for pile in position.piles)


def needs_first(game: Game, position: Position, moves: Plan, after: Position) -> bool:
    """Whether the last of these moves would do something else, or be illegal, without the first."""
    if len(moves) == 1 or moves[0] == DRAW:
        return True
    without: Position | None = position
    for move in moves[1:]:
        # The rules cannot judge an unseen card, which may turn up early in this other line.
        if not without or shows_unseen(without):
            return True
        without = game.play_through(without, [move])
    return not without or without.piles[move.source] != after.piles[move.source]


def reason_for(game: Game, start: Position, plan: Plan, step: int = 0) -> str:
    """For one step of a plan. The position is a masked one, so the reason gives nothing away."""
    positions = list(itertools.accumulate(plan, game.apply, initial=start))
    position, rest = positions[step], plan[step:]
    gains = list(filter(None, [series_gain(game, positions, step)]))
    for count, move in enumerate(rest, 1):
        if count > NEAR_GAIN and gains:
            break
        effect = effect_of(game, positions[step + count - 1], move)
        found = list(gains_of(game, position, effect))
        if (
            move == DRAW
            and game.obstacles(position) > game.obstacles(positions[step + 1]) == count - 2
        ):
            gains.append((1, Gain(7, f"fills a pile, so that you can {game.draw_word}")))
        if found and needs_first(game, position, rest[:count], effect.after):
            gains += [(count, gain) for gain in found]
    if gains:
        count, gain = min(gains, key=lambda one: (max(NEAR_GAIN, one[0]), one[1].rank, one[0]))
        return gain.words + f" in {count_word(count)} moves" * (count > 1)
    return (
        drawing_words(game, position)
        if rest[0] == DRAW
        else clearing_words(game, position, rest[0])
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
        if shows_unseen(position):
            return tuple(line[:count])
    return tuple(line)
