"""Hints, plans and the tutor in words."""

from __future__ import annotations

from collections.abc import Sequence

from solviitaire.base.cards import card_glyph
from solviitaire.commands.replies import Hinted
from solviitaire.commands.wording.chance import amount_text
from solviitaire.commands.wording.describe import describe_move
from solviitaire.games.game import Game
from solviitaire.games.notation import write_move
from solviitaire.games.table import DRAW, first_card_moved
from solviitaire.play.history import Play
from solviitaire.review.slips import Slip
from solviitaire.teacher.actions import PlanAction
from solviitaire.teacher.advisor import Advice

# What follows a hint, by its basis.
HINT_LABELS = {"winnable": "", "unknown": " (a guess)", "lost": " (a guess; game lost)"}


def action_text(game: Game, action: PlanAction, brief: bool = False) -> str:
    """One action of a plan. The brief form names its first card, and the one that it goes on."""
    before, move = action.before, action.move
    if move == DRAW and action.sought:
        return f"{game.draw_word} until {card_glyph(action.sought)}"
    if move == DRAW and len(action.moves) > 1:
        return f"{game.draw_word} until a new card shows"
    if move == DRAW or not brief:
        return describe_move(game, before, move)
    card, target = card_glyph(first_card_moved(before, move)), game.places[move.target]
    if target.kind == "foundation":
        return f"{card} home"
    if before.piles[move.target]:
        return f"{card} onto {card_glyph(before.piles[move.target][-1])}"
    return f"{card} to {'empty ' if target.kind == 'tableau' else ''}{target.title}"


def typed_plan(game: Game, actions: Sequence[PlanAction]) -> str:
    """Actions in a row, each in words and as it is typed."""
    return "; ".join(
        action_text(game, action) if action.move == DRAW else typed_action(game, action)
        for action in actions
    )


def typed_action(game: Game, action: PlanAction) -> str:
    """An action in words, and then as it is typed: "9H to pile 5 (35)"."""
    return f"{action_text(game, action)} ({write_move(game, action.before, action.move)})"


def first_action(play: Play, hint: Hinted, whole_series: bool) -> PlanAction:
    """What a hint suggests doing now. A script is given a series one move at a time."""
    if hint.advice and (whole_series or hint.move == DRAW):
        return hint.advice.actions[0]
    return PlanAction(play.position, hint.move, (hint.move,))


def hint_lines(play: Play, hint: Hinted, person: bool) -> list[str]:
    """Wordings of a suggested move that start with it as it is typed, the fullest first."""
    game = play.game
    action = first_action(play, hint, whole_series=person)
    written = write_move(game, action.before, action.move)
    words, label = action_text(game, action), HINT_LABELS.get(hint.basis, "")
    lines = []
    assurance = hint.advice.assurance if hint.advice else None
    if assurance and not assurance.step and not person:  # a script has only this line
        lines.append(f"{written} - {words}: safe, as {assurance.reason}")
    if hint.reason:
        lines.append(f"{written} - {words}: {hint.reason}{label}")
        if action.move != DRAW:  # the cards that go with the first go without saying
            card = card_glyph(first_card_moved(action.before, action.move))
            words = f"{card} to {game.places[action.move.target].title}"
        lines.append(f"{written} - {words}: {hint.reason}{label}")
        lines.append(f"{written} - {words}: {hint.reason.partition(', and then')[0]}{label}")
    return [*lines, f"{written} - {words}{label}"]


def aside_text(play: Play, advice: Advice) -> str:
    """Why the advice makes a risky move, or leaves a tempting one, if it does either."""
    if advice.assurance:
        return f"Filling the last cell is safe: {advice.assurance.reason}."
    if not advice.tempting:
        return ""
    move, reason = advice.tempting
    left = action_text(play.game, PlanAction(play.position, move, (move,)), brief=True)
    return f"Not {left} yet: {reason}."


def objection_line(slip: Slip) -> str:
    """The tutor's one line about a move that has been made."""
    return f"Tutor: {slip.reason[:-1]} (-{amount_text(slip.loss)}). u takes it back."
