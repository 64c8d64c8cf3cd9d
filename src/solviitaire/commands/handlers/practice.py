"""The `practice` command, and what the others do while a puzzle is on the table."""

from __future__ import annotations

from solviitaire.base.deals import day_of
from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import Job, relay
from solviitaire.base.text import plural, whole_number
from solviitaire.commands.handlers.history import do_restart
from solviitaire.commands.handlers.statistics import judge_games
from solviitaire.commands.replies import Answer, Busy, Dealt, Moved, Replies, Request, answer
from solviitaire.commands.session import Session
from solviitaire.commands.wording.practice import briefing_of
from solviitaire.games.effects import effect_of
from solviitaire.games.game import Game
from solviitaire.practice.attempt import CARD_HINT, MOVE_HINT, NO_HINT, Attempt
from solviitaire.practice.maker import Maker
from solviitaire.practice.mistakes import Mistake
from solviitaire.practice.progress import INTERVALS, Progress
from solviitaire.practice.syllabus import (
    GUIDED_START,
    Exercise,
    PracticeSession,
    lesson_order,
)
from solviitaire.teacher.plans import Plan

FINDING_PUZZLE = Busy("Finding a puzzle")


def new_sitting(session: Session, game: Game) -> PracticeSession:
    if not session.teacher.course:
        raise Refusal(f"{game.name} has no puzzles")
    return PracticeSession(Maker(game, session.teacher, session.teacher.course))


def do_practice(session: Session, argument: str) -> Replies:
    """`practice`: the next exercise; or a puzzle by its number, a lesson, their list, or `stop`."""
    attempt, word = session.attempt, argument.lower()
    sitting = attempt.sitting if attempt else new_sitting(session, session.play.game)
    lessons = {name: habit.sentence for name, habit in sitting.maker.habits.items()}
    lessons = {GUIDED_START.theme: "The rules, in ten moves.", **lessons}
    number = whole_number(word)
    if not word:
        # To pass over an exercise is to miss it, or it would come straight back.
        if attempt and (attempt.play.moves or not attempt.number):
            settle(session, attempt, solved=False)
        if not attempt and not session.settings.on_screen:  # which has done so unasked
            yield from relay(judge_games(session), Busy("Judging your games"))
        yield from pose(session, sitting, sitting.next_exercise(session.progress.read()))
    elif word in session.reviewed_slips:
        yield from pose(session, sitting, session.reviewed_slips[word])
    elif word.startswith("move "):
        raise Refusal("that slip is not on offer", "v reviews the game and lists them")
    elif word == "stop":
        yield from stop_practice(session)
    elif word == "lessons":
        lines = tuple(f"{name}: {text}" for name, text in lessons.items())
        yield Answer("Lessons", lines, buttons={name: f"practice {name}" for name in lessons})
    elif word in lessons:
        yield from pose(session, sitting, lesson_order(word, 0))
    elif number:
        yield from pose(session, sitting, sitting.maker.order_of(number))
    else:
        raise Refusal("practice takes a puzzle's number, lessons, a lesson's name, or stop")


def open_puzzle(session: Session, game: Game, number: int) -> Replies:
    """`--puzzle`: start a numbered puzzle under these rules."""
    sitting = new_sitting(session, game)
    return pose(session, sitting, sitting.maker.order_of(number))


def pose(session: Session, sitting: PracticeSession, exercise: Exercise) -> Replies:
    """Put an exercise on the table, while the game in hand waits."""
    puzzle = yield from relay(sitting.puzzle_for(exercise), FINDING_PUZZLE)
    if not puzzle:
        # It is counted as done with, or it would come straight back.
        if isinstance(exercise, Mistake):
            exercise = exercise._replace(solved=len(INTERVALS))
        if isinstance(exercise, Mistake) or exercise.is_lesson:
            session.progress.change(lambda progress: sitting.after_try(exercise, 0, True, progress))
        raise Refusal("that has no puzzle under these rules", "ask again for the next")
    sitting.posed += 1
    sitting.ready.clear()
    session.progress.read()
    session.set_puzzle(Attempt(sitting, exercise, puzzle))
    yield Dealt()


