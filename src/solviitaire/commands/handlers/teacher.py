"""Commands that ask the teacher."""

from __future__ import annotations

from solviitaire.base.errors import Refusal
from solviitaire.commands.handlers.playing import make_moves_in_one
from solviitaire.commands.replies import Busy, Hinted, Replies, answer
from solviitaire.commands.session import Session
from solviitaire.commands.wording.chance import chance_text
from solviitaire.teacher.mask import masked

THINKING = Busy("Thinking")
NO_ADVICE = "No advice: no move in view seems to help."


def give_advice(session: Session, nth: int) -> Replies:
    """Suggest the teacher's `nth` choice of move, where 0 is its best."""
    play = session.play
    play.game.check_open(play.position)
    advice = yield from session.run_as_help(session.advisor.advise(play, play.index, nth), THINKING)
    if advice:
        yield Hinted(advice.move, "advice", advice.reason, advice)
    elif session.teacher.is_solver:
        yield answer("Advice", "No advice: no win was found from here. v shows what went wrong.")
    else:
        yield answer("Advice", NO_ADVICE)


def do_advice(session: Session, argument: str) -> Replies:
    """`i`: suggest a good move and say why, from the cards that the player has seen."""
    return give_advice(session, 0)


def do_follow(session: Session, argument: str) -> Replies:
    """`follow`: play the rest of the teacher's plan, as one step for undo."""
    play = session.play
    play.game.check_open(play.position)
    advice = yield from session.run_as_help(session.advisor.advise(play, play.index), THINKING)
    if not advice:
        raise Refusal("there is no plan to follow: no move in view seems to help")
    yield from make_moves_in_one(session, advice.moves)


def do_chance(session: Session, argument: str) -> Replies:
    """`%`: say how likely the advice is to win from here, by the cards seen so far."""
    forecast = session.forecaster.by_advice(masked(session.play.game, session.play.position))
    prospect = (yield from session.run_as_help(forecast, THINKING)).prospect
    yield answer("Chance", chance_text(prospect))
