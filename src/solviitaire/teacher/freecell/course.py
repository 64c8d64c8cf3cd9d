"""Practice in FreeCell: its guided start, and what its puzzles ask."""

from __future__ import annotations

from solviitaire.base.cards import card_glyph, rank_of, suit_of
from solviitaire.base.tasks import run_to_end
from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.solvers.freecell import solve_freecell
from solviitaire.solvers.search import VerdictKind, verdict_on
from solviitaire.teacher.course import Course
from solviitaire.teacher.freecell.habits import free_cells
from solviitaire.teacher.freecell.planning import plan_freecell
from solviitaire.teacher.goals import Goal
from solviitaire.teacher.habits import Choice
from solviitaire.teacher.plans import Plan
from solviitaire.teacher.reach import count_gaps

PUZZLE_SLICES = 150  # few enough to judge each move as it is made
PROVISO = "and keep the game winnable"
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
FREECELL_SEEDS = {
    "last": (3, 9, 21),
    "look": (301, 402, 22),
    "space": (40, 41, 44),
    "dig": (45, 46, 48),
}


def homing_goal(game: Game, seen: Position) -> Goal | None:
    """To get home the lowest card that is next for it, and lies under others."""
    covered = [card for pile in game.tableau_piles(seen) for card in pile[:-1]]
    built = [len(seen.piles[home]) for home in game.foundations]
    wanted = [card for card in covered if rank_of(card) == built[suit_of(card)] + 1]
    card = min(wanted, key=rank_of, default=None)
    if not card:
        return None
    home = game.foundations[suit_of(card)]
    words = f"get {card_glyph(card)} home, {PROVISO}"
    return Goal("home", words, lambda after: card in after.piles[home])


def clearing_goal(game: Game, seen: Position) -> Goal:
    """To empty a pile. Merely to move it into the cells would gain nothing."""
    gaps, cells = count_gaps(game, seen), len(free_cells(seen))
    return Goal(
        "empty",
        f"empty a pile, ending with no more cells in use, {PROVISO}",
        lambda after: count_gaps(game, after) > gaps and len(free_cells(after)) >= cells,
    )


def freeing_goal(game: Game, seen: Position) -> Goal:
    wanted = len(free_cells(seen)) + 2
    words = f"have {wanted} cells free, {PROVISO}"
    return Goal("cells", words, lambda after: len(free_cells(after)) >= wanted)


def weigh_choice(game: Game, start: Position, answer: Plan, choices: tuple[Choice, ...]) -> int:
    """How many piles have a move to weigh, or 0 if room, a guess or a card home would do."""
    goods, bads = {choice.good for choice in choices}, {choice.bad for choice in choices}
    is_guessed = len(goods) > 2 * len(bads)
    if count_gaps(game, start) > 1 or is_guessed or answer[0].target in game.foundations:
        return 0
    builds = [move for move in game.card_moves(start) if start.piles[move.target]]
    return len({move.source for move in (*builds, *bads)})


def quick_verdict(game: Game, position: Position) -> VerdictKind:
    return run_to_end(verdict_on(solve_freecell, game, position, slices=PUZZLE_SLICES)).kind


FREECELL_COURSE = Course(
    rules={},
    opening=lambda game: game.deal(4404),
    steps=FREECELL_STEPS,
    player=plan_freecell,
    goals=lambda game: {"home": homing_goal, "cells": freeing_goal, "empty": clearing_goal},
    lesson=lambda game, habit: ({}, FREECELL_SEEDS[habit]),
    due_work=900,
    outlook=quick_verdict,
    weigh=weigh_choice,
)
