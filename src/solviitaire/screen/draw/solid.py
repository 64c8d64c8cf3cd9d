"""The sprites of solid cards: blocks of paper with no frame, which show their edges by shading."""

from __future__ import annotations

import functools

from solviitaire.base.cards import ACE, SUIT_SYMBOLS, Card, is_red, rank_of, suit_of
from solviitaire.screen.artwork import picture
from solviitaire.screen.canvas import Cell, Sprite, Style
from solviitaire.screen.draw.palette import PAINT_LETTERS, Palette, as_background
from solviitaire.screen.draw.sprites import Sprites
from solviitaire.screen.schemes import Cut

HOLLOW_SUITS = "♣♢♡♠"  # red pips, where there is no colour
NAME_WIDTH = 3


def is_bare(paper: Style) -> bool:
    """Whether it looks like the felt, so that the card needs an outline."""
    return not paper.bg and "7" not in paper.attrs


class SolidSprites(Sprites):
    def inked(self, card: Card, text: str, paper: Style, named: bool) -> list[Cell]:
        ink = self.palette.ink(card, paper) if self.palette.inks else paper
        if named and (self.palette.inks or not is_red(card)):
            # With 16 colours, bold black would come out grey.
            ink = ink._replace(attrs="".join(sorted({*ink.attrs, "1"}))) if ink.fg != "30" else ink
        elif named:
            ink = ink.toggled("4")
        # Margins look the same on every card, so that a new card costs only its own ink to send.
        inked = range(len(text) - len(text.lstrip()), len(text.rstrip()))
        return [(char, ink if x in inked else paper) for x, char in enumerate(text)]

    def outlined(self, rows: list[list[Cell]], paper: Style, whole: bool) -> Sprite:
        if not is_bare(paper):
            return rows
        side = "║" if paper.attrs else "│"
        for row in rows:
            for x in (0, -1):
                row[x] = (side, paper) if row[x][0] == " " else row[x]
        if whole:
            rows[-1] = [(char, style._replace(attrs=paper.attrs + "4")) for char, style in rows[-1]]
        return rows

    def face(self, card: Card, lines: int, paper: Style) -> Sprite:
        key, cut = (card, lines, paper), self.cut
        if key not in self.faces:
            suits = cut.marks.suits if self.palette.inks else HOLLOW_SUITS
            rows = [
                self.inked(card, text, paper, "{n" in line)
                for line, text in zip(cut.face, self.texts(card, cut.face, suits))
            ]
            pixels = self.pixels(card)
            if pixels:
                rows[1:-1] = self.painted(card, pixels, paper)
            # A picture cut off after one line is only clutter.
            rows = rows[:lines] if lines > 2 or not cut.pips else self.plain(card, lines, paper)
            self.faces[key] = self.outlined(rows, paper, True)
        return self.faces[key]

    def pixels(self, card: Card) -> list[str]:
        if rank_of(card) > 10 and self.cut.courts:
            return picture(self.cut.courts, rank_of(card) - 11)
        return (
            picture(self.cut.aces, suit_of(card)) if rank_of(card) == ACE and self.cut.aces else []
        )

    def painted(self, card: Card, pixels: list[str], paper: Style) -> list[list[Cell]]:
        cut, palette = self.cut, self.palette
        margin = ["." * cut.width] * ((2 * (cut.height - 2) - len(pixels)) // 2)
        pixels = [*margin, *(row.center(cut.width, ".") for row in pixels), *margin]
        if palette.inks:
            ink = palette.ink(card, paper)
            paints = {"i": ink.fg, **dict(zip(PAINT_LETTERS, palette.paints))}
        else:
            # A small face has no hair to outline it, so it is a silhouette.
            ink, paints = paper, dict.fromkeys("ighwkb" if cut.height > 5 else "igs", "")

        def cell(upper: str | None, lower: str | None) -> Cell:
            if upper is None:
                return (" ", paper) if lower is None else ("▄", ink._replace(fg=lower))
            if (
                upper == lower == paints.get("s") and upper
            ):  # in the style of the eyes, to save bytes
                return " ", Style(paints["k"], as_background(upper))
            if lower is None or lower == upper:
                return "▀" if lower is None else "█", ink._replace(fg=upper)
            return "▀", Style(upper, as_background(lower))

        return [
            [cell(paints.get(upper), paints.get(lower)) for upper, lower in zip(*rows)]
            for rows in zip(pixels[::2], pixels[1::2])
        ]

    def plain(self, card: Card, lines: int, paper: Style) -> list[list[Cell]]:
        """The name, and nothing else."""
        texts = [
            *self.texts(card, [self.cut.edge], SUIT_SYMBOLS),
            *[" " * self.cut.width] * (lines - 1),
        ]
        return [self.inked(card, text, paper, True) for text in texts]

    def covered(self, card: Card, lines: int, paper: Style) -> Sprite:
        key = card, -lines, paper
        if key not in self.faces:
            rows = self.plain(card, lines, paper)
            edge = (" ", paper if is_bare(paper) else paper.toggled("4"))
            rows[-1] = [edge if char == " " else (char, style) for char, style in rows[-1]]
            self.faces[key] = self.outlined(rows, paper, False)
        return self.faces[key]

    def fanned(self, card: Card, lines: int, paper: Style) -> Sprite:
        rows = self.plain(card, lines, paper)
        edge = ("│", paper)
        return [[*row[:NAME_WIDTH], *[edge] * (self.cut.width > NAME_WIDTH)] for row in rows]

    def backs(self, cards: int, lines: int, below: Style) -> Sprite:
        """Face-down cards, one or two to a line. `below` is the paper of the card on them."""
        palette, width = self.palette, self.cut.width
        pairs = cards - lines
        if not palette.inks:
            texts = ["╒" + "═" * (width - 2) + "╕"] * pairs
            texts += ["┌" + "─" * (width - 2) + "┐"] * (lines - pairs)
            texts[0] = f"{texts[0][:-2]}{cards}{texts[0][-1]}"
            return [self.cells(text, palette.back, palette.back) for text in texts]
        if lines == cards > 1 or (cards == 1 and self.cut.overlap > 1):
            return [[(" ", palette.back.toggled("4"))] * width] * lines
        # In reverse, because some fonts leave a gap above a block, which would then be white.
        odd = [("▄", Style(palette.stripes.fg, below.bg, "7"))] * width
        return [[("▀", palette.stripes)] * width] * pairs + [odd] * (lines - pairs)


@functools.lru_cache(maxsize=2)  # so that frames share the cards drawn so far
def sprites_for(cut: Cut, palette: Palette) -> Sprites:
    return (SolidSprites if cut.solid else Sprites)(cut, palette)
