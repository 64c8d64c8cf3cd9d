"""Why a move that looks risky is safe, and why the one that lost a game lost it."""

from __future__ import annotations

from solviitaire.base.cards import card_glyph, rank_of, run_glyphs
from solviitaire.base.tasks import Job
from solviitaire.base.text import plural
from solviitaire.games.freecell import CELLS
from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position
from solviitaire.solvers.freecell.ordering import ORDERINGS
from solviitaire.solvers.freecell.search import CellSearch, root_of
from solviitaire.teacher.achievements import AchievementKind, achievements_of
from solviitaire.teacher.blame import Blame
from solviitaire.teacher.detours import straightened
from solviitaire.teacher.forecast import Forecaster
from solviitaire.teacher.freecell.habits import FREECELL_HABITS, WAY_BACK, free_cells, room_in
from solviitaire.teacher.freecell.planning import first_freecell_part
from solviitaire.teacher.habits import Habit
from solviitaire.teacher.plans import Assurance, Plan
from solviitaire.teacher.reach import SHORT_LINE
from solviitaire.teacher.tracing import TracedLine, moved_name, positions_along

CHOICES_TRIED = 4  # for each habit, since each is a search
TRAP_POSITIONS = 5000


def filling_assurance(game: Game, position: Position, plan: Plan, win: Plan) -> Assurance | None:
    """If a plan fills the last cell, where the room comes from in the win that it begins."""
    positions = positions_along(game, position, win)
    for step, move in enumerate(plan):
        filled = positions[step + 1]
        if move.target not in CELLS or free_cells(filled):
            continue
        if room_in(filled):
            return Assurance(step, f"{game.places[filled.piles.index(())].title} is then empty")
        freeing = step + 1
        while not room_in(positions[freeing + 1]):
            freeing += 1
        source, later = win[freeing].source, f"{plural(freeing - step, 'move')} later"
        if source in CELLS:
            name = moved_name(positions[freeing], win[freeing])
            return Assurance(step, f"{name} leaves its cell {later}")
        return Assurance(step, f"{game.places[source].title} is empty {later}")
    return None


def sure_win(forecaster: Forecaster, position: Position) -> Job[Plan]:
    """The moves that are known to win a position, or none."""
    forecast = yield from forecaster.by_advice(position)
    return () if forecast.unsettled else forecast.moves


def blame_for(forecaster: Forecaster, position: Position, move: Move) -> Job[Blame]:
    """Why a move lost the game: a habit that it broke and a win keeps, or else what it trapped."""
    game = forecaster.game
    win = yield from sure_win(forecaster, position)
    for habit in FREECELL_HABITS:
        choices = habit.choices(game, position) if habit.choices else ()
        broken = [choice for choice in choices if choice.bad == move]
        broken.sort(key=lambda choice: choice.good != win[0])
        for good, _, reason in broken[:CHOICES_TRIED]:
            sequel = yield from sure_win(forecaster, game.apply(position, good))
            better = straightened(game, position, (good, *sequel))
            if sequel and better[0] == good:
                return habit_blame(game, position, better, habit, reason)
    line = telling_start(game, position, win)
    harm = hindrance_words(TracedLine(game, position, win), move)
    trap = yield from trap_words(game, game.apply(position, move))
    return Blame(line, None, f"{harm}, and then {trap}.{better_words(game, position, line)}")


def habit_blame(game: Game, position: Position, win: Plan, habit: Habit, reason: str) -> Blame:
    """If the better line fills the last cell and soon has room again, the reason says how."""
    line = telling_start(game, position, win)
    assurance = filling_assurance(game, position, line, win)
    if assurance:
        before, *later = positions_along(game, position, win)[assurance.step :]
        if any(map(room_in, later[: WAY_BACK + 1])):
            card = moved_name(before, line[assurance.step])
            safety = f"The better line can safely fill the last cell with {card}"
            return Blame(line, habit, f"{reason} {safety}: {assurance.reason}.")
    return Blame(line, habit, reason + better_words(game, position, line))


def telling_start(game: Game, position: Position, win: Plan) -> Plan:
    """A short start of a win, if possible as far as a goal, and with some room left."""
    positions = positions_along(game, position, win)
    for count in range(first_freecell_part(game, position, win), min(len(win), SHORT_LINE)):
        if room_in(positions[count]):
            return win[:count]
    return win[:SHORT_LINE]


def better_words(game: Game, position: Position, line: Plan) -> str:
    """A sentence, after a space, on what a line gains, if it gains much."""
    achieved = achievements_of(TracedLine(game, position, line))
    gains = [one for one in achieved if one.is_at_least(AchievementKind.FREE_CELL)]
    return f" The better line {gains[0].words}." if gains else ""


def hindrance_words(win: TracedLine, move: Move) -> str:
    """How a move gets in the way of a win, or else what it spends."""
    game, start, name = win.game, win.start, moved_name(win.start, move)
    target = game.places[move.target]
    first = win.moves[0]
    needs_room = first.size > 1 and first not in game.card_moves(game.apply(start, move))
    if needs_room and target.kind == "cell" and move.source not in (first.source, first.target):
        run = run_glyphs(start.piles[first.source][-first.size :])
        return f"{name} uses up the cell that {run} needs in order to move"
    positions = positions_along(game, start, tuple(win.moves))
    for before, step, card in zip(positions, win.moves, win.moved):
        onto = before.piles[step.target][-1:] if step.target in game.tableau else ()
        if card.name == name:
            break
        if target.kind != "tableau":
            if onto == start.piles[move.source][-1:]:
                return f"{name} goes to {target.title}, though {card.name} needs it as a place"
        elif step.source == move.target:
            return f"{name} covers {run_glyphs(start.piles[move.target][-step.size :])}"
        elif step.target == move.target:
            place = "place" if start.piles[move.target] else "empty pile"
            return f"{name} takes the {place} that {card.name} needs"
    if target.kind == "foundation":
        return f"{name} goes home too soon"
    if start.piles[move.target]:
        return f"{name} covers {card_glyph(start.piles[move.target][-1])}"
    return f"{name} uses up {'a cell' if target.kind == 'cell' else 'an empty pile'}"


def trap_words(game: Game, lost: Position) -> Job[str]:
    """What cannot be done in a position that is lost."""
    if not game.card_moves(lost):
        return "no card can move"
    search = CellSearch(lost, ORDERINGS[0])
    yield from search.run(TRAP_POSITIONS)
    # A key of the search holds the cards that are not yet home.
    trapped = [card for card in root_of(lost).wanted if all(card in key for key in search.seen)]
    if not search.exhausted or not trapped:
        return "every line of play comes to a dead end"
    card = min(trapped, key=rank_of)
    place = next(place for place, pile in enumerate(lost.piles) if card in pile)
    return f"no play can dig {card_glyph(card)} out of {game.places[place].title}"
