"""A puzzle in words, which both interfaces show."""

from __future__ import annotations

import datetime
from collections.abc import Iterator
from typing import NamedTuple

from solviitaire.base.cards import Pile, card_glyph
from solviitaire.base.deals import day_of
from solviitaire.base.errors import Refusal
from solviitaire.base.text import plural, sentence
from solviitaire.commands.wording.advice import action_text
from solviitaire.commands.wording.chance import amount_text
from solviitaire.commands.wording.describe import describe_move
from solviitaire.commands.wording.habits import worth_text
from solviitaire.commands.wording.review import retry_text
from solviitaire.games.game import Game
from solviitaire.games.notation import digit_key
from solviitaire.games.table import DRAW, Move
from solviitaire.practice.attempt import CARD_HINT, MOVE_HINT, Attempt, MistakeAttempt
from solviitaire.practice.mistakes import Mistake
from solviitaire.practice.progress import SET_SIZE, Lesson, Numbered, Progress
from solviitaire.teacher.mask import UNSEEN, masked
from solviitaire.teacher.prospect import POINT, Prospect
from solviitaire.teacher.reach import count_actions, known_draws
from solviitaire.teacher.tracing import moved_name


class Briefing(NamedTuple):
    """All that is shown of a puzzle, beside its cards."""

    title: str
    # Besides a ruling's: "guided" for an open guided start, "long" for a solved puzzle that has a
    # shorter way, and "done" while a set is summed up.
    state: str
    call: list[str]  # what to do now, or how it has come out
    stock: dict[str, list[Pile]]  # by a label, the cards of each draw to come, the playable last
    notes: list[str]  # a lesson's habit
    marked: Move | None = None  # with a target that is its source, only the cards are
    shows_move: bool = False
    is_retry: bool = False

    @property
    def can_draw_to_card(self) -> bool:
        return self.state == "open" and bool(self.stock.keys() - {"Waste"})


def briefing_of(attempt: Attempt) -> Briefing:
    if attempt.summary:
        return Briefing("The set is done", "done", attempt.summary, {}, [])
    step, ruling = attempt.step, attempt.ruling
    marked = step.move if step else None
    if marked and attempt.hint == CARD_HINT:
        marked = marked._replace(target=marked.source)
    state: str = ruling.state
    if state == "open":
        call = [*task_lines(attempt), ruling.reason, attempt.news]
    else:
        call = [" ".join(filter(None, [outcome_text(attempt), ruling.reason, attempt.news]))]
    if state == "open" and attempt.puzzle.is_guided:
        state = "guided"
    elif attempt.result == "long":
        state = "long"
    return Briefing(
        exercise_title(attempt),
        state,
        [line for line in call if line],
        draws_to_come(attempt),
        habit_notes(attempt),
        marked,
        shows_move=attempt.hint == MOVE_HINT,
        is_retry=attempt.is_retry,
    )


def on_return(briefing: Briefing, game: Game) -> str | Refusal:
    """What Return runs. It never plays in a puzzle, so one press too many costs nothing."""
    if briefing.state == "failed":
        return "R"
    if briefing.state in ("solved", "long"):
        return "practice"
    if briefing.state == "done":
        return Refusal("the set is done")
    if game.stock is None:
        return Refusal("the puzzle is not over yet")
    if briefing.state == "guided":
        return "d"
    return Refusal(f"Return is for when the puzzle is over; d {game.draw_word}s")


def exercise_title(attempt: Attempt) -> str:
    exercise = attempt.exercise
    if attempt.puzzle.is_guided:
        return f"Guided start: {attempt.play.index} of {len(attempt.puzzle.answer)} moves"
    if isinstance(exercise, Numbered):
        title = f"Puzzle {exercise.number}"
    elif isinstance(exercise, Lesson):
        title = f"Lesson, part {exercise.step + 1}"
    else:
        title = "Try again" if attempt.is_retry else "From a game of yours"
    if attempt.place:
        return f"{title} ({attempt.place} of {SET_SIZE})"
    return title if attempt.is_retry else f"{title} (tried before)"


def habit_notes(attempt: Attempt) -> list[str]:
    """A lesson's habit. Its worth is said once, as the lesson starts."""
    lesson, habits = attempt.exercise, attempt.practice.maker.lessons
    if not isinstance(lesson, Lesson) or lesson.name not in habits:
        return []
    habit = habits[lesson.name]
    is_start = lesson.step == 0 and not attempt.play.moves
    return [f"{habit.sentence} That {worth_text(habit)}." if is_start else habit.sentence]


def draws_to_come(attempt: Attempt) -> dict[str, list[Pile]]:
    """The cards in the order in which they come up, as far as they have been seen."""
    game, seen = attempt.play.game, masked(attempt.play.game, attempt.play.position)
    rows: dict[str, list[Pile]] = {}
    if attempt.puzzle.is_guided:
        return rows
    for waste in game.places_of("waste"):
        before = seen.piles[waste]
        for _, after in known_draws(game, seen):
            drawn, before = after.piles[waste][len(before) :], after.piles[waste]
            if drawn:
                label = "Stock" if after.passes == seen.passes else "Next pass"
                rows.setdefault(label, []).append(drawn)
        if "Next pass" not in rows and len(seen.piles[waste]) > game.fan:  # or it is on show
            rows["Waste"] = [seen.piles[waste]]
    return rows


