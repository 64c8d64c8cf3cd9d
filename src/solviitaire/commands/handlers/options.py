"""The `o` command: rules and settings, under one set of names."""

from __future__ import annotations

from solviitaire.base.errors import Refusal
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
from solviitaire.commands.wording.options import option_line, option_names_text
from solviitaire.games.game import Game
from solviitaire.games.rules import Rule, RuleValue


def all_options(session: Session) -> list[tuple[Rule, RuleValue]]:
    """Every option that can be set, with its present value."""
    game, settings = session.play.game, session.settings
    options = [(rule, game.rules[rule.name]) for rule in game.options]
    options.append((level_rule(session.teacher.levels(game)), session.level_for(game) or "any"))
    options.append((scheme_rule(settings.schemes), settings.scheme))
    for rule in SWITCHES:
        options.append((rule, "on" if settings.switches[rule.name] else "off"))
    return options


def current_options(session: Session) -> list[tuple[Rule, RuleValue]]:
    """The options to list, with their values. The others can be set, but are of no use here."""
    return [(rule, value) for rule, value in all_options(session) if is_listed(session, rule)]


def is_listed(session: Session, rule: Rule) -> bool:
    levels = session.teacher.levels(session.play.game)
    if rule == level_rule(levels):
        return session.person and bool(levels)
    if rule == AUTOPLAY:
        has_safe_moves = session.game_class.safe_move is not Game.safe_move
        return session.person and has_safe_moves
    if rule == NUMBERS:
        return session.person
    if rule in SCREEN_SWITCHES:
        return session.settings.interface == "screen"
    return True


def do_options(session: Session, argument: str) -> Replies:
    """`o`: list the options, show the one that is named, or set it to the value that follows."""
    words = argument.lower().replace("=", " ").replace("colour", "color").split()
    if not words:
        yield Request("options")
        return
    name, *value_words = words
    rule, value = named_option(session, name)
    if value_words:
        yield from set_option(session, rule, rule.parse(" ".join(value_words)))
    else:
        yield answer("Options", option_line(rule, value))


def named_option(session: Session, name: str) -> tuple[Rule, RuleValue]:
    for rule, value in all_options(session):
        if rule.name == name:
            return rule, value
    listed = [rule for rule, _ in current_options(session)]
    raise Refusal(f"the options are {option_names_text(listed)}")


def set_option(session: Session, rule: Rule, value: RuleValue) -> Replies:
    if rule in session.game_class.options:  # a rule cannot change in the middle of a game
        yield from deal_game(session, session.play.game.with_rule(rule.name, value))
    elif rule.name == "level":
        yield from set_level(session, str(value))
    elif rule in SWITCHES:
        yield from set_switch(session, rule.name, str(value))
    else:
        yield from set_scheme(session, str(value))


def set_level(session: Session, level: str) -> Replies:
    game = session.play.game
    number = None
    if level != "any":  # the search comes first, so that stopping it changes nothing
        number = yield from find_level(session, game, level)
    session.settings.level = level
    session.remember("level", level)
    if number:
        yield from deal_game(session, game, number, level)
    else:
        yield Note("The level is any, from the next deal.")


def set_switch(session: Session, name: str, value: str) -> Replies:
    is_on = value == "on"
    session.settings.switches[name] = is_on
    session.remember(name, is_on)
    when = ", from the next deal" if name == "winnable" else ""
    yield Note(f"{name.capitalize()} is {value}{when}.")


def set_scheme(session: Session, scheme: str) -> Replies:
    session.settings.scheme = scheme
    session.remember(session.settings.scheme_key, scheme)
    yield Note(f"The scheme is {scheme}.")
