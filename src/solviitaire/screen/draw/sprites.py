"""A design's lines, filled in and coloured."""

from __future__ import annotations

import functools
from collections.abc import Sequence

from solviitaire.base.cards import (
    RANK_LABELS,
    Card,
    card_glyph,
    card_label,
    is_red,
    rank_of,
    suit_of,
)
from solviitaire.screen.canvas import SGR_REVERSE, SGR_UNDERLINE, Cell, Sprite, Style, text_cells
from solviitaire.screen.draw.palette import Palette
from solviitaire.screen.schemes import CardDesign


class Sprites:
    """The painter of framed cards. It keeps each sprite that it has made."""

    def __init__(self, design: CardDesign, palette: Palette) -> None:
        self.design = design
        self.palette = palette
        self.face = functools.cache(self.make_face)
        self.covered = functools.cache(self.make_covered)
        self.back = functools.cache(self.make_back)
        self.place = functools.cache(self.make_place)

    def filled_in(self, card: Card, lines: Sequence[str], suits: str) -> list[str]:
        """Lines of the design, with a card's name and pips."""
        design = self.design
        suit, rank = suits[suit_of(card)], rank_of(card)
        pips = design.pips[rank - 1] if rank <= len(design.pips) else "/" * design.height
        fields = {
            "s": suit,
            "r": RANK_LABELS[rank],
            "n": card_label(card, design.marks.suits),
            "g": card_glyph(card),
            "p": pips.replace("*", suit).split("/"),
        }
        return [line.format(**fields) for line in lines]

    def make_face(self, card: Card, lines: int, paper: Style) -> Sprite:
        """The upper `lines` of a card, which always show its rank and suit."""
        design = self.design
        templates = [design.squeezed] if lines == 1 else design.face[:lines]
        ink = self.palette.ink(card, paper)
        inks = [ink] * lines
        if is_red(card) and not self.palette.inks:  # then a red name is in reverse video
            inks[min(lines, design.covered_lines) - 1] = ink.toggled(SGR_REVERSE)
        texts = self.filled_in(card, templates, design.marks.suits)
        return self.ruled([self.cells(text, paper, ink) for text, ink in zip(texts, inks)])

    def make_covered(self, card: Card, lines: int, paper: Style) -> Sprite:
        """A card with another lying on it, lower down."""
        return self.face(card, lines, paper)

    def fanned(self, card: Card, lines: int, paper: Style) -> Sprite:
        """A card with another lying on it, to the right."""
        return self.face(card, lines, paper)

    def make_back(self, lines: int, count: str = "") -> Sprite:
        """The upper `lines` of a face-down card, with any count on it."""
        back, pattern = self.palette.back, self.palette.pattern
        texts = [line.format(m=count) for line in self.design.back[:lines]]
        rows = [self.cells(text, back, pattern, also_framed=f"{count} ") for text in texts]
        return self.ruled(rows)

    def backs(self, cards: int, lines: int, below: Style) -> Sprite:
        """The face-down cards of a pile. `below` is the paper of the card that lies on them."""
        if lines < cards:
            return self.strip(str(cards), self.palette.back, self.palette.back)
        return [*self.back(lines // cards)] * cards

    def make_place(self, mark: str, style: Style, lines: int) -> Sprite:
        """An empty place, with a mark in it."""
        rows = self.design.place
        if lines < len(rows):
            rows = (rows[0], rows[-1])[:lines]
        return [text_cells(line.format(m=mark), style) for line in rows]

    def strip(self, mark: str, frame: Style, inside: Style) -> Sprite:
        """One line that stands for several cards."""
        return self.ruled([self.cells(self.design.strip.format(m=mark), frame, inside)])

    def cells(self, text: str, frame: Style, inside: Style, also_framed: str = "") -> list[Cell]:
        in_frame_style = self.design.marks.frame + also_framed
        return [(char, frame if char in in_frame_style else inside) for char in text]

    def ruled(self, rows: list[list[Cell]]) -> Sprite:
        """The rows, with the last underlined if the design has no frame."""
        if self.design.ruled:
            rows[-1] = [(char, style.toggled(SGR_UNDERLINE)) for char, style in rows[-1]]
        return rows
