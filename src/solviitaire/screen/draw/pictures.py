"""Turns the pixels of a court card or an ace into cells, two pixels to each."""

from __future__ import annotations

from solviitaire.base.cards import ACE, JACK, Card, rank_of, suit_of
from solviitaire.screen.artwork import picture
from solviitaire.screen.canvas import Cell, Style
from solviitaire.screen.draw.palette import PAINT_LETTERS, Palette, as_background
from solviitaire.screen.schemes import TALL_CARD, Cut


def pixels_of(cut: Cut, card: Card) -> list[str]:
    """The card's picture, padded to fill the card between its names. Most cards have none."""
    rank = rank_of(card)
    if rank >= JACK and cut.courts:
        pixels = picture(cut.courts, rank - JACK)
    elif rank == ACE and cut.aces:
        pixels = picture(cut.aces, suit_of(card))
    else:
        return []
    spare_rows = 2 * (cut.height - 2) - len(pixels)
    margin = ["." * cut.width] * (spare_rows // 2)
    return [*margin, *(row.center(cut.width, ".") for row in pixels), *margin]


def picture_cells(cut: Cut, palette: Palette, card: Card, paper: Style) -> list[list[Cell]]:
    """The rows of the card's picture on that paper. Empty if it has no picture."""
    if palette.inks:
        ink = palette.ink(card, paper)
        paints = {"i": ink.fg, **dict(zip(PAINT_LETTERS, palette.paints))}
    else:
        ink = paper
        # A small face has no hair to outline it, so it is a silhouette.
        paints = dict.fromkeys("ighwkb" if cut.height > TALL_CARD else "igs", "")

    def cell_of(upper_pixel: str, lower_pixel: str) -> Cell:
        upper, lower = paints.get(upper_pixel), paints.get(lower_pixel)
        if upper is None:
            return (" ", paper) if lower is None else ("▄", ink._replace(fg=lower))
        if lower is None:
            return "▀", ink._replace(fg=upper)
        if upper != lower:
            return "▀", Style(upper, as_background(lower))
        if upper and upper == paints["s"]:  # skin takes the style of the eyes, to save bytes
            return " ", Style(paints["k"], as_background(upper))
        return "█", ink._replace(fg=upper)

    pixels = pixels_of(cut, card)
    return [list(map(cell_of, upper, lower)) for upper, lower in zip(pixels[::2], pixels[1::2])]
