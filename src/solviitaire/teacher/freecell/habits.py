"""The habits of a good FreeCell player. Each is a way to spend room: free cells and empty piles."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from solviitaire.base.cards import Card, card_glyph, rank_of
from solviitaire.base.tasks import run_to_end
from solviitaire.base.text import plural
from solviitaire.games.freecell import CELLS, IN_PLAY
from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position
from solviitaire.solvers.freecell.search import root_of
from solviitaire.teacher.goals import Goal
from solviitaire.teacher.habits import Choice, ChoiceFinder, Habit, OccasionSearch, choice_test
from solviitaire.teacher.plain import makes_progress
from solviitaire.teacher.plans import Plan
from solviitaire.teacher.reach import shortest_line
from solviitaire.teacher.tracing import moved_name, positions_along

WAY_BACK = 4  # moves, in which a player can be expected to see a cell come free
WAY_BACK_POSITIONS = 200
BORROWED_FOR = 6  # moves: room that comes back so soon was spent with a plan
DEEPEST_DIG = 3  # cards
LOW_RANK, HIGH_RANK = 6, 11  # at most, and at least
NEAR_RANKS = 2  # a card this close to the lowest in play will soon be wanted too


def free_cells(position: Position) -> list[int]:
    return [cell for cell in CELLS if not position.piles[cell]]


def room_in(position: Position) -> int:
    """How many cells and piles are empty."""
    return sum(not position.piles[place] for place in IN_PLAY)


def cell_choices(seen: Position, goods: dict[int, str], bads: dict[int, str]) -> Iterator[Choice]:
    """A choice for each good pile and bad one whose top card could take a cell."""
    for cell in free_cells(seen):
        for good, merit in goods.items():
            for bad, fault in bads.items():
                yield Choice(Move(good, cell, 1), Move(bad, cell, 1), f"{fault}, though {merit}.")


def has_room(kept: Move | None, start: Position, position: Position) -> bool:
    """Whether a cell or pile is empty, with the `kept` move not taken back."""
    if kept and position.piles[kept.target][:1] != start.piles[kept.target][:1]:
        return False
    return room_in(position) > 0


def last_room_choices(game: Game, seen: Position) -> Iterator[Choice]:
    """The last room can be taken with no way back, or else kept, or taken with one."""
    if room_in(seen) != 1:
        return
    goods, bads = [], []
    for move in game.card_moves(seen):
        after = game.apply(seen, move)
        if room_in(after):
            empties = move.size == len(seen.piles[move.source])
            if empties or makes_progress(game, seen, move):
                goods.append(move)
            continue
        # Part of a run can go straight back, which is no miss, and no way forward either.
        is_part = move.size < game.movable(seen, move.source)
        goal = Goal("room", "make room", partial(has_room, move if is_part else None, after))
        way_back = run_to_end(shortest_line(game, after, goal, WAY_BACK, WAY_BACK_POSITIONS))
        if way_back:
            goods.append(move)
        elif way_back is None and not is_part:
            bads.append(move)
    room = "cell" if free_cells(seen) else "cell or pile"
    for good in sorted(goods, key=lambda move: -room_in(game.apply(seen, move))):
        for bad in bads:
            where = f"{moved_name(seen, bad)} in {game.places[bad.target].title}"
            yield Choice(
                good, bad, f"With {where}, no {room} can be freed within {WAY_BACK} moves."
            )


def use_of(game: Game, seen: Position, place: int, card: Card) -> str:
    """What a card of a pile could do at once if it lay on top, if anything."""
    if card in root_of(seen).wanted:
        return "go home"
    for other in IN_PLAY:
        pile = seen.piles[other]
        if other == place or not pile:
            continue
        if other not in CELLS and game.follows(pile[-1], card):
            return f"go on {card_glyph(pile[-1])}"
        for child in pile[-game.movable(seen, other) :]:
            if game.follows(card, child):
                return f"take {card_glyph(child)}"
    return ""


def looking_choices(game: Game, seen: Position) -> Iterator[Choice]:
    """A cell can go to a pile in which the room reaches a card with a move, or to one with none."""
    depth = min(room_in(seen), DEEPEST_DIG)
    goods, bads = {}, {}
    for place, pile in enumerate(game.tableau_piles(seen) if free_cells(seen) else ()):
        if len(pile) <= depth:
            continue  # it could be emptied
        title, top = game.places[place].title, pile[-1]
        uses = [(card, use_of(game, seen, place, card)) for card in pile[-2 : -depth - 2 : -1]]
        card, use = next(((card, use) for card, use in uses if use), (top, ""))
        if use:
            goods[place] = f"{card_glyph(card)} in {title} can be uncovered to {use}"
        elif not use_of(game, seen, place, top).startswith("go"):
            cards = "card has" if depth == 1 else f"{depth} cards have"
            bads[place] = f"You dig under {card_glyph(top)}, where the next {cards} no use yet"
    return cell_choices(seen, goods, bads)


def digging_choices(game: Game, seen: Position) -> Iterator[Choice]:
    """A cell can go towards a card that is next for home, or to a pile of high cards."""
    wanted, cells = root_of(seen).wanted, len(free_cells(seen))
    soon = min(map(rank_of, wanted)) + NEAR_RANKS
    goods, bads = {}, {}
    for place, pile in enumerate(game.tableau_piles(seen)):
        title = game.places[place].title
        # The digging leaves a cell free.
        card = next((card for card in pile[-2 : -cells - 1 : -1] if card in wanted), None)
        if card:
            cover = plural(len(pile) - 1 - pile.index(card), "card")
            goods[place] = f"{card_glyph(card)}, next for home, lies under only {cover} in {title}"
        elif len(pile) > cells and not any(rank_of(one) <= soon or one in wanted for one in pile):
            bads[place] = f"You dig in {title}, where no card is wanted soon"
    return cell_choices(seen, goods, bads)


def space_choices(game: Game, seen: Position) -> Iterator[Choice]:
    """The only empty pile can go to a high card, or to a low one."""
    gaps = [place for place in game.tableau if not seen.piles[place]]
    if len(gaps) != 1:
        return
    ranks = {
        move: rank_of(seen.piles[move.source][-move.size])
        for move in game.card_moves(seen)
        if move.target in gaps
        and (move.source in CELLS or move.size < len(seen.piles[move.source]))
    }
    highs = [move for move in ranks if ranks[move] >= HIGH_RANK]
    for good in sorted(highs, key=lambda move: -ranks[move]):
        for bad in (move for move in ranks if ranks[move] <= LOW_RANK):
            low, high = moved_name(seen, bad), moved_name(seen, good)
            reason = f"{low} takes the only empty pile, where {high} could start a longer run."
            yield Choice(good, bad, reason)


def room_test(choices: ChoiceFinder, game: Game, seen: Position, moves: Plan) -> OccasionSearch:
    """A bad move at a choice is no miss if the moves after it soon won the room back."""
    rooms = [room_in(position) for position in positions_along(game, seen, moves)]
    return [
        occasion
        for occasion in (yield from choice_test(choices, game, seen, moves))
        if not occasion.better
        or max(rooms[occasion.step + 1 :][: BORROWED_FOR + 1]) < rooms[occasion.step]
    ]


def room_habit(name: str, sentence: str, lapse: str, choices: ChoiceFinder, worth: int) -> Habit:
    test = partial(room_test, choices)
    return Habit(name, sentence, lapse, "choice", test, choices=choices, worth=worth)


# `dev.py bench freecell_habits` measures their worth.
FREECELL_HABITS = (
    room_habit(
        "last",
        "Fill the last cell only when you can see how to free one.",
        "Filled the last cell with no way back",
        last_room_choices,
        42,
    ),
    room_habit(
        "look",
        "Before you use a cell, see what it will uncover.",
        "Used a cell to uncover nothing",
        looking_choices,
        35,
    ),
    room_habit(
        "space",
        "Give your only empty pile to a high card.",
        "Gave an empty pile to a low card",
        space_choices,
        16,
    ),
    room_habit(
        "dig",
        "Spend your cells on digging out the cards that go home next.",
        "Dug among high cards first",
        digging_choices,
        10,
    ),
)
