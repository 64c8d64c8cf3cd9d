"""Finds the moves of a game that led where fewer would have."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from solviitaire.base.cards import Card, card_glyph
from solviitaire.base.tasks import Job
from solviitaire.base.text import plural
from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position
from solviitaire.teacher.blame import Shortcut
from solviitaire.teacher.plans import Plan
from solviitaire.teacher.reach import SHORT_LINE
from solviitaire.teacher.tracing import positions_along

LONGEST_DETOUR = 30  # moves
LEAST_WASTE, LEAST_WASTED_SHARE = 2, 0.3  # less is no lesson

# Each card, with the card that it lies on or else the kind of its place. So the order of the piles
# and of the cells does not matter, and a move changes just one pair.
Footings = frozenset[tuple[Card, object]]


def footings_of(game: Game, position: Position) -> Footings:
    """Each card of a position, with what it lies on."""
    footings: list[tuple[Card, object]] = []
    for place, pile in zip(game.places, position.piles):
        if place.kind == "tableau":
            footings += zip(pile, (place.kind, *pile))
        else:
            footings += [(card, place.kind) for card in pile]
    return frozenset(footings)


def direct_way(game: Game, position: Position, goal: Footings) -> Plan:
    """A way to the goal by moves that each put a card in its place, or none if it gets stuck."""
    moves: Plan = ()
    missing = goal - footings_of(game, position)
    while missing:
        ways = {footing_after(game, position, move): move for move in game.card_moves(position)}
        useful = [move for footing, move in ways.items() if footing in missing]
        if not useful:
            return ()
        # Room is spent last, since a run may need it to move.
        move = next((move for move in useful if position.piles[move.target]), useful[0])
        missing -= {footing_after(game, position, move)}
        moves += (move,)
        position = game.apply(position, move)
    return moves


def footing_after(game: Game, position: Position, move: Move) -> tuple[Card, object]:
    """The first card that a move carries, and what it then lies on."""
    card, onto = position.piles[move.source][-move.size], position.piles[move.target]
    kind = game.places[move.target].kind
    return card, onto[-1] if onto and kind == "tableau" else kind


def wasteful_spans(footings: list[Footings]) -> Job[list[tuple[int, int]]]:
    """The start and end of each part of a game that moved few cards in many moves, worst first."""
    spans = []
    last = len(footings) - 1
    for first in range(last):
        yield
        for end in range(first + 1, min(first + LONGEST_DETOUR, last) + 1):
            needed = len(footings[end] - footings[first])  # a move for each card that changed place
            waste = end - first - needed
            is_telling = waste >= max(LEAST_WASTE, LEAST_WASTED_SHARE * (end - first))
            if is_telling and 0 < needed <= SHORT_LINE:
                spans.append((-waste, needed, first, end))
    return [(first, end) for _, _, first, end in sorted(spans)]


def find_shortcuts(game: Game, dealt: Position, moves: Plan) -> Job[list[Shortcut]]:
    """Shorter ways through parts of a game that do not overlap, the greatest saving first."""
    positions = positions_along(game, dealt, moves)
    footings = [footings_of(game, position) for position in positions]
    spans = yield from wasteful_spans(footings)
    shortcuts = []
    taken: set[int] = set()
    for first, end in spans:
        if taken.isdisjoint(range(first, end)):
            yield
            better = direct_way(game, positions[first], footings[end])
            if better:
                taken.update(range(first, end))
                reason = waste_words(positions[first:end], moves[first:end], better)
                shortcuts.append(Shortcut(first, moves[first:end], better, reason))
    return shortcuts


def waste_words(positions: Sequence[Position], moves: Sequence[Move], better: Plan) -> str:
    """What was roundabout in these moves, each of which was made in its position."""
    moved = Counter(here.piles[move.source][-move.size] for here, move in zip(positions, moves))
    card, count = moved.most_common(1)[0]
    times = "twice" if count == 2 else f"{count} times"
    return (
        f"You took {len(moves)} moves to do what {plural(len(better), 'move')} would, "
        f"and moved {card_glyph(card)} {times}."
    )
