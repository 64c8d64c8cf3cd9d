"""Paints the piles, with the cursor, the selection and the hint."""

from __future__ import annotations

from solviitaire.base.cards import SUITS, rank_of
from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position
from solviitaire.screen.canvas import Canvas, Sprite, Style
from solviitaire.screen.draw.marking import Marking, marked_places
from solviitaire.screen.draw.sprites import Sprites
from solviitaire.screen.layout.table import Layout
from solviitaire.screen.panel import Row
from solviitaire.screen.placed import FloatingCard, PlacedSegment
from solviitaire.screen.selection import key_label
from solviitaire.screen.state import ScreenState

MAX_SPREAD_CARDS = 5  # more than these are dragged at one line each
MAX_CURSOR_ROWS = 5  # more would cost too many bytes a step


class TablePainter:
    """Paints the table of one frame. `shown` lacks the cards that are in the air."""

    def __init__(
        self, canvas: Canvas, sprites: Sprites, state: ScreenState, shown: Position
    ) -> None:
        self.canvas = canvas
        self.sprites = sprites
        self.palette = sprites.palette
        self.marks = sprites.cut.marks
        self.state = state
        self.shown = shown
        self.game = state.game
        selection = state.selection
        self.cursor = selection.cursor if selection.shown and not state.snapshot.won else None

    @staticmethod
    def legend(game: Game, sprites: Sprites) -> list[Row]:
        """Rows for the help, which show the painter's own marks and say what they mean."""
        return []

    def paint(self, layout: Layout) -> None:
        """Paint each pile and its key, and the cursor."""
        markings = marked_places(self.state, self.palette, self.target_marking)
        for place, parts in enumerate(layout.piles):
            marking = markings.get(place)
            papers = self.marked_papers(place, marking)
            for placed in parts:
                self.canvas.blit(placed.x, placed.y, self.sprite(placed, papers))
            self.paint_key(layout, place, marking.key if marking else None)
        if self.cursor is not None:
            self.paint_cursor(layout)

    def target_marking(self, move: Move) -> Marking:
        """How to mark the target of a move that the cards in hand can make."""
        return Marking(1, self.palette.target, self.palette.target_key)

    def papers(self, place: int) -> list[Style]:
        """The paper of each card of a pile. An empty place has one paper, for its outline."""
        size = max(1, len(self.shown.piles[place]))
        if place not in self.game.tableau:
            return [self.palette.paper] * size
        free = max(1, self.game.movable(self.shown, place))
        return [self.palette.buried] * (size - free) + [self.palette.paper] * free

    def marked_papers(self, place: int, marking: Marking | None) -> list[Style]:
        papers = self.papers(place)
        if marking:
            count = min(marking.cards, len(papers))
            papers[len(papers) - count :] = [marking.paper] * count
        if self.state.marked_rank:
            for index, card in enumerate(self.shown.piles[place]):
                if card > 0 and rank_of(card) == self.state.marked_rank:
                    papers[index] = self.palette.hinted
        return papers

    def sprite(self, placed: PlacedSegment, papers: list[Style]) -> Sprite:
        sprites, palette = self.sprites, self.palette
        pile = self.shown.piles[placed.place]
        kind, first, lines, cards = placed.segment
        paper = papers[first + max(0, cards - 1)]
        if kind == "card":
            return self.card_sprite(placed, paper)
        if kind == "empty":
            style = palette.outline if paper == palette.paper else paper
            return sprites.place(self.place_mark(placed.place), style, lines)
        if kind == "closed":
            return sprites.strip(str(cards), palette.back, palette.back)
        if kind == "backs":
            return sprites.backs(cards, lines, papers[cards] if pile[cards] > 0 else palette.back)
        hides_sought = palette.hinted in papers[first : first + cards]
        if kind == "fold":
            return sprites.fold(pile[first], cards, palette.hinted if hides_sought else paper)
        arrow = self.marks.up if kind == "above" else self.marks.down
        style = palette.target_key if hides_sought else palette.key
        return sprites.strip(f"{arrow}{cards}", style, style)

    def card_sprite(self, placed: PlacedSegment, paper: Style) -> Sprite:
        pile = self.shown.piles[placed.place]
        index, lines = placed.segment.first, placed.segment.lines
        if placed.place == self.game.stock:
            return self.sprites.stock(lines, len(pile))
        if pile[index] < 0:
            return self.sprites.back(lines)
        if index == len(pile) - 1:
            return self.sprites.face(pile[index], lines, paper)
        if placed.place in self.game.tableau:
            return self.sprites.covered(pile[index], lines, paper)
        return self.sprites.fanned(pile[index], lines, paper)

    def is_spent(self, place: int) -> bool:
        """Whether a place is a stock that has run out, and has no waste to refill it."""
        is_empty_stock = place == self.game.stock and not self.shown.piles[place]
        return is_empty_stock and not self.game.places_of("waste")

    def place_mark(self, place: int) -> str:
        kind, _, suit = self.game.places[place]
        if self.is_spent(place):
            return ""
        if kind == "stock":
            return "x" if self.game.draw_problem(self.state.position) else self.marks.again
        return self.marks.suits[SUITS.index(suit)] if suit else ""

    def paint_key(self, layout: Layout, place: int, as_target: Style | None) -> None:
        """Paint a place's key above it. With no row for that, it goes beside it."""
        key = key_label(self.game, place)
        if not key or self.is_spent(place):
            return
        width = layout.cut.width
        pad = self.marks.down if as_target else " "
        if width < len(key) + 2:
            pad = ""
        style = self.palette.cursor_key if place == self.cursor else as_target or self.palette.key
        x, y = layout.origins[place]
        parts = layout.piles[place]
        if y > layout.fit.head:
            self.canvas.text(
                x + (width - len(key) + 1) // 2 - len(pad), y - 1, pad + key + pad, style
            )
        elif layout.fit.mirrored:
            self.canvas.text(parts[0].x - len(pad + key + pad), y, pad + key + pad, style)
        else:
            self.canvas.text(parts[-1].x + width, y, pad + key + pad, style)

    def paint_cursor(self, layout: Layout) -> None:
        selection = self.state.selection
        parts = layout.piles[selection.cursor]
        index = len(self.shown.piles[selection.cursor]) - selection.depth
        placed = layout.holder_of(selection.cursor, index)
        lines = placed.segment.lines
        if self.marks.unicode:  # bars, which join up
            height = min(lines, MAX_CURSOR_ROWS)
            top = (lines - height) // 2
            style = self.palette.cursor
        else:  # one pair of arrows, at the card's name
            height = 1
            top = min(lines, layout.cut.overlap) - 1
            style = self.palette.cursor_key
        left, right = list(self.marks.cursor)
        for row in range(top, top + height):
            self.canvas.text(parts[0].x - 1, placed.y + row, left, style)
            self.canvas.text(placed.x + placed.width, placed.y + row, right, style)

    def paint_drag(self) -> None:
        """Paint the cards that the mouse is carrying, if any."""
        drag, held = self.state.gesture.drag, self.state.selection.held
        if not drag or not held:
            return
        cards = self.state.position.piles[held.sources[0]][-held.size :]
        x, y = drag
        step = self.sprites.cut.overlap if len(cards) <= MAX_SPREAD_CARDS else 1
        floating = [FloatingCard(card, x, y + nth * step) for nth, card in enumerate(cards)]
        self.paint_floating(floating, self.palette.held)

    def paint_floating(self, cards: list[FloatingCard], paper: Style) -> None:
        """Paint cards that are in the air, each over the one before."""
        sprites, height = self.sprites, self.sprites.cut.height
        for (card, x, y), following in zip(cards, [*cards[1:], None]):
            if card < 0:
                sprite = sprites.back(height)
            elif following and following.x == x and 0 < following.y - y < height:
                sprite = sprites.covered(card, following.y - y, paper)
            else:
                sprite = sprites.face(card, height, paper)
            self.canvas.blit(x, y, sprite)


# A game with marks of its own enters its painter here, so that no other program carries it.
TABLE_PAINTERS: dict[type[Game], type[TablePainter]] = {}
