"""Why a plan leaves a move that looks good."""

from __future__ import annotations

from typing import NamedTuple

from solviitaire.base.cards import ACE, Card, child_phrase, rank_of
from solviitaire.games.autoplay import worthwhile_moves
from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position, first_card_moved
from solviitaire.teacher.plain import makes_progress
from solviitaire.teacher.plans import Plan
from solviitaire.teacher.tracing import TracedLine


class TemptingMove(NamedTuple):
    """A tempting move that a plan does not make."""

    move: Move
    reason: str


def tempting_move(game: Game, start: Position, plan: Plan) -> TemptingMove | None:
    """The most tempting move that a plan from a masked position leaves, if there is a reason."""
    traced = TracedLine(game, start, plan)
    if game.won(traced.end) or not (traced.draws_new or traced.turned is not None):
        return None  # the next plan may well make it
    for move in worthwhile_moves(game, start):
        card = first_card_moved(start, move)
        # Of two cards that look alike, a player could not tell which was meant.
        is_moved = any(moved.card == card for moved in traced.moved)
        if makes_progress(game, start, move) and not is_moved:
            reason = reason_to_wait(traced, move, card)
            if reason:
                return TemptingMove(move, reason)
    return None


def reason_to_wait(traced: TracedLine, move: Move, card: Card) -> str:
    game, start = traced.game, traced.start
    height = len(start.piles[move.target])
    taker = next(iter(traced.piles[move.target][height:]), None)
    if taker and taker.is_seen and move.target in game.tableau:
        return f"{taker.name} needs that place"
    if not height and move.target in game.tableau:
        return f"it would fill {game.places[move.target].title}"
    if move.target in game.foundations and rank_of(card) > ACE + 1:
        return f"{child_phrase(card)} may need it"
    _, redeals = game.stock_left(start)
    if game.places[move.source].kind == "waste" and redeals is None:
        return "the stock comes round again"
    return ""
