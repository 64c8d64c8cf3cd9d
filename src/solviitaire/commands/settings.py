"""The options that are not rules, and so do not belong to any one game."""

from __future__ import annotations

from typing import Any

from solviitaire.games.rules import Rule
from solviitaire.teacher.method import LEVELS

OFF_ON = ("off", "on")
# These are also flags on the command line, and are listed for scripts.
FLAG_SWITCHES = (
    Rule("winnable", OFF_ON, "deal only games that the solver has won"),
    Rule("coach", OFF_ON, "after each move, peek at whether you can still win"),
)
TUTOR = Rule("tutor", OFF_ON, "speak up when a move gives away much of your chance")
AUTOPLAY = Rule("autoplay", OFF_ON, "send safe cards home after each move")
NUMBERS = Rule("numbers", OFF_ON, "show the score and the clock")
SCREEN_SWITCHES = (
    Rule("tap", OFF_ON, "one click plays a card's best move"),
    Rule("four-color", OFF_ON, "a colour for each suit"),
    Rule("motion", OFF_ON, "cards glide to their places"),
    Rule("mirror", OFF_ON, "swap the sides of the top row, for the other hand"),
)
SWITCHES = (TUTOR, *FLAG_SWITCHES, AUTOPLAY, NUMBERS, *SCREEN_SWITCHES)
THEME = Rule("theme", ("green", "dark", "light", "terminal"), "the colours of the table")
ON_BY_DEFAULT = ("numbers", "motion")


def scheme_rule(schemes: tuple[str, ...]) -> Rule:
    """The option that chooses among an interface's schemes."""
    return Rule("scheme", schemes, "how the cards are drawn")


def level_rule(levels: tuple[str, ...]) -> Rule:
    """The option that chooses among these levels of difficulty, or "any"."""
    return Rule("level", ("any", *levels), "deal a winnable game of that level")


class Settings:
    """The present value of each option that is not a rule."""

    def __init__(self, interface: str, schemes: tuple[str, ...], seconds: float) -> None:
        self.interface = interface  # "line" or "screen"
        self.scheme_key = f"{interface}_scheme"  # each interface remembers its own
        self.schemes = schemes
        self.scheme = schemes[0]
        self.switches = {rule.name: rule.name in ON_BY_DEFAULT for rule in SWITCHES}
        self.level = "any"
        self.theme = "green"
        self.seconds = seconds  # how long the solver may search

    @property
    def on_screen(self) -> bool:
        """Whether the interface is the full screen."""
        return self.interface == "screen"

    def recall(self, remembered: dict[str, Any]) -> None:
        """Adopt the values stored by an earlier run, passing over any that are not valid."""
        if remembered.get(self.scheme_key) in self.schemes:
            self.scheme = remembered[self.scheme_key]
        if remembered.get("level") in LEVELS:
            self.level = remembered["level"]
        if remembered.get("theme") in THEME.choices:
            self.theme = remembered["theme"]
        for name in self.switches:
            if isinstance(remembered.get(name), bool):
                self.switches[name] = remembered[name]
