"""The one table of the options that are not rules. Flags, `o`, the panel and the file read it."""

from __future__ import annotations

from typing import Any, Literal, NamedTuple

from solviitaire.games.rules import Rule
from solviitaire.teacher.levels import LEVELS

OFF_ON = ("off", "on")


class Option(NamedTuple):
    """One row of the table."""

    name: str
    about: str
    choices: tuple[str, ...] = OFF_ON
    default: str = "off"
    is_flag: bool = False  # on the command line, as --NAME
    only: Literal["line", "screen", ""] = ""  # the one interface in which it does anything

    @property
    def rule(self) -> Rule:
        """The option in the form that a game's rules have, which can read a value."""
        return Rule(self.name, self.choices, self.about)


THEME_NAMES = ("green", "dark", "light", "terminal")
ALL_LEVELS = ("any", "winnable", *LEVELS)
OPTIONS = (
    Option("theme", "the colours of the table", THEME_NAMES, "green", is_flag=True, only="screen"),
    Option("level", "deal only winnable games, or those of one level", ALL_LEVELS, "any", True),
    Option("scheme", "how the cards are drawn", (), is_flag=True),  # each interface has its own
    Option("tutor", "speak up when a move gives away much of your chance", is_flag=True),
    Option("coach", "after each move, peek at whether you can still win", is_flag=True),
    Option("autoplay", "send safe cards home after each move"),
    Option("numbers", "show the score and the clock", default="on"),
    Option("brief", "a line for each move, and the table only on p", only="line"),
    Option("tap", "one click plays a card's best move", only="screen"),
    Option("four-color", "a colour for each suit", is_flag=True, only="screen"),
    Option("motion", "cards glide to their places", default="on", only="screen"),
    Option("mirror", "swap the sides of the top row, for the other hand", only="screen"),
)


class Settings:
    """The present value of each option."""

    def __init__(self, interface: str, schemes: tuple[str, ...], seconds: float = 5) -> None:
        self.interface = interface  # "line" or "screen"
        self.seconds = seconds  # how long the solver may search
        self.options = {option.name: option for option in OPTIONS}
        self.offer_schemes(schemes)
        self.values = {name: option.default for name, option in self.options.items()}

    def offer_schemes(self, schemes: tuple[str, ...]) -> None:
        """Say which schemes there are, the default first."""
        self.options["scheme"] = self.options["scheme"]._replace(
            choices=schemes, default=schemes[0]
        )

    def is_on(self, name: str) -> bool:
        return self.values[name] == "on"

    def applies(self, name: str) -> bool:
        """Whether an option does anything in this interface."""
        return self.options[name].only in ("", self.interface)

    @property
    def on_screen(self) -> bool:
        """Whether the interface is the full screen."""
        return self.interface == "screen"

    def key_of(self, name: str) -> str:
        """An option's name in the file. Each interface remembers its own scheme."""
        return f"{self.interface}_scheme" if name == "scheme" else name

    def stored_form(self, name: str) -> dict[str, str | int]:
        """An option's present value as the file has it, where "winnable" is a key of its own."""
        value = self.values[name]
        if name == "level":
            return {"level": value, "winnable": value == "winnable"}
        return {self.key_of(name): self.is_on(name) if value in OFF_ON else value}

    def recall(self, remembered: dict[str, Any]) -> None:
        """Adopt the values stored by an earlier run, passing over any that are not valid."""
        for name, option in self.options.items():
            value = remembered.get(self.key_of(name))
            if isinstance(value, bool):
                value = "on" if value else "off"
            if value in option.choices:
                self.values[name] = str(value)
        if remembered.get("winnable") is True and self.values["level"] == "any":
            self.values["level"] = "winnable"
