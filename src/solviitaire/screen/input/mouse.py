"""What the mouse does on the table."""

from __future__ import annotations

from solviitaire.base.cards import card_glyph
from solviitaire.base.errors import Refusal
from solviitaire.games.autoplay import best_move
from solviitaire.screen.input.intent import Intent, attempt, draw_intent, put_intent
from solviitaire.screen.layout.table import Layout
from solviitaire.screen.modes import Question
from solviitaire.screen.placed import PlacedSegment
from solviitaire.screen.selection import Held, Press, Selection, moves_for
from solviitaire.screen.state import ScreenState
from solviitaire.screen.terminal.interface import Mouse

DOUBLE_CLICK = 0.4  # seconds
WHEEL_CARDS = 3


def table_mouse(state: ScreenState, event: Mouse, layout: Layout, now: float) -> Intent:
    placed, gesture = layout.segment_at(event.x, event.y), state.gesture
    column = layout.column_at(event.x, event.y)
    if not placed and column is not None and takes_held(state, column):
        placed = layout.piles[column][-1]
    selection = state.selection._replace(shown=False)
    if event.action == "drag":
        return drag_to(state, selection, event)
    if event.action == "release":
        return release_on(state, selection, placed, column, layout, now)
    if event.action == "press":
        press = placed and Press(event.x, event.y, placed, selection.held)
        gesture = gesture._replace(press=press, drag=None)
        return Intent(selection if placed else selection.cleared(), gesture=gesture)
    if not placed or gesture.press:
        return Intent(selection)
    if event.action == "right":
        return play_best(state, selection, placed)
    return Intent(scrolled(state, selection, placed.place, event.action == "wheel up", layout))


def takes_held(state: ScreenState, place: int) -> bool:
    moves = moves_for(state.game, state.position, state.selection.held)
    return any(move.target == place for move in moves)


def size_at(state: ScreenState, placed: PlacedSegment) -> int:
    """The card and those on it, if they are a run; otherwise 0."""
    size = len(state.position.piles[placed.place]) - placed.segment.first
    longest = state.game.run_length(state.position, placed.place)
    return size if placed.segment.kind == "card" and size <= longest else 0


def is_face_up(state: ScreenState, placed: PlacedSegment) -> bool:
    pile = state.position.piles[placed.place]
    return placed.segment.kind == "card" and pile[placed.segment.first] > 0


def drag_to(state: ScreenState, selection: Selection, event: Mouse) -> Intent:
    press = state.gesture.press
    if not press:
        return Intent(selection)
    placed, size = press.placed, size_at(state, press.placed)
    strayed = press.strayed or not placed.holds(event.x, event.y)
    gesture = state.gesture._replace(press=press._replace(strayed=strayed))
    if not size and strayed and is_face_up(state, placed) and placed.place in state.game.tableau:
        card = card_glyph(state.position.piles[placed.place][placed.segment.first])
        refusal = Refusal(f"{card} cannot move", "the cards on it are not a run")
        return Intent(selection, refusal, gesture=gesture)
    if not size:
        return Intent(selection, gesture=gesture)
    corner = placed.x + event.x - press.x, placed.y + event.y - press.y
    held = Held((placed.place,), size, True)
    return Intent(selection._replace(held=held), gesture=gesture._replace(drag=corner))


def release_on(
    state: ScreenState,
    selection: Selection,
    placed: PlacedSegment | None,
    column: int | None,
    layout: Layout,
    now: float,
) -> Intent:
    press, drag, held = state.gesture.press, state.gesture.drag, selection.held
    gesture = state.gesture._replace(press=None, drag=None)
    intent = Intent(selection)
    # A hand that shook within one card still meant a click.
    if press and placed == press.placed and not press.strayed:
        intent = click_on(state, selection._replace(held=press.held), press.placed, layout, now)
        gesture = gesture._replace(last_click=(press.placed, now))
    elif drag and held:
        intent = drop_on(state, held, drag, placed.place if placed else None, column, layout)
    return intent._replace(gesture=gesture)


def drop_on(
    state: ScreenState,
    held: Held,
    drag: tuple[int, int],
    place: int | None,
    column: int | None,
    layout: Layout,
) -> Intent:
    """Off the piles, the cards go to the one target that they overlap, or else to the column."""
    selection = Selection(state.selection.cursor, shown=False)
    if place is None:
        moves = moves_for(state.game, state.position, held)
        near = [move for move in moves if overlaps(drag, layout.piles[move.target][-1])]
        if len(near) == 1 and column not in held.sources:
            return Intent(selection, near[0])
        place = column
    if place is None or place in held.sources:
        return Intent(selection)
    return put_intent(state, selection, held, place)


def overlaps(corner: tuple[int, int], placed: PlacedSegment) -> bool:
    x, y = corner
    return abs(x - placed.x) < placed.width and abs(y - placed.y) < placed.segment.lines


def click_on(
    state: ScreenState, selection: Selection, placed: PlacedSegment, layout: Layout, now: float
) -> Intent:
    game, place, held, last = state.game, placed.place, selection.held, state.gesture.last_click
    if place == game.stock:
        return draw_intent(state, selection)
    for move in state.mode.moves if isinstance(state.mode, Question) else ():
        if move.source == place:
            return Intent(selection, move)
    takers = {game.places[move.target].key for move in moves_for(game, state.position, held)}
    if held and place not in held.sources and game.places[place].key in takers:
        return put_intent(state, selection, held, place)
    if placed.segment.kind in ("fold", "above", "below"):
        return Intent(scrolled(state, selection, place, placed.segment.kind != "below", layout))
    again = last and now - last[1] <= DOUBLE_CLICK
    if "tap" in state.switches:  # the second click of a double one would play the next card
        repeated = again and last and last[0].place == place
        return Intent(selection) if repeated else play_best(state, selection, placed)
    if again and last and last[0] == placed:
        return play_best(state, selection, placed)
    size, selection = size_at(state, placed), selection._replace(held=None, cursor=place, depth=1)
    if held and place in held.sources and size <= held.size:
        return Intent(selection)
    if is_face_up(state, placed) and game.places[place].key:
        size = size or game.movable(state.position, place)
        return Intent(selection._replace(held=Held((place,), size, True)))
    if held and place not in held.sources:
        return put_intent(state, selection, held, place)  # for the reason why not
    return Intent(selection)


def play_best(state: ScreenState, selection: Selection, placed: PlacedSegment) -> Intent:
    selection, size = selection.cleared(), size_at(state, placed)
    if placed.place == state.game.stock:
        return draw_intent(state, selection)
    if not is_face_up(state, placed):
        return Intent(selection)
    # The top card stands for its pile; a deeper one means just those cards.
    exact = size if size > 1 else None
    return attempt(
        selection, lambda: best_move(state.game, state.position, [placed.place], exact, runs=True)
    )


def scrolled(
    state: ScreenState, selection: Selection, place: int, up: bool, layout: Layout
) -> Selection:
    segments = [placed.segment for placed in layout.piles[place]]
    kinds = [segment.kind for segment in segments]
    first, view = segments[kinds[0] == "above"].first, selection.view
    if up and "fold" in kinds:  # unfold before scrolling
        view = place, len(state.position.piles[place]) - 1
    elif up and "above" in kinds:
        view = place, max(0, first - WHEEL_CARDS)
    elif not up and "below" in kinds:
        view = place, max(first, segments[1].first - 1) + WHEEL_CARDS
    elif not up and view and view[0] == place:
        view = None
    return selection._replace(view=view)
