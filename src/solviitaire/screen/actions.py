"""From what the player means to the command that does it."""

from __future__ import annotations

from solviitaire.commands.handlers.choosing import DealOrder, deal_to_order
from solviitaire.commands.handlers.playing import make_move, make_moves_in_one
from solviitaire.commands.handlers.review import play_on_from, retry_slip
from solviitaire.commands.handlers.teacher import give_advice
from solviitaire.commands.parser import interpret
from solviitaire.commands.replies import Replies
from solviitaire.commands.session import Session
from solviitaire.games.table import Move
from solviitaire.screen.input.intent import Action, Branch, NextAdvice, PlayAdvice, TryAgain


def replies_to(session: Session, action: Action) -> Replies:
    """The command that carries out an action."""
    if isinstance(action, Move):
        return make_move(session, action)
    if isinstance(action, PlayAdvice):
        return make_moves_in_one(session, action.moves)
    if isinstance(action, NextAdvice):
        return give_advice(session, action.nth)
    if isinstance(action, Branch):
        return play_on_from(session, action.at, action.moves)
    if isinstance(action, TryAgain):
        return retry_slip(session, action.review, action.slip, action.moves)
    if isinstance(action, DealOrder):
        return deal_to_order(session, action)
    return interpret(session, str(action))
