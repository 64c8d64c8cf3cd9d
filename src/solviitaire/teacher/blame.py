"""What was wrong with a slip: how it harms a card, and what a better line gets instead."""

from __future__ import annotations

from typing import NamedTuple

from solviitaire.base.cards import run_glyphs
from solviitaire.games.table import DRAW, Move
from solviitaire.teacher.achievements import AchievementKind, gains_over
from solviitaire.teacher.habits import Habit
from solviitaire.teacher.plans import Plan
from solviitaire.teacher.reach import SHORT_LINE, count_actions
from solviitaire.teacher.tracing import TracedCard, TracedLine, moved_name, mover_of


class Blame(NamedTuple):
    """The case against one move."""

    better: Plan  # a line to play in its place
    habit: Habit | None  # the one that it broke
    reason: str


class Miss(NamedTuple):
    """A habit that a move broke, and a short line in its place that keeps it."""

    habit: Habit
    line: Plan


class Shortcut(NamedTuple):
    """Moves of a won game, and fewer that reach the same cards."""

    first: int  # the index of the first in the game
    played: Plan
    better: Plan
    reason: str


def slip_reason(played: TracedLine, better: TracedLine, harm: str, gain: str) -> str:
    """The sentences on a slip, from what it spoils and what the better line gains, if known.

    `played` is the slip, and the best that can follow it.
    """
    game, move = played.game, played.moves[0]
    is_stuck = not played.draws_new and played.turned is None
    ending = ", and the hints then find no way on" if is_stuck else ""
    if harm:
        return f"{harm}{ending}." + (f" The better line {gain}." if gain else "")
    deed = game.draw_word
    if move != DRAW:
        deed = f"move {moved_name(played.start, move)} to {game.places[move.target].title}"
    if not gain:
        return f"You {deed}{ending}, though {difference_words(played, better)}."
    count = count_actions(better.moves)
    line = f"a line of {count} moves" if count > 1 else "a single move"
    return f"You {deed}{ending}, though {line} {gain}."


def gain_words(played: TracedLine, better: TracedLine, least: AchievementKind) -> str:
    """The best thing, of that kind at least, that one line achieves and the other does not."""
    gains = gains_over(played, better, least)
    if played.turned is not None and gains[:1] and gains[0].kind == AchievementKind.TURN_CARD:
        # Both lines turn a card, and the other pile's may well turn next. That says the least.
        gains = gains[1:] or [gains[0]._replace(words=f"{gains[0].words} first")]
    if not gains:
        return ""
    card = gains[0].card  # it is named with its pile, since two may look alike
    return f"puts {card_from(better, card)} {better.where(card)}" if card else gains[0].words


def difference_words(played: TracedLine, better: TracedLine) -> str:
    """Where the better line has a card that the other leaves elsewhere."""
    for card in (*better.moved, *played.moved):
        if better.spots[card].place != played.spots[card].place:
            left = "" if card in better.moved else "left "
            return f"{card.name} is better {left}{better.where(card)}"
    return "the better line does as much without that"


def blocking_words(better: TracedLine, move: Move) -> str:
    """How a move gets in the way of a line from the same position, if it plainly does."""
    game, piles = better.game, better.start.piles
    if move == DRAW:
        return ""
    mover = mover_of(better.start, move)
    name = card_from(better, mover)
    has_spare = not piles[move.target] and game.tableau_piles(better.start).count(()) > 1
    steps = [step for step in better.moves if step != DRAW]
    for step, card in zip(steps[:SHORT_LINE], better.moved):
        if step.source == move.target and move.target in game.foundations:
            return f"{name} goes home on {card.name}, which should come back down first"
        if step.source == move.target:
            run = run_glyphs(piles[move.target][-step.size :])
            return f"{name} covers {run}, which should move first"
        if step.target == move.target:
            if card == mover or has_spare or move.target not in game.tableau:
                return ""
            place = "place" if piles[move.target] else "empty pile"
            other = f"{card.name} in {game.places[card.place].title}"
            return f"{name} takes the {place} that {other} needs"
    return ""


def card_from(traced: TracedLine, card: TracedCard) -> str:
    """A card, with its pile if it lay in one, such as "9H from pile 4"."""
    if card.place not in traced.game.tableau:
        return card.name
    return f"{card.name} from {traced.game.places[card.place].title}"
