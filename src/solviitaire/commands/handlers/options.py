"""The `o` command: rules and settings, under one set of names."""

from __future__ import annotations

from solviitaire.base.errors import Refusal
from solviitaire.base.text import either, sentence, word_list
from solviitaire.commands.confirmation import LEAVING_GAME
from solviitaire.commands.handlers.levels import prepare_deal
from solviitaire.commands.handlers.opening import deal_game
from solviitaire.commands.replies import Note, Replies, Request, answer
from solviitaire.commands.session import Session
from solviitaire.commands.settings import OFF_ON
from solviitaire.games.game import Game
from solviitaire.games.rules import Rule, RuleValue
from solviitaire.teacher.levels import LEVELS


def all_options(session: Session) -> list[tuple[Rule, RuleValue]]:
    """Every option, with its present value. The rules come first, and are never a puzzle's."""
    game, settings = session.in_hand.game, session.settings
    options = [(rule, game.rules[rule.name]) for rule in game.options]
    for name, option in settings.options.items():
        rule = option.rule._replace(about=game.own_words.get(name, option.about))
        if name == "level":
            levels = ("any", "winnable", *session.teacher.levels(game))
            options.append((rule._replace(choices=levels), session.level_for(game)))
        else:
            options.append((rule, settings.values[name]))
    return options


def current_options(session: Session) -> list[tuple[Rule, RuleValue]]:
    """The options to list, with their values. The others can be set, but are of no use here."""
    return [(rule, value) for rule, value in all_options(session) if is_of_use(session, rule.name)]


def is_of_use(session: Session, name: str) -> bool:
    if name == "tutor":
        return session.teacher.gives_chance
    if name == "autoplay":
        return session.game_class.safe_move is not Game.safe_move
    return name not in session.settings.options or session.settings.applies(name)


def do_options(session: Session, argument: str) -> Replies:
    """`o`: list the options, show the one that is named, or set it to the value that follows."""
    text = " ".join(argument.lower().replace("=", " ").replace("colour", "color").split())
    if not text:
        yield Request("options")
        return
    name, _, typed = text.partition(" ")
    rule, value = named_option(session, name)
    if text == "brief":  # it switches, as line mode's H and P do
        typed = "off" if value == "on" else "on"
    if typed:
        yield from set_option(session, rule, rule.parse(typed))
    else:
        yield answer("Options", option_line(rule, value), sentence(rule.about))


def named_option(session: Session, name: str) -> tuple[Rule, RuleValue]:
    for rule, value in all_options(session):
        if rule.name == name:
            return rule, value
    names = [rule.name for rule, _ in current_options(session)]
    raise Refusal(f"the options are {word_list(names)}")


def set_option(session: Session, rule: Rule, value: RuleValue) -> Replies:
    game = session.in_hand.game
    if rule in game.options:  # a rule cannot change in the middle of a game
        yield from deal_game(session, game.with_rule(rule.name, value))
    elif rule.name == "level" and value in LEVELS:
        yield from deal_at_level(session, game, str(value))
    else:
        adopt_option(session, rule.name, str(value))
        when = ", from the next deal" if rule.name == "level" else ""
        yield Note(f"{rule.name.capitalize()} is {value}{when}.")


def deal_at_level(session: Session, game: Game, level: str) -> Replies:
    """Start a random game of a level, which later games will have too."""
    session.hold_if_unsaved(LEAVING_GAME)
    yield from prepare_deal(session, game, level)  # first, so that stopping it changes nothing
    adopt_option(session, "level", level)
    yield from deal_game(session, game)


def adopt_option(session: Session, name: str, value: str) -> None:
    """Set an option for this run, and for later ones if it can be remembered."""
    session.settings.values[name] = value
    try:
        session.saver.remember(session.settings.stored_form(name))
    except Refusal as refusal:
        session.warn(f"{name} is {value} for this run only: {refusal}")


def option_line(rule: Rule, value: RuleValue) -> str:
    """One row of the list of options: the name, the present value and the choices."""
    return f"{rule.name:<8} {value!s:<10} ({either(rule.choices)})"


def described_option_line(rule: Rule, value: RuleValue) -> str:
    """The row in a list. A switch's choices go without saying, so it says what it does."""
    if rule.choices == OFF_ON:
        return f"{rule.name:<8} {value!s:<10} {rule.about}"
    return option_line(rule, value)
