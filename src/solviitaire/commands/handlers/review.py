"""The review of the game on the table, and what can be done from it."""

from __future__ import annotations

from collections.abc import Generator

from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import Outcome, Task, relay
from solviitaire.base.text import excerpt, whole_number
from solviitaire.commands.handlers.teacher import THINKING
from solviitaire.commands.replies import Busy, BusyJob, Replies, Reviewed, Stepped, answer
from solviitaire.commands.session import Session
from solviitaire.commands.wording.review import detour_text, retry_text
from solviitaire.games.game import Game
from solviitaire.games.notation import read_moves, resolve_move
from solviitaire.games.table import Position
from solviitaire.practice.mistakes import mistake_at
from solviitaire.review.retry import judge_retry
from solviitaire.review.review import Review, review_game
from solviitaire.teacher.mask import fair_part, shows_unseen
from solviitaire.teacher.plans import Plan

PROOF_WAIT = 0.5  # seconds; what the solver cannot prove so soon is not worth a wait


def with_progress(job: Generator[int, None, Outcome], moves: int) -> BusyJob[Outcome]:
    """Run a job that yields how many of a game's moves it has judged."""
    task = Task(job)
    while task.step():
        yield Busy(f"Reviewing move {task.signal} of {moves}")
    return task.outcome


def reviewed_game(session: Session) -> BusyJob[Review]:
    """Review the game so far, showing progress. Its accuracy and habits are saved with it."""
    play = session.play
    job = review_game(session.judge, play, min(session.verdicts.seconds, PROOF_WAIT))
    review = yield from with_progress(job, play.index)
    if review.analysis:
        session.keep_analysis(play, review.analysis)
        session.reviewed_slips = {
            f"move {slip.at + 1}": mistake_at(play, slip)._replace(better=slip.better)
            for slip in review.analysis.slips
        }
    session.note_help()
    return review


def do_review(session: Session, argument: str) -> Replies:
    """`v`: review the game. `v all` replays it, `v 1` shows a slip, and `v 1 35` retries that."""
    choice, _, moves = argument.partition(" ")
    number = whole_number(choice)
    if choice and choice.lower() != "all" and not number:
        raise Refusal("v takes the number of a slip, or all")
    review = yield from reviewed_game(session)
    if not number:
        yield Reviewed(review, replay=bool(choice))
    elif number > len(review.slips):
        raise Refusal(f"there is no slip {excerpt(choice)}: v lists them")
    elif not moves:
        yield Reviewed(review, review.slips[number - 1])
    else:
        slip = review.slips[number - 1]
        seen = review.seen_at(slip.at)
        tried = moves_tried(review.game, seen, moves)
        retry = yield from relay(judge_retry(session.judge, seen, slip.cost, tried), THINKING)
        is_detour = not slip.cost and retry.tried.chance
        yield answer("Try", detour_text(slip, tried) if is_detour else retry_text(retry))


def moves_tried(game: Game, seen: Position, text: str) -> Plan:
    """The moves in a text, from a masked position as far as the first new card."""
    moves: Plan = ()
    for written in read_moves(game, text):
        series = fair_part(game, seen, game.series_of(seen, resolve_move(game, seen, written)))
        seen = game.after(seen, series)
        moves += series
        if shows_unseen(seen):
            break
    if not moves:
        raise Refusal("give a move to try")
    return moves


def play_on_from(session: Session, index: int) -> Replies:
    """Go back to a position chosen in the review."""
    start = session.play.index
    if index < start:
        session.play.branch(index)
        session.changed()
        yield Stepped(start, index, "play on from there; the old line is kept")
