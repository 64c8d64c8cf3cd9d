"""Practice in FreeCell: its guided start, and what its puzzles ask."""

from __future__ import annotations

import random
from collections.abc import Hashable, Iterable
from functools import lru_cache

from solviitaire.base.cards import SUITS, WHOLE_DECK, Card, Pile
from solviitaire.base.tasks import Job
from solviitaire.games.freecell import CELLS, FIRST_CELL, FIRST_HOME, IN_PLAY
from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position
from solviitaire.practice.course import Course, LessonPlan
from solviitaire.practice.goals import emptying_goals, goals_in_sight, homing_goals
from solviitaire.practice.graph import MoveGraph, targets_by_card
from solviitaire.practice.layouts import (
    homes_and_deck,
    pick,
    roll,
    take_run,
    with_card_in_the_way,
    with_two_cards_swapped,
)
from solviitaire.practice.puzzle import Puzzle, Ruling
from solviitaire.solvers.forward import NextSteps
from solviitaire.solvers.freecell import solve_freecell
from solviitaire.solvers.search import VerdictKind, verdict_on
from solviitaire.teacher.freecell.habits import free_cells
from solviitaire.teacher.goals import Goal
from solviitaire.teacher.plans import Plan

PUZZLE_SLICES = 150  # few enough to judge each move as it is made
FREECELL_STEPS = (
    ("34", "A card goes on one that is a rank higher and of the other colour."),
    ("2a", "Each of the four cells holds any one card. Use one to reach an ace."),
    ("2h", "An ace starts a foundation: fill all four to win."),
    ("2h", "A foundation goes up in one suit, from the ace to the king."),
    ("24", "Cards in order move together: one more card than there are free cells."),
    ("a3", "A card leaves its cell when it fits on a pile, or on its foundation."),
    ("2a", "Emptying a pile is worth a cell."),
    ("23", "An empty pile doubles the number of cards that can move together."),
    ("12", "Any card may start an empty pile."),
    ("1h", "Nearly every deal can be won, if you free the low cards and keep room."),
)


def quick_verdict(game: Game, seen: Position) -> Job[VerdictKind]:
    return (yield from verdict_on(solve_freecell, game, seen, slices=PUZZLE_SLICES)).kind


def freeing_goal(wanted: int) -> Goal:
    return Goal(
        "cells", f"have {wanted} cells free", lambda after: len(free_cells(after)) >= wanted
    )


@lru_cache(maxsize=256)
def following_cards(game: Game, top: Pile) -> list[Card]:
    return [card for card in WHOLE_DECK if not top or game.follows(top[0], card)]


class FreeCellGraph(MoveGraph):
    def steps_from(self, seen: Position) -> NextSteps:
        """One free cell stands for all."""
        game, piles = self.game, seen.piles
        targets = targets_by_card(game, seen, following_cards)
        first_cell = free_cells(seen)[:1]
        for source in IN_PLAY:
            cell = [] if source in CELLS else first_cell
            for size in range(1, game.movable(seen, source) + 1):
                for target in targets.get(piles[source][-size], []) + cell:
                    if size == 1 or size <= game.capacity(seen, target):
                        move = Move(source, target, size)
                        yield (move,), game.apply(seen, move)

    def key(self, seen: Position) -> Hashable:
        """It does not matter which cell a card is in."""
        return seen.piles[:FIRST_CELL], frozenset(seen.piles[FIRST_CELL:FIRST_HOME])

    def short_way(self, distances: dict[int, int]) -> Plan:
        """Each step is found again, since a node's position may have its cards in other cells."""
        line: Plan = ()
        node, position = 0, self.positions[0]
        while distances.get(node):
            node = self.right_turns(node, distances)[0]
            moves, position = next(
                step for step in self.steps_from(position) if self.nodes[self.key(step[1])] == node
            )
            line += tuple(moves)
        return line


class FreeCellCourse(Course):
    steps = FREECELL_STEPS
    graph = FreeCellGraph
    most_steps = 3
    changes = (with_two_cards_swapped, with_card_in_the_way)

    def opening(self, game: Game) -> Position:
        return game.deal(4404)

    def themes(self, game: Game) -> tuple[str, ...]:
        return "cells", "home", "empty"

    def made_up_position(self, game: Game, theme: str, dice: random.Random) -> Position:
        homes, deck = homes_and_deck(dice, [roll(dice, 1, 4) for _ in SUITS])
        in_use = pick(dice, (3, 4, 4, 4))  # a free cell offers too many moves, except for a lesson
        cells = [(deck.pop(),) if nth < in_use else () for nth in range(len(CELLS))]
        piles = [take_run(deck, deck[-1], roll(dice, 1, 2), game.follows) for _ in game.tableau]
        while deck:
            place = roll(dice, 0, game.columns - 1)
            piles[place] = take_run(deck, deck[-1], roll(dice, 1, 2), game.follows) + piles[place]
        return Position((*piles, *cells, *homes))

    def goals(self, theme: str, graph: MoveGraph) -> Iterable[Goal]:
        game, seen = graph.game, graph.positions[0]
        goals = emptying_goals(game, seen)
        if theme == "home":
            goals = homing_goals(game, graph.positions)
        if theme == "cells":
            goals = [freeing_goal(wanted) for wanted in range(2, len(CELLS) + 1)]
        goals = goals_in_sight(graph, goals)
        return [goal._replace(words=f"{goal.words} without losing the game") for goal in goals]

    def lessons(self, game: Game) -> dict[str, LessonPlan]:
        return {
            "last": LessonPlan({}, "home", (103, 28, 43)),
            "look": LessonPlan({}, "home", (947, 155, 650)),
        }

    def is_sound(self, puzzle: Puzzle) -> Job[bool]:
        end = puzzle.game.after(puzzle.start, puzzle.answer)
        return (yield from quick_verdict(puzzle.game, end)) == "winnable"

    def checked(self, ruling: Ruling, game: Game, seen: Position) -> Job[Ruling]:
        """No line solves a puzzle, or is shown as a hint, that may have lost the game."""
        verdict = yield from quick_verdict(game, seen)
        if verdict == "lost":
            return Ruling("failed", "The game can no longer be won.")
        if ruling.state == "solved" and verdict != "winnable":
            return Ruling("open", "That is the goal, but the solver finds no win from here.")
        if ruling.rest:
            verdict = yield from quick_verdict(game, game.after(seen, ruling.rest))
        return ruling if verdict == "winnable" else ruling._replace(rest=())