def stop_practice(session: Session) -> Replies:
    if session.attempt:
        session.set_puzzle(None)
        yield Dealt()


def prepare_next_puzzle(session: Session) -> Job[None]:
    """Find what will come next, whether or not the puzzle on the table is solved."""
    attempt = session.attempt
    if not attempt:
        return
    for solved in (True, False):
        sitting, progress = attempt.sitting, session.progress.read()
        if attempt.first_try is None:
            progress = sitting.after_try(attempt.exercise, attempt.puzzle.par, solved, progress)
        yield from sitting.puzzle_for(sitting.next_exercise(progress))


def settle(session: Session, attempt: Attempt, solved: bool) -> None:
    """Record how the first try has come out, unless that has been done."""
    if attempt.first_try is not None:
        return
    attempt.first_try = solved
    exercise, before = attempt.exercise, session.progress.read().rating

    def after(progress: Progress) -> Progress:
        progress = attempt.sitting.after_try(exercise, attempt.puzzle.par, solved, progress)
        return progress._replace(rating=before) if session.moves_are_helped else progress

    session.progress.change(after)
    progress = session.progress.progress
    if progress.rating != before:
        attempt.news = f"Rating {progress.rating} ({progress.rating - before:+})."
    if isinstance(exercise, Mistake):
        days = [(one.due - day_of(None)).days for one in progress.mistakes if one.is_like(exercise)]
        attempt.news = f"It comes back in {plural(days[0], 'day')}." if days else "It is learnt."


def make_puzzle_moves(session: Session, attempt: Attempt, moves: Plan) -> Replies:
    """Make moves in a puzzle, with no autoplay and no tutor."""
    play, first = attempt.play, attempt.play.index
    attempt.make(moves)
    if attempt.ruling.state != "open":
        settle(session, attempt, solved=attempt.ruling.state == "solved")
    for index in range(first, play.index):
        yield Moved(effect_of(play.game, play.positions[index], play.moves[index]))


def give_puzzle_hint(session: Session, attempt: Attempt) -> Replies:
    """`i`: show the card to start with, then its move, and then make the moves one by one."""
    if attempt.hint == MOVE_HINT and attempt.step:
        yield from make_puzzle_moves(session, attempt, attempt.step.moves)
        return
    settle(session, attempt, solved=False)
    attempt.hint = MOVE_HINT if attempt.hint or attempt.ruling.state != "open" else CARD_HINT
    if attempt.ruling.rest:
        yield Request("briefing")
    else:
        yield from do_restart(session, "")


def give_answer(session: Session, attempt: Attempt) -> Replies:
    """`F`: play the answer from the start."""
    settle(session, attempt, solved=False)
    attempt.hint = MOVE_HINT
    if attempt.play.index:
        yield from do_restart(session, "")
    yield from make_puzzle_moves(session, attempt, attempt.puzzle.answer)


def try_again(session: Session, attempt: Attempt) -> Replies:
    """`R`: go back to the start, with the answer hidden again."""
    attempt.hint = MOVE_HINT if attempt.puzzle.is_guided else NO_HINT
    return do_restart(session, "")


def show_briefing(session: Session, attempt: Attempt) -> Replies:
    briefing = briefing_of(attempt)
    yield answer(briefing.title, *briefing.call, *briefing.notes, about_cards=True)


# By their words: the commands that do otherwise in a puzzle, those that would only be help, and
# those that go back to the game in hand first.
PUZZLE_HANDLERS = {
    "hint": give_puzzle_hint,
    "follow": give_answer,
    "restart": try_again,
    "status": show_briefing,
}
NOT_IN_PUZZLES = ("auto", "chance", "review", "peek", "tell", "check", "back")
ABOUT_GAMES = ("choose", "new", "daily", "games", "wins", "write", "wq", "edit")
