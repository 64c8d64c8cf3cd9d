"""Why a move that looks risky is safe, and why the one that lost a game lost it."""

from __future__ import annotations

from collections.abc import Generator

from solviitaire.base.cards import card_glyph, rank_of
from solviitaire.base.text import plural
from solviitaire.games.freecell import CELLS
from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position
from solviitaire.solvers.freecell.ordering import ORDERINGS
from solviitaire.solvers.freecell.search import CellSearch, root_of
from solviitaire.teacher.freecell.habits import free_cells, room_in
from solviitaire.teacher.habits import moved_name, positions_along
from solviitaire.teacher.method import Assurance, Plan

TRAP_POSITIONS = 5000


def filling_assurance(game: Game, position: Position, plan: Plan, win: Plan) -> Assurance | None:
    """If a plan fills the last cell, where the room comes from in the win that it begins."""
    positions = positions_along(game, position, win)
    for step, move in enumerate(plan):
        filled = positions[step + 1]
        if move.target not in CELLS or free_cells(filled):
            continue
        if room_in(filled):
            return Assurance(step, f"{game.places[filled.piles.index(())].title} is still empty")
        freeing = step + 1
        while not room_in(positions[freeing + 1]):
            freeing += 1
        source, later = win[freeing].source, f"{plural(freeing - step, 'move')} later"
        if source in CELLS:
            name = moved_name(positions[freeing], win[freeing])
            return Assurance(step, f"{name} leaves its cell {later}")
        return Assurance(step, f"{game.places[source].title} is empty {later}")
    return None


def why_lost(game: Game, position: Position, move: Move) -> Generator[None, None, str]:
    """What a move made impossible, given that the game is lost after it."""
    lost = game.apply(position, move)
    if not game.card_moves(lost):
        return "After it, no card could move."
    search = CellSearch(lost, ORDERINGS[0])
    yield from search.run(TRAP_POSITIONS)
    # A key of the search holds the cards that are not yet home.
    trapped = [card for card in root_of(lost).wanted if all(card in key for key in search.seen)]
    if not search.exhausted or not trapped:
        return "After it, every line of play comes to a dead end."
    card = min(trapped, key=rank_of)
    place = next(place for place, pile in enumerate(lost.piles) if card in pile)
    return f"After it, no play could dig {card_glyph(card)} out of {game.places[place].title}."
