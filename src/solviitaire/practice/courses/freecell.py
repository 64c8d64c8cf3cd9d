"""Practice in FreeCell: its guided start, and what its puzzles ask."""

from __future__ import annotations

import random
from collections.abc import Hashable, Iterable

from solviitaire.base.tasks import Job
from solviitaire.games.freecell import CELLS, FIRST_CELL, FIRST_HOME
from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.practice.course import Course, LessonPlan
from solviitaire.practice.goals import homing_goals, pile_goals
from solviitaire.practice.graph import MoveGraph
from solviitaire.practice.layouts import cards_in_play, roll, suits_home, take_run
from solviitaire.solvers.freecell import solve_freecell
from solviitaire.solvers.search import VerdictKind, verdict_on
from solviitaire.teacher.freecell.habits import free_cells
from solviitaire.teacher.goals import Goal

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


def freeing_goal(wanted: int) -> Goal:
    return Goal(
        "cells", f"have {wanted} cells free", lambda after: len(free_cells(after)) >= wanted
    )


class FreeCellGraph(MoveGraph):
    def key(self, seen: Position) -> Hashable:
        """It does not matter which cell a card is in."""
        return seen.piles[:FIRST_CELL], frozenset(seen.piles[FIRST_CELL:FIRST_HOME])


class FreeCellCourse(Course):
    steps = FREECELL_STEPS
    graph = FreeCellGraph
    most_steps = 13
    most_positions = 400
    due_work = 12000

    def opening(self, game: Game) -> Position:
        return game.deal(4404)

    def themes(self, game: Game) -> tuple[str, ...]:
        return "home", "cells", "empty"

    def made_up_position(self, game: Game, theme: str, dice: random.Random) -> Position:
        homes = suits_home(dice, 1, 5)
        deck = cards_in_play(game, dice, homes)
        in_use = roll(dice, 2, 4)
        cells = [(deck.pop(),) if nth < in_use else () for nth in range(len(CELLS))]
        gaps = int(in_use == len(CELLS) and dice.random() < 0.3)
        piles = [
            () if place < gaps else take_run(deck, deck[-1], roll(dice, 1, 3), game.follows)
            for place in game.tableau
        ]
        while deck:
            place = roll(dice, gaps, game.columns - 1)
            piles[place] = take_run(deck, deck[-1], roll(dice, 1, 2), game.follows) + piles[place]
        piles.sort(key=lambda _: dice.random())
        return Position((*piles, *cells, *homes))

    def goals(self, theme: str, graph: MoveGraph) -> Iterable[Goal]:
        game, seen = graph.game, graph.positions[0]
        goals = pile_goals(game, seen, theme)
        if theme == "home":
            goals = homing_goals(game, graph.positions)
        if theme == "cells":
            goals = [freeing_goal(wanted) for wanted in range(2, len(CELLS) + 1)]
        return [goal._replace(words=f"{goal.words} without losing the game") for goal in goals]

    def lessons(self, game: Game) -> dict[str, LessonPlan]:
        return {
            "last": LessonPlan({}, "home", (811, 172, 733)),
            "look": LessonPlan({}, "home", (343, 497, 232)),
        }

    def verdict(self, game: Game, seen: Position) -> Job[VerdictKind]:
        return (yield from verdict_on(solve_freecell, game, seen, slices=PUZZLE_SLICES)).kind
