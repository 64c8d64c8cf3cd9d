"""Cards on their way. This is only for the eye: the game is already where they are going."""

from __future__ import annotations

from typing import NamedTuple

from solviitaire.games.effects import Effect, effect_of
from solviitaire.games.game import Game
from solviitaire.games.table import DRAW, Position, Transfer, uncover
from solviitaire.play.history import Play
from solviitaire.screen.layout.table import FloatingCard, Layout

GLIDE_FRAMES = 6
LONGEST_REWIND = 30  # moves; an undo of more is not shown one by one


class Glide(NamedTuple):
    """Cards that move at the same time."""

    start: Position
    end: Position
    transfers: tuple[Transfer, ...]
    dropped_at: tuple[int, int] | None = None  # where the mouse let go of them

    def backwards(self) -> Glide:
        transfers = (one._replace(source=one.target, target=one.source) for one in self.transfers)
        return Glide(self.end, self.start, tuple(transfers))

    def left_behind(self) -> Position:
        piles = list(self.start.piles)
        for transfer in self.transfers:
            piles[transfer.source] = piles[transfer.source][: -len(transfer.cards)]
        return self.start._replace(piles=tuple(piles))


class Motion(NamedTuple):
    glides: tuple[Glide, ...]  # the first is under way
    frame: int = 1

    def advanced(self) -> Motion | None:
        if self.frame < GLIDE_FRAMES:
            return self._replace(frame=self.frame + 1)
        return Motion(self.glides[1:]) if self.glides[1:] else None


def glides_of(effect: Effect) -> list[Glide]:
    """The move itself, and then any suits that it finished."""
    if not effect.finished:
        return [Glide(effect.before, effect.after, effect.carried)]
    first = Glide(effect.before, effect.after, effect.carried)
    piles = list(first.left_behind().piles)
    for source, target, cards, _ in effect.carried:
        piles[target] += cards
        piles[source] = uncover(piles[source]) if effect.move != DRAW else piles[source]
    between = effect.before._replace(piles=tuple(piles))
    return [first._replace(end=between), Glide(between, effect.after, effect.finished)]


def glides_between(play: Play, start: int, end: int) -> list[Glide]:
    """Those of an undo or a redo."""
    indexes = range(min(start, end), max(start, end))
    if len(indexes) > LONGEST_REWIND:
        return []
    effects = (effect_of(play.game, play.positions[n], play.moves[n]) for n in indexes)
    glides = [glide for effect in effects for glide in glides_of(effect)]
    return glides if start < end else [glide.backwards() for glide in reversed(glides)]


def dealing_glides(game: Game, position: Position) -> list[Glide]:
    if game.stock is None:
        return []
    piles, transfers = list(position.piles), []
    for place in game.tableau:
        transfers.append(Transfer(game.stock, place, piles[place]))
        piles[game.stock] += tuple([-abs(card) for card in piles[place]])
        piles[place] = ()
    return [Glide(position._replace(piles=tuple(piles)), position, tuple(transfers))]


def gliding_cards(motion: Motion, start: Layout, end: Layout) -> list[FloatingCard]:
    """In the order to draw them. They slow down as they arrive."""
    glide, time = motion.glides[0], motion.frame / (GLIDE_FRAMES + 1)
    share = time * (1.5 - time / 2)
    floating = {}
    for source, target, cards, turned_over in glide.transfers:
        left, landed = glide.start.piles[source], glide.end.piles[target]
        for nth in range(len(cards)):
            there = len(landed) - len(cards) + nth
            here = len(left) - 1 - nth if turned_over else len(left) - len(cards) + nth
            (x, y), (to_x, to_y) = start.corner_of(source, here), end.corner_of(target, there)
            if glide.dropped_at:
                top = start.corner_of(source, len(left) - len(cards))[1]
                x, y = glide.dropped_at[0], glide.dropped_at[1] + y - top
            spot = round(x + (to_x - x) * share), round(y + (to_y - y) * share)
            shown = landed[there] if landed[there] > 0 or left[here] < 0 else left[here]
            floating[spot] = FloatingCard(shown, *spot)
    return sorted(floating.values(), key=lambda card: card.y)
