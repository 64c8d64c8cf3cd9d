"""The painter for a game whose runs may be of mixed suits. It shows how each card lies.

Cards in order share a shade, so the shade changes where the rank breaks. A faint line marks a
change of suit. Where there is only one shade, and on framed cards, lines mark both.
"""

from __future__ import annotations

import functools
from typing import Literal

from solviitaire.base.cards import KING, Pile, make_card, rank_of
from solviitaire.games.autoplay import only_shifts_pile
from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position
from solviitaire.screen.canvas import SGR_UNDERLINE, Cell, Sprite, Style
from solviitaire.screen.draw.marking import Marking
from solviitaire.screen.draw.palette import Palette
from solviitaire.screen.draw.solid import SolidSprites
from solviitaire.screen.draw.sprites import NAME_WIDTH, Sprites
from solviitaire.screen.draw.table import TablePainter
from solviitaire.screen.panel import Row, Span
from solviitaire.screen.placed import PlacedSegment

# A card moves with the one beneath, or is only in order on it, or is neither.
Seam = Literal["same suit", "other suit", "break"]
UNICODE_SEAMS: dict[Seam | None, str] = {"other suit": "┄", "break": "═"}
ASCII_SEAMS: dict[Seam | None, str] = {"other suit": "~", "break": "="}
BLACK_CARD = make_card("S", 1)  # marks take its ink

# The legend is a pile: each card, with what it shows.
LEGEND_CARDS = (
    (make_card("S", 11), "buried, so it cannot move"),
    (make_card("D", 5), "the rank breaks above it"),
    (make_card("C", 4), "the suit breaks above it"),
    (make_card("H", 9), "a mixed run that can move"),
    (make_card("S", 8), ""),
)


def seam_above(game: Game, pile: Pile, index: int) -> Seam | None:
    """How a card lies on the one before it. None unless there are two such cards, face up."""
    if not 0 < index < len(pile) or pile[index - 1] < 0:
        return None
    under, over = pile[index - 1], pile[index]
    if game.follows(under, over):
        return "same suit"
    return "other suit" if rank_of(under) == rank_of(over) + 1 else "break"


@functools.lru_cache(maxsize=2)  # every frame of a position asks
def mixed_run_sizes(game: Game, position: Position) -> dict[int, int]:
    """For each pile that has a run of mixed suits which could move now, the longest one's size."""
    sizes = {}
    for place in game.tableau:
        moves = game.series_moves(position, place)
        useful = [move for move in moves if not only_shifts_pile(game, position, move)]
        if useful:
            sizes[place] = useful[0].size
    return sizes


@functools.lru_cache(maxsize=32)
def run_papers(game: Game, sprites: Sprites, pile: Pile, free: int, mixed_run: int) -> list[Style]:
    """The papers of a pile whose last `free` cards move together, and `mixed_run` in a series."""
    palette, papers = sprites.palette, []
    shade, other_shade = palette.buried, palette.shaded
    for depth in range(1, len(pile) + 1):
        if depth <= free:
            papers.append(palette.paper)
        elif depth <= mixed_run:
            papers.append(palette.mixed)
        else:
            papers.append(shade)
        if seam_above(game, pile, len(pile) - depth) == "break":
            shade, other_shade = other_shade, shade
    return papers[::-1]


def underlined(style: Style, wanted: bool) -> Style:
    return style if wanted == (SGR_UNDERLINE in style.attrs) else style.toggled(SGR_UNDERLINE)


