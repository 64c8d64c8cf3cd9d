"""How moves in a puzzle are judged. Only the cards in view at its start bear on that."""

from __future__ import annotations

from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import Job
from solviitaire.base.text import plural
from solviitaire.games.table import DRAW, Move
from solviitaire.practice.course import Course
from solviitaire.practice.graph import MoveGraph
from solviitaire.practice.puzzle import Puzzle, Ruling
from solviitaire.teacher.blame import blocking_words, card_from
from solviitaire.teacher.goals import Goal
from solviitaire.teacher.mask import UNSEEN, masked, with_new_card_hidden
from solviitaire.teacher.plans import Plan
from solviitaire.teacher.reach import REACH_POSITIONS, count_actions
from solviitaire.teacher.tracing import TracedLine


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
        seen = game.apply(before, move)
        ruling = yield from rule_on_goal(goal, course.graph(game, seen), moves, puzzle.par)
        ruling = yield from course.checked(ruling, game, seen)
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


def rule_on_goal(goal: Goal, graph: MoveGraph, moves: Plan, par: int) -> Job[Ruling]:
    """However long a line is, it solves a puzzle. The graph starts where the moves have led."""
    if goal.is_reached(graph.positions[0]):
        return Ruling("solved")
    rest = yield from way_to(goal, graph)
    if not rest and graph.is_whole:
        return Ruling("failed")
    if moves[-1] == DRAW or (rest and count_actions(moves + rest) <= par):
        return Ruling("open", rest=rest)
    return Ruling("open", "That is not the short way: par is now out of reach.", rest)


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
