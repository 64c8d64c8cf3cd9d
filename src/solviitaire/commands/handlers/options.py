"""The `o` command: rules and settings, under one set of names."""

from __future__ import annotations

from solviitaire.base.errors import Refusal
from solviitaire.base.text import either
from solviitaire.commands.handlers.opening import deal_game, find_level
from solviitaire.commands.replies import Note, Replies, Request, answer
from solviitaire.commands.session import Session
from solviitaire.commands.settings import (
    AUTOPLAY,
    NUMBERS,
    SCREEN_SWITCHES,
    SWITCHES,
    level_rule,
    scheme_rule,
)
from solviitaire.commands.wording.options import option_line
from solviitaire.games.game import Game
from solviitaire.games.rules import Rule, RuleValue


def all_options(session: Session) -> list[tuple[Rule, RuleValue]]:
    game, settings = session.play.game, session.settings
    return [
        *((rule, game.rules[rule.name]) for rule in game.options),
        (level_rule(session.teacher.levels(game)), session.level_for(game) or "any"),
        (scheme_rule(settings.schemes), settings.scheme),
        *((rule, rule.choices[settings.switches[rule.name]]) for rule in SWITCHES),
    ]


def current_options(session: Session) -> list[tuple[Rule, RuleValue]]:
    """Those that are listed. The others can be set, but are of no use here."""
    unlisted = set() if session.settings.interface == "screen" else set(SCREEN_SWITCHES)
    if not session.person:
        unlisted |= {AUTOPLAY, NUMBERS, level_rule(session.teacher.levels(session.play.game))}
    if session.game_class.safe_move is Game.safe_move:
        unlisted.add(AUTOPLAY)
    options = all_options(session)
    return [(rule, value) for rule, value in options if rule not in unlisted | {level_rule(())}]


def do_options(session: Session, argument: str) -> Replies:
    options = {rule.name: (rule, value) for rule, value in all_options(session)}
    words = argument.lower().replace("=", " ").replace("colour", "color").split()
    name, _, text = " ".join(words).partition(" ")
    if name and name not in options:
        names = either(rule.name for rule, _ in current_options(session))
        raise Refusal(f"the options are {names.replace(' or ', ' and ')}")
    if not text:
        yield answer("Options", option_line(*options[name])) if name else Request("options")
        return
    rule, settings = options[name][0], session.settings
    value = rule.parse(text)
    if rule in session.game_class.options:
        yield from deal_game(session, session.play.game.with_rule(name, value))
    elif name == "level":
        game, level = session.play.game, str(value)
        # The search comes first, so that stopping it changes nothing.
        number = None if level == "any" else (yield from find_level(session, game, level))
        settings.level = level
        session.remember(name, level)
        if number:
            yield from deal_game(session, game, number, level)
        else:
            yield Note("The level is any, from the next deal.")
    elif rule in SWITCHES:
        settings.switches[name] = value == "on"
        session.remember(name, value == "on")
        later = ", from the next deal" if name == "winnable" else ""
        yield Note(f"{name.capitalize()} is {value}{later}.")
    else:
        settings.scheme = str(value)
        session.remember(settings.scheme_key, settings.scheme)
        yield Note(f"The scheme is {value}.")
