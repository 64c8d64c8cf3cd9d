"""A puzzle in words, which both interfaces show."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from solviitaire.base.cards import Pile, card_glyph, turn_over
from solviitaire.base.text import plural, sentence
from solviitaire.commands.wording.advice import action_text
from solviitaire.commands.wording.habits import worth_text
from solviitaire.games.notation import digit_key
from solviitaire.games.table import DRAW, Move
from solviitaire.practice.attempt import CARD_HINT, MOVE_HINT, Attempt
from solviitaire.practice.maker import LESSON_PARS
from solviitaire.practice.mistakes import Mistake
from solviitaire.teacher.habits import moved_name
from solviitaire.teacher.mask import UNSEEN, masked
from solviitaire.teacher.reach import count_actions


class Briefing(NamedTuple):
    """All that is shown of a puzzle, beside its cards."""

    title: str
    state: str
    notes: list[str]  # its habit, and the order of the stock
    call: list[str]  # what to do now, or how it has come out
    marked: Move | None  # with a target that is its source, only the cards are
    shows_move: bool


def briefing_of(attempt: Attempt) -> Briefing:
    step, state = attempt.step, attempt.ruling.state
    marked = step.move if step else None
    if marked and attempt.hint == CARD_HINT:
        marked = marked._replace(target=marked.source)
    call = task_text(attempt) if state == "open" else outcome_text(attempt)
    notes = [*habit_notes(attempt), *stock_notes(attempt)]
    shows_move = attempt.hint == MOVE_HINT
    return Briefing(exercise_title(attempt), state, notes, call.splitlines(), marked, shows_move)


def exercise_title(attempt: Attempt) -> str:
    exercise = attempt.exercise
    if isinstance(exercise, Mistake):
        return "From a game of yours"
    if attempt.puzzle.is_guided:
        return f"Guided start: {attempt.play.index} of {len(attempt.puzzle.answer)} moves"
    if exercise.is_lesson:
        return f"Lesson: puzzle {LESSON_PARS.index(exercise.par) + 1} of {len(LESSON_PARS)}"
    return f"Puzzle {attempt.number}" if attempt.number else "Your weakest habit"


def habit_notes(attempt: Attempt) -> Iterator[str]:
    """The habit that a lesson or a mistake is about, and its worth."""
    for habit in attempt.sitting.maker.teacher.habits(attempt.puzzle.game):
        if habit.name == attempt.exercise.theme and not attempt.number:
            yield habit.sentence
            yield f"That {worth_text(habit)}."


def stock_notes(attempt: Attempt) -> Iterator[str]:
    """The waste, and the stock if it has been seen, draw by draw. An answer may need either."""
    game, position = attempt.play.game, attempt.play.position

    def in_draws(cards: Pile) -> str:
        names = "".join(map(card_glyph, cards))
        draws = [" ".join(names[at : at + game.fan]) for at in range(0, len(names), game.fan)]
        return (" " if game.fan == 1 else ", ").join(draws) or "empty"

    for waste in game.places_of("waste") if attempt.puzzle.goal else ():
        yield f"Waste: {in_draws(position.piles[waste])}"
        if position.passes:
            yield f"Stock: {in_draws(turn_over(game.stock_pile(position)))}"


def task_text(attempt: Attempt) -> str:
    """The goal, with any hint; or in the guided start, a rule and the move that uses it."""
    game, puzzle, step = attempt.play.game, attempt.puzzle, attempt.step
    if step and puzzle.is_guided:
        _, rule = attempt.sitting.maker.course.steps[attempt.play.index]
        if step.move == DRAW:
            return f"{rule}\nPress Return to {game.draw_word}."
        source, target = (digit_key(game, place) for place in step.move[:2])
        return f"{rule}\nMove {action_text(game, step)}: type {source}{target}."
    text = goal_text(attempt)
    if step and attempt.hint == CARD_HINT:
        if step.move == DRAW:
            return f"{text}\nStart with the stock."
        card = moved_name(step.before, step.move)
        return f"{text}\nStart with {card} in {game.places[step.move.source].title}."
    return f"{text}\nNext: {action_text(game, step)}." if step else text


def goal_text(attempt: Attempt) -> str:
    game, start, _, _, goal, _ = attempt.puzzle
    if not goal:
        return "Make a move that keeps the habit."
    words = goal.words
    if UNSEEN in game.stock_pile(masked(game, start)):
        words += f" before you {game.draw_word}"
    return f"{sentence(words)} Par is {plural(attempt.puzzle.par, 'move')}."


def outcome_text(attempt: Attempt) -> str:
    play, puzzle = attempt.play, attempt.puzzle
    taken = count_actions(tuple(play.moves[: play.index]))
    if attempt.ruling.state == "failed":
        text = f"Failed. {attempt.ruling.reason}"
    elif puzzle.is_guided:
        text = "Well done: those are the rules. Go on to a first lesson, or play a game."
    elif attempt.hint == MOVE_HINT:
        text = "That is the answer."
    elif not puzzle.goal:
        text = "Solved: that keeps the habit."
    elif taken <= puzzle.par:
        text = "Solved in par!"
    else:
        text = f"Solved in {taken} moves. It can be done in {puzzle.par}."
    is_first_outcome = attempt.first_try == (attempt.ruling.state == "solved")
    return f"{text} {attempt.news}".strip() if is_first_outcome else text
