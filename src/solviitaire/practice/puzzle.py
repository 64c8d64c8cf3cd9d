"""A puzzle, and how moves in it are judged. Only the cards in view bear on that."""

from __future__ import annotations

from typing import Literal, NamedTuple

from solviitaire.base.deals import LAYOUT_DEAL
from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import Job, run_to_end
from solviitaire.games.game import Game
from solviitaire.games.table import DRAW, Move, Position
from solviitaire.play.history import Play
from solviitaire.teacher.course import Course, Outlook
from solviitaire.teacher.goals import Goal, GoalMaker
from solviitaire.teacher.habits import Choice, Habit, known_end
from solviitaire.teacher.mask import masked, shows_unseen
from solviitaire.teacher.plans import Plan
from solviitaire.teacher.reach import REACH_POSITIONS, count_actions, shortest_line


class Puzzle(NamedTuple):
    """A position with a goal to reach, or a choice to make, or else the guided start."""

    game: Game
    start: Position
    theme: str  # one word
    answer: Plan
    goal: Goal | None = None
    choices: tuple[Choice, ...] = ()  # beside a goal, the first moves that tempt and are wrong

    @property
    def par(self) -> int:
        return count_actions(self.answer)

    @property
    def rating(self) -> int:
        return 300 + 200 * self.par

    @property
    def is_guided(self) -> bool:
        return self.theme == "start"


class Ruling(NamedTuple):
    """How a puzzle stands after some moves."""

    state: Literal["open", "solved", "failed"]
    reason: str = ""  # why it has failed
    rest: Plan = ()  # a way to solve it from there, if one is known


def guided_start(game_class: type[Game], course: Course) -> Puzzle:
    game = game_class(course.rules)
    play = Play(game, LAYOUT_DEAL, course.opening(game))
    for text, _ in course.steps:
        play.enter(text)
    return Puzzle(game, play.positions[0], "start", tuple(play.moves))


def goal_puzzle(
    game: Game, start: Position, goal_of: GoalMaker, longest: int, positions: int
) -> Job[Puzzle | None]:
    """The puzzle of a goal, if a search of so many positions finds an answer that is no longer."""
    seen = masked(game, start)
    goal = goal_of(game, seen)
    if not goal:
        return None
    line, _ = yield from shortest_line(game, seen, goal, longest, positions)
    return Puzzle(game, start, goal.name, line, goal) if line else None


def choice_puzzle(
    game: Game, start: Position, habit: Habit, outlook: Outlook | None
) -> Puzzle | None:
    """The puzzle of a habit's choice, if a move keeps the habit and does not lose."""
    choices = tuple(habit.choices(game, masked(game, start))) if habit.choices else ()
    bad = {choice.bad for choice in choices}
    for move in dict.fromkeys(choice.good for choice in choices if choice.good not in bad):
        if outlook and outlook(game, game.apply(start, move)) != "winnable":
            continue
        return Puzzle(game, start, habit.name, (move,), choices=choices)
    return None


def rule_on(puzzle: Puzzle, moves: Plan, outlook: Outlook | None) -> Ruling:
    """Judge the last of some moves from a puzzle's start. Raises a Refusal if it is no attempt."""
    game, start, _, answer, goal, choices = puzzle
    if moves == answer[: len(moves)]:
        return Ruling("solved") if moves == answer else Ruling("open", rest=answer[len(moves) :])
    for choice in choices:
        if moves == (choice.bad,):
            return Ruling("failed", choice.reason)
    if goal:
        return rule_on_goal(game, game.after(start, moves[:-1]), moves[-1], goal, outlook)
    if any(
        choice.good in (moves[0], DRAW) for choice in choices
    ):  # a draw stands for leaving a card
        return Ruling("solved")
    if choices:
        raise Refusal("that neither keeps the habit nor breaks it", "try another move")
    raise Refusal("the guided start asks for another move", "i plays it")


def rule_on_goal(
    game: Game, before: Position, move: Move, goal: Goal, outlook: Outlook | None
) -> Ruling:
    """A card that the move turns plays no part, since it was not in view when that was chosen."""
    seen = game.apply(masked(game, before), move)
    if move == DRAW and shows_unseen(seen):
        return Ruling("failed", f"You could {goal.words} before that {game.draw_word}.")
    if outlook:  # a line to the goal might lose the game, so none but the answer is shown
        if outlook(game, seen) == "lost":
            return Ruling("failed", "The game cannot be won after that move.")
        return Ruling("solved" if goal.is_reached(seen) else "open")
    if goal.is_reached(seen):
        return Ruling("solved")
    # However long a line is, it solves the puzzle, so only the search's work is limited.
    search = shortest_line(game, known_end(seen), goal, actions=REACH_POSITIONS)
    line, exhaustive = run_to_end(search)
    if exhaustive and not line:
        return Ruling("failed", f"That left no sure way to {goal.words}.")
    return Ruling("open", rest=line or ())
