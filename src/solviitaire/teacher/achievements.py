"""What a plan is for, in a player's words. It is read off the plan's end, so it never changes."""

from __future__ import annotations

import enum
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solviitaire.base.cards import ACE, SUIT_WORDS, count_face_down, rank_of, suit_of
from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position, uncovers
from solviitaire.teacher.plans import Plan
from solviitaire.teacher.tracing import TracedCard, TracedLine


class AchievementKind(enum.IntEnum):
    """What a plan can achieve, with the most worth telling first."""

    WIN = enum.auto()
    FINISH_SUIT = enum.auto()
    TURN_CARD = enum.auto()
    FREE_ACE = enum.auto()
    EMPTY_PILE = enum.auto()
    BUILD_HOME = enum.auto()
    FREE_CELL = enum.auto()
    PLAY_CARD = enum.auto()
    JOIN_CARDS = enum.auto()
    ORDER_CARDS = enum.auto()
    FILL_PILE = enum.auto()


class Achievement(NamedTuple):
    """Something that a plan achieves."""

    kind: AchievementKind
    words: str  # such as "empties pile 3"
    card: TracedCard | None = None  # the one that it joins to another

    def is_at_least(self, kind: AchievementKind) -> bool:
        """Whether it is of that kind, or one more worth telling."""
        return self.kind <= kind


def achievements_of(traced: TracedLine) -> list[Achievement]:
    """All that a line of play achieves, the most telling first."""
    achieved = [*pile_achievements(traced)]
    for card in traced.spots:
        if traced.has_moved(card):
            achieved += card_achievements(traced, card)
    return sorted(achieved, key=lambda one: one.kind)


def gains_over(played: TracedLine, better: TracedLine, least: AchievementKind) -> list[Achievement]:
    """What `better` achieves, of that kind at least, and `played` does not."""
    done = achievements_of(played)
    return [one for one in achievements_of(better) if one.is_at_least(least) and one not in done]


def pile_achievements(traced: TracedLine) -> Iterator[Achievement]:
    game, start, end = traced.game, traced.start, traced.end
    if game.won(end):
        yield Achievement(AchievementKind.WIN, "wins the game")
    for card in traced.finished:
        yield Achievement(AchievementKind.FINISH_SUIT, f"finishes the {SUIT_WORDS[suit_of(card)]}")
    if traced.turned is not None:
        title = game.places[traced.turned].title
        which = "the last card" if count_face_down(start.piles[traced.turned]) == 1 else "a card"
        yield Achievement(AchievementKind.TURN_CARD, f"turns {which} in {title}")
    for places, kind in (
        (game.tableau, AchievementKind.EMPTY_PILE),
        (game.places_of("cell"), AchievementKind.FREE_CELL),
    ):
        emptied = [place for place in places if start.piles[place] and not end.piles[place]]
        filled = [place for place in places if end.piles[place] and not start.piles[place]]
        if len(emptied) > len(filled):
            yield Achievement(kind, f"empties {game.places[emptied[0]].title}")
    if traced.draws_new and game.obstacles(start):
        yield Achievement(
            AchievementKind.FILL_PILE, f"fills the empty piles, as a {game.draw_word} requires"
        )


def card_achievements(traced: TracedLine, card: TracedCard) -> Iterator[Achievement]:
    """What a line achieves with a card that it moves."""
    game = traced.game
    on, was_on = traced.spots[card].on, traced.spots_before[card].on
    came_from = game.places[card.place].kind
    if traced.kind_at(card) == "foundation" and not traced.finished:
        if rank_of(card.card) == ACE:
            yield Achievement(AchievementKind.FREE_ACE, f"gets {card.name} home")
        elif not traced.spots[card].under:
            yield Achievement(
                AchievementKind.BUILD_HOME, f"builds the foundation up to {card.name}"
            )
    if traced.kind_at(card) != "tableau":
        return
    if came_from in ("stock", "waste"):
        yield Achievement(AchievementKind.PLAY_CARD, f"brings {card.name} into play")
    elif on and on.is_seen:
        was_joined = was_on and was_on.is_seen and game.follows(was_on.card, card.card)
        was_in_order = was_on and rank_of(was_on.card) == rank_of(card.card) + 1
        if game.follows(on.card, card.card) and not was_joined:
            yield Achievement(AchievementKind.JOIN_CARDS, f"joins {card.name} to {on.name}", card)
        elif not was_in_order:
            yield Achievement(
                AchievementKind.ORDER_CARDS, f"puts {card.name} in order on {on.name}"
            )


def reason_for(game: Game, start: Position, plan: Plan) -> str:
    """Why a plan is worth playing. `start` is masked, so this gives nothing away."""
    traced = TracedLine(game, start, plan)
    if not traced.moved:
        return drawing_reason(game, start)
    achieved = achievements_of(traced)
    homing = (AchievementKind.FREE_ACE, AchievementKind.BUILD_HOME)
    if len(plan) == 1 and achieved and achieved[0].kind in homing:
        return homing_reason(traced)  # the achievement would only say the move again
    words = achieved[0].words if achieved else clearing_words(traced)
    if traced.draws_new:
        words += f", and then {game.draw_word}s"
    return words if len(plan) == 1 else f"the plan {words}"


def homing_reason(traced: TracedLine) -> str:
    """Why one card goes home, if there is more to say than that it can."""
    (move,), (card,) = traced.moves, traced.moved
    if rank_of(card.card) == ACE:
        return "an ace is of no use anywhere else"
    if move == traced.game.safe_move(traced.start):
        return "no card will need to lie on it"
    beneath = traced.spots_before[card].on
    return f"uncovers {beneath.name}" if beneath and move.source in traced.game.tableau else ""


def drawing_reason(game: Game, position: Position) -> str:
    """Why the stock is used now, and no card is moved first."""
    moves = [move for move in game.card_moves(position) if move.source not in game.foundations]
    if not moves:
        return "no card can move"
    _, redeals = game.stock_left(position)
    if redeals is None:
        return "see the whole stock before you choose"
    if any(uncovers(position, move) for move in moves):
        return "the card that could turn is better left"
    return "no move here turns a card"


def clearing_words(traced: TracedLine) -> str:
    """The words for a line that gains nothing by itself: the card that it leaves on top."""
    for card, spot in traced.spots.items():
        was_covered = traced.spots_before[card].under is not None
        if was_covered and not spot.under and traced.kind_at(card) == "tableau":
            return f"uncovers {card.name}"
    card = traced.moved[-1]
    return f"leaves {card.name} {traced.where(card)}"


def up_to_achievement(
    game: Game, start: Position, line: Sequence[Move], least: AchievementKind
) -> Plan:
    """The shortest start of a line that achieves something of that kind, or better."""
    for count in range(1, len(line)):
        achieved = achievements_of(TracedLine(game, start, line[:count]))
        if achieved and achieved[0].is_at_least(least):
            return tuple(line[:count])
    return tuple(line)
