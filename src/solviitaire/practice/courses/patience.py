"""Practice in Patience: its guided start, and what its puzzles ask."""

from __future__ import annotations

import random
from collections.abc import Hashable, Iterable, Iterator
from functools import cache, lru_cache

from solviitaire.base.cards import (
    JACK,
    WHOLE_DECK,
    Card,
    Pile,
    card_glyph,
    rank_of,
    turn_over,
)
from solviitaire.games.game import Game
from solviitaire.games.patience import FOUNDATION, STOCK, WASTE, Patience
from solviitaire.games.rules import RuleSet
from solviitaire.games.table import Move, Position, uncovers
from solviitaire.practice.course import Course, LessonPlan
from solviitaire.practice.goals import turning_goals
from solviitaire.practice.graph import MoveGraph, targets_by_card
from solviitaire.practice.layouts import (
    homes_and_deck,
    mixed,
    roll,
    take_run,
    with_two_cards_swapped,
)
from solviitaire.solvers.forward import NextSteps
from solviitaire.teacher.goals import Goal
from solviitaire.teacher.mask import UNSEEN
from solviitaire.teacher.patience.habits import deeper_goal, talon_of
from solviitaire.teacher.plans import Plan
from solviitaire.teacher.reach import known_draws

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
    1: {"turn": (455, 906, 502), "wait": (1834, 1207, 2269), "dig": (3436, 3427, 2980)},
    3: {"turn": (906, 502, 451), "wait": (484, 1816, 1376), "dig": (2320, 2440, 3427)},
}
TWIN_BITS = 48  # in which a card differs from the other of its rank and colour
TURN_COUNTS = {2: "two", 3: "three", 4: "four", 5: "five"}


def count_turned(position: Position) -> int:
    """How many cards have turned since a position was masked."""
    return [pile[-1] for pile in position.piles[:STOCK] if pile].count(-UNSEEN)


def most_turns_goals(graph: MoveGraph) -> Iterator[Goal]:
    """To turn as many cards as can be, where taking the nearest turn mostly gets fewer."""
    turned = list(map(count_turned, graph.positions))
    most = max(turned)

    @cache
    def greedy_chance(node: int) -> float:
        met, layer = {node}, {node}
        while layer and turned[node] < most:
            layer = {after for one in layer for after in graph.exits[one]} - met
            met |= layer
            nearest = [after for after in sorted(layer) if turned[after] > turned[node]]
            if nearest:
                return sum(map(greedy_chance, nearest)) / len(nearest)
        return turned[node] == most

    if most in TURN_COUNTS and greedy_chance(0) <= 0.5:
        words = f"turn {TURN_COUNTS[most]} cards without playing one that turns up"
        yield Goal("turns", words, lambda after: count_turned(after) == most)


def buried_cards(game: Game, seen: Position) -> set[Card]:
    """The known cards of the talon that no number of draws brings up."""
    stops = [seen, *(after for _, after in known_draws(game, seen))]
    return talon_of(seen) - {-UNSEEN, *(card for stop in stops for card in stop.piles[WASTE][-1:])}


def fetching_goal(card: Card) -> Goal:
    words = f"bring up {card_glyph(card)} and play it"
    return Goal("fetch", words, lambda after: card not in talon_of(after))


@lru_cache(maxsize=256)
def accepted_cards(game: Game, top: Pile) -> list[Card]:
    """The cards that could go on a pile's top card, or on none."""
    assert isinstance(game, Patience)
    return [card for card in WHOLE_DECK if game.accepts(top, card)]


def snagged_suit(game: Game, deck: list[Card], top: Card, dice: random.Random) -> list[Pile]:
    """Take runs that hold a suit's next cards for home, and a run that would get in their way.

    A card that is covered has its twin to take the cover. The twin may be in the stock, and need a
    place in its turn, and so on up to a king, which needs an empty pile. So the last run may take
    a twin's place or a king's, or cover a card too soon. By chance alone, the nearest turn is wrong
    in only about one position in two hundred.
    """
    runs: list[Pile] = []
    stock: list[Card] = []
    for card in range(top + 1, top + 4):
        place = card ^ TWIN_BITS
        is_covered = place in deck and dice.random() < 0.6
        if card in deck:
            runs.append(take_run(deck, card, 1 + is_covered, game.follows))
        if is_covered:
            while rank_of(place) >= JACK or (place and dice.random() < 0.4):
                stock += take_run(deck, place, 1, game.follows)
                place = next((other for other in deck if game.follows(other, place)), 0)
            runs.append(take_run(deck, place, 1, game.follows))
    bait = next(
        (card for card in deck for run in runs if card in accepted_cards(game, run[-1:])), deck[-1]
    )
    runs.append(take_run(deck, bait, roll(dice, 1, 2), game.follows))
    deck[:0] = stock  # which is taken from the front
    return runs


