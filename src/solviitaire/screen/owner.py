"""The one owner of the screen's state. Events, replies and the passing of time change it here."""

from __future__ import annotations

import contextlib
import math
import time
from collections.abc import Iterable
from typing import Any

from solviitaire.base.errors import Refusal
from solviitaire.base.text import sentence
from solviitaire.commands.handlers.teacher import THINKING
from solviitaire.commands.replies import (
    LOOKING,
    TABLE_CHANGES,
    Dealt,
    Moved,
    Note,
    Recounted,
    Reply,
    Request,
)
from solviitaire.commands.session import Session
from solviitaire.commands.wording.describe import win_text
from solviitaire.screen.canvas import Point, Size
from solviitaire.screen.device import Device
from solviitaire.screen.draw.cascade import start_cascade
from solviitaire.screen.input.intent import Action, Intent, is_deliberate
from solviitaire.screen.input.router import intent_of
from solviitaire.screen.messages import newcomers_tip, opening_tip, scheme_problem
from solviitaire.screen.modes import AtTable, Celebration, Reviewing
from solviitaire.screen.responses import RESPONSES
from solviitaire.screen.runner import SLICE, CommandRunner, replies_to
from solviitaire.screen.selection import Selection
from solviitaire.screen.state import Message, ScreenState
from solviitaire.screen.terminal.interface import Event
from solviitaire.screen.updates import (
    after_input,
    frame_pace,
    next_frame,
    with_glides,
    with_message,
    with_position,
    without_objection,
)
from solviitaire.screen.watcher import (
    IdleJob,
    count_balance,
    find_news,
    judge_ahead,
    prepare_ahead,
    watch_position,
    with_dead_end,
)

TICK = 1.001  # seconds; a little over one, so that the clock has moved on
RETRY_PACE = 2.0  # between tries to save a game that is unsaved
JOB_ORDER = ("balance", "position", "preparing", "judging")  # each waits for those before it


