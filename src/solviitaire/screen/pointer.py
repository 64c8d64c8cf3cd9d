"""What the mouse does on the table. Like a key, it returns a finished move or raises a Refusal."""

from __future__ import annotations

import time
from typing import NamedTuple

from solviitaire.games.autoplay import best_move
from solviitaire.games.table import Move
from solviitaire.screen.events import Mouse
from solviitaire.screen.hand import Drag, Hand, Selection
from solviitaire.screen.layout import Layout, Patch

DOUBLE_CLICK = 0.4  # seconds
WHEEL_CARDS = 3


class Press(NamedTuple):
    event: Mouse
    patch: Patch
    held: Selection | None  # before it
    strayed: bool = False  # the pointer has since left the card


class Pointer:
    def __init__(self, hand: Hand) -> None:
        self.hand = hand
        self.cancel()

    def cancel(self) -> None:
        self.pressed: Press | None = None
        self.hand.drag = None
        self.clicked: tuple[Patch, float] | None = None

    def handle(self, event: Mouse, layout: Layout) -> Move | None:
        patch = layout.patch_at(event.x, event.y)
        self.hand.shown = False
        if event.action == "drag":
            self.move(event)
        elif event.action == "release":
            return self.release(event, patch, layout)
        elif event.action == "press":
            self.pressed = Press(event, patch, self.hand.held) if patch else None
            self.hand.drag = None
            if not patch:
                self.hand.cancel()
        elif patch and not self.pressed:
            if event.action == "right":
                return self.play_best(patch)
            self.scroll(patch.place, event.action == "wheel up", layout)
        return None

    def size_at(self, patch: Patch) -> int:
        """The card and those on it, if they can move together; otherwise 0."""
        size = len(self.hand.position.piles[patch.place]) - patch.band.first
        movable = self.hand.game.movable(self.hand.position, patch.place)
        return size if patch.band.kind == "card" and size <= movable else 0

    def is_open(self, patch: Patch) -> bool:
        return (
            patch.band.kind == "card"
            and self.hand.position.piles[patch.place][patch.band.first] > 0
        )

    def move(self, event: Mouse) -> None:
        if self.pressed and not self.pressed.patch.holds(event.x, event.y):
            self.pressed = self.pressed._replace(strayed=True)
        if self.pressed and self.size_at(self.pressed.patch):
            start, patch, _, _ = self.pressed
            self.hand.held = Selection((patch.place,), self.size_at(patch), True)
            self.hand.choices = []
            self.hand.drag = Drag(patch.x + event.x - start.x, patch.y + event.y - start.y)

    def release(self, event: Mouse, patch: Patch | None, layout: Layout) -> Move | None:
        hand, pressed, drag, held = self.hand, self.pressed, self.hand.drag, self.hand.held
        self.pressed = hand.drag = None
        # A hand that shook within one card still meant a click.
        if pressed and patch == pressed.patch and not pressed.strayed:
            hand.held = pressed.held
            return self.click(pressed.patch, layout)
        if not drag or not held:
            return None
        near = [move for move in hand.targets() if overlaps(drag, layout.piles[move.target][-1])]
        hand.cancel()
        if patch:
            return None if patch.place in held.sources else hand.put(held, patch.place)
        return near[0] if len(near) == 1 else None

    def click(self, patch: Patch, layout: Layout) -> Move | None:
        hand, game, place = self.hand, self.hand.game, patch.place
        last, self.clicked = self.clicked, (patch, time.monotonic())
        if place == game.columns:
            return game.check_draw(hand.position)
        for move in hand.choices:
            if move.source == place:
                return move
        held, size = hand.held, self.size_at(patch)
        takers = {game.places[move.target].key for move in hand.targets()}
        if held and place not in held.sources and game.places[place].key in takers:
            return hand.put(held, place)
        if patch.band.kind in ("fold", "above", "below"):
            self.scroll(place, patch.band.kind != "below", layout)
            return None
        if last and last[0] == patch and self.clicked[1] - last[1] <= DOUBLE_CLICK:
            return self.play_best(patch)
        hand.held, hand.choices, hand.cursor, hand.depth = None, [], place, 1
        if held and place in held.sources and size <= held.size:
            return None
        if self.is_open(patch) and game.places[place].key:
            hand.held = Selection((place,), size or game.movable(hand.position, place), True)
        elif held and place not in held.sources:
            return hand.put(held, place)  # for the reason why not
        return None

    def play_best(self, patch: Patch) -> Move | None:
        hand, place, size = self.hand, patch.place, self.size_at(patch)
        hand.cancel()
        if place == hand.game.columns:
            return hand.game.check_draw(hand.position)
        if not self.is_open(patch):
            return None
        # The top card stands for its pile; a deeper one means just those cards.
        return best_move(hand.game, hand.position, [place], size if size > 1 else None)

    def scroll(self, place: int, up: bool, layout: Layout) -> None:
        hand, bands = self.hand, [patch.band for patch in layout.piles[place]]
        kinds = [band.kind for band in bands]
        first = bands[kinds[0] == "above"].first
        if up and "fold" in kinds:  # unfold before scrolling
            hand.view = place, len(hand.position.piles[place]) - 1
        elif up and "above" in kinds:
            hand.view = place, max(0, first - WHEEL_CARDS)
        elif not up and "below" in kinds:
            hand.view = place, max(first, bands[1].first - 1) + WHEEL_CARDS
        elif not up and hand.view and hand.view[0] == place:
            hand.view = None


def overlaps(drag: Drag, patch: Patch) -> bool:
    return abs(drag.x - patch.x) < patch.width and abs(drag.y - patch.y) < patch.band.lines
