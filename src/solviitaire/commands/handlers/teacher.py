"""Commands that ask the teacher."""

from __future__ import annotations

from solviitaire.commands.replies import Busy, Hinted, Replies, Reviewed, Stepped, answer
from solviitaire.commands.session import Session
from solviitaire.play.review import review_game

THINKING = Busy("Thinking")
NO_ADVICE = "No advice: no move in view seems to help."


def give_advice(session: Session, nth: int) -> Replies:
    """Suggest the teacher's `nth` choice of move, where 0 is its best."""
    play = session.play
    play.game.check_open(play.position)
    advice = yield from session.run_as_help(session.advisor.advise(play, play.index, nth), THINKING)
    if advice:
        yield Hinted(advice.move, "advice", advice.reason)
    else:
        yield answer("Advice", NO_ADVICE)


def do_advice(session: Session, argument: str) -> Replies:
    """`i`: suggest a good move and say why, from the cards that the player has seen."""
    return give_advice(session, 0)


def do_review(session: Session, argument: str) -> Replies:
    """`v`: find where the game was lost, and whether the advice would have done better."""
    job = review_game(session.play, session.oracle, session.teacher)
    review = yield from session.run_as_help(job, Busy("Reviewing"))
    yield Reviewed(review)


def play_on_from(session: Session, index: int) -> Replies:
    """Go back to a position chosen in the review, keeping the moves that were made from it."""
    start = session.play.index
    if index < start:
        session.play.branch(index)
        session.changed()
        yield Stepped(start, index, "play on from there; the old line is kept")
