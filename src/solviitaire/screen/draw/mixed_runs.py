"""The painter for a game whose runs may be of mixed suits."""

from __future__ import annotations

import functools

from solviitaire.base.cards import KING, rank_of
from solviitaire.games.autoplay import only_shifts_pile
from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position
from solviitaire.screen.draw.marking import Marking
from solviitaire.screen.draw.solid import NAME_WIDTH
from solviitaire.screen.draw.table import TablePainter
from solviitaire.screen.layout.table import Layout
from solviitaire.screen.placed import PlacedSegment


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


class MixedRunPainter(TablePainter):
    """Paints a run of mixed suits that can move like any free cards, with a mark on its first."""

    def mixed_run(self, place: int) -> int:
        """The size of a pile's mixed run that could move now, or 0 while cards are in the air."""
        position = self.state.position
        is_whole = self.shown.piles[place] == position.piles[place]
        return mixed_run_sizes(self.game, position).get(place, 0) if is_whole else 0

    def free_cards(self, place: int) -> int:
        return self.mixed_run(place) or super().free_cards(place)

    def target_marking(self, move: Move) -> Marking:
        """A target has only its key marked, unless the cards would make one sequence with it."""
        piles = self.state.position.piles
        card, onto = piles[move.source][-move.size], piles[move.target]
        makes_sequence = self.game.follows(onto[-1], card) if onto else rank_of(card) == KING
        if makes_sequence:
            return super().target_marking(move)
        return Marking(0, self.palette.paper, self.palette.good)

    def paint(self, layout: Layout) -> None:
        super().paint(layout)
        for place in mixed_run_sizes(self.game, self.state.position):
            first = len(self.shown.piles[place]) - self.mixed_run(place)
            placed = layout.holder_of(place, first)
            if placed.segment.kind == "card" and placed.segment.first == first:
                self.mark_run(placed)

    def mark_run(self, placed: PlacedSegment) -> None:
        """Mark a run's first card beside its name, or on a narrow card below it."""
        x, y = placed.x + max(NAME_WIDTH, placed.width - 2), placed.y
        if placed.width <= NAME_WIDTH:
            x, y = placed.x + placed.width - 1, y + placed.segment.lines - 1
        char, style = self.canvas.rows[y][x]
        if char in " " + self.marks.frame:  # and so no part of the name
            self.canvas.text(x, y, "+" if self.marks.unicode else "*", style)
