"""Carries out moves and commands for the full screen, and runs what takes time in slices."""

from __future__ import annotations

import time
from collections.abc import Generator, Iterator

from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import Task
from solviitaire.base.text import sentence
from solviitaire.commands.describe import STUCK_TEXT, win_text
from solviitaire.commands.language import find_command, interpret
from solviitaire.commands.replies import Replies, Reply
from solviitaire.commands.solving import check_position
from solviitaire.games.autoplay import finishing_moves
from solviitaire.games.table import DRAW, Move
from solviitaire.screen.cascade import cascade
from solviitaire.screen.pages import text_panel
from solviitaire.screen.pointer import Pointer
from solviitaire.screen.scene import Scene
from solviitaire.screen.verbs import Verbs
from solviitaire.solvers.forward import way_forward

SLICE = 0.002  # seconds of work between looks at the keyboard
QUIET_SEARCH = 0.08  # a search shorter than this is not announced
MOVE_PACE = 0.04  # between the moves of one command
FRAME_PACE = 0.035


class Director:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.session = scene.session
        # The command under way, as a generator of how long to wait before its next step.
        self.job: Iterator[float] | None = None
        self.due = 0.0
        self.searching = False
        self.chores: Task[None] | None = None  # looks at the position when nothing else runs
        self.dropped: list[object] = []  # freeing a long search takes time, so the frame goes first
        self.commands = Verbs(scene).table
        self.pointer = Pointer(scene.hand)
        self.follow()

    def follow(self) -> None:
        """Bring the scene up to date with the game."""
        scene, play = self.scene, self.session.play
        scene.hand.follow(play.game, play.position)
        self.pointer.cancel()
        scene.hint, scene.finishable = None, False
        scene.verdict = scene.verdict if self.session.settings.coach and not play.won else ""
        self.dropped.append(self.chores)
        self.chores = None if play.won else Task(self.review())

    def review(self) -> Generator[object, None, None]:
        scene, play = self.scene, self.session.play
        tableau = play.position.piles[: play.game.columns]
        if all(pile[0] > 0 for pile in tableau if pile):
            scene.finishable = bool(finishing_moves(play.game, play.position))
        if self.session.settings.coach:
            scene.verdict = "..."
        if (yield from way_forward(play.game, play.position)) is None and scene.tone != "alert":
            scene.say(STUCK_TEXT, "alert")
        if self.session.settings.coach:
            scene.verdict = yield from check_position(self.session)

    def make(self, move: Move | None) -> None:
        if move:
            self.start(iter([self.session.make(move)]), "", 0)

    def command(self, line: str) -> None:
        named = find_command(self.commands, line.strip())
        pace = 0 if self.scene.device.vt else MOVE_PACE
        self.start(interpret(self.session, self.commands, line), named.word if named else "", pace)

    def start(self, replies: Replies, title: str, pace: float) -> None:
        self.job, self.due = self.perform(replies, title.title(), pace), 0
        self.work()

    def perform(self, replies: Replies, title: str, pace: float) -> Iterator[float]:
        scene, began, played = self.scene, time.monotonic(), False
        try:
            for reply in replies:
                self.searching = reply.kind == "busy"
                if not self.searching:
                    self.show(reply, title)
                    played |= reply.kind in ("moved", "stepped")
                elif time.monotonic() > began + QUIET_SEARCH:
                    dots = "." * (1 + int(3 * (time.monotonic() - began)) % 3)
                    scene.say(f"{reply.text}{dots:<3} Any key stops.")
                if self.searching or (reply.kind == "moved" and pace):
                    yield 0 if self.searching else pace
        except Refusal as refusal:
            scene.say(sentence(str(refusal)), "alert")
        self.searching = False
        if played and self.session.play.won:
            scene.say(win_text(self.session.play), "good")
            scene.show_warnings()
            yield from self.celebrate()
        scene.show_warnings()

    def show(self, reply: Reply, title: str) -> None:
        scene = self.scene
        text = scene.spell(reply.text)
        if reply.kind == "hint":
            scene.hand.cancel()
            scene.hint = reply.move
            scene.say(f"{text}. Space plays it.")
        elif reply.kind == "answer" and ("\n" in text or len(text) > scene.size[0]):
            scene.panel = text_panel("Statistics" if title == "Stats" else title, text)
        elif reply.kind == "answer":
            scene.say(text)
        else:
            self.follow()
            drew = reply.kind == "moved" and self.session.play.moves[-1] == DRAW
            if reply.kind == "note":
                scene.say(scene.scheme_problem() or text)
            elif not (drew and scene.tone == "key"):  # the opening tip stays until a card moves
                scene.say(text)

    def celebrate(self) -> Iterator[float]:
        scene, play, slow = self.scene, self.session.play, self.scene.device.vt
        layout = scene.layout()
        if layout:
            for stamps in cascade(play.game, play.position, layout, scene.size, slow):
                scene.flying = stamps
                yield FRAME_PACE * (4 if slow else 1)
            scene.flying = None

    def interrupt(self) -> None:
        """Input has come. Moves under way are made at once; a search or a cascade stops."""
        while self.job and not self.searching and self.scene.flying is None:
            if next(self.job, None) is None:
                self.job = None
        if self.searching:
            self.scene.say("Search stopped.")
        self.dropped.append(self.job)
        self.job, self.searching = None, False
        self.scene.flying = None

    def wait(self) -> float | None:
        """How long until `work` has something to do."""
        if self.job:
            return max(0, self.due - time.monotonic())
        return 0 if self.chores or self.dropped else None

    def work(self) -> None:
        end = time.monotonic() + SLICE
        while self.job and self.due <= time.monotonic() < end:
            pause = next(self.job, None)
            self.job = None if pause is None else self.job
            self.due = time.monotonic() + (pause or 0)

    def do_chores(self) -> None:
        self.dropped.clear()
        end = time.monotonic() + SLICE
        while self.chores and not self.job and time.monotonic() < end:
            if not self.chores.step():
                self.chores = None
