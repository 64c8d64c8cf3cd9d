"""The `o` command: rules and settings, under one set of names."""

from __future__ import annotations

from solviitaire.base.errors import Refusal
from solviitaire.base.text import sentence
from solviitaire.commands.handlers.levels import deal_of_level
from solviitaire.commands.handlers.opening import deal_game
from solviitaire.commands.replies import Note, Replies, Request, answer
from solviitaire.commands.session import Session
from solviitaire.commands.settings import (
    AUTOPLAY,
    NUMBERS,
    SCREEN_SWITCHES,
    SWITCHES,
    THEME,
    TUTOR,
    level_rule,
    scheme_rule,
)
from solviitaire.commands.wording.options import option_line, option_names_text
from solviitaire.games.game import Game
from solviitaire.games.rules import Rule, RuleValue
from solviitaire.teacher.method import LEVELS


def all_options(session: Session) -> list[tuple[Rule, RuleValue]]:
    """Every option that can be set, with its present value."""
    game, settings = session.play.game, session.settings
    options = [(rule, game.rules[rule.name]) for rule in game.options]
    levels = session.teacher.levels(game)
    if settings.on_screen:
        options.append((level_rule(("winnable", *levels)), chosen_level(session, game)))
    else:
        options.append((level_rule(levels), session.level_for(game) or "any"))
    options.append((THEME, settings.theme))
    options.append((scheme_rule(settings.schemes), settings.scheme))
    for rule in SWITCHES:
        options.append((rule, "on" if settings.switches[rule.name] else "off"))
    return options


def chosen_level(session: Session, game: Game) -> str:
    """The level of the next deal, with the `winnable` switch as one of its values."""
    if session.level_for(game):
        return session.level_for(game)
    return "winnable" if session.settings.switches["winnable"] else "any"


def current_options(session: Session) -> list[tuple[Rule, RuleValue]]:
    """The options to list, with their values. The others can be set, but are of no use here."""
    return [(rule, value) for rule, value in all_options(session) if is_listed(session, rule)]


def is_listed(session: Session, rule: Rule) -> bool:
    on_screen = session.settings.on_screen
    if rule.name == "level":
        return session.person and len(rule.choices) > 1
    if rule.name == "winnable":
        return not on_screen
    if rule == TUTOR:
        return session.person and session.forecaster.available
    if rule == AUTOPLAY:
        has_safe_moves = session.game_class.safe_move is not Game.safe_move
        return session.person and has_safe_moves
    if rule == NUMBERS:
        return session.person
    if rule in SCREEN_SWITCHES or rule == THEME:
        return on_screen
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
        about = [sentence(rule.about)] if session.person else []
        yield answer("Options", option_line(rule, value), *about)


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
    elif rule == THEME:
        session.settings.theme = str(value)
        session.remember("theme", value)
        yield Note(f"The theme is {value}.")
    elif rule in SWITCHES:
        yield from set_switch(session, rule.name, str(value))
    else:
        yield from set_scheme(session, str(value))


def set_level(session: Session, level: str) -> Replies:
    if level in LEVELS:
        yield from deal_at_level(session, session.play.game, level)
    else:
        remember_level(session, level)
        yield Note(f"The level is {level}, from the next deal.")


def deal_at_level(session: Session, game: Game, level: str) -> Replies:
    """Start a random game of a level, which later games will have too."""
    if level in LEVELS:  # the search comes first, so that stopping it changes nothing
        number = yield from deal_of_level(session, game, level)
        remember_level(session, level)
        yield from deal_game(session, game, number, level)
    else:
        remember_level(session, level)
        yield from deal_game(session, game)


def remember_level(session: Session, level: str) -> None:
    settings = session.settings
    settings.level = level if level in LEVELS else "any"
    session.remember("level", settings.level)
    if settings.on_screen and level not in LEVELS:  # there the switch is a value of the level
        settings.switches["winnable"] = level == "winnable"
        session.remember("winnable", level == "winnable")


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
