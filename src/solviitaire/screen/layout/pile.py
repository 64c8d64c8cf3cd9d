"""Fits a pile into the rows that it has, tightening it only as far as it must."""

from __future__ import annotations

from solviitaire.base.cards import Pile, count_face_down
from solviitaire.games.game import Game
from solviitaire.screen.placed import PileSegment
from solviitaire.screen.schemes import CardDesign


def pile_segments(
    game: Game, pile: Pile, design: CardDesign, room: int, focus: int | None
) -> list[PileSegment]:
    """The segments that show a pile in so many rows.

    `focus` is a card that the player is looking at. With one, the pile scrolls and does not fold.
    """
    if not pile:
        return [PileSegment("empty", 0, design.height, 0)]
    last = len(pile) - 1
    face_down = min(count_face_down(pile), last)
    pitch, back_lines = widest_spacing(design, face_down, last - face_down, room)
    segments = [PileSegment("backs", 0, back_lines, face_down)] if face_down else []
    segments += [PileSegment("card", index, pitch) for index in range(face_down, last)]
    # Better to lose the foot of the last card than to hide any other.
    lines_left = max(1, room - height_of(segments))
    segments.append(PileSegment("card", last, min(design.height, lines_left)))
    if focus is None:
        for sequence in sequences_in(game, pile, face_down):
            segments = folded(segments, sequence, room)
    return segments if height_of(segments) <= room else scroll(segments, room, focus)


def widest_spacing(design: CardDesign, face_down: int, covered: int, room: int) -> tuple[int, int]:
    """The most lines that fit for each covered card, and for all the face-down ones."""
    pitch = design.covered_lines
    if design.is_solid:  # a line can show two face-down cards
        thin = (face_down + 1) // 2
        choices = [(pitch, face_down if pitch > 1 else thin), (pitch, thin), (1, thin)]
    else:
        choices = [(pitch, face_down * pitch), (pitch, face_down), (pitch, min(1, face_down))]
    last_card = max(1, design.height // 2)  # this much of it matters more than the spacing
    for lines, back_lines in choices:
        if lines * covered + back_lines + last_card <= room:
            return lines, back_lines
    return 1, min(1, face_down)


def sequences_in(game: Game, pile: Pile, first: int) -> list[range]:
    """The indexes of each sequence that moves together, from that card on."""
    starts = [i for i in range(first + 1, len(pile)) if not game.follows(pile[i - 1], pile[i])]
    return list(map(range, [first, *starts], [*starts, len(pile)]))


def height_of(segments: list[PileSegment]) -> int:
    return sum(segment.lines for segment in segments)


def folded(segments: list[PileSegment], sequence: range, room: int) -> list[PileSegment]:
    """The segments, with as much of a sequence's inside folded to one line as the room requires."""
    excess = height_of(segments) - room
    inside = sequence[1:-1][: max(0, excess + 1)]  # the fold takes a line itself
    if len(inside) <= 1:
        return segments
    before = [segment for segment in segments if segment.first < inside.start]
    after = [segment for segment in segments if segment.first >= inside.stop]
    return [*before, PileSegment("fold", inside.start, 1, len(inside)), *after]


def scroll(segments: list[PileSegment], room: int, focus: int | None) -> list[PileSegment]:
    """The segments nearest the playable end that keep the focus in view, and marks for the rest."""
    start = len(segments) - 1
    while start > 0 and height_of(segments[start - 1 :]) < room:
        start -= 1
    while focus is not None and segments[start].first > focus:
        start -= 1
    shown = segments[start:]
    if start > 0:
        shown.insert(0, PileSegment("above", 0, 1, segments[start].first))
    if height_of(shown) <= room:
        return shown
    shown = shown[: min(room, len(shown)) - 1]
    end = shown[-1].first + shown[-1].cards
    return [*shown, PileSegment("below", end, 1, segments[-1].first + 1 - end)]
