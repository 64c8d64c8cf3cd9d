"""Fits a pile into the rows that it has, tightening it only as far as it must."""

from __future__ import annotations

import itertools
from collections.abc import Callable
from typing import Literal

from solviitaire.base.cards import Card, Pile, count_face_down
from solviitaire.screen.placed import PileSegment
from solviitaire.screen.schemes import Cut


def runs_of(pile: Pile, follows: Callable[[Card, Card], bool]) -> list[range]:
    """The face-down cards, then each sequence."""
    closed = count_face_down(pile)
    starts = [i for i in range(closed + 1, len(pile)) if not follows(pile[i - 1], pile[i])]
    bounds = sorted({0, closed, *starts, len(pile)})
    return [range(start, end) for start, end in zip(bounds, bounds[1:])]


def fit_pile(
    pile: Pile, follows: Callable[[Card, Card], bool], cut: Cut, room: int, focus: int | None
) -> list[PileSegment]:
    """With a focus the player is looking through the pile, so it scrolls rather than folds."""
    if not pile:
        return [PileSegment("empty", 0, cut.height, 0)]
    segments = evenly(pile, cut, room) if cut.solid else tightened(pile, follows, cut, room)
    # Better to lose the foot of the last card than to hide any other.
    excess = height_of(segments) - room
    if excess <= cut.height - least_lines(cut):
        return [*segments[:-1], segments[-1]._replace(lines=cut.height - max(0, excess))]
    if cut.solid:
        segments[-1] = segments[-1]._replace(lines=1)
    closed = count_face_down(pile)
    for run in runs_of(pile, follows) if focus is None else ():
        inside = run[1:-1][: max(0, height_of(segments) - room + 1)]
        if len(inside) > 1 and run.start >= closed:
            before = [segment for segment in segments if segment.first < inside.start]
            after = [segment for segment in segments if segment.first >= inside.stop]
            segments = [*before, PileSegment("fold", inside.start, 1, len(inside)), *after]
    return segments if height_of(segments) <= room else scroll(segments, room, focus)


def least_lines(cut: Cut) -> int:
    """Of a pile's last card."""
    return 1 if cut.solid else cut.overlap


def evenly(pile: Pile, cut: Cut, room: int) -> list[PileSegment]:
    """At one pitch: the widest that fits. A row of backs holds one card, or two thin ones."""
    closed = min(count_face_down(pile), len(pile) - 1)
    covered = len(pile) - closed - 1
    thin = (closed + 1) // 2
    foot = max(1, cut.height // 2)  # this much of the last card matters more than the backs
    ways = [(cut.overlap, closed)] * (cut.overlap > 1) + [(cut.overlap, thin), (1, thin)]
    fitting = (way for way in ways if way[0] * covered + way[1] + foot <= room)
    pitch, backs = next(fitting, (1, min(1, closed)))
    kind: Literal["backs", "closed"] = "backs" if backs >= thin else "closed"
    segments = [PileSegment(kind, 0, backs, closed)] if closed else []
    segments += [PileSegment("card", index, pitch) for index in range(closed, len(pile) - 1)]
    return [*segments, PileSegment("card", len(pile) - 1, cut.height)]


def tightened(
    pile: Pile, follows: Callable[[Card, Card], bool], cut: Cut, room: int
) -> list[PileSegment]:
    """First the insides of sequences give way, then the backs, then every card."""
    lines = [cut.overlap] * (len(pile) - 1) + [cut.height]
    for run in runs_of(pile, follows) if sum(lines) > room else []:
        if sum(lines) > room:
            for index in run[1:-1]:
                lines[index] = 1
    closed = min(count_face_down(pile), len(pile) - 1) if sum(lines) > room else 0
    lines[:closed] = [0] * closed
    for index in range(closed, len(pile) - 1):
        if sum(lines) + bool(closed) > room:
            lines[index] = 1
    segments = [PileSegment("closed", 0, 1, closed)] if closed else []
    return segments + [PileSegment("card", n, lines[n]) for n in range(closed, len(pile))]


def height_of(segments: list[PileSegment]) -> int:
    return sum(segment.lines for segment in segments)


def scroll(segments: list[PileSegment], room: int, focus: int | None) -> list[PileSegment]:
    """As near to the playable end as keeps the focus in view, with marks for the rest."""
    from_end = itertools.accumulate(segment.lines for segment in reversed(segments))
    start = len(segments) - max(1, sum(height < room for height in from_end))
    if focus is not None:
        start = min(start, sum(segment.first <= focus for segment in segments) - 1)
    shown = [PileSegment("above", 0, 1, segments[start].first)] * (start > 0) + segments[start:]
    if height_of(shown) <= room:
        return shown
    shown = shown[: min(room, len(shown)) - 1]
    end = shown[-1].first + shown[-1].cards
    return [*shown, PileSegment("below", end, 1, segments[-1].first + 1 - end)]
