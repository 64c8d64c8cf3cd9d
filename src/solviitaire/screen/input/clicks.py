"""What a click on a pile does, and the wheel."""

from __future__ import annotations

from solviitaire.games.autoplay import best_move
from solviitaire.screen.input.intent import Intent, draw_intent, move_intent, put_intent
from solviitaire.screen.layout.window import table_layout
from solviitaire.screen.placed import HIDING_KINDS, PlacedSegment
from solviitaire.screen.selection import Held, PileView, Selection, moves_for
from solviitaire.screen.state import ScreenState

WHEEL_CARDS = 3


def run_size_at(state: ScreenState, placed: PlacedSegment) -> int:
    """The size of the run from that card to the top of its pile, or 0 if they are no run."""
    if placed.segment.kind != "card":
        return 0
    size = len(state.position.piles[placed.place]) - placed.segment.first
    return size if size <= state.game.run_length(state.position, placed.place) else 0


def shows_face(state: ScreenState, placed: PlacedSegment) -> bool:
    """Whether the segment is one face-up card."""
    pile = state.position.piles[placed.place]
    return placed.segment.kind == "card" and pile[placed.segment.first] > 0


def click_on(state: ScreenState, selection: Selection, placed: PlacedSegment) -> Intent:
    """What a click on a segment of a pile does. Of its possible meanings, the first wins."""
    place, held = placed.place, selection.held
    if place == state.game.stock:
        return draw_intent(state, selection)
    if held and can_put_on(state, held, place):
        return put_intent(state, selection, held, place)
    if placed.segment.kind in HIDING_KINDS:
        return Intent(scrolled(state, selection, place, upwards=placed.segment.kind != "below"))
    just_clicked = state.gesture.last_click
    taps = "tap" in state.switches
    if taps and just_clicked and just_clicked.place == place:
        return Intent(selection)  # or a double click would play the next card too
    if taps or just_clicked == placed:
        return play_best(state, selection, placed)
    return pick_up(state, selection, placed)


def can_put_on(state: ScreenState, held: Held, place: int) -> bool:
    """Whether the cards can go to that place, or to one with the same key, as foundations have."""
    if place in held.sources:
        return False
    places = state.game.places
    moves = moves_for(state.game, state.position, held)
    return any(places[move.target].key == places[place].key for move in moves)


def pick_up(state: ScreenState, selection: Selection, placed: PlacedSegment) -> Intent:
    """A click takes a face-up card in hand, in place of any others. One on those lets them go."""
    place, held = placed.place, selection.held
    size = run_size_at(state, placed)
    empty_handed = selection._replace(held=None, cursor=place, depth=1)
    if held and place in held.sources and size <= held.size:
        return Intent(empty_handed)
    if shows_face(state, placed) and state.game.places[place].key:
        if size == 0:  # a buried card stands for those of its pile that can move
            size = state.game.movable(state.position, place)
        return Intent(empty_handed._replace(held=Held((place,), size, exact=False)))
    if held and place not in held.sources:
        return put_intent(state, empty_handed, held, place)  # for the reason why not
    return Intent(empty_handed)


def play_best(state: ScreenState, selection: Selection, placed: PlacedSegment) -> Intent:
    """The intent to make a card's best move, or on the stock to draw."""
    selection = selection.cleared()
    if placed.place == state.game.stock:
        return draw_intent(state, selection)
    if not shows_face(state, placed):
        return Intent(selection)
    # The top card stands for its pile; a deeper one means just those cards.
    size = run_size_at(state, placed)
    chosen_size = size if size > 1 else None
    moves = state.game.moves_from(state.position, placed.place)
    if any(state.game.finishes_suit(state.position, move) for move in moves):
        chosen_size = None  # finishing a suit comes first, whichever card was clicked
    return move_intent(
        selection,
        lambda: best_move(state.game, state.position, [placed.place], chosen_size, runs=True),
    )


def scrolled(state: ScreenState, selection: Selection, place: int, upwards: bool) -> Selection:
    """The selection with a tall pile scrolled by a few cards, if it has more to show that way."""
    segments = [placed.segment for placed in table_layout(state).piles[place]]
    kinds = [segment.kind for segment in segments]
    first_shown = next(segment.first for segment in segments if segment.kind != "above")
    view = selection.view
    if upwards:
        if "fold" in kinds:  # unfold before scrolling
            view = PileView(place, len(state.position.piles[place]) - 1)
        elif "above" in kinds:
            view = PileView(place, max(0, first_shown - WHEEL_CARDS))
    elif "below" in kinds:
        # The face-down cards may be one segment, which is passed in one step.
        end_of_first = segments[1].first - 1
        view = PileView(place, max(first_shown, end_of_first) + WHEEL_CARDS)
    elif view and view.place == place:
        view = None
    return selection._replace(view=view)
