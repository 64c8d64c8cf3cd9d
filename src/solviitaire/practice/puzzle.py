"""A puzzle, and how moves in it are judged. Only the cards in view at its start bear on that."""

from __future__ import annotations

from typing import Literal, NamedTuple

from solviitaire.base.deals import LAYOUT_DEAL
from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import Job
from solviitaire.base.text import plural
from solviitaire.games.game import Game
from solviitaire.games.table import DRAW, Move, Position
from solviitaire.play.history import Play
from solviitaire.practice.course import Course
from solviitaire.practice.graph import MoveGraph
from solviitaire.teacher.blame import blocking_words, card_from
from solviitaire.teacher.goals import Goal
from solviitaire.teacher.habits import ChoiceFinder
from solviitaire.teacher.mask import UNSEEN, masked, with_new_card_hidden
from solviitaire.teacher.plans import Plan
from solviitaire.teacher.reach import REACH_POSITIONS, count_actions
from solviitaire.teacher.tracing import TracedLine


class Puzzle(NamedTuple):
    """A position, and the moves that answer it."""

    game: Game
    start: Position
    theme: str  # one word
    answer: Plan
    goal: Goal | None = None  # the guided start has none, nor has a player's own mistake
    rating: int = 0
    choices: ChoiceFinder | None = None  # those of a lesson's habit

    @property
    def par(self) -> int:
        return count_actions(self.answer)

    @property
    def is_guided(self) -> bool:
        return self.theme == "start"


class Ruling(NamedTuple):
    """How a puzzle stands after some moves."""

    state: Literal["open", "solved", "failed"]
    reason: str = ""  # why it has failed, or what the moves have cost
    rest: Plan = ()  # a way to solve it from there, if one is known


def guided_start(game_class: type[Game], course: Course) -> Puzzle:
    game = game_class(course.rules)
    play = Play(game, LAYOUT_DEAL, course.opening(game))
    for text, _ in course.steps:
        play.enter(text)
    return Puzzle(game, play.positions[0], "start", tuple(play.moves))


def rule_on(puzzle: Puzzle, moves: Plan, course: Course) -> Job[Ruling]:
    """Judge the last of some moves from a puzzle's start. Raises a Refusal if it is no attempt."""
    game, goal, answer, move = puzzle.game, puzzle.goal, puzzle.answer, moves[-1]
    if moves == answer[: len(moves)]:
        return Ruling("solved") if moves == answer else Ruling("open", rest=answer[len(moves) :])
    if not goal:
        raise Refusal("the guided start asks for another move", "i plays it")
    before = game.after(masked(game, puzzle.start), moves[:-1])
    if move != DRAW and -UNSEEN in before.piles[move.source] + before.piles[move.target]:
        raise Refusal("a card that turns during a puzzle plays no part in it")
    ruling = Ruling("failed")  # as it is by drawing an unseen card
    if move != DRAW or UNSEEN not in game.stock_pile(before):
        ruling = yield from rule_on_goal(puzzle, goal, moves, course)
    choices = puzzle.choices(game, with_new_card_hidden(before)) if puzzle.choices else ()
    lapse = next((choice.reason for choice in choices if choice.bad == move), "")
    if ruling.state == "solved" or (ruling.state == "open" and not lapse):
        return ruling
    way = yield from way_to(goal, course.graph(game, before))
    # It names only cards that the way moves, so the true position gives nothing away.
    traced = TracedLine(game, game.after(puzzle.start, moves[:-1]), way)
    if ruling.state == "failed":
        return Ruling("failed", failure_words(traced, move, goal, lapse, ruling.reason))
    if way and not 0 < count_actions(ruling.rest) < count_actions(way):
        return Ruling("failed", f"{lapse} That wastes a move: {way_words(traced)}.")
    return ruling  # the move is on a shortest way, so it only looks like a lapse


def rule_on_goal(puzzle: Puzzle, goal: Goal, moves: Plan, course: Course) -> Job[Ruling]:
    """However long a line is, it solves a puzzle, but none does that may have lost the game."""
    game = puzzle.game
    seen = game.after(masked(game, puzzle.start), moves)
    verdict = yield from course.verdict(game, seen)
    if verdict == "lost":
        return Ruling("failed", "The game can no longer be won.")
    if goal.is_reached(seen):
        doubt = "That is the goal, but the solver finds no win from here."
        return Ruling("solved") if verdict == "winnable" else Ruling("open", doubt)
    graph = course.graph(game, seen)
    rest = yield from way_to(goal, graph)
    if not rest and graph.is_whole:
        return Ruling("failed")
    may_make_par = moves[-1] == DRAW or (rest and count_actions(moves + rest) <= puzzle.par)
    reason = "" if may_make_par else "That is not the short way: par is now out of reach."
    keeps_game = (yield from course.verdict(game, game.after(seen, rest))) == "winnable"
    return Ruling("open", reason, rest if keeps_game else ())


def way_to(goal: Goal, graph: MoveGraph) -> Job[Plan]:
    yield from graph.explore(REACH_POSITIONS)
    return graph.short_way(graph.distances_to(goal))


def failure_words(way: TracedLine, move: Move, goal: Goal, lapse: str, cost: str) -> str:
    """What was wrong with a move and what it cost, beside the way to the goal that it left.

    `lapse` and `cost` are the sentences on those, where a lesson or the solver has given one.
    """
    harm = blocking_words(way, move)
    fault = lapse or (f"{harm}." if harm else "")
    if not cost:
        deed = way.game.draw_word if move == DRAW else "move"
        ending = f": {way_words(way)}" if way.moved and not fault else ""
        cost = f"That {deed} gives up the sure way to {goal.words}{ending}."
    return f"{fault} {cost}".strip()


def way_words(way: TracedLine) -> str:
    length = plural(count_actions(way.moves), "move")
    return f"the goal was {length} away, starting with {card_from(way, way.moved[0])}"
