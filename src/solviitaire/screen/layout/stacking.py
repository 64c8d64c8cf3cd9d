"""How the cards of a pile overlap. Each painter has its own way."""

from __future__ import annotations

from collections.abc import Callable

from solviitaire.base.cards import Card, Pile, count_face_down
from solviitaire.screen.placed import PileSegment, SegmentKind
from solviitaire.screen.schemes import Cut

Follows = Callable[[Card, Card], bool]  # whether two cards move together
AIRY_ROOM = 19  # rows of tableau, with which the table can afford blank rows
ROOMY_PILE = 18  # cards; rows beyond what they take may go to a margin above the table


def runs_of(pile: Pile, follows: Follows) -> list[range]:
    """The indexes of a pile's face-down cards, and then those of each sequence."""
    closed = count_face_down(pile)
    starts = [i for i in range(closed + 1, len(pile)) if not follows(pile[i - 1], pile[i])]
    bounds = sorted({0, closed, *starts, len(pile)})
    return [range(start, end) for start, end in zip(bounds, bounds[1:])]


class FramedStacking:
    """Each pile tightens by itself, as far as it must."""

    def __init__(self, cut: Cut) -> None:
        self.cut = cut
        self.least_lines = cut.overlap  # of a pile's last card, which show its name
        self.folded_lines = cut.height  # of that card, in a pile that must fold or scroll
        # The rows of tableau with which blank rows are put above and below the upper row.
        self.airy_room = max(cut.room + 2, AIRY_ROOM)

    def spare_rows(self, room: int) -> int:
        """How many of the tableau's rows even a tall pile would not use."""
        return room - self.cut.height - ROOMY_PILE * self.cut.overlap

    def cut_for(self, tallest: int, room: int) -> Cut:
        """The cut for all piles, given the rows that the tallest needs."""
        return self.cut

    def stack(self, pile: Pile, follows: Follows, room: int) -> list[PileSegment]:
        """A pile's segments. The insides of sequences give way, then the backs, then each card."""
        last = len(pile) - 1
        lines = [self.cut.overlap] * last + [self.cut.height]
        for run in runs_of(pile, follows):
            if sum(lines) > room:
                for index in run[1:-1]:
                    lines[index] = 1
        closed = min(count_face_down(pile), last) if sum(lines) > room else 0
        segments = [PileSegment("closed", 0, 1, closed)] if closed else []
        for index in range(closed, last):
            if len(segments) + sum(lines[closed:]) > room:
                lines[index] = 1
        return segments + [PileSegment("card", n, lines[n]) for n in range(closed, len(pile))]


class SolidStacking(FramedStacking):
    """All piles keep one pitch. A row of backs holds one card, or two thin ones."""

    def __init__(self, cut: Cut) -> None:
        super().__init__(cut)
        self.least_lines = self.folded_lines = 1
        self.airy_room += 8  # its cards can always use more rows

    def spare_rows(self, room: int) -> int:
        return 0

    def cut_for(self, tallest: int, room: int) -> Cut:
        # All piles close up together, or a longer one would be drawn shorter.
        if self.cut.overlap * tallest + self.cut.height // 2 > room:
            return self.cut._replace(overlap=1)
        return self.cut

    def stack(self, pile: Pile, follows: Follows, room: int) -> list[PileSegment]:
        last = len(pile) - 1
        closed = min(count_face_down(pile), last)
        pitch, back_lines = self.widest_pitch(closed, last - closed, room)
        segments = []
        if closed:
            shows_each_back = 2 * back_lines >= closed
            kind: SegmentKind = "backs" if shows_each_back else "closed"
            segments.append(PileSegment(kind, 0, back_lines, closed))
        segments += [PileSegment("card", index, pitch) for index in range(closed, last)]
        return [*segments, PileSegment("card", last, self.cut.height)]

    def widest_pitch(self, closed: int, covered: int, room: int) -> tuple[int, int]:
        """The most lines that fit for each covered card, and for all the face-down ones."""
        thin_backs = (closed + 1) // 2
        foot = max(1, self.cut.height // 2)  # this much of the last card matters more than backs
        choices = [(self.cut.overlap, thin_backs), (1, thin_backs)]
        if self.cut.overlap > 1:
            choices.insert(0, (self.cut.overlap, closed))
        for pitch, back_lines in choices:
            if pitch * covered + back_lines + foot <= room:
                return pitch, back_lines
        return 1, min(1, closed)


STACKINGS = {"framed": FramedStacking, "solid": SolidStacking}


def stacking_of(cut: Cut) -> FramedStacking:
    """How the piles of this cut are stacked."""
    return STACKINGS[cut.painter](cut)