@lru_cache(maxsize=256)
def draws_from(game: Game, talon: tuple[Pile, ...], passes: int) -> list[tuple[Plan, Position]]:
    """Where draws lead. The tableau has no bearing on that, so many positions share the answer."""
    stops = known_draws(game, Position(((),) * STOCK + talon, passes=passes))
    return [(draws, stop) for draws, stop in stops if stop.piles[WASTE]]


class PatienceGraph(MoveGraph):
    def steps_from(self, seen: Position) -> NextSteps:
        """A draw decides nothing by itself, so a step goes on to play the card that comes up."""
        game, piles = self.game, seen.piles
        targets = targets_by_card(game, seen, accepted_cards)
        for source, pile in enumerate(piles):
            for card in pile if source < STOCK else pile[-1:]:
                for target in targets.get(card, ()):
                    move = Move(source, target, len(pile) - pile.index(card))
                    if move.size == 1 or target < STOCK:
                        yield (move,), game.apply(seen, move)
        for draws, stop in draws_from(game, piles[STOCK:FOUNDATION], seen.passes):
            for target in targets.get(stop.piles[WASTE][-1], ()):
                drawn = piles[:STOCK] + stop.piles[STOCK:] + piles[FOUNDATION:]
                move = Move(WASTE, target, 1)
                yield (*draws, move), game.apply(Position(drawn, 0, stop.passes), move)

    def tempts(self, node: int, after: int, is_needed: bool, is_fatal: bool) -> bool:
        """Only a move that shows a gain does, and then any that spoils the goal as well."""
        gains = self.game.progress(self.positions[after]) > self.game.progress(self.positions[node])
        return gains and (is_needed or is_fatal)

    def key(self, seen: Position) -> Hashable:
        return seen.piles, self.game.stock_left(seen)


class PatienceCourse(Course):
    steps = PATIENCE_STEPS
    graph = PatienceGraph
    most_steps = 5
    changes = (with_two_cards_swapped,)

    def opening(self, game: Game) -> Position:
        return game.deal(3234)

    def themes(self, game: Game) -> tuple[str, ...]:
        if game.fan > 1:
            return "turn", "turns", "fetch", "turns"
        return "turn", "turns"

    def made_up_position(self, game: Game, theme: str, dice: random.Random) -> Position:
        """The stock is short, and has been seen if the rules let it come round again."""
        heights = [roll(dice, 2, most) for most in mixed(dice, (6, 6, 6, JACK))]
        homes, deck = homes_and_deck(dice, heights)
        is_snagged = theme == "turns"
        runs = snagged_suit(game, deck, max(homes, key=len)[-1], dice) if is_snagged else []
        while len(runs) < game.columns:
            runs.append(take_run(deck, deck[-1], roll(dice, 1, 2), game.follows))
        runs = mixed(dice, runs)
        dealt_to = [place for place in game.tableau if runs[place] for _ in range(place)]
        talon = tuple(mixed(dice, deck[: max(2 + 2 * game.fan, len(deck) - len(dealt_to))]))
        for place, card in zip(mixed(dice, dealt_to), deck[len(talon) :]):
            runs[place] = (-card, *runs[place])
        if game.rules["redeals"] == 0:
            return Position((*runs, turn_over(talon[:3]), talon[3:], *homes))
        return Position((*runs, turn_over(talon), (), *homes), passes=1)

    def goals(self, theme: str, graph: MoveGraph) -> Iterable[Goal]:
        game, seen = graph.game, graph.positions[0]
        if not graph.is_whole:  # steps differ in length, so only then is par certain
            return ()
        buried = buried_cards(game, seen)
        if theme == "fetch":
            return map(fetching_goal, sorted(buried))
        if theme == "turns":
            # These need no buried card, or most of draw 3 would be that one trick.
            unshifted = [one for one in graph.positions if not buried or buried <= talon_of(one)]
            return [
                goal for goal in most_turns_goals(graph) if any(map(goal.is_reached, unshifted))
            ]
        if theme == "dig":
            easy = [move.source for move in game.card_moves(seen) if uncovers(seen, move)]
            return [deeper_goal(seen, place) for place in easy]
        return turning_goals(game, seen)

    def lessons(self, game: Game) -> dict[str, LessonPlan]:
        """To draw on costs something only if the stock will not come round again."""
        rules: RuleSet = {"draw": game.fan}
        seeds = PATIENCE_SEEDS[game.fan]
        return {
            "turn": LessonPlan({**rules, "redeals": 0}, "turn", seeds["turn"]),
            "wait": LessonPlan(rules, "turn", seeds["wait"]),
            "dig": LessonPlan(rules, "dig", seeds["dig"]),
        }
