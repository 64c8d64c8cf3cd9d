"""Turns the pixels of a court card or an ace into cells, two pixels to each."""

from __future__ import annotations

from solviitaire.base.cards import ACE, JACK, Card, rank_of, suit_of
from solviitaire.screen.artwork import ACE_PICTURES, picture
from solviitaire.screen.canvas import Cell, Style
from solviitaire.screen.draw.palette import PAINT_LETTERS, Palette
from solviitaire.screen.schemes import TALL_CARD, CardDesign


def as_background(colour: str) -> str:
    """The parameters that give a foreground's colour to the background."""
    return "4" + colour[1:]


def pixels_of(design: CardDesign, card: Card) -> list[str]:
    """The card's picture, padded to fill the card between its names. Most cards have none."""
    rank = rank_of(card)
    if rank >= JACK and design.courts:
        pixels = picture(design.courts, rank - JACK)
    elif rank == ACE and design.height > TALL_CARD:
        pixels = picture(ACE_PICTURES, suit_of(card))
    else:
        return []
    spare_rows = 2 * (design.height - 2) - len(pixels)
    margin = ["." * design.width] * (spare_rows // 2)
    return [*margin, *(row.center(design.width, ".") for row in pixels), *margin]


def picture_cells(
    design: CardDesign, palette: Palette, card: Card, paper: Style
) -> list[list[Cell]]:
    """The rows of the card's picture on that paper. Empty if it has no picture."""
    ink = palette.ink(card, paper)
    if palette.inks:
        paints = {"i": ink.fg, **dict(zip(PAINT_LETTERS, palette.paints))}
    else:
        # A small face has no hair to outline it, so it is a silhouette.
        paints = dict.fromkeys("ighwkb" if design.height > TALL_CARD else "igs", "")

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

    pixels = pixels_of(design, card)
    return [list(map(cell_of, upper, lower)) for upper, lower in zip(pixels[::2], pixels[1::2])]
