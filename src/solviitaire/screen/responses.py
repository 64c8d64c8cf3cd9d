"""How the screen shows each reply: functions from one state to the next."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import Any

from solviitaire.base.cards import RANK_WORDS, card_glyph
from solviitaire.commands.replies import (
    Answer,
    Busy,
    ChooserOpened,
    Counted,
    Dealt,
    Found,
    GameList,
    Hinted,
    Moved,
    MoveList,
    Note,
    Objected,
    Recounted,
    Request,
    Reviewed,
    Stepped,
)
from solviitaire.commands.session import Session
from solviitaire.commands.wording.describe import (
    NO_MOVES_TEXT,
    dealt_text,
    describe_move,
    game_title,
    list_pile,
    steps_text,
    top_card_lines,
)
from solviitaire.games.table import DRAW
from solviitaire.screen.layout.window import card_namer, window_marks
from solviitaire.screen.messages import hint_message, opening_tip, scheme_problem
from solviitaire.screen.modes import Mode, Paused, Reviewing
from solviitaire.screen.panels.answers import answer_panel, games_panel, tutor_panel
from solviitaire.screen.panels.chooser import chooser_panel
from solviitaire.screen.panels.help import help_panel
from solviitaire.screen.panels.menu import menu_panel, peek_panel
from solviitaire.screen.panels.options import options_panel
from solviitaire.screen.panels.statistics import reset_panel, statistics_panel
from solviitaire.screen.state import Message, ScreenState
from solviitaire.screen.updates import with_message, with_position

DOTS_A_SECOND = 3


def with_busy(state: ScreenState, session: Session, busy: Busy) -> ScreenState:
    dots = "." * (1 + int(DOTS_A_SECOND * time.monotonic()) % 3)
    return with_message(state, f"{busy.doing}{dots:<3} Any key stops.", "busy")


def with_move(state: ScreenState, session: Session, moved: Moved) -> ScreenState:
    if moved.effect.move == DRAW and state.message.kind == "tip":  # it stays until a card moves
        return with_message(state, opening_tip(state), "tip")
    return with_message(state, "")


def with_steps(state: ScreenState, session: Session, stepped: Stepped) -> ScreenState:
    return with_message(state, steps_text(session.play, stepped, with_keys=False))


def with_deal(state: ScreenState, session: Session, dealt: Dealt) -> ScreenState:
    if session.attempt:
        return with_message(state, "")
    return with_message(state, dealt_text(dealt, session.way_back) or game_title(session.play))


def with_note(state: ScreenState, session: Session, note: Note | Recounted) -> ScreenState:
    return with_message(state, scheme_problem(state) or note.text)


def with_hint(state: ScreenState, session: Session, hint: Hinted) -> ScreenState:
    state = state._replace(
        selection=state.selection.cleared(),
        hint=hint.advice.actions[0].move if hint.advice else hint.move,
        advice=hint.advice,
        advice_count=state.advice_count + 1 if hint.advice else 0,
    )
    return with_message(state, hint_message(state, session.play, hint))


def with_objection(state: ScreenState, session: Session, objected: Objected) -> ScreenState:
    panel = tutor_panel(objected, card_namer(state))
    selection = state.selection.cleared()
    state = state._replace(objection=panel, slip=objected.held, selection=selection)
    return with_message(state, "")


def with_review(state: ScreenState, session: Session, reviewed: Reviewed) -> ScreenState:
    """A review opens at its first turning point."""
    review, slip, replay = reviewed
    mode = Reviewing(review, len(review.moves)).at_next_point()
    if slip:
        mode = mode.showing(slip)
    elif replay:
        mode = Reviewing(review, 0, replaying=True)
    return state._replace(mode=mode, message=Message(), motion=None)


def with_statistics(state: ScreenState, session: Session, counted: Counted) -> ScreenState:
    return state._replace(mode=statistics_panel(counted.statistics, window_marks(state).unicode))


def with_chooser(state: ScreenState, session: Session, opened: ChooserOpened) -> ScreenState:
    return state._replace(mode=chooser_panel(session, opened.daily))


def with_found(state: ScreenState, session: Session, found: Found) -> ScreenState:
    word = RANK_WORDS[found.rank]
    text = f"Each face-up {word} is marked." if found.sightings else f"No {word} is face up."
    return with_message(state._replace(marked_rank=found.rank), text)


def with_games(state: ScreenState, session: Session, games: GameList) -> ScreenState:
    return state._replace(mode=games_panel(games))


def with_moves(state: ScreenState, session: Session, listed: MoveList) -> ScreenState:
    lines = tuple(describe_move(state.game, state.position, move) for move in listed.moves)
    return with_answer(state, session, Answer("Moves", lines or (NO_MOVES_TEXT,), about_cards=True))


def with_answer(state: ScreenState, session: Session, answer: Answer) -> ScreenState:
    """An answer goes on the message line, or in a panel if it does not fit there."""
    lines = list(map(card_namer(state), answer.lines))
    if len(lines) == 1 and len(lines[0]) <= state.width:
        return with_message(state, lines[0])
    return state._replace(mode=answer_panel(answer, lines))


def with_request(state: ScreenState, session: Session, request: Request) -> ScreenState:
    if request.places:
        piles = (
            list_pile(state.game, state.position, place, card_glyph) for place in request.places
        )
        return with_answer(state, session, Answer("Piles", tuple(piles), about_cards=True))
    if request.topic == "briefing":
        return with_message(with_position(state, session), "")
    if request.topic == "tops":
        tops = tuple(top_card_lines(state.game, state.position))
        return with_answer(state, session, Answer("Tops", tops, about_cards=True))
    modes: dict[str, Mode] = {
        "options": options_panel(session),
        "help": help_panel(session.game_class),
        "menu": menu_panel(state.game),
        "peek": peek_panel(state.game),
        "confirm reset": reset_panel(),
        "pause": Paused(),
    }
    return state._replace(mode=modes.get(request.topic, state.mode))  # the table shows already


# Each function takes the class of reply that is its key.
RESPONSES: dict[type, Callable[[ScreenState, Session, Any], ScreenState]] = {
    Moved: with_move,
    Stepped: with_steps,
    Dealt: with_deal,
    Note: with_note,
    Hinted: with_hint,
    Reviewed: with_review,
    Counted: with_statistics,
    ChooserOpened: with_chooser,
    Objected: with_objection,
    Recounted: with_note,
    Found: with_found,
    GameList: with_games,
    MoveList: with_moves,
    Answer: with_answer,
    Request: with_request,
    Busy: with_busy,
}
