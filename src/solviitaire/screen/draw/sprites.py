"""A cut's lines, filled in and coloured."""

from __future__ import annotations

import functools
from collections.abc import Sequence

from solviitaire.base.cards import RANK_LABELS, Card, card_glyph, card_label, rank_of, suit_of
from solviitaire.screen.canvas import SGR_UNDERLINE, Cell, Sprite, Style
from solviitaire.screen.draw.palette import Palette
from solviitaire.screen.schemes import Cut

NAME_WIDTH = 3


class Sprites:
    """The painter of framed cards. It keeps each sprite that it has made."""

    def __init__(self, cut: Cut, palette: Palette) -> None:
        self.cut = cut
        self.palette = palette
        self.face = functools.cache(self.make_face)
        self.covered = functools.cache(self.make_covered)
        self.back = functools.cache(self.make_back)
        self.place = functools.cache(self.make_place)

    def texts(self, card: Card, lines: Sequence[str], suits: str) -> list[str]:
        """Lines of the cut, filled in with a card's name and pips."""
        cut = self.cut
        suit, rank = suits[suit_of(card)], rank_of(card)
        pips = cut.pips[rank - 1] if rank <= len(cut.pips) else "/" * cut.height
        fields = {
            "s": suit,
            "r": RANK_LABELS[rank],
            "n": card_label(card, cut.marks.suits),
            "g": card_glyph(card),
            "p": pips.replace("*", suit).split("/"),
        }
        return [line.format(**fields) for line in lines]

    def make_covered(self, card: Card, lines: int, paper: Style) -> Sprite:
        """A card with another lying on it, lower down."""
        return self.face(card, lines, paper)

    def fanned(self, card: Card, lines: int, paper: Style) -> Sprite:
        """A card with another lying on it, to the right."""
        return self.face(card, lines, paper)

    def backs(self, cards: int, lines: int, below: Style) -> Sprite:
        """The face-down cards of a pile. `below` is the paper of the card that lies on them."""
        return self.strip(str(cards), self.palette.back, self.palette.back)

    def make_face(self, card: Card, lines: int, paper: Style) -> Sprite:
        """The upper `lines` of a card, which always show its rank and suit."""
        cut = self.cut
        templates = [cut.edge] if lines == 1 else cut.face[:lines]
        name_row = 0 if lines == 1 else cut.overlap - 1
        ink = self.palette.ink(card, paper)
        rows = []
        for row, text in enumerate(self.texts(card, templates, cut.marks.suits)):
            # Without colour, red is reverse video. Only the card's name takes that.
            takes_ink = row == name_row or self.palette.inks
            rows.append(self.cells(text, paper, ink if takes_ink else paper))
        return self.rule(rows)

    def fold(self, card: Card, count: int, paper: Style) -> Sprite:
        """The line that stands for so many cards inside a sequence, starting with this one."""
        return self.strip(f"+{count}", paper, self.palette.ink(card, paper))

    def stock(self, lines: int, count: int) -> Sprite:
        """The stock's top card, with the number of its cards."""
        return self.back(lines, f"{count:>2} " if lines == self.cut.height else str(count))

    def flying_paper(self, card: Card, is_tail: bool) -> Style:
        """The paper of a card in the cascade, or of the tail that it leaves."""
        return self.palette.ink(card, self.palette.paper)._replace(attrs="")

    def make_back(self, lines: int, mark: str = "") -> Sprite:
        """The upper `lines` of a face-down card, with a count on it if there is a `mark`."""
        back, pattern = self.palette.back, self.palette.pattern
        rows = []
        for line in shortened(self.cut, lines) if mark else self.cut.back[:lines]:
            cells = self.cells(line.format(m=mark), back, pattern)
            rows.append([(c, back if c == " " or c.isdigit() else style) for c, style in cells])
        return self.rule(rows)

    def make_place(self, mark: str, style: Style, lines: int) -> Sprite:
        """An empty place, with a mark in it."""
        rows = self.cut.place
        if lines < len(rows):
            rows = (rows[0], rows[-1]) if lines == 2 else (f"{mark or '.':^{self.cut.width}}",)
        return [self.cells(line.format(m=mark), style, style) for line in rows]

    def strip(self, mark: str, frame: Style, inside: Style) -> Sprite:
        """One line that stands for several cards."""
        return self.rule([self.cells(self.cut.strip.format(m=mark), frame, inside)])

    def cells(self, text: str, frame: Style, inside: Style) -> list[Cell]:
        return [(char, frame if char in self.cut.marks.frame else inside) for char in text]

    def rule(self, rows: list[list[Cell]]) -> Sprite:
        """The rows, with the last underlined if the cut has no frame."""
        if self.cut.ruled:
            rows[-1] = [(char, style.toggled(SGR_UNDERLINE)) for char, style in rows[-1]]
        return rows


def shortened(cut: Cut, lines: int) -> tuple[str, ...]:
    """A back that bears a count, in so many lines. In two it keeps its whole frame."""
    top, foot = cut.back[0], cut.back[-1]
    if lines >= cut.height:
        return cut.back
    if lines == 1 or not top.strip():
        return (cut.strip, foot)[:lines]
    return f"{top[0]}{{m:{top[1]}^{cut.width - 2}}}{top[-1]}", foot
