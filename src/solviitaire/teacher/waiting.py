"""Why a plan leaves a move that looks good."""

from __future__ import annotations

from typing import NamedTuple

from solviitaire.base.cards import ACE, child_phrase, rank_of
from solviitaire.games.autoplay import worthwhile_moves
from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position
from solviitaire.teacher.plans import Plan
from solviitaire.teacher.routes import Route, Tag


class Waiting(NamedTuple):
    """A tempting move that a plan does not make."""

    move: Move
    reason: str


def waiting_in(game: Game, start: Position, plan: Plan) -> Waiting | None:
    """The most tempting move that a plan from a masked position leaves, if there is a reason."""
    route = Route(game, start, plan)
    if game.won(route.end) or not (route.draws_new or route.turned is not None):
        return None  # the next plan may well make it
    for move in worthwhile_moves(game, start):
        height = len(start.piles[move.source]) - move.size
        card = Tag(move.source, height, start.piles[move.source][height])
        # Of two cards that look alike, a player could not tell which was meant.
        is_moved = any(moved.card == card.card for moved in route.moved)
        if is_tempting(game, start, move) and not is_moved:
            reason = reason_to_wait(route, move, card)
            if reason:
                return Waiting(move, reason)
    return None


def is_tempting(game: Game, position: Position, move: Move) -> bool:
    """Whether a move makes progress that anyone can see."""
    if move.source in game.foundations:
        return False
    return game.progress(game.apply(position, move)) > game.progress(position)


def reason_to_wait(route: Route, move: Move, card: Tag) -> str:
    game, start = route.game, route.start
    target = game.places[move.target].title
    height = len(start.piles[move.target])
    taker = next(iter(route.piles[move.target][height:]), None)
    if taker and taker.is_seen and move.target in game.tableau:
        return f"{taker.name} needs that place"
    if not height and move.target in game.tableau:
        return f"it would fill {target}"
    if move.target in game.foundations and rank_of(card.card) > ACE + 1:
        return f"{child_phrase(card.card)} may need it"
    _, redeals = game.stock_left(start)
    if game.places[move.source].kind == "waste" and redeals is None:
        return "the stock comes round again"
    return ""
