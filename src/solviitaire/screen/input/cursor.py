"""How the cursor moves."""

from __future__ import annotations

from solviitaire.base.cards import count_face_down
from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.screen.layout.table import Layout, upper_places
from solviitaire.screen.selection import Selection


def jump_to(selection: Selection, place: int) -> Selection:
    held = selection.held
    depth = held.size if held and held.sources == (place,) else 1
    return selection._replace(cursor=place, depth=depth, view=None)


def upper_row(game: Game) -> list[int]:
    return [place for place in upper_places(game) if game.places[place].key]


def step_sideways(game: Game, selection: Selection, step: int) -> Selection:
    row = upper_row(game)
    if selection.cursor not in row or len(row) == 1:
        row = list(game.tableau)
    index = row.index(selection.cursor) + step if selection.cursor in row else min(step, 0)
    return jump_to(selection, row[index % len(row)])


def step_upwards(
    game: Game, position: Position, selection: Selection, step: int, layout: Layout
) -> Selection:
    """Through the cards of a pile, and from either end of them to the other row."""
    place, held = selection.cursor, selection.held
    pile, movable = position.piles[place], game.run_length(position, place)
    # In a pile that does not show whole, it goes on past the cards that move, to scroll.
    reach = len(pile) - count_face_down(pile) if layout.hidden(place) else movable
    if held and held.sources == (place,) and movable > 1:
        depth = (held.size - 1 + step) % movable + 1
        held = held._replace(size=depth, exact=True)
    elif not held and 1 <= selection.depth + step <= reach:
        depth = selection.depth + step
    else:
        x = layout.origins[place][0]
        nearest = min(other_row(game, selection), key=lambda to: abs(layout.origins[to][0] - x))
        return jump_to(selection, nearest)
    view = (place, len(pile) - depth) if depth > 1 else None
    return selection._replace(depth=depth, held=held, view=view)


def other_row(game: Game, selection: Selection) -> list[int]:
    if selection.cursor not in game.tableau:
        return list(game.tableau)
    row = upper_row(game)
    if selection.held:  # only where cards can be put
        row = [place for place in row if game.places[place].kind in ("foundation", "cell")]
    return row or [selection.cursor]
