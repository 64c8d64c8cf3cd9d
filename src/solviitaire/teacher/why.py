"""Why one line was better than another, by what a player can see where each ends.

A game's teacher lists the contrasts between the two ends, and the largest is told. These are the
ones that more than one game has.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from solviitaire.base.cards import card_glyph, count_face_down
from solviitaire.games.game import Game
from solviitaire.games.table import DRAW, Position
from solviitaire.teacher.method import Plan
from solviitaire.teacher.routes import Contrast, Contrasts, Route, Tag

FIRST_MOVE_FACTOR = 2  # a contrast counts for more if it is about the move on show


class Why(NamedTuple):
    """A reason why the advice's line was better than the player's."""

    you: str  # what the player did, such as "filled the only empty pile with KC"
    advice: str  # what the advice does, such as "ends with it open"

    @property
    def text(self) -> str:
        """The reason as two sentences."""
        return f"You {self.you}. The advice {self.advice}."


def why_better(game: Game, contrasts: Contrasts, seen: Position, played: Plan, better: Plan) -> Why:
    """The largest difference between the player's line from a masked position and the advice's."""
    yours, advised = Route(game, seen, played), Route(game, seen, better)
    on_show = {first_card(yours), first_card(advised)} - {None}

    def size_of(contrast: Contrast) -> int:
        return contrast.size * FIRST_MOVE_FACTOR if contrast.card in on_show else contrast.size

    largest = max(contrasts(yours, advised), key=size_of, default=first_moves(yours, advised))
    sequel = "" if largest.tells_end else sequel_words(yours, advised)
    return Why(largest.you, largest.advice + sequel)


def first_card(route: Route) -> Tag | None:
    """The card that a line first moves, after any draws."""
    return route.moved[0] if route.moved else None


def first_moves(yours: Route, advised: Route) -> Contrast:
    """For when the ends show no telling contrast."""
    stock_word = yours.game.draw_word
    you, advice = f"opted to {stock_word}", f"{stock_word}s"
    if yours.moves[0] != DRAW:
        you = f"moved {first_move_words(yours)}"
    if advised.moves[0] != DRAW:
        advice = f"moves {first_move_words(advised)}"
    return Contrast(0, you, advice)


def first_move_words(route: Route) -> str:
    """A line's first move, which is no draw, in words such as "9H to pile 5"."""
    move = route.moves[0]
    card = route.start.piles[move.source][-move.size]
    return f"{card_glyph(card)} to {route.game.places[move.target].title}"


def sequel_words(yours: Route, advised: Route) -> str:
    """What else the advice achieves, if the player did not."""
    if advised.game.won(advised.end):
        return ", and goes on to win"
    if advised.turned is not None and advised.turned != yours.turned:
        return f", and turns a card in {advised.game.places[advised.turned].title}"
    return ""


def face_down_in(route: Route, place: int) -> int:
    """How many cards of a pile were face down when the line began."""
    return count_face_down(route.start.piles[place])


def turn_passed_up(
    yours: Route, advised: Route, size: int, at_once: str, later: str
) -> Iterator[Contrast]:
    """The player took new cards from the stock, where the advice turns one.

    `at_once` says so where that was the move on show, and `later` where another came first.
    """
    if yours.draws_new and advised.turned is not None:
        you = at_once if yours.moves[0] == DRAW else later
        title = advised.game.places[advised.turned].title
        advice = f"first turns one in {title}"
        if advised.moves[-1].source == advised.turned:
            target = advised.game.places[advised.moves[-1].target].title
            advice += f", by moving {advised.moved[-1].name} to {target}"
        yield Contrast(size, f"{you} while a card could still be turned", advice, tells_end=True)


def empty_piles_lost(yours: Route, advised: Route, size_each: int) -> Iterator[Contrast]:
    """The advice ends with more empty piles."""
    more = len(advised.empty_piles) - len(yours.empty_piles)
    if more <= 0:
        return
    game = yours.game
    empty_at_first = [place for place in game.tableau if not yours.start.piles[place]]
    for place in advised.empty_piles:
        if place in yours.empty_piles or not yours.piles[place][0].is_seen:
            continue
        card, title = yours.piles[place][0], game.places[place].title
        if place in empty_at_first:
            pile = "the only empty pile" if len(empty_at_first) == 1 else f"the empty {title}"
            you, advice = f"filled {pile} with {card.name}", "ends with it open"
        elif yours.has_moved(card):
            you, advice = f"emptied {title} but filled it with {card.name}", "ends with it open"
        else:
            you, advice = f"left {card.name} in {title}", "empties that pile"
        yield Contrast(size_each * more, you, advice, card)


def placing_words(yours: Route, advised: Route, card: Tag) -> tuple[str, str]:
    """Where each line leaves a card that ends on the tableau in the advice's."""
    you = "put" if yours.has_moved(card) else "left"
    advice = "puts" if advised.has_moved(card) else "leaves"
    return f"{you} {card.name} {yours.where(card)}", f"{advice} it {advised.where(card)}"
