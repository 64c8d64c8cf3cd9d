"""How the cursor moves."""

from __future__ import annotations

from solviitaire.base.cards import count_face_down
from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.screen.layout.table import Layout
from solviitaire.screen.selection import PileView, Selection


def jump_to(selection: Selection, place: int) -> Selection:
    """The cursor on a pile's top card, or on the cards in hand if they came from there."""
    held = selection.held
    depth = held.size if held and held.sources == (place,) else 1
    return selection._replace(cursor=place, depth=depth, view=None)


def upper_row(game: Game) -> list[int]:
    """The places above the tableau that the cursor can visit."""
    return [at for at, place in enumerate(game.places) if place.key and place.kind != "tableau"]


def step_sideways(game: Game, selection: Selection, step: int, layout: Layout) -> Selection:
    """The cursor one place to the right (1) or the left (-1), going round at the row's ends."""
    for row in (
        list(game.tableau),
        sorted(upper_row(game), key=lambda place: layout.origins[place]),
    ):
        if selection.cursor in row and len(row) > 1:
            return jump_to(selection, row[(row.index(selection.cursor) + step) % len(row)])
    # Its place is alone in its row, or is one that only a click can reach.
    return jump_to(selection, game.tableau[0] if step > 0 else game.tableau[-1])


def step_upwards(
    game: Game, position: Position, selection: Selection, step: int, layout: Layout
) -> Selection:
    """The cursor one card up (1) or down (-1) its pile, and from either end to the other row.

    On the pile whose cards are in hand, it chooses how many of them to take.
    """
    place, held = selection.cursor, selection.held
    run_length = game.run_length(position, place)
    depth = selection.depth + step
    if held and held.sources == (place,) and run_length > 1:
        depth = (held.size - 1 + step) % run_length + 1  # round and round, from 1 to run_length
        held = held._replace(size=depth, exact=True)
    elif held or not 1 <= depth <= cursor_reach(game, position, place, layout):
        return jump_to(selection, nearest_in_other_row(game, selection, layout))
    view = PileView(place, len(position.piles[place]) - depth) if depth > 1 else None
    return selection._replace(depth=depth, held=held, view=view)


def cursor_reach(game: Game, position: Position, place: int, layout: Layout) -> int:
    """How deep the cursor goes: through the cards that move, or further to scroll a tall pile."""
    if layout.hides_cards(place):
        pile = position.piles[place]
        return len(pile) - count_face_down(pile)
    return game.run_length(position, place)


def nearest_in_other_row(game: Game, selection: Selection, layout: Layout) -> int:
    cursor_x, _ = layout.origins[selection.cursor]

    def distance(place: int) -> int:
        x, _ = layout.origins[place]
        return abs(x - cursor_x)

    return min(other_row(game, selection), key=distance, default=selection.cursor)


def other_row(game: Game, selection: Selection) -> list[int]:
    if selection.cursor not in game.tableau:
        return list(game.tableau)
    row = upper_row(game)
    if selection.held:  # only where cards can be put
        return [place for place in row if game.places[place].kind in ("foundation", "cell")]
    return row
