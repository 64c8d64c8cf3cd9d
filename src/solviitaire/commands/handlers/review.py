"""The review of the game on the table, and what can be done from it."""

from __future__ import annotations

from collections.abc import Generator

from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import Task, relay
from solviitaire.base.text import excerpt, whole_number
from solviitaire.commands.handlers.teacher import THINKING
from solviitaire.commands.replies import (
    Busy,
    Replayed,
    Replies,
    Retried,
    Reviewed,
    SlipShown,
    Stepped,
)
from solviitaire.commands.session import Session
from solviitaire.games.game import Game
from solviitaire.games.notation import read_moves, resolve_move
from solviitaire.games.table import Position
from solviitaire.practice.mistakes import mistake_at
from solviitaire.review.retry import judge_retry
from solviitaire.review.review import Review
from solviitaire.review.stretches import Slip
from solviitaire.teacher.mask import fair_part, shows_unseen
from solviitaire.teacher.plans import Plan

FOOTNOTE_SECONDS = 0.5  # the solver's proof is only a footnote, and not worth a wait


def reviewed_game(session: Session) -> Generator[Busy, None, Review]:
    """Review the game so far, showing progress. Its accuracy and habits are saved with it."""
    play = session.play
    task = Task(session.judges.review(play, min(session.oracle.seconds, FOOTNOTE_SECONDS)))
    while task.step():
        yield Busy(f"Reviewing move {task.signal} of {play.index}")
    review = task.outcome
    # A game's accuracy is that of its whole line, so not while some of that is undone.
    if review.account and 0 < play.index == len(play.moves):
        play.accuracy, play.habits = review.account.accuracy, review.account.habits
    if review.account:
        session.keep_mistakes(play, review.account)
        slips = [slip for slip in review.account.slips if slip.habit]
        session.reviewed_slips = {f"move {slip.at + 1}": mistake_at(play, slip) for slip in slips}
    session.note_help()
    return review


def do_review(session: Session, argument: str) -> Replies:
    """`v`: review the game. `v all` replays it, `v 1` shows a slip, and `v 1 35` retries that."""
    choice, _, moves = argument.partition(" ")
    number = whole_number(choice)
    if choice and choice.lower() != "all" and not number:
        raise Refusal("v takes the number of a slip, or all")
    review = yield from reviewed_game(session)
    if not choice:
        yield Reviewed(review)
    elif not number:
        yield Replayed(review)
    elif number > len(review.worst_slips):
        raise Refusal(f"there is no slip {excerpt(choice)}: v lists them")
    elif not moves:
        yield SlipShown(review, review.worst_slips[number - 1])
    else:
        slip = review.worst_slips[number - 1]
        tried = moves_tried(review.game, review.seen_at(slip.at), moves)
        yield from retry_slip(session, review, slip, tried)


def moves_tried(game: Game, seen: Position, text: str) -> Plan:
    """The moves in a text, from a masked position as far as the first new card."""
    moves: Plan = ()
    for written in read_moves(game, text):
        for move in fair_part(game, seen, game.series_of(seen, resolve_move(game, seen, written))):
            seen = game.apply(seen, move)
            moves += (move,)
        if shows_unseen(seen):
            break
    if not moves:
        raise Refusal("give a move to try")
    return moves


def retry_slip(session: Session, review: Review, slip: Slip, moves: Plan) -> Replies:
    """Say how other moves compare with a slip. The game is not changed."""
    job = judge_retry(session.forecaster, review.seen_at(slip.at), slip, moves)
    yield Retried(slip, (yield from relay(job, THINKING)))


def play_on_from(session: Session, index: int, moves: Plan = ()) -> Replies:
    """Go back to a position chosen in the review, and make any moves that were tried there."""
    start = session.play.index
    if index < start:
        session.play.branch(index)
        session.changed()
        yield Stepped(start, index, "play on from there; the old line is kept")
    if moves:
        yield from session.make(*moves)
