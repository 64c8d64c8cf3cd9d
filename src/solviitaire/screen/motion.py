"""Cards on their way. This is only for the eye: the game is already where they are going."""

from __future__ import annotations

from typing import NamedTuple

from solviitaire.games.effects import Effect, effect_of
from solviitaire.games.game import Game
from solviitaire.games.table import DRAW, Position, Transfer, uncover
from solviitaire.play.history import Play
from solviitaire.screen.canvas import Point

GLIDE_FRAMES = 6
LONGEST_REWIND = 30  # moves; an undo of more is not shown one by one


def without_top(position: Position, place: int, cards: int) -> Position:
    """The position with so many cards lifted off a pile."""
    piles = list(position.piles)
    piles[place] = piles[place][:-cards]
    return position._replace(piles=tuple(piles))


class Glide(NamedTuple):
    """Cards that move at the same time, from one position to another."""

    start: Position
    end: Position
    transfers: tuple[Transfer, ...]
    dropped_at: Point | None = None  # where the mouse let go of them

    def backwards(self) -> Glide:
        """The glide that takes these cards back."""
        transfers = (one._replace(source=one.target, target=one.source) for one in self.transfers)
        return Glide(self.end, self.start, tuple(transfers))

    def left_behind(self) -> Position:
        """What lies on the table while these cards are in the air."""
        position = self.start
        for transfer in self.transfers:
            position = without_top(position, transfer.source, len(transfer.cards))
        return position


class Motion(NamedTuple):
    """A queue of glides, and how far the first of them has come."""

    glides: list[Glide]
    frame: int = 1

    @property
    def current(self) -> Glide:
        """The glide that is under way."""
        return self.glides[0]

    @property
    def progress(self) -> float:
        """The share of their way that the cards have covered. They slow down as they arrive."""
        time = self.frame / (GLIDE_FRAMES + 1)
        mean_speed = 1.5 - time / 2  # the speed falls steadily, from 1.5 to 0.5
        return time * mean_speed

    def advanced(self) -> Motion | None:
        """The motion one frame later, or None if it is over."""
        if self.frame < GLIDE_FRAMES:
            return self._replace(frame=self.frame + 1)
        waiting = self.glides[1:]
        return Motion(waiting) if waiting else None


def glides_of(effect: Effect) -> list[Glide]:
    """The glides that show a move: its own cards, and then any suits that it finished."""
    move = Glide(effect.before, effect.after, effect.carried)
    if not effect.finished:
        return [move]
    piles = list(move.left_behind().piles)
    for transfer in effect.carried:
        piles[transfer.target] += transfer.cards
        if effect.move != DRAW:
            piles[transfer.source] = uncover(piles[transfer.source])
    between = effect.before._replace(piles=tuple(piles))
    return [move._replace(end=between), Glide(between, effect.after, effect.finished)]


def glides_between(play: Play, start: int, end: int) -> list[Glide]:
    """The glides that show an undo or a redo, from one index of the history to another."""
    if abs(end - start) > LONGEST_REWIND:
        return []
    glides = []
    for index in range(min(start, end), max(start, end)):
        glides += glides_of(effect_of(play.game, play.positions[index], play.moves[index]))
    if start < end:
        return glides
    return [glide.backwards() for glide in reversed(glides)]


def dealing_glides(game: Game, position: Position) -> list[Glide]:
    """The glide that deals the tableau of a first position from the stock, if there is a stock."""
    if game.stock is None:
        return []
    undealt = list(position.piles)
    transfers = []
    for place in game.tableau:
        cards = position.piles[place]
        transfers.append(Transfer(game.stock, place, cards))
        undealt[game.stock] += tuple(-abs(card) for card in cards)  # all face down
        undealt[place] = ()
    return [Glide(position._replace(piles=tuple(undealt)), position, tuple(transfers))]