class Screen:
    """The full screen for one session: its state, and the jobs that are under way."""

    def __init__(self, session: Session, device: Device, size: Size) -> None:
        self.session = session
        self.running = True
        self.runner: CommandRunner | None = None
        self.jobs: dict[str, IdleJob] = {}  # that nobody asked for, by their names in JOB_ORDER
        # The latest action, and where the cards were in the air if it was to drop them.
        self.drop: tuple[Action | None, Point | None] = (None, None)
        # Jobs that have been dropped. Freeing a long search takes time, so the frame goes first.
        self.to_free: list[object] = []
        self.last_frame = self.retry_due = 0.0
        self.warning_seen = False
        play, scheme = session.play, session.settings.values["scheme"]
        cursor = Selection(play.game.tableau[0])
        state = ScreenState(device, size, scheme, frozenset(), play.snapshot, cursor)
        tip = "" if session.attempt else opening_tip(state)
        if tip and session.is_first_run:
            tip = f"{newcomers_tip(state)}\n{tip}"
        self.state = with_message(state, scheme_problem(state) or tip, "tip")
        self.catch_up()
        self.start_game_jobs()
        self.show_warnings()

    # Events

    def handle(self, event: Event) -> None:
        """Act on a key, the mouse, a paste or a change of focus."""
        if event in ("focus in", "focus out"):
            self.change(focused=event == "focus in")
            return
        if is_deliberate(event):
            self.interrupt(event)
        intent = intent_of(self.state, event, time.monotonic())
        if is_deliberate(event):
            self.state = after_input(self.state, intent)._replace(focused=True)
        if event == "escape" and isinstance(self.state.mode, AtTable):
            self.change(marked_rank=0, notice=self.state.notice if self.session.play.won else None)
        self.adopt(intent)
        self.hold_clock()

    def change(self, **fields: Any) -> None:
        """Replace some fields of the state."""
        self.state = self.state._replace(**fields)

    def end_cascade(self) -> None:
        if isinstance(self.state.mode, Celebration):
            self.change(mode=AtTable())

    def resize(self, size: Size) -> None:
        """Take the window's new size, which ends a celebration."""
        self.end_cascade()
        self.change(size=size)

    def adopt(self, intent: Intent) -> None:
        """Make the changes that an intent asks for, and start its action."""
        self.drop = intent.action, self.state.gesture.drag
        self.change(
            selection=intent.selection or self.state.selection,
            gesture=intent.gesture or self.state.gesture,
            mode=intent.mode or self.state.mode,
        )
        if intent.mode and self.state.gesture.button is None:
            self.state = without_objection(self.state)
        if intent.action is not None:
            self.act(intent.action)

    def act(self, action: Action) -> None:
        self.state = without_objection(self.state)
        if isinstance(action, Message):
            self.change(message=action)
        elif isinstance(action, Refusal):
            self.state = with_message(self.state, sentence(str(action)), "refusal")
        else:
            self.runner = CommandRunner(replies_to(self.session, action, self.state.advice_count))
            self.show(self.runner, self.runner.run_slice())

    # Commands

    def interrupt(self, event: Event) -> None:
        """Moves under way are made at once, and a search stops, unless the key needs its result."""
        cascade_shows = isinstance(self.state.mode, Celebration) and not self.state.motion
        if self.warning_seen:
            self.change(warning="")
        runner = self.runner
        if runner:
            awaited = [LOOKING, THINKING] if event in (" ", "i", "F") else [LOOKING]
            self.show(runner, runner.hurry(awaited))
        if runner and not runner.ended:
            search = runner.searching
            starts_again = (search, event) == (THINKING, "i")
            if search and not runner.is_tutoring and not starts_again:
                # As a warning, since the key would clear a message.
                self.session.warn(f"stopped {search.doing.lower()}")
                self.change(message=Message())
            self.to_free.append(runner)
            self.runner = None
            self.show_warnings()
        if not cascade_shows:  # the key was typed before the win was seen, so it is played
            self.end_cascade()
        self.change(motion=None)

    def show(self, runner: CommandRunner, replies: Iterable[Reply]) -> None:
        """Bring the state up to date with a command's replies, and with its end or refusal."""
        try:
            for reply in replies:
                self.show_reply(reply)
        except Refusal as refusal:
            self.act(refusal)
            runner.ended = True
        if runner.ended:
            self.conclude(runner.played)

    def show_reply(self, reply: Reply) -> None:
        if reply == Request("quit"):
            self.running = False
        if isinstance(reply, (*TABLE_CHANGES, Note)):
            self.catch_up(after_move=isinstance(reply, Moved))
        if isinstance(reply, TABLE_CHANGES) and self.state.moves_smoothly:
            self.start_gliding(reply)
        if isinstance(reply, (Dealt, Recounted)):
            self.start_game_jobs()
        self.state = RESPONSES[type(reply)](self.state, self.session, reply)

    def start_gliding(self, reply: Reply) -> None:
        if not self.state.motion:
            self.last_frame = time.monotonic()
        action, corner = self.drop
        dropped = isinstance(reply, Moved) and reply.effect.move == action
        self.state = with_glides(self.state, self.session.play, reply, corner if dropped else None)

    def start_game_jobs(self) -> None:
        """Add up any balance, and get the next game ready."""
        self.jobs["preparing"] = prepare_ahead(self.session)
        self.jobs["balance"] = count_balance(self.session)

    def catch_up(self, after_move: bool = False) -> None:
        """Show the game as it now stands, and watch its new position."""
        self.state = with_position(self.state, self.session, after_move)
        self.to_free.append(self.jobs.pop("position", None))
        self.jobs.pop("judging", None)
        if not (self.session.play.won or self.session.attempt):
            self.jobs.update(
                position=watch_position(self.session), judging=judge_ahead(self.session)
            )

    def conclude(self, played: bool) -> None:
        """After a command: celebrate if it has won, and show any warnings."""
        self.runner = None
        play = self.session.play
        if self.state.message.kind == "busy":
            self.change(message=Message())
        if self.state.stuck:  # the command may have found that there is no way back
            self.state = with_dead_end(self.state._replace(snapshot=play.snapshot))
        has_won = played and play.won and not self.session.attempt
        if has_won and not isinstance(self.state.mode, Reviewing):
            self.jobs.update(
                position=find_news(self.session), preparing=prepare_ahead(self.session)
            )
            message = Message(win_text(play), "win")
            self.change(message=message, mode=start_cascade(self.state) or AtTable())
        self.show_warnings()

    def show_warnings(self) -> None:
        if self.session.warnings:
            text = " ".join([self.state.warning, *map(sentence, self.session.warnings)]).strip()
            self.change(warning=text)
            self.warning_seen = False
            self.session.warnings.clear()
        self.change(unsaved=self.session.saver.at_risk)
        self.retry_due = time.monotonic() + RETRY_PACE

    def mark_drawn(self) -> None:
        """Note that the state has been drawn, so that the next key may clear its warning."""
        self.warning_seen = True

    def retry_saving(self) -> None:
        self.session.saver.save_time()
        if not self.session.saver.at_risk:
            self.change(warning="", message=Message("The game is saved again."))
        self.show_warnings()

    # Time

    def hold_clock(self) -> None:
        """Stop the game's clock if the player is away from the cards, and otherwise let it run."""
        self.session.play.clock.hold(self.state.holds_clock)

    @property
    def ticking(self) -> bool:
        """Whether a running clock is on show, so that each second needs a frame."""
        shown = "numbers" in self.state.switches and not self.state.device.vt
        return shown and self.session.play.clock.since is not None

    def wait(self) -> float | None:
        """The seconds until `work` has something to do, or None if only an event will bring any."""
        if self.runner or ((self.jobs or self.to_free) and not self.state.motion):
            return 0
        now = time.monotonic()
        due = self.last_frame + frame_pace(self.state)
        if self.ticking:
            due = min(due, now + TICK - self.session.play.clock.seconds % 1)
        if self.state.unsaved:
            due = min(due, self.retry_due)
        return None if due == math.inf else max(0, due - now)

    def work(self) -> None:
        """Do one slice of whatever is due."""
        now = time.monotonic()
        if now >= self.last_frame + frame_pace(self.state):
            self.state, self.last_frame = next_frame(self.state), now
        elif self.state.unsaved and now >= self.retry_due:
            self.retry_saving()
        elif self.runner:
            self.show(self.runner, self.runner.run_slice())
        elif not self.state.motion:
            self.to_free.clear()
            if self.jobs:
                self.run_job(min(self.jobs, key=JOB_ORDER.index))

    def run_job(self, name: str) -> None:
        """Run a job for one slice, and forget it if it ends."""
        end = time.monotonic() + SLICE
        with contextlib.suppress(Refusal):  # nobody asked, so nobody is told
            for show_finding in self.jobs[name]:
                if show_finding:
                    self.state = show_finding(self.state)
                if time.monotonic() > end:
                    return
        del self.jobs[name]

    def read_clock(self) -> None:
        """Bring the time on show up to date."""
        if self.session.play.seconds != self.state.snapshot.seconds:
            self.change(snapshot=self.session.play.snapshot)
