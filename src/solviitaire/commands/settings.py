"""The options that are not rules, and so do not belong to any one game."""

from __future__ import annotations

from typing import Any

from solviitaire.games.rules import Rule

SWITCHES = (
    Rule("winnable", ("off", "on"), "deal only games that the solver has won"),
    Rule("coach", ("off", "on"), "after each move, show whether the game can still be won"),
)


def scheme_rule(schemes: tuple[str, ...]) -> Rule:
    return Rule("scheme", schemes, "how the cards look")


class Settings:
    def __init__(self, interface: str, schemes: tuple[str, ...], seconds: float) -> None:
        self.interface = interface
        self.scheme_key = f"{interface}_scheme"  # each interface remembers its own
        self.schemes = schemes
        self.scheme = schemes[0]
        self.winnable = False
        self.coach = False
        self.seconds = seconds

    def recall(self, remembered: dict[str, Any]) -> None:
        if remembered.get(self.scheme_key) in self.schemes:
            self.scheme = remembered[self.scheme_key]
        self.winnable = remembered.get("winnable") is True
        self.coach = remembered.get("coach") is True
