"""Rules and settings in words."""

from __future__ import annotations

from solviitaire.base.text import either
from solviitaire.commands.settings import OFF_ON
from solviitaire.games.rules import Rule, RuleValue


def option_line(rule: Rule, value: RuleValue) -> str:
    """One row of the list of options: the name, the present value and the choices."""
    return f"{rule.name:<8} {value!s:<10} ({either(rule.choices)})"


def option_names_text(rules: list[Rule]) -> str:
    """The names of two or more options, such as "draw, scheme and coach"."""
    *others, last = (rule.name for rule in rules)
    return f"{', '.join(others)} and {last}"


def described_option_line(rule: Rule, value: RuleValue) -> str:
    """The row in a list. A switch's choices go without saying, so it says what it does."""
    if rule.choices == OFF_ON:
        return f"{rule.name:<8} {value!s:<10} {rule.about}"
    return option_line(rule, value)
