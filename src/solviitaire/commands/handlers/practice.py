"""The `practice` command: it poses exercises, and records how first tries come out."""

from __future__ import annotations

import contextlib

from solviitaire.base.deals import LAYOUT_DEAL, day_of
from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import Job, relay
from solviitaire.base.text import whole_number
from solviitaire.commands.handlers.statistics import catch_up_on_judging
from solviitaire.commands.replies import Answer, Busy, Dealt, Note, Replies, Request
from solviitaire.commands.session import Session
from solviitaire.commands.wording.practice import news_text, summary_lines
from solviitaire.games.game import Game
from solviitaire.play.history import Play
from solviitaire.practice.attempt import Attempt, MistakeAttempt
from solviitaire.practice.maker import Maker
from solviitaire.practice.mistakes import Mistake
from solviitaire.practice.progress import SET_SIZE, FirstTry, Lesson, Numbered
from solviitaire.practice.syllabus import GUIDED_START, Exercise, PracticeSession
from solviitaire.storage.replay import load_game

FINDING_PUZZLE = Busy("Finding a puzzle")


def start_practice(session: Session, game: Game) -> PracticeSession:
    if not session.course:
        raise Refusal(f"{game.name} has no puzzles")
    maker = Maker(game, session.teacher, session.course)
    return PracticeSession(
        maker, session.judge_for, session.in_hand, session.progress.read().rating
    )


def do_practice(session: Session, argument: str) -> Replies:
    """`practice`: the next exercise; or a puzzle by its number, a lesson, their list, or `stop`."""
    attempt, word = session.attempt, argument.lower()
    practice = attempt.practice if attempt else start_practice(session, session.play.game)
    lessons = {name: habit.sentence for name, habit in practice.maker.lessons.items()}
    lessons = {GUIDED_START: "The rules, in ten moves.", **lessons}
    number = whole_number(word)
    if not word and attempt:
        yield from go_on_from(session, attempt)
    elif not word:
        yield from catch_up_on_judging(session)
        exercise = practice.next_exercise(session.progress.read())
        yield from pose(session, practice, exercise, is_set=True)
    elif word in session.reviewed_slips:
        yield from pose(session, practice, session.reviewed_slips[word], is_retry=True)
    elif word.startswith("move "):
        raise Refusal("that slip is not on offer", "v reviews the game and lists them")
    elif word == "stop":
        yield from stop_practice(session)
    elif word == "lessons":
        lines = tuple(f"{name}: {text}" for name, text in lessons.items())
        yield Answer("Lessons", lines, buttons={name: f"practice {name}" for name in lessons})
    elif word in lessons:
        yield from pose(session, practice, Lesson(practice.rules, word))
    elif number:
        yield from pose(session, practice, Numbered(practice.rules, number))
    else:
        raise Refusal("practice takes a puzzle's number, lessons, a lesson's name, or stop")


def open_puzzle(session: Session, game: Game, number: int) -> Replies:
    """`--puzzle`: start a numbered puzzle under these rules."""
    return pose(session, start_practice(session, game), Numbered(game.rules, number))


def go_on_from(session: Session, attempt: Attempt) -> Replies:
    """Sum up the set if this exercise ends it, or else pose the next. To skip one is a miss."""
    news = ""
    if attempt.counts and any(one.key == attempt.key for one in session.progress.read().begun):
        if session.settings.on_screen and not session.confirmation.is_repeat(attempt):
            raise Refusal("a skip counts as a miss", "T again skips")  # T also starts practice
        settle(session, attempt, "miss")
        news = attempt.news
    progress = session.progress.read()
    if attempt.first_try and attempt.place == SET_SIZE and not attempt.summary:
        attempt.summary = summary_lines(progress)
        yield Request("briefing")
        return
    exercise = attempt.practice.next_exercise(progress, attempt.exercise)
    yield from pose(session, attempt.practice, exercise, is_set=True)
    if news:
        yield Note(f"Skipped. {news}")


def pose(
    session: Session,
    practice: PracticeSession,
    exercise: Exercise,
    is_set: bool = False,
    is_retry: bool = False,
) -> Replies:
    """Put an exercise on the table, where it stood if it was left. The game in hand waits.

    One that practice has set is begun at once, so that nobody can pick out the easy ones.
    """
    puzzle = yield from relay(practice.puzzle_for(exercise), FINDING_PUZZLE)
    if not puzzle:
        session.progress.change(lambda progress: progress.passed_over(exercise))
        raise Refusal("that has no puzzle under these rules", "ask again for the next")
    kind = MistakeAttempt if isinstance(exercise, Mistake) else Attempt
    attempt, progress = kind(practice, exercise, puzzle), session.progress.read()
    attempt.is_retry = is_retry
    # A retry comes just after its answer was shown, so it proves nothing.
    attempt.counts = not is_retry and attempt.key not in progress.rated
    if attempt.counts and not puzzle.is_guided:
        attempt.place = len(progress.day_set.open_on(day_of()).tries) + 1
    for begun in progress.begun:
        if begun.key == attempt.key and attempt.counts:
            with contextlib.suppress(Refusal):  # as under other redeals, the moves may not do
                yield from relay(attempt.take_up(begun.moves), FINDING_PUZZLE)
    if isinstance(exercise, Mistake):
        yield from relay(mark_game_of(session, exercise), FINDING_PUZZLE)
    if is_set:
        keep_try(session, attempt)
    practice.seed += 1
    practice.rating = progress.rating
    session.set_puzzle(attempt)
    yield Dealt()
    if attempt.play.index:
        yield Note("This is where you left it.")


def mark_game_of(session: Session, mistake: Mistake) -> Job[None]:
    """A mistake's puzzle shows how to play its game, so a later win of that is helped."""
    store = session.store
    if mistake.is_from(session.in_hand):
        session.in_hand.helped = True
        session.saver.save_notes()
    if mistake.deal != LAYOUT_DEAL:
        session.saver.note_help(Play(mistake.game, mistake.deal))
    elif store:
        for path in (yield from store.latest_first()):
            yield
            with contextlib.suppress(Refusal):
                play = load_game(session.game_class, path)
                if mistake.is_from(play):
                    session.saver.note_help(play)
                    return


def stop_practice(session: Session) -> Replies:
    if session.attempt:
        session.set_puzzle(None)
        yield Dealt()


def prepare_next_puzzle(session: Session) -> Job[None]:
    """Find what will come next, which is the same however the puzzle on the table comes out."""
    attempt = session.attempt
    if not attempt or attempt.is_retry:
        return
    practice, progress = attempt.practice, session.progress.read()
    if attempt.counts:
        progress = attempt.progress_after(progress, "miss", is_rated=True)
    yield from practice.puzzle_for(practice.next_exercise(progress, attempt.exercise))


def keep_try(session: Session, attempt: Attempt) -> None:
    """Store a first try as it stands, so that no way of leaving it can wipe it."""
    begun = attempt.begun
    if attempt.counts:
        session.progress.change(lambda progress: progress.with_try(begun))


def settle(session: Session, attempt: Attempt, first_try: FirstTry) -> None:
    """Record how the first try has come out, unless that has been done."""
    if not attempt.counts:
        return
    attempt.counts, attempt.first_try = False, first_try
    before, is_rated = session.progress.read(), not session.moves_are_helped
    session.progress.change(lambda progress: attempt.progress_after(progress, first_try, is_rated))
    if is_rated:
        attempt.news = news_text(attempt, before.rating, session.progress.progress)
