"""A rule that the player may choose. Options, commands, panels and files all read these."""

from __future__ import annotations

from typing import NamedTuple, Union

from solviitaire.base.errors import Refusal
from solviitaire.base.text import either, whole_number

RuleValue = Union[int, str]
RuleSet = dict[str, RuleValue]


class Rule(NamedTuple):
    name: str
    choices: tuple[RuleValue, ...]
    about: str
    any_number: bool = False  # the numbers among the choices are only suggestions

    def parse(self, text: str) -> RuleValue:
        number = whole_number(text)
        value = text.lower() if number is None else number
        if value in self.choices or (self.any_number and number is not None and number < 10**6):
            return value
        words = [choice for choice in self.choices if isinstance(choice, str)]
        allowed = ["0 to 999999", *words] if self.any_number else self.choices
        raise Refusal(f"{self.name} must be {either(allowed)}")
