"""Fits a pile into the rows that it has, tightening it only as far as it must."""

from __future__ import annotations

import itertools

from solviitaire.base.cards import Pile
from solviitaire.screen.layout.stacking import Follows, runs_of, stacking_of
from solviitaire.screen.placed import PileSegment
from solviitaire.screen.schemes import Cut


def fit_pile(
    pile: Pile, follows: Follows, cut: Cut, room: int, focus: int | None
) -> list[PileSegment]:
    """The segments that show a pile in so many rows.

    `focus` is a card that the player is looking at. With one, the pile scrolls and does not fold.
    """
    if not pile:
        return [PileSegment("empty", 0, cut.height, 0)]
    stacking = stacking_of(cut)
    *covered, last = stacking.stack(pile, follows, room)
    # Better to lose the foot of the last card than to hide any other.
    excess = height_of([*covered, last]) - room
    if excess <= cut.height - stacking.least_lines:
        return [*covered, last._replace(lines=cut.height - max(0, excess))]
    segments = [*covered, last._replace(lines=stacking.folded_lines)]
    if focus is None:
        face_up_runs = [run for run in runs_of(pile, follows) if pile[run.start] > 0]
        for run in face_up_runs:
            segments = folded(segments, run, room)
    if height_of(segments) <= room:
        return segments
    return scroll(segments, room, focus)


def height_of(segments: list[PileSegment]) -> int:
    return sum(segment.lines for segment in segments)


def folded(segments: list[PileSegment], run: range, room: int) -> list[PileSegment]:
    """The segments, with as much of a sequence's inside folded to one line as the room requires."""
    excess = height_of(segments) - room
    inside = run[1:-1][: max(0, excess + 1)]  # the fold takes a line itself
    if len(inside) <= 1:
        return segments
    before = [segment for segment in segments if segment.first < inside.start]
    after = [segment for segment in segments if segment.first >= inside.stop]
    return [*before, PileSegment("fold", inside.start, 1, len(inside)), *after]


def scroll(segments: list[PileSegment], room: int, focus: int | None) -> list[PileSegment]:
    """The segments nearest the playable end that keep the focus in view, and marks for the rest."""
    heights_from_end = itertools.accumulate(segment.lines for segment in reversed(segments))
    fitting = len([height for height in heights_from_end if height < room])
    start = len(segments) - max(1, fitting)
    if focus is not None:
        up_to_focus = [segment for segment in segments if segment.first <= focus]
        start = min(start, len(up_to_focus) - 1)
    shown = segments[start:]
    if start > 0:
        shown.insert(0, PileSegment("above", 0, 1, segments[start].first))
    if height_of(shown) <= room:
        return shown
    shown = shown[: min(room, len(shown)) - 1]
    end = shown[-1].first + shown[-1].cards
    return [*shown, PileSegment("below", end, 1, segments[-1].first + 1 - end)]
