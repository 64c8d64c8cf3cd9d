"""Commands that ask the teacher."""

from __future__ import annotations

from solviitaire.base.text import plural
from solviitaire.commands.replies import Busy, Hinted, Replies, Reviewed, Stepped, answer
from solviitaire.commands.session import Session
from solviitaire.commands.wording.describe import describe_move
from solviitaire.games.notation import write_move
from solviitaire.games.table import Move
from solviitaire.play.history import Play
from solviitaire.play.review import Review, review_game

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


def move_words(play: Play, index: int, move: Move) -> str:
    position = play.positions[index]
    return f"{write_move(play.game, position, move)} ({describe_move(play.game, position, move)})"


def review_lines(play: Play, review: Review) -> list[str]:
    """The first begins with the review's kind."""
    kind, good, lost, keeper, advised, blame = review
    if kind == "won":
        helped = ", with help" if play.best and play.best.helped else ""
        return [f"won in {plural(play.index, 'move')}{helped}"]
    if kind == "winnable":
        return ["winnable - no move so far has lost the game"]
    if kind == "lost from the deal":
        return ["lost from the deal - no play could have won it"]
    if kind == "unknown" or not keeper:
        known = [f"winnable after {plural(good, 'move')}"] * (good >= 0) + [
            f"lost after {lost}"
        ] * (lost is not None)
        return [
            "unknown - the solver has no proof of where, or whether, it was lost",
            *[f"It was {' and '.join(known)}."] * bool(known),
        ]
    lines = [f"lost at move {good + 1}: {move_words(play, good, play.moves[good])}"]
    kept = f"{move_words(play, good, keeper)} would have kept the game"
    if blame == "mistake":
        return [
            *lines,
            f"{kept}.",
            "A mistake: the advice, from the cards then seen, was that move.",
        ]
    if not advised:
        return [
            *lines,
            f"{kept}.",
            "Bad luck: from the cards then seen, there was no advice to give.",
        ]
    if advised == play.moves[good]:
        return [
            *lines,
            f"{kept}.",
            "Bad luck: from the cards then seen, the advice was your move too.",
        ]
    other = write_move(play.game, play.positions[good], advised)
    if blame == "bad luck":
        return [*lines, f"{kept}.", f"Bad luck: the advice, {other}, would have lost as well."]
    return [
        *lines,
        f"{kept}.",
        f"The solver has no proof whether the advice, {other}, would have too.",
    ]
