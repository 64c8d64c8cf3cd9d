"""Sends each key and mouse event to whatever has the player's attention."""

from __future__ import annotations

from solviitaire.base.errors import Refusal
from solviitaire.base.text import sentence
from solviitaire.commands.describe import STUCK_TEXT
from solviitaire.games.autoplay import best_pull
from solviitaire.games.table import Move
from solviitaire.screen.director import Director
from solviitaire.screen.events import Event, Mouse
from solviitaire.screen.keys import (
    answer_question,
    jump_to,
    press_digit,
    press_space,
    step_sideways,
    step_upwards,
)
from solviitaire.screen.layout import Layout
from solviitaire.screen.panel import CLOSE, Panel

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
STEPS = {**ARROWS, **dict(zip("hlkj", ARROWS.values()))}
COMMAND_KEYS = frozenset("urmatcbnRogfs=?qQ")
CLOSING_KEYS = frozenset("qQ?ogsm=")  # any other key closes a panel, and is played too
MAX_TYPED = 4096


class Controls:
    def __init__(self, director: Director) -> None:
        self.director = director
        self.scene = director.scene
        self.pressed: str | None = None  # the hotspot's command, while the button is down

    def handle(self, event: Event) -> None:
        scene = self.scene
        hint, celebrating = scene.hint, scene.flying is not None
        if isinstance(event, str) or event.action in ("press", "right"):
            self.director.interrupt()
            # A reason is for the key before, and a long message may be covering a card.
            refusal = scene.tone == "alert" and scene.message != STUCK_TEXT
            if hint or refusal or len(scene.message) > scene.size[0]:
                scene.hint = None
                scene.say("")
        layout = scene.layout()
        try:
            if not layout:  # the player cannot see what a key would do
                if event in ("q", "Q"):
                    self.director.command("q")
            elif isinstance(event, Mouse):
                if not celebrating:
                    self.mouse(event, layout)
            elif scene.typed is not None:
                self.edit(event, scene.typed)
            elif scene.panel:
                self.panel_key(event, scene.panel, layout)
            elif hint and event == " ":
                self.director.make(hint)
            elif not celebrating or event in COMMAND_KEYS or event == ":":
                self.director.make(self.table_key(event, layout))
        except Refusal as refusal:
            scene.say(sentence(str(refusal)), "alert")

    def table_key(self, key: str, layout: Layout) -> Move | None:
        scene, hand = self.scene, self.scene.hand
        game = hand.game
        if hand.drag:
            hand.cancel()
        self.director.pointer.cancel()
        if hand.choices and key not in ("escape", "back", "q"):
            return answer_question(hand, key)
        if key in STEPS or key in (" ", "H", "M", "L", "J"):
            hand.shown = True
        across, down = STEPS.get(key, (0, 0))
        if across:
            step_sideways(hand, across)
        elif down:
            step_upwards(hand, -down, layout)
        elif key in ("H", "M", "L"):
            jump_to(hand, "HML".index(key) * (game.columns - 1) // 2)
        elif key == " ":
            return press_space(hand)
        elif key == "J":
            return best_pull(game, hand.position, hand.cursor)
        elif key.isascii() and key.isdigit():
            return press_digit(hand, key)
        elif key in ("return", "d", "D"):
            hand.cancel()
            return game.check_draw(hand.position)
        elif key in ("escape", "back"):
            hand.cancel()
            scene.say("")
        elif key in (":", "w", "e"):
            hand.cancel()
            scene.typed = "" if key == ":" else f"{key} "
        elif key in COMMAND_KEYS:
            hand.cancel()
            self.director.command(key)
        return None

    def edit(self, key: str, typed: str) -> None:
        if key in ("return", "escape") or (key == "back" and not typed):
            self.scene.typed = None
            if key == "return":
                self.director.command(typed)
        elif key in ("back", "kill"):
            self.scene.typed = typed[:-1] if key == "back" else ""
        elif len(key) == 1 and key.isprintable() and len(typed) < MAX_TYPED:
            self.scene.typed = typed + key

    def panel_key(self, key: str, panel: Panel, layout: Layout) -> None:
        panel.fit(*self.scene.size)
        if key in STEPS:
            panel.steer(*STEPS[key])
        elif key == " " and panel.focus == CLOSE and panel.top + panel.room < len(panel.rows):
            panel.top += panel.room - 1
        elif key in (" ", "return"):
            self.activate(panel.focus)
        else:  # a shortcut for one of its choices, or else a way out
            offered = [command for line in panel.choices() for command in line]
            command = next((c for c in offered if c in (key, f"g {key}")), CLOSE)
            self.activate(command)
            if command == CLOSE and key not in CLOSING_KEYS:
                self.director.make(self.table_key(key, layout))

    def activate(self, command: str) -> None:
        if self.scene.panel and self.scene.panel.is_chosen(command):
            return  # setting a rule to what it is would still deal a new game
        if not command.startswith("o "):  # the options stay open while they are set
            self.scene.panel = None
        if command != CLOSE:
            self.scene.hand.cancel()
            self.director.command(command)

    def mouse(self, event: Mouse, layout: Layout) -> None:
        scene, panel = self.scene, self.scene.panel
        command = None
        if event.action in ("press", "release"):
            scene.frame()  # events can come faster than frames, and the hotspots must be current
            under = [spot.command for spot in scene.hotspots if spot.holds(event.x, event.y)]
            command = under[0] if under else CLOSE if panel else None
        if event.action == "press":
            self.pressed, scene.typed = command, None
        if event.action == "release" and self.pressed is not None:
            pressed, self.pressed = self.pressed, None
            if command and command == pressed:
                if panel:
                    panel.focus = command
                self.activate(command)
        elif panel:
            panel.top += {"wheel up": -3, "wheel down": 3}.get(event.action, 0)
        elif self.pressed is None:
            self.director.make(self.director.pointer.handle(event, layout))
