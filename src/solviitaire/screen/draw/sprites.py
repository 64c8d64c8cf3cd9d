"""A cut's lines, filled in and coloured."""

from __future__ import annotations

import functools

from solviitaire.base.cards import RANK_LABELS, Card, card_glyph, card_label, rank_of, suit_of
from solviitaire.screen.draw.canvas import Cell, Sprite, Style
from solviitaire.screen.draw.palette import Palette
from solviitaire.screen.schemes import Cut


class Sprites:
    def __init__(self, cut: Cut, palette: Palette) -> None:
        self.cut = cut
        self.palette = palette
        self.faces: dict[tuple[Card, int, Style], Sprite] = {}
        self.backs: dict[tuple[str, int], Sprite] = {}

    def face(self, card: Card, lines: int, paper: Style) -> Sprite:
        """The upper `lines` of a card, which always show its rank and suit."""
        key = card, lines, paper
        if key not in self.faces:
            cut = self.cut
            suit, rank = cut.marks.suits[suit_of(card)], rank_of(card)
            fields = {
                "s": suit,
                "r": RANK_LABELS[rank],
                "n": card_label(card, cut.marks.suits),
                "g": card_glyph(card),
                "p": cut.pips[rank - 1].replace("*", suit).split("/") if cut.pips else (),
            }
            texts = [
                line.format(**fields) for line in ([cut.edge] if lines == 1 else cut.face[:lines])
            ]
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
        if (mark, lines) not in self.backs:
            back, pattern = self.palette.back, self.palette.pattern
            rows = [
                self.cells(line.format(m=mark), back, pattern) for line in self.cut.back[:lines]
            ]
            self.backs[mark, lines] = self.rule(
                [[(char, back if char.isdigit() else style) for char, style in row] for row in rows]
            )
        return self.backs[mark, lines]

    def place(self, mark: str, style: Style) -> Sprite:
        return [self.cells(line.format(m=mark), style, style) for line in self.cut.place]

    def strip(self, mark: str, frame: Style, inside: Style) -> Sprite:
        return self.rule([self.cells(self.cut.strip.format(m=mark), frame, inside)])

    def cells(self, text: str, frame: Style, inside: Style) -> list[Cell]:
        return [(char, frame if char in self.cut.marks.frame else inside) for char in text]

    def rule(self, rows: list[list[Cell]]) -> Sprite:
        if self.cut.ruled:
            rows[-1] = [(char, style.toggled("4")) for char, style in rows[-1]]
        return rows


@functools.lru_cache(maxsize=2)  # so that frames share the cards drawn so far
def sprites_for(cut: Cut, palette: Palette) -> Sprites:
    return Sprites(cut, palette)
