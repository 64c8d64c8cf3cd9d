"""What keys do on the table. Each returns a finished move, if any, or raises a Refusal."""

from __future__ import annotations

from solviitaire.base.cards import count_face_down
from solviitaire.games.notation import is_draw_key, keyed_places
from solviitaire.games.table import Move
from solviitaire.screen.hand import Hand, Selection
from solviitaire.screen.layout import Layout


def press_digit(hand: Hand, key: str) -> Move | None:
    held, places = hand.held, keyed_places(hand.game, key)
    hand.cancel()
    if not held and is_draw_key(hand.game, key):
        return hand.game.check_draw(hand.position)
    hand.cursor = places[0]
    if held:
        return hand.put(held, held.sources[0] if held.sources[0] in places else places[0])
    # Even an empty pile waits for the second digit, or pairs typed ahead would slip.
    size = hand.game.movable(hand.position, places[0]) or 1
    hand.held = Selection(tuple(places), size, False)
    return None


def answer_question(hand: Hand, key: str) -> Move | None:
    for number, move in enumerate(hand.choices, 1):
        if key.upper() in (str(number), hand.game.places[move.source].suit):
            return move
    return None


def press_space(hand: Hand) -> Move | None:
    if hand.held:
        return hand.put(hand.held, hand.cursor)
    if hand.cursor == hand.game.columns:
        return hand.game.check_draw(hand.position)
    hand.game.check_lift(hand.position, hand.cursor, hand.depth)
    hand.held = Selection((hand.cursor,), hand.depth, hand.depth > 1)
    return None


def jump_to(hand: Hand, place: int) -> None:
    hand.cursor, hand.depth, hand.view = place, 1, None
    if hand.held and hand.held.sources == (place,):
        hand.depth = hand.held.size


def upper_row(hand: Hand) -> list[int]:
    places = hand.game.places
    return [place for place in range(hand.game.columns, len(places)) if places[place].key]


def step_sideways(hand: Hand, step: int) -> None:
    row = upper_row(hand)
    if hand.cursor not in row or len(row) == 1:
        row = list(range(hand.game.columns))
    index = row.index(hand.cursor) + step if hand.cursor in row else min(step, 0)
    jump_to(hand, row[index % len(row)])


def step_upwards(hand: Hand, step: int, layout: Layout) -> None:
    """Through the cards of a pile, and from either end of them to the other row."""
    place, pile = hand.cursor, hand.position.piles[hand.cursor]
    movable = hand.game.movable(hand.position, place)
    # In a pile that does not show whole, it goes on past the cards that move, to scroll.
    reach = len(pile) - count_face_down(pile) if layout.hidden(place) else movable
    if hand.held and hand.held.sources == (place,) and movable > 1:
        hand.depth = (hand.held.size - 1 + step) % movable + 1
        hand.held = Selection((place,), hand.depth, True)
    elif not hand.held and 1 <= hand.depth + step <= reach:
        hand.depth += step
    else:
        x = layout.origins[place][0]
        jump_to(hand, min(other_row(hand), key=lambda to: abs(layout.origins[to][0] - x)))
    hand.view = (place, len(pile) - hand.depth) if hand.depth > 1 and hand.cursor == place else None


def other_row(hand: Hand) -> list[int]:
    if hand.cursor >= hand.game.columns:
        return list(range(hand.game.columns))
    # Cards in hand can only be bound for a foundation.
    row = upper_row(hand)
    homes = [place for place in row if hand.game.places[place].kind == "foundation"]
    return (homes or [hand.cursor]) if hand.held else row
