"""How the screen shows each reply: pure functions from one state to the next."""

from __future__ import annotations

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
from solviitaire.play.history import Play
from solviitaire.screen.input.intent import Intent, NextAdvice
from solviitaire.screen.layout.sizes import pile_height
from solviitaire.screen.layout.window import window_marks, with_card_names
from solviitaire.screen.messages import opening_tip, scheme_problem
from solviitaire.screen.modes import AtTable, Paused, Question
from solviitaire.screen.motion import Motion, dealing_glides, glides_between, glides_of
from solviitaire.screen.panel import Panel
from solviitaire.screen.panels.answers import (
    dead_end_panel,
    games_panel,
    statistics_panel,
    text_panel,
    win_panel,
)
from solviitaire.screen.panels.help import help_panel
from solviitaire.screen.panels.menu import menu_panel
from solviitaire.screen.panels.options import options_panel
from solviitaire.screen.panels.review import start_review
from solviitaire.screen.state import Message, MessageKind, ScreenState
from solviitaire.screen.watcher import Finding


def saying(state: ScreenState, text: str, kind: MessageKind = "plain") -> ScreenState:
    message = Message(text, kind)
    return state if message == state.message else state._replace(message=message)


def following(state: ScreenState, session: Session, onward: bool = False) -> ScreenState:
    """Up to date with the game and the options, and rid of all that concerned the old position.

    `onward` means that a move has been made, which cannot end a dead end.
    """
    play, mode = session.play, state.mode
    if isinstance(mode, Panel) and mode.sets_options:
        mode = mode._replace(content=options_panel(session).content)
    height = max(map(pile_height, play.game.tableau_piles(play.position)))
    same_game = (play.game, play.deal) == state.standing[:2]
    return state._replace(
        standing=play.standing,
        scheme=session.settings.scheme,
        switches=frozenset(name for name, on in session.settings.switches.items() if on),
        # Cards that have had to shrink grow again only once there is plenty of room.
        tallest=max(height, min(state.tallest, height + 6) * same_game),
        balance=state.balance if same_game else None,
        stuck=state.stuck and onward,
        notice=win_panel(play.standing) if play.won else state.notice if onward else None,
        marked_rank=0,
        selection=state.selection.cleared(),
        gesture=state.gesture._replace(press=None, drag=None),
        mode=AtTable() if isinstance(mode, Question) else mode,
        hint=None,
        advice_count=0,
        finishable=False,
        verdict=state.verdict if session.settings.switches["coach"] and not play.won else "",
    )


def showing(state: ScreenState, session: Session, reply: Reply | Refusal) -> ScreenState:
    play = session.play
    if isinstance(reply, Refusal):
        return saying(state, sentence(str(reply)), "refusal")
    if isinstance(reply, Moved):  # the opening tip stays until a card moves
        stays = reply.effect.move == DRAW and state.message.kind == "tip"
        return saying(state, opening_tip(state), "tip") if stays else saying(state, "")
    if isinstance(reply, Stepped):
        return saying(state, steps_text(play, reply))
    if isinstance(reply, Dealt):
        return saying(state, dealt_text(reply, session.way_back) or labelled_title(play))
    if isinstance(reply, Note):
        return saying(state, scheme_problem(state) or reply.text)
    if isinstance(reply, Hinted):
        state = state._replace(selection=state.selection.cleared(), hint=reply.move)
        forms = [f"{hint_text(play, reply, terse)}. Space plays it." for terse in (False, True)]
        forms.append(f"{hint_text(play, reply, terse=True)}.")
        fitting = (text for text in forms if len(with_card_names(state, text)) <= state.width)
        state = state._replace(
            advice_count=state.advice_count + 1 if reply.basis == "advice" else 0
        )
        return saying(state, next(fitting, forms[-1]))
    if isinstance(reply, Reviewed):
        return state._replace(mode=start_review(play, reply.review), message=Message())
    if isinstance(reply, Counted):
        return state._replace(mode=statistics_panel(reply.statistics, window_marks(state).unicode))
    if isinstance(reply, MenuOpened):
        return state._replace(mode=menu_panel(reply.daily))
    if isinstance(reply, Found):
        text = "; ".join(found_lines(play.game, reply))
        if len(with_card_names(state, text)) > state.width:
            text = f"Each face-up {RANK_WORDS[reply.rank]} is marked."
        return saying(state._replace(marked_rank=reply.rank), text)
    if isinstance(reply, GameList):
        return state._replace(mode=games_panel(reply))
    if isinstance(reply, Answer):
        return answering(state, reply)
    return serving(state, session, reply) if isinstance(reply, Request) else state


def answering(state: ScreenState, answer: Answer) -> ScreenState:
    """On the message line, or in a panel if it does not fit there."""
    lines = [with_card_names(state, line) for line in answer.lines]
    if len(lines) == 1 and len(lines[0]) <= state.width:
        return saying(state, lines[0])
    return state._replace(mode=text_panel(answer.title, lines, answer.about_cards))


def serving(state: ScreenState, session: Session, request: Request) -> ScreenState:
    if request.place is not None:
        line = list_pile(state.game, state.position, request.place, card_glyph)
        return answering(state, Answer("Pile", (line,), about_cards=True))
    if request.topic == "options":
        return state._replace(mode=options_panel(session))
    if request.topic == "help":
        return state._replace(mode=help_panel(session.game_class))
    if request.topic == "pause":
        return state._replace(mode=Paused())
    return state  # the whole table is in view already


def noticing(state: ScreenState, finding: Finding) -> ScreenState:
    if finding.kind == "finishable":
        return state._replace(finishable=True)
    if finding.kind == "verdict":
        return state._replace(verdict=finding.verdict)
    if finding.kind == "news":
        return state._replace(notice=win_panel(state.standing, finding.news))
    if finding.kind == "balance":
        return state._replace(balance=finding.balance)
    if state.stuck and not state.notice:
        return state
    notice = dead_end_panel(state.standing, finding.verdict == "lost")
    return state._replace(stuck=True, notice=notice)


def gliding(
    state: ScreenState, play: Play, reply: Reply, dropped_at: tuple[int, int] | None
) -> ScreenState:
    """With the cards that a reply has moved on their way."""
    glides = []
    if isinstance(reply, Moved):
        glides = glides_of(reply.effect)
        glides[0] = glides[0]._replace(dropped_at=dropped_at)
    elif isinstance(reply, Stepped):
        glides = glides_between(play, reply.start, reply.end)
    elif isinstance(reply, Dealt):
        state = state._replace(motion=None)
        glides = [] if play.index else dealing_glides(play.game, play.position)
    if not glides or not state.moves_smoothly:
        return state
    motion = state.motion or Motion(())
    return state._replace(motion=motion._replace(glides=(*motion.glides, *glides)))


def dismissed(state: ScreenState) -> ScreenState:
    """After Esc."""
    return state._replace(marked_rank=0, notice=state.notice if state.standing.won else None)


def after_input(state: ScreenState, intent: Intent) -> ScreenState:
    """A hint or a reason lasts until the next key, as does a message that may cover a card."""
    pressing = intent.gesture and intent.gesture.button == "i"
    if not isinstance(intent.action, NextAdvice) and not pressing:
        state = state._replace(advice_count=0)
    overflows = len(with_card_names(state, state.message.text)) > state.width
    if state.hint or overflows or state.message.kind == "refusal":
        return state._replace(hint=None, message=Message())
    return state
