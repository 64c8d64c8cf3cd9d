"""The sprites of solid cards: blocks of paper with no frame, which show their edges by shading."""

from __future__ import annotations

import functools

from solviitaire.base.cards import SUIT_SYMBOLS, Card, is_red
from solviitaire.screen.canvas import SGR_REVERSE, SGR_UNDERLINE, Cell, Sprite, Style
from solviitaire.screen.draw.palette import BOLD, REVERSE, Palette
from solviitaire.screen.draw.pictures import picture_cells
from solviitaire.screen.draw.sprites import NAME_WIDTH, Sprites
from solviitaire.screen.schemes import Cut

HOLLOW_SUITS = "♣♢♡♠"  # red pips, where there is no colour
BASIC_BLACK = "30"  # with 16 colours, bold black would come out grey


def is_bare(paper: Style) -> bool:
    """Whether a paper looks like the felt, so that the card needs an outline."""
    return not paper.bg and SGR_REVERSE not in paper.attrs


class SolidSprites(Sprites):
    """The painter of solid cards."""

    def __init__(self, cut: Cut, palette: Palette) -> None:
        if not palette.inks:
            # Cards are reverse video, so those that cannot move, or are marked, are outlines.
            palette = palette._replace(
                paper=REVERSE,
                mixed=REVERSE,
                target=REVERSE,
                weak_target=REVERSE,
                held=BOLD,
                hinted=BOLD,
            )
        super().__init__(cut, palette)

    def ink_for(self, card: Card, paper: Style, named: bool) -> Style:
        """The style of a card's pips, or of its name."""
        ink = self.palette.ink(card, paper) if self.palette.inks else paper
        if not named or ink.fg == BASIC_BLACK:
            return ink
        if is_red(card) and not self.palette.inks:
            return ink.toggled(SGR_UNDERLINE)
        return ink.bold()

    def inked(self, card: Card, text: str, paper: Style, named: bool) -> list[Cell]:
        ink = self.ink_for(card, paper, named)
        # Margins look the same on every card, so that a new card costs only its own ink to send.
        inked = range(len(text) - len(text.lstrip()), len(text.rstrip()))
        return [(char, ink if x in inked else paper) for x, char in enumerate(text)]

    def outlined(self, rows: list[list[Cell]], paper: Style, whole: bool) -> Sprite:
        """The rows, with sides if the paper is bare, and with a foot too if the card is `whole`."""
        if not is_bare(paper):
            return rows
        side = "║" if paper.attrs else "│"
        for row in rows:
            for x in (0, -1):
                char, _ = row[x]
                if char == " ":
                    row[x] = side, paper
        if whole:
            attrs = paper.attrs + SGR_UNDERLINE
            rows[-1] = [(char, style._replace(attrs=attrs)) for char, style in rows[-1]]
        return rows

    def make_face(self, card: Card, lines: int, paper: Style) -> Sprite:
        cut = self.cut
        if lines <= 2 and cut.pips:  # a picture cut off after one line is only clutter
            return self.outlined(self.name_only(card, lines, paper), paper, whole=True)
        suits = cut.marks.suits if self.palette.inks else HOLLOW_SUITS
        rows = [
            self.inked(card, text, paper, named="{n" in template)
            for template, text in zip(cut.face, self.texts(card, cut.face, suits))
        ]
        middle = picture_cells(cut, self.palette, card, paper)
        if middle:
            rows[1:-1] = middle
        return self.outlined(rows[:lines], paper, whole=True)

    def name_only(self, card: Card, lines: int, paper: Style) -> list[list[Cell]]:
        texts = self.texts(card, [self.cut.edge], SUIT_SYMBOLS)
        texts += [" " * self.cut.width] * (lines - 1)
        return [self.inked(card, text, paper, named=True) for text in texts]

    def make_covered(self, card: Card, lines: int, paper: Style) -> Sprite:
        rows = self.name_only(card, lines, paper)
        edge = " ", paper if is_bare(paper) else paper.toggled(SGR_UNDERLINE)
        rows[-1] = [edge if char == " " else (char, style) for char, style in rows[-1]]
        return self.outlined(rows, paper, whole=False)

    def fanned(self, card: Card, lines: int, paper: Style) -> Sprite:
        edge = [("│", paper)] if self.cut.width > NAME_WIDTH else []
        return [row[:NAME_WIDTH] + edge for row in self.name_only(card, lines, paper)]

    def backs(self, cards: int, lines: int, below: Style) -> Sprite:
        palette, width = self.palette, self.cut.width
        pairs = cards - lines  # the lines that hold two cards
        if not palette.inks:
            texts = ["╒" + "═" * (width - 2) + "╕"] * pairs
            texts += ["┌" + "─" * (width - 2) + "┐"] * (lines - pairs)
            texts[0] = f"{texts[0][:-2]}{cards}{texts[0][-1]}"
            return [self.cells(text, palette.back, palette.back) for text in texts]
        has_line_each = not pairs if cards > 1 else self.cut.overlap > 1
        if has_line_each:
            return [[(" ", palette.back.toggled(SGR_UNDERLINE))] * width] * lines
        # In reverse, because some fonts leave a gap above a block, which would then be white.
        odd = [("▄", Style(palette.stripes.fg, below.bg, SGR_REVERSE))] * width
        return [[("▀", palette.stripes)] * width] * pairs + [odd] * (lines - pairs)

    def fold(self, card: Card, count: int, paper: Style) -> Sprite:
        return self.strip(f"+{count}", paper, self.ink_for(card, paper, named=False))

    def stock(self, lines: int, count: int) -> Sprite:
        return self.back(lines, f" {count} " if self.cut.width > 5 else str(count))

    def flying_paper(self, card: Card, is_tail: bool) -> Style:
        # With no frames, a tail needs shading to part it from its card.
        return self.palette.buried if is_tail else self.palette.paper


PAINTERS = {"framed": Sprites, "solid": SolidSprites}


@functools.lru_cache(maxsize=2)  # so that frames share the cards drawn so far
def sprites_for(cut: Cut, palette: Palette) -> Sprites:
    """The painter that a cut has chosen, with these colours."""
    return PAINTERS[cut.painter](cut, palette)
