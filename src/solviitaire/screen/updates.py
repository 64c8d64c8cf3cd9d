"""Pure functions from one state to the next, for all that changes it other than a reply."""

from __future__ import annotations

import math

from solviitaire.commands.replies import Dealt, Moved, Reply, Stepped
from solviitaire.commands.session import Session
from solviitaire.commands.wording.practice import briefing_of
from solviitaire.games.effects import effect_of
from solviitaire.play.history import Play
from solviitaire.screen.canvas import Point
from solviitaire.screen.draw.cascade import advance_cascade
from solviitaire.screen.input.intent import Intent
from solviitaire.screen.layout.sizes import pile_height
from solviitaire.screen.layout.window import message_lines
from solviitaire.screen.modes import REPLAY_SECONDS, AtTable, Celebration, Reviewing
from solviitaire.screen.motion import Motion, dealing_glides, glides_between, glides_of
from solviitaire.screen.panel import FOLLOW, Panel
from solviitaire.screen.panels.answers import win_panel
from solviitaire.screen.panels.options import options_panel
from solviitaire.screen.state import Message, MessageKind, ScreenState

# The seconds between frames.
CASCADE_PACE = 0.035
GLIDE_PACE = 0.02
HURRIED_GLIDE_PACE = 0.01
LONG_QUEUE = 3  # glides; with more than these waiting, they hurry
SPARE_ROWS_TO_GROW = 6
BRIEFING_ROWS = 3  # that a puzzle's box takes from the piles, besides its stock and notes


def with_message(state: ScreenState, text: str, kind: MessageKind = "plain") -> ScreenState:
    """The state with this on its message line. If it is there already, no frame is needed."""
    message = Message(text, kind)
    return state if message == state.message else state._replace(message=message)


def with_position(state: ScreenState, session: Session, after_move: bool = False) -> ScreenState:
    """The state, up to date with the game and the options, and rid of the old position's marks.

    A move cannot lead out of a dead end, so that lasts `after_move`.
    """
    play, settings, mode = session.play, session.settings, state.mode
    if isinstance(mode, Panel) and mode.sets_options:
        mode = mode._replace(content=options_panel(session).content)
    tallest = max(map(pile_height, play.game.tableau_piles(play.position)))
    briefing = briefing_of(session.attempt) if session.attempt else None
    if briefing:
        tallest += BRIEFING_ROWS + len(briefing.stock) + len(briefing.notes)
    same_game = play.game == state.game and play.deal == state.snapshot.deal
    starts_puzzle = briefing and not play.index
    if same_game and not starts_puzzle:  # cards that have shrunk grow again only with much room
        tallest = max(tallest, min(state.tallest, tallest + SPARE_ROWS_TO_GROW))
    notice = state.notice if after_move else None
    if play.won:
        notice = win_panel(play.snapshot)
    return state._replace(
        snapshot=play.snapshot,
        scheme=settings.values["scheme"],
        switches=frozenset(filter(settings.is_on, settings.values)),
        tallest=tallest,
        theme=settings.values["theme"],
        ledger=state.ledger if same_game else None,
        briefing=briefing,
        rating=session.progress.progress.rating,
        stuck=state.stuck and after_move,
        notice=notice,
        marked_rank=0,
        selection=state.selection.cleared(),
        gesture=state.gesture._replace(press=None, drag=None),
        mode=mode,
        hint=None,
        advice=None,
        advice_count=0,
        finishable=False,
        verdict=state.verdict if settings.is_on("coach") and not play.won else "",
    )


def with_glides(
    state: ScreenState, play: Play, reply: Reply, dropped_at: Point | None
) -> ScreenState:
    """The state with the cards that a reply has moved on their way."""
    glides = []
    if isinstance(reply, Moved):
        glides = glides_of(reply.effect)
        glides[0] = glides[0]._replace(dropped_at=dropped_at)
    elif isinstance(reply, Stepped):
        glides = glides_between(play, reply.start, reply.end)
    elif isinstance(reply, Dealt):
        state = state._replace(motion=None)
        glides = [] if play.index else dealing_glides(play.game, play.position)
    if not glides:
        return state
    motion = state.motion or Motion([])
    return state._replace(motion=Motion(motion.glides + glides, motion.frame))


def after_input(state: ScreenState, intent: Intent) -> ScreenState:
    """The state without what lasts only until the next key, such as a hint or a refusal."""
    pressed = intent.gesture.button if intent.gesture else None
    if pressed == FOLLOW:  # the button must still be there when it is released
        return state
    if pressed is None:
        state = without_objection(state)
    if "i" not in (intent.action, pressed):
        state = state._replace(advice_count=0)
    text, kind = state.message
    may_cover_cards = len(message_lines(state, text)) > 1
    if state.hint or may_cover_cards or kind == "refusal":
        return state._replace(hint=None, advice=None, message=Message())
    return state


def without_objection(state: ScreenState) -> ScreenState:
    """The state with the tutor's box closed."""
    return state._replace(objection=None, slip=None) if state.objection else state


def frame_pace(state: ScreenState) -> float:
    """The seconds until the next frame of a glide, a cascade or a replay. Infinite without one."""
    mode = state.mode
    if state.motion:
        return HURRIED_GLIDE_PACE if len(state.motion.glides) > LONG_QUEUE else GLIDE_PACE
    if isinstance(mode, Reviewing) and mode.replaying:
        return REPLAY_SECONDS[mode.speed]
    return CASCADE_PACE if isinstance(mode, Celebration) else math.inf


def next_frame(state: ScreenState) -> ScreenState:
    """The state one frame further on in a glide, a cascade or a replay."""
    mode = state.mode
    if state.motion:
        return state._replace(motion=state.motion.advanced())
    if isinstance(mode, Celebration):
        return state._replace(mode=advance_cascade(mode) or AtTable())
    return replayed_on(state, mode) if isinstance(mode, Reviewing) else state


def replayed_on(state: ScreenState, mode: Reviewing) -> ScreenState:
    """The state one move further on in a replay, which stops at the game's end."""
    if not mode.next_move:
        return state._replace(mode=mode._replace(replaying=False))
    glides = glides_of(effect_of(state.game, mode.position, mode.next_move))
    motion = Motion(glides) if state.moves_smoothly else None
    return state._replace(mode=mode._replace(at=mode.at + 1), motion=motion)
