"""Commands that ask the teacher."""

from __future__ import annotations

from solviitaire.base.errors import Refusal
from solviitaire.commands.handlers.dead_end import what_next
from solviitaire.commands.handlers.playing import make_moves_in_one
from solviitaire.commands.replies import Busy, BusyJob, Hinted, Replies, answer
from solviitaire.commands.session import Session
from solviitaire.commands.wording.chance import chance_text
from solviitaire.teacher.advisor import Advice

THINKING = Busy("Thinking")
UNKNOWN_CHANCE = "unknown - the search found no win, and no proof that the game is lost"


def ask_teacher(session: Session, nth: int = 0) -> BusyJob[Advice | str]:
    """The teacher's `nth` choice of move, where 0 is its best, or else why it has none."""
    play = session.play
    play.game.check_open(play.position)
    advice = yield from session.run_as_help(
        session.judge.advisor.advise(play, play.index, nth), THINKING
    )
    if advice:
        session.note_hint(advice.moves)
        return advice
    if not session.teacher.hides_nothing:
        return "no move in view seems to help"
    if session.verdicts.known(play.position) != "lost":
        return "the search found no win, and cannot tell whether there is one"
    remark = yield from what_next(session)
    return f"the game is lost; {remark}"


def give_advice(session: Session, nth: int) -> Replies:
    """Suggest a move. Where nothing is hidden, one that is not known to win is marked a guess."""
    forfeits = session.may_set_record
    advice = yield from ask_teacher(session, nth)
    if isinstance(advice, str):
        yield answer("Advice", f"No advice: {advice}.")
        return
    basis = "unknown" if advice.is_guess else "advice"
    yield Hinted(advice.move, basis, advice.reason, advice, forfeits)


def do_hint(session: Session, argument: str) -> Replies:
    """`i`: suggest a good move and say why, from the cards that the player has seen."""
    return give_advice(session, 0)


def do_follow(session: Session, argument: str) -> Replies:
    """`follow`: play the rest of the teacher's plan, as one step for undo."""
    advice = yield from ask_teacher(session)
    if isinstance(advice, str):
        raise Refusal(f"there is no plan to follow: {advice}")
    yield from make_moves_in_one(session, advice.moves)


def do_chance(session: Session, argument: str) -> Replies:
    """`%`: say how likely the advice is to win from here, by the cards seen so far."""
    forecast = yield from session.run_as_help(session.judge.forecast(session.play), THINKING)
    yield answer("Chance", UNKNOWN_CHANCE if forecast.unsettled else chance_text(forecast.prospect))
