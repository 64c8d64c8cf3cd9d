"""Paints the piles, with the cursor, the selection and the hint."""

from __future__ import annotations

from solviitaire.base.cards import SUITS, Pile
from solviitaire.games.table import DRAW
from solviitaire.screen.draw.canvas import Canvas, Sprite, Style
from solviitaire.screen.draw.sprites import Sprites
from solviitaire.screen.input.selection import moves_for
from solviitaire.screen.layout.table import Layout, PlacedSegment
from solviitaire.screen.state import Question, ScreenState

MAX_CURSOR_ROWS = 5  # more would cost too many bytes a step


class TablePainter:
    """Lives for one frame."""

    def __init__(self, canvas: Canvas, sprites: Sprites, state: ScreenState) -> None:
        self.canvas = canvas
        self.sprites = sprites
        self.palette = sprites.palette
        self.marks = sprites.cut.marks
        self.state = state
        self.game = state.game
        selection = state.selection
        self.cursor = selection.cursor if selection.shown and not state.standing.won else None

    def paint(self, layout: Layout) -> None:
        state, palette, held, hint = (
            self.state,
            self.palette,
            self.state.selection.held,
            self.state.hint,
        )
        # For each marked place, how many of its top cards take which paper.
        papers: dict[int, tuple[int, Style]] = {}
        targets = {move.target for move in moves_for(self.game, state.position, held)}
        papers.update(dict.fromkeys(targets, (1, palette.target)))
        if held and not state.gesture.drag:
            asked = state.mode.moves if isinstance(state.mode, Question) else []
            sources = [move.source for move in asked] or held.sources
            papers.update(dict.fromkeys(sources, (held.size, palette.held)))
        if hint:
            targets = set(self.game.places_of("stock")) if hint == DRAW else {hint.target}
            papers = {hint.source: (hint.size, palette.hinted), min(targets): (1, palette.hinted)}

        for place, parts in enumerate(layout.piles):
            pile = state.position.piles[place]
            size, marked = papers.get(place, (0, palette.paper))
            for placed in parts:
                reaches = placed.segment.first + placed.segment.cards > len(pile) - size
                sprite = self.sprite(placed, pile, marked if reaches else palette.paper)
                self.canvas.blit(placed.x, placed.y, sprite)
            self.paint_key(layout, place, place in targets)
        if self.cursor is not None:
            self.paint_cursor(layout)

    def sprite(self, placed: PlacedSegment, pile: Pile, paper: Style) -> Sprite:
        sprites, marks, (kind, first, lines, cards) = self.sprites, self.marks, placed.segment
        plain = paper == self.palette.paper
        if kind == "empty":
            return sprites.place(
                self.place_mark(placed.place), self.palette.outline if plain else paper
            )
        if kind == "closed":
            return sprites.strip(str(cards), self.palette.back, self.palette.back)
        if kind == "fold":
            return sprites.strip(f"+{cards}", paper, self.palette.ink(pile[first], paper))
        if kind != "card":
            mark = marks.up if kind == "above" else marks.down
            return sprites.strip(f"{mark}{cards}", self.palette.key, self.palette.key)
        if pile[first] > 0:
            return sprites.face(pile[first], lines, paper)
        return sprites.back(lines, f"{len(pile):>2} " if placed.place == self.game.stock else "")

    def place_mark(self, place: int) -> str:
        kind, _, suit = self.game.places[place]
        if kind == "stock":
            return "x" if self.game.draw_problem(self.state.position) else self.marks.again
        return self.marks.suits[SUITS.index(suit)] if suit else ""

    def paint_key(self, layout: Layout, place: int, target: bool) -> None:
        key, style = self.game.places[place].key, self.palette.key
        pad = " " if layout.cut.width >= 3 else ""
        if target:
            style, pad = self.palette.target_key, pad and self.marks.down
        if place == self.cursor:
            style = self.palette.cursor_key
        if key:
            x, y = layout.origins[place]
            self.canvas.text(x + layout.cut.width // 2 - len(pad), y - 1, pad + key + pad, style)

    def paint_cursor(self, layout: Layout) -> None:
        selection = self.state.selection
        parts = layout.piles[selection.cursor]
        index = len(self.state.position.piles[selection.cursor]) - selection.depth
        placed = [parts[0], *(placed for placed in parts if placed.segment.first <= index)][-1]
        lines = placed.segment.lines
        if self.marks.unicode:  # bars, which join up
            rows = range(max(0, lines - MAX_CURSOR_ROWS) // 2, lines)[:MAX_CURSOR_ROWS]
            style = self.palette.cursor
        else:  # one pair of arrows, at the card's name
            rows = range(min(lines, layout.cut.overlap))[-1:]
            style = self.palette.cursor_key
        left, right = list(self.marks.cursor)
        for row in rows:
            self.canvas.text(parts[0].x - 1, placed.y + row, left, style)
            self.canvas.text(placed.x + placed.width, placed.y + row, right, style)

    def paint_drag(self) -> None:
        drag, held, cut = self.state.gesture.drag, self.state.selection.held, self.sprites.cut
        if not drag or not held:
            return
        cards, (x, y) = self.state.position.piles[held.sources[0]][-held.size :], drag
        step = cut.overlap if len(cards) <= 5 else 1
        for nth, card in enumerate(cards):
            lines = cut.height if nth == len(cards) - 1 else step
            self.canvas.blit(x, y + nth * step, self.sprites.face(card, lines, self.palette.held))
