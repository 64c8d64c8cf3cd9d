"""Practice in Patience: its guided start, and what its puzzles ask."""

from __future__ import annotations

from functools import partial

from solviitaire.base.cards import KING, Card, card_glyph, count_face_down, rank_of, turn_over
from solviitaire.games.game import Game
from solviitaire.games.patience import STOCK, WASTE
from solviitaire.games.table import Position, uncovers
from solviitaire.teacher.course import Course
from solviitaire.teacher.goals import Goal, GoalMaker
from solviitaire.teacher.mask import UNSEEN
from solviitaire.teacher.patience.habits import waiting_choices
from solviitaire.teacher.plain import plan_plainly
from solviitaire.teacher.plans import Plan, Planning
from solviitaire.teacher.reach import known_draws, turning_goal
from solviitaire.teacher.routes import Route

PATIENCE_STEPS = (
    ("24", "A card goes on one that is a rank higher and of the other colour."),
    ("60", "A new card turned up. An ace starts a foundation: fill all four to win."),
    ("47", "Cards that lie in order move together."),
    ("d", "The stock holds the cards that were not dealt."),
    ("91", "The top card of the waste can be played."),
    ("25", "Moving a pile's last card leaves a space."),
    ("62", "Only a king may fill a space."),
    ("d", "When the stock runs out, a draw turns the waste over for another pass."),
    ("90", "A foundation goes up in one suit, from the ace to the king."),
    ("34", "Turning the face-down cards is what wins games."),
)
PATIENCE_SEEDS = {  # of the lessons, by the draw
    1: {"turn": (1, 59, 30), "look": (2, 120, 123), "wait": (218, 122, 136), "dig": (25, 14, 72)},
    3: {"turn": (6, 3, 1), "look": (9, 4, 2), "wait": (42, 5, 7), "dig": (12, 13, 10)},
}


def plan_greedily(game: Game, seen: Position) -> Planning:
    """Any move that makes progress, with the draws that bring up its card.

    It empties a pile when it can, or most puzzles would be about making room for a king.
    """
    for move in game.card_moves(seen):
        is_whole = move.source < STOCK and move.size == len(seen.piles[move.source])
        if is_whole and seen.piles[move.target]:
            return [(move,)]
    plans = yield from plan_plainly(game, seen)
    if UNSEEN in seen.piles[STOCK] and game.stock_left(seen)[1] is None:
        plans = [plan for plan in plans if plan[0].source != WASTE]  # it sees the stock first
    if plans:
        return plans
    now = game.progress(seen)
    return [tuple(moves) for moves, after in game.successors(seen) if game.progress(after) > now]


def digging_goal(game: Game, seen: Position) -> Goal | None:
    """To turn a card in a deeper pile than one in which a card could turn at once."""
    depths = [count_face_down(pile) for pile in seen.piles]
    easy = [move.source for move in game.card_moves(seen) if uncovers(seen, move)]
    if not easy:
        return None
    shallow = min(easy, key=lambda place: depths[place])
    deeper = [place for place in game.tableau if depths[place] > depths[shallow]]
    return Goal(
        "dig",
        f"turn a card in a deeper pile than {game.places[shallow].title}",
        lambda after: any(count_face_down(after.piles[place]) < depths[place] for place in deeper),
    )


def fetching_goal(game: Game, seen: Position) -> Goal | None:
    """To play a card of a known stock that has a place, but that no number of draws brings up."""
    if UNSEEN in seen.piles[STOCK]:
        return None
    talon = seen.piles[WASTE] + turn_over(seen.piles[STOCK])
    wastes = [seen.piles[WASTE], *(after.piles[WASTE] for _, after in known_draws(game, seen))]
    tops = [pile[-1] for pile in game.tableau_piles(seen) if pile]
    for card in talon:
        fits = any(game.follows(top, card) for top in tops)
        if fits and not any(waste[-1:] == (card,) for waste in wastes):
            words = f"bring up {card_glyph(card)} and play it"
            return Goal("fetch", words, partial(has_left_talon, card))
    return None


def has_left_talon(card: Card, position: Position) -> bool:
    return card not in position.piles[WASTE] and -card not in position.piles[STOCK]


def patience_goals(game: Game) -> dict[str, GoalMaker]:
    goals: dict[str, GoalMaker] = {"turn": turning_goal, "dig": digging_goal}
    return {**goals, "fetch": fetching_goal} if game.fan > 1 else goals


def patience_tricks(game: Game, start: Position, answer: Plan) -> list[bool]:
    """To take a card back, to send one home, to move a king, or only to build."""
    return [
        any(move.source in game.foundations for move in answer),
        any(move.target in game.foundations for move in answer),
        any(rank_of(tag.card) == KING for tag in Route(game, start, answer).moved),
        True,
    ]


PATIENCE_COURSE = Course(
    rules={},
    opening=lambda game: game.deal(3234),
    steps=PATIENCE_STEPS,
    player=plan_greedily,
    goals=patience_goals,
    lesson=lambda game, habit: ({"draw": game.fan}, PATIENCE_SEEDS[game.fan][habit]),
    due_work=1600,
    tricks=patience_tricks,
    lures=waiting_choices,
)