def stock_lines(briefing: Briefing) -> Iterator[str]:
    """The stock as text, with a comma between draws of several cards."""
    for label, draws in briefing.stock.items():
        gap = ", " if max(map(len, draws)) > 1 else " "
        yield f"{label}: {gap.join(' '.join(map(card_glyph, cards)) for cards in draws)}"


def task_lines(attempt: Attempt) -> list[str]:
    """The goal, with any hint; or in the guided start, a rule and the move that uses it."""
    game, puzzle, step = attempt.play.game, attempt.puzzle, attempt.step
    if not step:
        return [goal_text(attempt)]
    if puzzle.is_guided:
        _, rule = attempt.practice.maker.course.steps[attempt.play.index]
        if step.move == DRAW:
            return [rule, f"Press Return to {game.draw_word}."]
        source, target = (digit_key(game, place) for place in step.move[:2])
        return [rule, f"Move {action_text(game, step)}: type {source}{target}."]
    if attempt.hint == MOVE_HINT:
        return [goal_text(attempt), f"Next: {action_text(game, step)}."]
    if step.move == DRAW:
        return [goal_text(attempt), "Start with the stock."]
    card, place = moved_name(step.before, step.move), game.places[step.move.source]
    return [goal_text(attempt), f"Start with {card} in {place.title}."]


def goal_text(attempt: Attempt) -> str:
    if isinstance(attempt, MistakeAttempt):
        return mistake_task(attempt)
    puzzle = attempt.puzzle
    assert puzzle.goal
    game, words = puzzle.game, puzzle.goal.words
    if UNSEEN in game.stock_pile(masked(game, puzzle.start)):
        words += f" before you {game.draw_word}"
    return f"{sentence(words)} Par is {plural(puzzle.par, 'move')}."


def mistake_task(attempt: MistakeAttempt) -> str:
    """What went wrong in the game, until the player has begun on a better way."""
    mistake = attempt.exercise.disguised
    game, move, cost = mistake.game, mistake.move, mistake.cost
    hides_nothing = attempt.judge.teacher.hides_nothing
    if attempt.made:
        until = "a move that cannot be taken back" if hides_nothing else "the next new card"
        return f"{retry_text(attempt.retries[attempt.made])} Go on to {until}."
    task = "Find a move that keeps the win." if hides_nothing else "Find a better way on."
    if not move:
        return f"You went wrong here. {task}"
    deed = "chose to" if move == DRAW else "played"
    loss = Prospect(0, cost / POINT) if game.for_money else Prospect(cost)
    harm = "lost the game" if hides_nothing else f"cost {amount_text(loss)}"
    return f"You {deed} {describe_move(game, mistake.position, move)} here, and it {harm}. {task}"


def outcome_text(attempt: Attempt) -> str:
    puzzle = attempt.puzzle
    if isinstance(attempt, MistakeAttempt):
        return retry_text(attempt.retries[attempt.made])
    if attempt.ruling.state == "failed":
        return "Failed."
    if puzzle.is_guided:
        return "Well done: those are the rules. Go on to a first lesson, or play a game."
    if attempt.hint == MOVE_HINT:
        return "That is the answer."
    if attempt.result == "long":
        return f"Solved in {count_actions(attempt.made)} moves, but par is {puzzle.par}."
    return "Solved, at another try." if attempt.first_try == "miss" else "Solved in par!"


def news_text(attempt: Attempt, old_rating: int, progress: Progress) -> str:
    """What a first try has changed."""
    exercise = attempt.exercise
    if isinstance(exercise, Mistake):
        days = [(one.due - day_of()).days for one in progress.mistakes if one.is_like(exercise)]
        return f"It comes back in {plural(days[0], 'day')}." if days else "It is learnt."
    if isinstance(exercise, Lesson):
        return ""
    if attempt.first_try == "long":
        return f"Only par gains, so the rating stays {progress.rating}."
    return f"Rating {progress.rating} ({progress.rating - old_rating:+})."


def summary_lines(progress: Progress) -> list[str]:
    """How a set has gone, and what tomorrow will bring."""
    day, days_in_a_row, tries, change = progress.day_set
    solved = f"You solved {len(tries) - tries.count('miss')} of {len(tries)} at the first try"
    if "long" in tries:
        solved += f", {tries.count('long')} of them over par"
    due = sum(one.due <= day + datetime.timedelta(1) for one in progress.mistakes)
    return [
        f"{solved}. Rating {progress.rating} ({change:+}).",
        f"Days in a row: {days_in_a_row}. Mistakes due tomorrow: {due or 'none'}.",
    ]
