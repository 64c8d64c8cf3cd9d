"""A rule that the player may choose. Options, commands, panels and files all read these."""

from __future__ import annotations

from typing import NamedTuple, Union

from solviitaire.base.errors import Refusal
from solviitaire.base.text import either, whole_number

RuleValue = Union[int, str]
RuleSet = dict[str, RuleValue]

LARGEST_RULE_NUMBER = 999_999


class Rule(NamedTuple):
    """One option of a game, such as the number of cards in a draw."""

    name: str
    choices: tuple[RuleValue, ...]
    about: str
    any_number: bool = False  # the numbers among the choices are only suggestions

    def parse(self, text: str) -> RuleValue:
        """The value that the player typed for this rule. A wrong one raises a Refusal."""
        number = whole_number(text)
        if self.any_number and number is not None and number <= LARGEST_RULE_NUMBER:
            return number
        value = text.lower() if number is None else number
        if value in self.choices:
            return value
        allowed = self.choices
        if self.any_number:
            words = [choice for choice in self.choices if isinstance(choice, str)]
            allowed = (f"0 to {LARGEST_RULE_NUMBER}", *words)
        raise Refusal(f"{self.name} must be {either(allowed)}")
