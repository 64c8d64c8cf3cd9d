"""Why a move of a plan is worth making, in a player's words.

A reason is something that the plan achieves, and that needs that move.
"""

from __future__ import annotations

import enum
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
from solviitaire.teacher.method import UNSEEN, Plan, shows_unseen

COUNT_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
NEAR_GAIN = 6  # moves; a small gain within so many is easier to follow than a large one beyond
SHORTEST_SERIES = 3  # moves: park a part of a run, move the rest, and put the part back


class GainKind(enum.IntEnum):
    """What a plan can achieve, with the most worth telling first."""

    WIN = enum.auto()
    FINISH_SUIT = enum.auto()
    TURN_CARD = enum.auto()
    MOVE_RUN = enum.auto()
    EMPTY_PILE = enum.auto()
    BUILD_HOME = enum.auto()
    PLACE_CARD = enum.auto()
    ALLOW_DRAW = enum.auto()


class Gain(NamedTuple):
    kind: GainKind
    words: str
    moves_away: int = 1  # counting the move that is being explained


def telling_order(gain: Gain) -> tuple[int, GainKind, int]:
    """Sorts gains, the best reason first. Among those that are near, the kind decides."""
    return max(NEAR_GAIN, gain.moves_away), gain.kind, gain.moves_away


def count_word(count: int) -> str:
    return COUNT_WORDS[count] if count < len(COUNT_WORDS) else str(count)


def count_links(game: Game, position: Position) -> int:
    """How many pairs of known cards would move together."""
    pairs = (pair for pile in game.tableau_piles(position) for pair in zip(pile, pile[1:]))
    known_pairs = [pair for pair in pairs if min(pair) > 0 and -UNSEEN not in pair]
    return len([pair for pair in known_pairs if game.follows(*pair)])


def turning_words(game: Game, position: Position, place: int) -> str:
    depths = [count_face_down(position.piles[pile]) for pile in game.tableau if pile != place]
    depth = count_face_down(position.piles[place])
    title = game.places[place].title
    if depth == 1:
        return f"turns {title}'s last hidden card"
    return f"turns a card in {'the deepest pile' if depth > max(depths) else title}"


def gains_of(game: Game, start: Position, effect: Effect) -> Iterator[Gain]:
    """What one move of a plan achieves, compared with the plan's start."""
    before, move, after = effect.before, effect.move, effect.after
    if game.won(after):
        yield Gain(GainKind.WIN, "wins the game")
    for suit in effect.finished:
        yield Gain(GainKind.FINISH_SUIT, f"finishes the {SUIT_WORDS[suit_of(suit.cards[0])]}")
    if move == DRAW:
        return
    card = before.piles[move.source][-move.size]
    kind = game.places[move.source].kind
    emptied = start.piles[move.source] and not after.piles[move.source]
    gains_space = game.tableau_piles(after).count(()) > game.tableau_piles(start).count(())
    if uncovers(before, move):
        yield Gain(GainKind.TURN_CARD, turning_words(game, before, move.source))
    elif kind == "tableau" and emptied and gains_space:
        yield Gain(GainKind.EMPTY_PILE, f"empties {game.places[move.source].title}")
    if move.target in game.foundations:
        suit_word = SUIT_WORDS[suit_of(card)]
        if rank_of(card) == ACE:
            yield Gain(GainKind.BUILD_HOME, f"starts the {suit_word}")
        else:
            yield Gain(GainKind.BUILD_HOME, f"builds the {suit_word} to {card_glyph(card)}")
    elif kind == "waste":
        yield Gain(GainKind.PLACE_CARD, f"brings {card_glyph(card)} into play")
    elif before.piles[move.target] and count_links(game, after) > count_links(game, start):
        yield Gain(
            GainKind.PLACE_CARD,
            f"joins {card_glyph(card)} to {card_glyph(before.piles[move.target][-1])}",
        )


def drawing_words(game: Game, position: Position) -> str:
    if not game.stock_pile(position):
        return "starts another pass through the stock"
    if UNSEEN in game.stock_pile(position):
        return "shows new cards"
    return "moves on through the stock"


def run_carried(before: Position, after: Position) -> tuple[Card, int] | None:
    """The first card and the target, if the only change is that a run has moved."""
    changed = [place for place, pile in enumerate(before.piles) if pile != after.piles[place]]
    if len(changed) != 2:
        return None
    source, target = sorted(changed, key=lambda at: len(after.piles[at]) - len(before.piles[at]))
    run = after.piles[target][len(before.piles[target]) :]
    if len(run) > 1 and before.piles[source][-len(run) :] == run:
        return run[0], target
    return None


def series_gain(game: Game, positions: list[Position], step: int) -> Gain | None:
    """The gain of a step that is one of several which together move one run."""
    for first in range(step + 1):
        for end in range(max(first + SHORTEST_SERIES, step + 1), len(positions)):
            carried = run_carried(positions[first], positions[end])
            if carried is None:
                continue
            card, target = carried
            if target in game.tableau:
                words = f"rebuilds {card_glyph(card)}'s run on {game.places[target].title}"
                return Gain(GainKind.MOVE_RUN, words, moves_away=end - step)
    return None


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
    source = moves[-1].source
    return not without or without.piles[source] != after.piles[source]


def clears_way_to_draw(
    game: Game, before: Position, after: Position, moves_until_draw: int
) -> bool:
    """Whether a move removes an obstacle to a draw, and each move until then must remove one."""
    left = game.obstacles(after)
    return left < game.obstacles(before) and left == moves_until_draw


def gains_ahead(game: Game, positions: list[Position], plan: Plan, step: int) -> list[Gain]:
    """What the rest of a plan achieves that needs this step."""
    position, rest = positions[step], plan[step:]
    series = series_gain(game, positions, step)
    gains = [series] if series else []
    for ahead, move in enumerate(rest):
        count = ahead + 1
        if count > NEAR_GAIN and gains:
            break
        if move == DRAW and clears_way_to_draw(game, position, positions[step + 1], ahead - 1):
            gains.append(
                Gain(GainKind.ALLOW_DRAW, f"fills a pile, so that you can {game.draw_word}")
            )
        effect = effect_of(game, positions[step + ahead], move)
        found = list(gains_of(game, position, effect))
        if found and needs_first(game, position, rest[:count], effect.after):
            gains += [gain._replace(moves_away=count) for gain in found]
    return gains


def reason_for(game: Game, start: Position, plan: Plan, step: int = 0) -> str:
    """Why one step of a plan is worth making. `start` is masked, so this gives nothing away."""
    positions = list(itertools.accumulate(plan, game.apply, initial=start))
    gains = gains_ahead(game, positions, plan, step)
    if gains:
        gain = min(gains, key=telling_order)
        if gain.moves_away == 1:
            return gain.words
        return f"{gain.words} in {count_word(gain.moves_away)} moves"
    if plan[step] == DRAW:
        return drawing_words(game, positions[step])
    return clearing_words(game, positions[step], plan[step])


def clearing_words(game: Game, position: Position, move: Move) -> str:
    """The reason for a move that gains nothing by itself."""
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