def solid_foot(palette: Palette, foot: list[Cell], seam: Seam) -> list[Cell]:
    """The last line of a covered solid card. Within one suit it has no line at all."""
    has_shades = palette.shaded != palette.buried
    cells = []
    for x, (char, style) in enumerate(foot):
        if has_shades:
            ruled = seam == "other suit"
        else:  # a whole line, or a short one
            ruled = seam == "break" or (seam == "other suit" and x > len(foot) // 2)
        # Without colour, a line under a name would say that it is red.
        takes_line = char == " " or (palette.inks and seam == "break")
        cells.append((char, underlined(style, ruled) if takes_line else style))
    return cells


@functools.lru_cache(maxsize=256)
def seamed(
    game: Game, sprites: Sprites, pile: Pile, index: int, lines: int, paper: Style, mixed_run: int
) -> Sprite:
    """A face-up card's sprite with its seams, and with `+` if it heads the run that could move."""
    draw = sprites.face if index == len(pile) - 1 else sprites.covered
    rows = [list(row) for row in draw(pile[index], lines, paper)]
    cut, heads_run = sprites.cut, index == len(pile) - mixed_run
    if isinstance(sprites, SolidSprites):
        below = seam_above(game, pile, index + 1)
        if below:
            rows[-1] = solid_foot(sprites.palette, rows[-1], below)
        if heads_run and cut.width > NAME_WIDTH:
            x = max(NAME_WIDTH, cut.width - 2)
            rows[0][x] = "+", sprites.ink_for(BLACK_CARD, paper, named=False)
        return rows
    edges = UNICODE_SEAMS if cut.marks.unicode else ASCII_SEAMS
    mark = "+" if heads_run else edges.get(seam_above(game, pile, index))
    if mark and cut.width > NAME_WIDTH:  # the top edge of the frame
        *edge, (_, corner) = rows[0]
        edge = [(mark if char == cut.marks.level else char, style) for char, style in edge]
        rows[0] = [*edge, (mark, corner)]
    return rows


class SeamPainter(TablePainter):
    """Paints the table with its runs shaded and its seams marked."""

    @functools.cached_property
    def mixed_runs(self) -> dict[int, int]:
        """The runs that could move now, but for those with cards in the air."""
        position = self.state.position
        sizes = mixed_run_sizes(self.game, position).items()
        return {at: size for at, size in sizes if self.shown.piles[at] == position.piles[at]}

    def target_marking(self, move: Move) -> Marking:
        """A target is marked more weakly unless the cards would make one sequence with it."""
        piles = self.state.position.piles
        card, onto = piles[move.source][-move.size], piles[move.target]
        is_natural = self.game.follows(onto[-1], card) if onto else rank_of(card) == KING
        if is_natural:
            return super().target_marking(move)
        return Marking(1, self.palette.weak_target, self.palette.weak_key)

    def papers(self, place: int) -> list[Style]:
        pile = self.shown.piles[place]
        if place not in self.game.tableau or not pile:
            return super().papers(place)
        free = self.game.movable(self.shown, place)
        return list(run_papers(self.game, self.sprites, pile, free, self.mixed_runs.get(place, 0)))

    def card_sprite(self, placed: PlacedSegment, paper: Style) -> Sprite:
        pile, (_, index, lines, _) = self.shown.piles[placed.place], placed.segment
        if placed.place not in self.game.tableau or pile[index] < 0:
            return super().card_sprite(placed, paper)
        mixed_run = self.mixed_runs.get(placed.place, 0)
        return seamed(self.game, self.sprites, pile, index, lines, paper, mixed_run)

    @staticmethod
    def legend(game: Game, sprites: Sprites) -> list[Row]:
        palette, pile = sprites.palette, tuple(card for card, _ in LEGEND_CARDS)
        papers = run_papers(game, sprites, pile, free=1, mixed_run=2)
        above = sprites.strip(f"{sprites.cut.marks.up}8", palette.key, palette.key)
        lines = [(above, "8 cards are out of view")]
        for index, (_, caption) in enumerate(LEGEND_CARDS):
            lines.append((seamed(game, sprites, pile, index, 1, papers[index], 2), caption))
        lines.append((sprites.fold(pile[-1], 3, palette.paper), "3 more of a run, folded"))
        rows = [
            [*(Span(char, style) for char, style in sprite[0]), Span(f"  {caption}")]
            for sprite, caption in lines
        ]
        return [[Span("On the table", "panel_dim")], *rows, []]
