"""Paints the piles, with the cursor, the selection and the hint."""

from __future__ import annotations

from solviitaire.base.cards import SUITS, rank_of
from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position
from solviitaire.screen.canvas import Canvas, Sprite, Style
from solviitaire.screen.draw.marking import Marking, marked_places
from solviitaire.screen.draw.sprites import Sprites
from solviitaire.screen.layout.table import Layout
from solviitaire.screen.placed import FloatingCard, PileSegment
from solviitaire.screen.schemes import framed
from solviitaire.screen.selection import labelled_places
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
        self.design = sprites.design
        self.marks = sprites.design.marks
        self.state = state
        self.shown = shown
        self.game = state.game
        selection = state.selection
        self.cursor = selection.cursor if selection.shown and not state.snapshot.won else None

    def paint(self, layout: Layout) -> None:
        """Paint each pile and its key, and the cursor."""
        markings = marked_places(self.state, self.palette, self.target_marking)
        for place, parts in enumerate(layout.piles):
            papers = self.papers(place, markings.get(place))
            for placed in parts:
                self.canvas.blit(placed.x, placed.y, self.sprite(place, placed.segment, papers))
        for key, places in labelled_places(self.game).items():
            if key and not self.is_spent(places[0]):
                self.paint_key(layout, key, places, markings)
        if self.cursor is not None:
            self.paint_cursor(layout, self.cursor)

    def target_marking(self, move: Move) -> Marking:
        """How to mark the target of a move that the cards in hand can make."""
        return Marking(1, self.palette.target, self.palette.target_key)

    def free_cards(self, place: int) -> int:
        """How many top cards of a tableau pile can move now."""
        return self.game.movable(self.shown, place)

    def papers(self, place: int, marking: Marking | None) -> list[Style]:
        """The paper of each card of a pile. An empty place has one paper, for its outline."""
        palette, pile = self.palette, self.shown.piles[place]
        free = max(1, self.free_cards(place) if place in self.game.tableau else len(pile))
        papers = [palette.buried] * (len(pile) - free) + [palette.paper] * free
        if marking and marking.cards:
            papers[-marking.cards :] = [marking.paper] * marking.cards
        for index, card in enumerate(pile):
            if card > 0 and rank_of(card) == self.state.marked_rank:
                papers[index] = palette.hinted
        return papers

    def sprite(self, place: int, segment: PileSegment, papers: list[Style]) -> Sprite:
        sprites, palette, pile = self.sprites, self.palette, self.shown.piles[place]
        kind, first, lines, cards = segment
        paper = papers[first + max(0, cards - 1)]
        if kind == "card":
            return self.card_sprite(place, first, lines, paper)
        if kind == "empty":
            style = palette.outline if paper == palette.paper else paper
            return sprites.place(self.place_mark(place), style, lines)
        if kind == "backs":
            return sprites.backs(cards, lines, papers[cards] if pile[cards] > 0 else palette.back)
        hides_marked = palette.hinted in papers[first : first + cards]
        if kind == "fold":
            paper = palette.hinted if hides_marked else paper
            return sprites.strip(f"+{cards}", paper, palette.ink(pile[first], paper))
        arrow = self.marks.up if kind == "above" else self.marks.down
        style = palette.target_key if hides_marked else palette.key
        return sprites.strip(f"{arrow}{cards}", style, style)

    def card_sprite(self, place: int, index: int, lines: int, paper: Style) -> Sprite:
        sprites, pile = self.sprites, self.shown.piles[place]
        is_top = index == len(pile) - 1
        if pile[index] < 0:
            is_counted = is_top and place == self.game.stock and lines == self.design.height
            return sprites.back(lines, f"{len(pile):^3}" if is_counted else "")
        if is_top:
            return sprites.face(pile[index], lines, paper)
        if place in self.game.tableau:
            return sprites.covered(pile[index], lines, paper)
        return sprites.fanned(pile[index], lines, paper)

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

    def paint_key(
        self, layout: Layout, key: str, places: list[int], markings: dict[int, Marking]
    ) -> None:
        """Paint a key above its places, once. With no row for that, it goes on the top card."""
        key_styles = [markings[place].key for place in places if place in markings]
        as_target = next(filter(None, key_styles), None)
        left, y = layout.origins[places[0]]
        width = layout.origins[places[-1]][0] + self.design.width - left
        # Over a stock or a foundation, a bare digit would be read as a count.
        label = f" {key} " if places[0] in self.game.tableau else f"[{key}]"
        if as_target:
            label = f"{self.marks.down}{key}{self.marks.down}"
        if len(label) > width:
            label = key
        style = self.palette.key
        if y - 1 in layout.geometry.rows:
            y -= 1
        else:
            top_card = layout.piles[places[0]][-1]
            left, y, style = top_card.x, y + top_card.segment.lines - 1, self.palette.back
        style = self.palette.cursor_key if self.cursor in places else as_target or style
        if len(places) > 1:  # a bracket spans them
            self.canvas.text(left, y, framed(self.marks, width - 2)[0], self.palette.outline)
        self.canvas.text(left + (width - len(label) + 1) // 2, y, label, style)

    def paint_cursor(self, layout: Layout, place: int) -> None:
        placed = layout.holder_of(place, len(self.shown.piles[place]) - self.state.selection.depth)
        lines = placed.segment.lines
        if self.marks.unicode:  # bars, which join up
            height = min(lines, MAX_CURSOR_ROWS)
            top = (lines - height) // 2
            style = self.palette.cursor
        else:  # one pair of arrows, at the card's name
            height = 1
            top = min(lines, self.design.covered_lines) - 1
            style = self.palette.cursor_key
        left, right = list(self.marks.cursor)
        for y in range(placed.y + top, placed.y + top + height):
            self.canvas.text(layout.piles[place][0].x - 1, y, left, style)
            self.canvas.text(placed.x + placed.width, y, right, style)

    def paint_drag(self) -> None:
        """Paint the cards that the mouse is carrying, if any."""
        drag, held = self.state.gesture.drag, self.state.selection.held
        if not drag or not held:
            return
        cards = self.state.position.piles[held.sources[0]][-held.size :]
        x, y = drag
        step = self.design.covered_lines if len(cards) <= MAX_SPREAD_CARDS else 1
        floating = [FloatingCard(card, x, y + nth * step) for nth, card in enumerate(cards)]
        self.paint_floating(floating, self.palette.held)

    def paint_floating(self, cards: list[FloatingCard], paper: Style) -> None:
        """Paint cards that are in the air, each over the one before."""
        sprites, height = self.sprites, self.design.height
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
