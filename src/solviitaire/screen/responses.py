"""How the screen shows each reply: pure functions from one state to the next."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from solviitaire.base.cards import RANK_WORDS, card_glyph
from solviitaire.base.errors import Refusal
from solviitaire.base.text import sentence
from solviitaire.commands.replies import (
    Answer,
    Counted,
    Dealt,
    Found,
    GameList,
    Hinted,
    MenuOpened,
    Moved,
    Note,
    Reply,
    Request,
    Reviewed,
    Stepped,
)
from solviitaire.commands.session import Session
from solviitaire.commands.wording.describe import (
    dealt_text,
    hint_text,
    labelled_title,
    list_pile,
    steps_text,
)
from solviitaire.commands.wording.finding import found_lines
from solviitaire.games.table import DRAW
from solviitaire.screen.layout.window import fits_on_a_line, window_marks, with_card_names
from solviitaire.screen.messages import opening_tip, scheme_problem
from solviitaire.screen.modes import Paused
from solviitaire.screen.panels.answers import (
    games_panel,
    statistics_panel,
    text_panel,
)
from solviitaire.screen.panels.help import help_panel
from solviitaire.screen.panels.menu import menu_panel
from solviitaire.screen.panels.options import options_panel
from solviitaire.screen.panels.review import start_review
from solviitaire.screen.state import Message, ScreenState
from solviitaire.screen.updates import with_message


def with_refusal(state: ScreenState, session: Session, refusal: Refusal) -> ScreenState:
    return with_message(state, sentence(str(refusal)), "refusal")


def with_move(state: ScreenState, session: Session, moved: Moved) -> ScreenState:
    if moved.effect.move == DRAW and state.message.kind == "tip":  # it stays until a card moves
        return with_message(state, opening_tip(state), "tip")
    return with_message(state, "")


def with_steps(state: ScreenState, session: Session, stepped: Stepped) -> ScreenState:
    return with_message(state, steps_text(session.play, stepped))


def with_deal(state: ScreenState, session: Session, dealt: Dealt) -> ScreenState:
    return with_message(state, dealt_text(dealt, session.way_back) or labelled_title(session.play))


def with_note(state: ScreenState, session: Session, note: Note) -> ScreenState:
    return with_message(state, scheme_problem(state) or note.text)


def with_hint(state: ScreenState, session: Session, hint: Hinted) -> ScreenState:
    full, terse = hint_text(session.play, hint), hint_text(session.play, hint, terse=True)
    forms = [f"{full}. Space plays it.", f"{terse}. Space plays it.", f"{terse}."]
    text = next((form for form in forms if fits_on_a_line(state, form)), forms[-1])
    count = state.advice_count + 1 if hint.basis == "advice" else 0
    state = state._replace(selection=state.selection.cleared(), hint=hint.move, advice_count=count)
    return with_message(state, text)


def with_review(state: ScreenState, session: Session, reviewed: Reviewed) -> ScreenState:
    return state._replace(mode=start_review(session.play, reviewed.review), message=Message())


def with_statistics(state: ScreenState, session: Session, counted: Counted) -> ScreenState:
    return state._replace(mode=statistics_panel(counted.statistics, window_marks(state).unicode))


def with_menu(state: ScreenState, session: Session, opened: MenuOpened) -> ScreenState:
    return state._replace(mode=menu_panel(opened.daily))


def with_found(state: ScreenState, session: Session, found: Found) -> ScreenState:
    text = "; ".join(found_lines(state.game, found))
    if not fits_on_a_line(state, text):
        text = f"Each face-up {RANK_WORDS[found.rank]} is marked."
    return with_message(state._replace(marked_rank=found.rank), text)


def with_games(state: ScreenState, session: Session, games: GameList) -> ScreenState:
    return state._replace(mode=games_panel(games))


def with_answer(state: ScreenState, session: Session, answer: Answer) -> ScreenState:
    """An answer goes on the message line, or in a panel if it does not fit there."""
    lines = [with_card_names(state, line) for line in answer.lines]
    if len(lines) == 1 and len(lines[0]) <= state.width:
        return with_message(state, lines[0])
    return state._replace(mode=text_panel(answer.title, lines, answer.about_cards))


def with_request(state: ScreenState, session: Session, request: Request) -> ScreenState:
    if request.place is not None:
        line = list_pile(state.game, state.position, request.place, card_glyph)
        return with_answer(state, session, Answer("Pile", (line,), about_cards=True))
    if request.topic == "options":
        return state._replace(mode=options_panel(session))
    if request.topic == "help":
        return state._replace(mode=help_panel(session.game_class))
    if request.topic == "pause":
        return state._replace(mode=Paused())
    return state  # the whole table is in view already


# Each function takes the class of reply that is its key.
RESPONSES: dict[type, Callable[[ScreenState, Session, Any], ScreenState]] = {
    Moved: with_move,
    Stepped: with_steps,
    Dealt: with_deal,
    Note: with_note,
    Hinted: with_hint,
    Reviewed: with_review,
    Counted: with_statistics,
    MenuOpened: with_menu,
    Found: with_found,
    GameList: with_games,
    Answer: with_answer,
    Request: with_request,
}


def with_reply(state: ScreenState, session: Session, reply: Reply | Refusal) -> ScreenState:
    """The state that shows a command's reply, or its refusal."""
    if isinstance(reply, Refusal):
        return with_refusal(state, session, reply)
    return RESPONSES[type(reply)](state, session, reply)
