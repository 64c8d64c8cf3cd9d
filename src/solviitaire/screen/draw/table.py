"""Paints the piles, with the cursor, the selection and the hint."""

from __future__ import annotations

from solviitaire.base.cards import KING, SUITS, Pile, rank_of
from solviitaire.games.table import DRAW, Move, Position
from solviitaire.screen.canvas import Canvas, Sprite, Style
from solviitaire.screen.draw.sprites import Sprites
from solviitaire.screen.layout.table import Layout
from solviitaire.screen.modes import Question
from solviitaire.screen.placed import FloatingCard, PlacedSegment
from solviitaire.screen.selection import moves_for
from solviitaire.screen.state import ScreenState

MAX_CURSOR_ROWS = 5  # more would cost too many bytes a step


class TablePainter:
    """Lives for one frame."""

    def __init__(
        self, canvas: Canvas, sprites: Sprites, state: ScreenState, shown: Position
    ) -> None:
        """`shown` lacks the cards that are in the air."""
        self.canvas = canvas
        self.sprites = sprites
        self.palette = sprites.palette
        self.marks = sprites.cut.marks
        self.state = state
        self.shown = shown
        self.game = state.game
        selection = state.selection
        self.cursor = selection.cursor if selection.shown and not state.standing.won else None

    def paint(self, layout: Layout) -> None:
        state, palette = self.state, self.palette
        marks, keys = self.marked_places()
        for place, parts in enumerate(layout.piles):
            pile = self.shown.piles[place]
            size, marked = marks.get(place, (0, palette.paper))
            free = self.game.movable(self.shown, place) if place in self.game.tableau else len(pile)
            papers = [palette.buried] * (len(pile) - free) + [palette.paper] * (free or not pile)
            papers[len(papers) - size :] = [marked] * min(size, len(papers))
            if state.marked_rank:
                for index, card in enumerate(pile):
                    if card > 0 and rank_of(card) == state.marked_rank:
                        papers[index] = palette.hinted
            for placed in parts:
                self.canvas.blit(placed.x, placed.y, self.sprite(placed, pile, papers))
            self.paint_key(layout, place, keys.get(place))
        if self.cursor is not None:
            self.paint_cursor(layout)

    def marked_places(self) -> tuple[dict[int, tuple[int, Style]], dict[int, Style]]:
        """How many top cards of each marked place take which paper, and the targets' keys."""
        state, palette, held, hint = (
            self.state,
            self.palette,
            self.state.selection.held,
            self.state.hint,
        )
        if hint:
            target = self.game.places_of("stock")[0] if hint == DRAW else hint.target
            marks = {hint.source: (hint.size, palette.hinted), target: (1, palette.hinted)}
            return marks, {target: palette.target_key}
        marks, keys = {}, {}
        for move in moves_for(self.game, state.position, held):
            natural = self.is_natural(move)
            marks[move.target] = 1, palette.target if natural else palette.weak_target
            keys[move.target] = palette.target_key if natural else palette.weak_key
        if held and not state.gesture.drag:
            asked = state.mode.moves if isinstance(state.mode, Question) else []
            sources = [move.source for move in asked] or held.sources
            marks.update(dict.fromkeys(sources, (held.size, palette.held)))
        return marks, keys

    def is_natural(self, move: Move) -> bool:
        """Whether the cards would make one sequence with their target, or go home."""
        piles = self.state.position.piles
        if move.target not in self.game.tableau:
            return True
        card = piles[move.source][-move.size]
        return (
            self.game.follows(piles[move.target][-1], card)
            if piles[move.target]
            else rank_of(card) == KING
        )

    def sprite(self, placed: PlacedSegment, pile: Pile, papers: list[Style]) -> Sprite:
        sprites, palette, (kind, first, lines, cards) = self.sprites, self.palette, placed.segment
        paper = papers[first + max(0, cards - 1)]
        if kind == "empty":
            style = palette.outline if paper == palette.paper else paper
            return sprites.place(self.place_mark(placed.place), style, lines)
        if kind == "closed":
            return sprites.strip(str(cards), palette.back, palette.back)
        if kind == "backs":
            return sprites.backs(cards, lines, papers[cards] if pile[cards] > 0 else palette.back)
        hides_sought = kind != "card" and palette.hinted in papers[first : first + cards]
        if kind == "fold":
            paper = palette.hinted if hides_sought else paper
            ink = (
                paper if sprites.cut.solid and not palette.inks else palette.ink(pile[first], paper)
            )
            return sprites.strip(f"+{cards}", paper, ink)
        if kind != "card":
            mark = self.marks.up if kind == "above" else self.marks.down
            style = palette.target_key if hides_sought else palette.key
            return sprites.strip(f"{mark}{cards}", style, style)
        if pile[first] < 0:
            count = (
                f" {len(pile)} " if sprites.cut.solid and placed.width > 4 else f"{len(pile):>2} "
            )
            return sprites.back(lines, count if placed.place == self.game.stock else "")
        if first == len(pile) - 1:
            return sprites.face(pile[first], lines, paper)
        draw = sprites.covered if placed.place in self.game.tableau else sprites.fanned
        return draw(pile[first], lines, paper)

    def place_mark(self, place: int) -> str:
        kind, _, suit = self.game.places[place]
        if kind == "stock":
            return "x" if self.game.draw_problem(self.state.position) else self.marks.again
        return self.marks.suits[SUITS.index(suit)] if suit else ""

    def paint_key(self, layout: Layout, place: int, target: Style | None) -> None:
        key, style = self.game.places[place].key, self.palette.key
        pad = " " if layout.cut.width >= 3 else ""
        if target:
            style, pad = target, pad and self.marks.down
        if place == self.cursor:
            style = self.palette.cursor_key
        x, y = layout.origins[place]
        if key and y == 1 and layout.fit.upper > 1 and layout.cut.width > 4:  # on its top line
            style = (
                self.palette.back
                if style == self.palette.key and self.shown.piles[place]
                else style
            )
            self.canvas.text(x + layout.cut.width // 2 - 1, y, pad + key + pad, style)
        elif key and y == 1:
            self.canvas.text(x + layout.cut.width, y, key, style)
        elif key:
            self.canvas.text(x + layout.cut.width // 2 - len(pad), y - 1, pad + key + pad, style)

    def paint_cursor(self, layout: Layout) -> None:
        selection = self.state.selection
        parts = layout.piles[selection.cursor]
        index = len(self.shown.piles[selection.cursor]) - selection.depth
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
        floating = [FloatingCard(card, x, y + nth * step) for nth, card in enumerate(cards)]
        self.paint_floating(floating, self.palette.held)

    def paint_floating(self, cards: list[FloatingCard], paper: Style) -> None:
        sprites, height = self.sprites, self.sprites.cut.height
        for (card, x, y), following in zip(cards, [*cards[1:], None]):
            if card < 0:
                sprite = sprites.back(height)
            elif following and following.x == x and 0 < following.y - y < height:
                sprite = sprites.covered(card, following.y - y, paper)
            else:
                sprite = sprites.face(card, height, paper)
            self.canvas.blit(x, y, sprite)
