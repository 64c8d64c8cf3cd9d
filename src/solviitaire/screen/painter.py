"""Paints the piles, with the cursor, the selection and the hint."""

from __future__ import annotations

from solviitaire.base.cards import SUITS, Pile
from solviitaire.games.table import DRAW, Move
from solviitaire.screen.canvas import Canvas, Sprite, Style
from solviitaire.screen.hand import Drag, Hand
from solviitaire.screen.layout import Layout, Patch
from solviitaire.screen.sprites import Sprites

MAX_CURSOR_ROWS = 5  # more would cost too many bytes a step


class TablePainter:
    """Lives for one frame."""

    def __init__(self, canvas: Canvas, sprites: Sprites, hand: Hand) -> None:
        self.canvas = canvas
        self.sprites = sprites
        self.palette = sprites.palette
        self.marks = sprites.cut.marks
        self.hand = hand
        self.game = hand.game
        self.cursor = hand.cursor if hand.shown and not hand.game.won(hand.position) else None

    def paint(self, layout: Layout, hint: Move | None, dragging: bool) -> None:
        hand, palette = self.hand, self.palette
        # For each marked place, how many of its top cards take which paper.
        papers: dict[int, tuple[int, Style]] = {}
        targets = {move.target for move in hand.targets()}
        papers.update(dict.fromkeys(targets, (1, palette.target)))
        if hand.held and not dragging:
            sources = [move.source for move in hand.choices] or hand.held.sources
            papers.update(dict.fromkeys(sources, (hand.held.size, palette.held)))
        if hint:
            targets = {self.game.columns if hint == DRAW else hint.target}
            papers = {hint.source: (hint.size, palette.hinted), min(targets): (1, palette.hinted)}

        for place, patches in enumerate(layout.piles):
            pile = hand.position.piles[place]
            size, marked = papers.get(place, (0, palette.paper))
            for patch in patches:
                reaches = patch.band.first + patch.band.cards > len(pile) - size
                sprite = self.sprite(patch, pile, marked if reaches else palette.paper)
                self.canvas.blit(patch.x, patch.y, sprite)
            self.paint_key(layout, place, place in targets)
        if self.cursor is not None:
            self.paint_cursor(layout)

    def sprite(self, patch: Patch, pile: Pile, paper: Style) -> Sprite:
        sprites, marks, (kind, first, lines, cards) = self.sprites, self.marks, patch.band
        plain = paper == self.palette.paper
        if kind == "empty":
            return sprites.place(
                self.place_mark(patch.place), self.palette.outline if plain else paper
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
        return sprites.back(lines, f"{len(pile):>2} " if patch.place == self.game.columns else "")

    def place_mark(self, place: int) -> str:
        kind, _, suit = self.game.places[place]
        if kind == "stock":
            return "x" if self.game.draw_problem(self.hand.position) else self.marks.again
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
        hand, patches = self.hand, layout.piles[self.hand.cursor]
        index = len(hand.position.piles[hand.cursor]) - hand.depth
        patch = [patches[0], *(patch for patch in patches if patch.band.first <= index)][-1]
        lines = patch.band.lines
        if self.marks.unicode:  # bars, which join up
            rows = range(max(0, lines - MAX_CURSOR_ROWS) // 2, lines)[:MAX_CURSOR_ROWS]
            style = self.palette.cursor
        else:  # one pair of arrows, at the card's name
            rows = range(min(lines, layout.cut.overlap))[-1:]
            style = self.palette.cursor_key
        left, right = list(self.marks.cursor)
        for row in rows:
            self.canvas.text(patches[0].x - 1, patch.y + row, left, style)
            self.canvas.text(patch.x + patch.width, patch.y + row, right, style)

    def paint_drag(self, drag: Drag, cards: Pile) -> None:
        cut = self.sprites.cut
        step = cut.overlap if len(cards) <= 5 else 1
        for nth, card in enumerate(cards):
            lines = cut.height if nth == len(cards) - 1 else step
            self.canvas.blit(
                drag.x, drag.y + nth * step, self.sprites.face(card, lines, self.palette.held)
            )
