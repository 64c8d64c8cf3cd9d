"""Commands that ask the teacher."""

from __future__ import annotations

from solviitaire.commands.replies import Busy, Hinted, Replies, Reviewed, Stepped, answer
from solviitaire.commands.session import Session
from solviitaire.play.review import review_game

THINKING = Busy("Thinking")
NO_ADVICE = "No advice: no move in view seems to help."


def give_advice(session: Session, nth: int) -> Replies:
    play = session.play
    play.game.check_open(play.position)
    advice = yield from session.helping(session.advisor.advise(play, play.index, nth), THINKING)
    yield Hinted(advice.move, "advice", advice.reason) if advice else answer("Advice", NO_ADVICE)


def do_advice(session: Session, argument: str) -> Replies:
    return give_advice(session, 0)


def do_review(session: Session, argument: str) -> Replies:
    review = review_game(session.play, session.oracle, session.teacher)
    yield Reviewed((yield from session.helping(review, Busy("Reviewing"))))


def play_on_from(session: Session, index: int) -> Replies:
    start = session.play.index
    if index < start:
        session.play.branch(index)
        session.changed()
        yield Stepped(start, index, "play on from there; the old line is kept")
