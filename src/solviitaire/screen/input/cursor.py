"""How the cursor moves."""

from __future__ import annotations

from solviitaire.base.cards import count_face_down
from solviitaire.games.game import Game
from solviitaire.screen.layout.table import Layout
from solviitaire.screen.layout.window import table_layout
from solviitaire.screen.selection import PileView, Selection
from solviitaire.screen.state import ScreenState


def jump_to(selection: Selection, place: int) -> Selection:
    """The cursor on a pile's top card, or on the cards in hand if they came from there."""
    held = selection.held
    depth = held.size if held and held.sources == (place,) else 1
    return selection._replace(cursor=place, depth=depth, view=None)


def upper_row(game: Game) -> list[int]:
    """The places above the tableau that the cursor can visit."""
    return [at for at, place in enumerate(game.places) if place.key and place.kind != "tableau"]


def step_sideways(state: ScreenState, selection: Selection, step: int) -> Selection:
    """The cursor one place to the right (1) or the left (-1), going round at the row's ends."""
    game, origins = state.game, table_layout(state).origins
    row = sorted(upper_row(game), key=lambda place: origins[place])
    if selection.cursor not in row or len(row) == 1:
        row = list(game.tableau)
    if selection.cursor not in row:  # it is alone in the upper row, or only a click can reach it
        return jump_to(selection, row[0] if step > 0 else row[-1])
    return jump_to(selection, row[(row.index(selection.cursor) + step) % len(row)])


def step_upwards(state: ScreenState, selection: Selection, step: int) -> Selection:
    """The cursor one card up (1) or down (-1) its pile, and from either end to the other row.

    On the pile whose cards are in hand, it chooses how many of them to take.
    """
    place, held = selection.cursor, selection.held
    pile, layout = state.position.piles[place], table_layout(state)
    run_length = state.game.run_length(state.position, place)
    # The cursor goes through the cards that move, or further, to scroll a tall pile.
    reach = len(pile) - count_face_down(pile) if layout.hides_cards(place) else run_length
    depth = selection.depth + step
    if held and held.sources == (place,) and run_length > 1:
        depth = (held.size - 1 + step) % run_length + 1  # round and round, from 1 to run_length
        held = held._replace(size=depth, exact=True)
    elif held or not 1 <= depth <= reach:
        return jump_to(selection, nearest_in_other_row(state.game, selection, layout))
    view = PileView(place, len(pile) - depth) if depth > 1 else None
    return selection._replace(depth=depth, held=held, view=view)


def nearest_in_other_row(game: Game, selection: Selection, layout: Layout) -> int:
    row = upper_row(game) if selection.cursor in game.tableau else list(game.tableau)
    if selection.held:  # only where cards can be put
        row = [place for place in row if game.places[place].kind not in ("stock", "waste")]
    lefts = [x for x, _ in layout.origins]
    here = selection.cursor
    return min(row, key=lambda place: abs(lefts[place] - lefts[here]), default=here)
