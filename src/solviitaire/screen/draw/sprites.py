"""A cut's lines, filled in and coloured."""

from __future__ import annotations

from collections.abc import Sequence

from solviitaire.base.cards import RANK_LABELS, Card, card_glyph, card_label, rank_of, suit_of
from solviitaire.screen.canvas import Cell, Sprite, Style
from solviitaire.screen.draw.palette import Palette
from solviitaire.screen.schemes import Cut


class Sprites:
    def __init__(self, cut: Cut, palette: Palette) -> None:
        self.cut = cut
        self.palette = palette
        self.faces: dict[tuple[Card, int, Style], Sprite] = {}
        self.made_backs: dict[tuple[str, int], Sprite] = {}

    def texts(self, card: Card, lines: Sequence[str], suits: str) -> list[str]:
        cut, suit, rank = self.cut, suits[suit_of(card)], rank_of(card)
        pips = cut.pips[rank - 1] if rank <= len(cut.pips) else "/" * cut.height
        fields = {
            "s": suit,
            "r": RANK_LABELS[rank],
            "n": card_label(card, cut.marks.suits),
            "g": card_glyph(card),
            "p": pips.replace("*", suit).split("/"),
        }
        return [line.format(**fields) for line in lines]

    def covered(self, card: Card, lines: int, paper: Style) -> Sprite:
        """A card with another lying on it, lower down."""
        return self.face(card, lines, paper)

    def fanned(self, card: Card, lines: int, paper: Style) -> Sprite:
        """A card with another lying on it, to the right."""
        return self.face(card, lines, paper)

    def backs(self, cards: int, lines: int, below: Style) -> Sprite:
        return self.strip(str(cards), self.palette.back, self.palette.back)

    def face(self, card: Card, lines: int, paper: Style) -> Sprite:
        """The upper `lines` of a card, which always show its rank and suit."""
        key = card, lines, paper
        if key not in self.faces:
            cut = self.cut
            texts = self.texts(
                card, [cut.edge] if lines == 1 else cut.face[:lines], cut.marks.suits
            )
            ink = self.palette.ink(card, paper)
            # Without colour, red is reverse video. Only the card's name takes that.
            rest = ink if self.palette.inks else paper
            named = 0 if lines == 1 else cut.overlap - 1
            self.faces[key] = self.rule(
                [
                    self.cells(text, paper, ink if row == named else rest)
                    for row, text in enumerate(texts)
                ]
            )
        return self.faces[key]

    def back(self, lines: int, mark: str = "") -> Sprite:
        if (mark, lines) not in self.made_backs:
            back, pattern = self.palette.back, self.palette.pattern
            shown = shortened(self.cut.back, lines) if mark else self.cut.back[:lines]
            rows = [self.cells(line.format(m=mark), back, pattern) for line in shown]
            self.made_backs[mark, lines] = self.rule(
                [
                    [(char, back if char in " 0123456789" else style) for char, style in row]
                    for row in rows
                ]
            )
        return self.made_backs[mark, lines]

    def place(self, mark: str, style: Style, lines: int) -> Sprite:
        rows = self.cut.place
        if lines < len(rows):
            rows = (rows[0], rows[-1]) if lines == 2 else (f"{mark or '.':^{self.cut.width}}",)
        return [self.cells(line.format(m=mark), style, style) for line in rows]

    def strip(self, mark: str, frame: Style, inside: Style) -> Sprite:
        return self.rule([self.cells(self.cut.strip.format(m=mark), frame, inside)])

    def cells(self, text: str, frame: Style, inside: Style) -> list[Cell]:
        return [(char, frame if char in self.cut.marks.frame else inside) for char in text]

    def rule(self, rows: list[list[Cell]]) -> Sprite:
        if self.cut.ruled:
            rows[-1] = [(char, style.toggled("4")) for char, style in rows[-1]]
        return rows


def shortened(back: tuple[str, ...], lines: int) -> tuple[str, ...]:
    """The upper lines of a back, but always the one that bears its count."""
    marked = next((row for row, line in enumerate(back) if "{m" in line), 0)
    return back[:lines] if marked < lines else (*back[: lines - 1], back[marked])
