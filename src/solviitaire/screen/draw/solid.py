"""The sprites of solid cards: blocks of paper with no frame, whose edges are underlines."""

from __future__ import annotations

import functools

from solviitaire.base.cards import SUIT_SYMBOLS, Card, is_red
from solviitaire.screen.canvas import SGR_REVERSE, SGR_UNDERLINE, Cell, Sprite, Style, text_cells
from solviitaire.screen.draw.palette import BOLD, PLAIN, REVERSE, Palette
from solviitaire.screen.draw.pictures import picture_cells
from solviitaire.screen.draw.sprites import Sprites
from solviitaire.screen.schemes import CardDesign

HOLLOW_SUITS = "♣♢♡♠"  # red pips, where there is no colour
BASIC_BLACK = "30"  # with 16 colours, bold black would come out grey
NAME_WIDTH = 3


def looks_like_felt(paper: Style) -> bool:
    """Whether a paper looks like the felt, so that the card needs an outline."""
    return not paper.bg and SGR_REVERSE not in paper.attrs


def with_sides(rows: list[list[Cell]], paper: Style) -> Sprite:
    """The rows, outlined if the paper looks like the felt. A marked card's outline is double."""
    if looks_like_felt(paper):
        for row in rows:
            for x in (0, -1):
                if row[x][0] == " ":
                    row[x] = "║" if paper.attrs else "│", paper
    return rows


class SolidSprites(Sprites):
    """The painter of solid cards."""

    def __init__(self, design: CardDesign, palette: Palette) -> None:
        if not palette.inks:
            # Cards are reverse video, so those that cannot move, or are marked, are outlines.
            palette = palette._replace(
                paper=REVERSE, target=REVERSE, held=BOLD, hinted=BOLD, mistaken=BOLD
            )
        super().__init__(design, palette)

    def inked(self, card: Card, text: str, paper: Style, is_name: bool) -> list[Cell]:
        """A line of a card. Its name is bold, but without colour a red one is underlined."""
        ink = self.palette.ink(card, paper)
        if is_name and is_red(card) and not self.palette.inks:
            ink = ink.toggled(SGR_UNDERLINE)
        elif is_name and ink.fg != BASIC_BLACK:
            ink = ink.bold()
        # Margins look the same on every card, so that a new card costs only its own ink to send.
        inside = range(len(text) - len(text.lstrip()), len(text.rstrip()))
        return [(char, ink if x in inside else paper) for x, char in enumerate(text)]

    def make_face(self, card: Card, lines: int, paper: Style) -> Sprite:
        design = self.design
        suits = SUIT_SYMBOLS if self.palette.inks else HOLLOW_SUITS
        rows = [
            self.inked(card, text, paper, is_name="{n" in template)
            for template, text in zip(design.face, self.filled_in(card, design.face, suits))
        ]
        rows[1:-1] = picture_cells(design, self.palette, card, paper) or rows[1:-1]
        if lines == 2:  # one line of a picture is only clutter
            rows[1] = rows[-1]
        *upper, foot = with_sides(rows[:lines], paper)
        if looks_like_felt(paper):
            foot = [
                (char, style._replace(attrs=paper.attrs + SGR_UNDERLINE)) for char, style in foot
            ]
        return [*upper, foot]

    def make_covered(self, card: Card, lines: int, paper: Style) -> Sprite:
        templates = [self.design.squeezed, " " * self.design.width][:lines]
        texts = self.filled_in(card, templates, SUIT_SYMBOLS)
        rows = [self.inked(card, text, paper, is_name=True) for text in texts]
        # An underline takes the ink's colour, so it skips a name that fills under half the card.
        under_name = self.palette.inks and len(texts[-1].strip()) >= self.design.width / 2
        rows[-1] = [
            (char, style.toggled(SGR_UNDERLINE) if char == " " or under_name else style)
            for char, style in rows[-1]
        ]
        return with_sides(rows, paper)

    def fanned(self, card: Card, lines: int, paper: Style) -> Sprite:
        name = self.face(card, lines, paper)[0][:NAME_WIDTH]
        edge = [("│", paper)] if self.design.width > NAME_WIDTH else []
        return [[*name, *edge]] + [[(" ", paper)] * NAME_WIDTH + edge] * (lines - 1)

    def make_back(self, lines: int, count: str = "") -> Sprite:
        if lines == self.design.height or not self.palette.inks:
            return super().make_back(lines, count)
        # Part of a frame would be clutter, so a low back shows only its left edge.
        return [text_cells("▌".ljust(self.design.width), self.palette.stripes)] * lines

    def strip(self, mark: str, frame: Style, inside: Style) -> Sprite:
        text = self.design.strip.format(m=mark)
        return [self.cells(text, frame.toggled(SGR_UNDERLINE), inside, also_framed=" ")]

    def backs(self, cards: int, lines: int, below: Style) -> Sprite:
        palette, width = self.palette, self.design.width
        pairs = cards - lines  # the lines that hold two cards
        if pairs > lines:
            return self.strip(str(cards), palette.back, palette.back)
        if not palette.inks:
            double, single = f"╒{'═' * (width - 2)}╕", f"┌{'─' * (width - 2)}┐"
            texts = [double] * pairs + [single] * (lines - pairs)
            return [text_cells(text, PLAIN) for text in texts]
        has_line_each = not pairs if cards > 1 else self.design.covered_lines > 1
        if has_line_each:
            return [[(" ", palette.back.toggled(SGR_UNDERLINE))] * width] * lines
        # In reverse, because some fonts leave a gap above a block, which would then be white.
        odd = [("▄", Style(palette.stripes.fg, below.bg, SGR_REVERSE))] * width
        return [[("▀", palette.stripes)] * width] * pairs + [odd] * (lines - pairs)


@functools.lru_cache(maxsize=2)  # so that frames share the cards drawn so far
def sprites_for(design: CardDesign, palette: Palette) -> Sprites:
    """The painter that a design has chosen, with these colours."""
    return SolidSprites(design, palette) if design.is_solid else Sprites(design, palette)
