"""The options that all four programs take."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable
from typing import NoReturn

from solviitaire.base.deals import parse_deal
from solviitaire.base.errors import Refusal
from solviitaire.base.text import either, escape_unprintable, excerpt, listing
from solviitaire.commands.settings import FLAG_SWITCHES, level_rule, scheme_rule
from solviitaire.entry.interface import PROGRAM, Interface
from solviitaire.games.game import Game
from solviitaire.games.rules import Rule, RuleSet
from solviitaire.teacher.method import LEVELS, Teacher


class Parser(argparse.ArgumentParser):
    game_class: type[Game]
    interface: Interface

    def error(self, message: str) -> NoReturn:
        print(f"{PROGRAM}: {escape_unprintable(message)}", file=sys.stderr)
        sys.exit(2)

    def format_help(self) -> str:
        self.epilog = "\n".join(self.interface.manual(self.game_class))
        return super().format_help()


def checked(parse: Callable[[str], object]) -> Callable[[str], object]:
    """Hand a Refusal to argparse, which adds the option's name."""

    def convert(text: str) -> object:
        try:
            return parse(text)
        except Refusal as refusal:
            raise argparse.ArgumentTypeError(f"{refusal}, not {excerpt(text, 24)!r}") from None

    return convert


def parse_deals(text: str) -> tuple[int, int]:
    first, dash, last = text.partition("-")
    deals = parse_deal(first), parse_deal(last if dash else first)
    if deals[0] > deals[1]:
        raise Refusal("a range runs from low to high")
    return deals


def parse_seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = 0
    if not 0 < seconds < float("inf"):
        raise Refusal("the time must be a number above 0")
    return seconds


def add_rule(parser: Parser, rule: Rule) -> None:
    shown = "N" if rule.any_number else "{" + ",".join(map(str, rule.choices)) + "}"
    parser.add_argument(f"--{rule.name}", type=checked(rule.parse), metavar=shown, help=rule.about)


def make_parser(game_class: type[Game], interface: Interface) -> Parser:
    parser = Parser(
        prog=PROGRAM,
        usage="%(prog)s [OPTION]... [FILE]",
        description=f"{game_class.name.title()} {interface.about}.\n"
        "With no option, it resumes the last game.",
        allow_abbrev=False,  # an abbreviation would stop working when an option is added
        # A fixed width, which fits the paper.
        formatter_class=lambda prog: argparse.RawDescriptionHelpFormatter(prog, width=72),
    )
    parser.game_class, parser.interface = game_class, interface
    vars(parser)["color"] = False  # from Python 3.14, argparse would send escapes
    add = parser.add_argument
    add("file", nargs="?", metavar="FILE", help="carry on a saved game")
    add("--deal", type=checked(parse_deals), metavar="N", help="start that deal")
    add("--daily", action="store_true", help="start the deal of the day")
    add("--new", action="store_true", help="start a random deal")
    for rule in game_class.options:
        add_rule(parser, rule)
    add_rule(parser, level_rule(())._replace(choices=LEVELS))
    for rule in FLAG_SWITCHES:
        add(f"--{rule.name}", action="store_true", help=rule.about)
    add_rule(parser, scheme_rule(interface.schemes))
    interface.add_options(parser)
    add("--no-save", action="store_true", help="read and write nothing in the state folder")
    add("--stats", action="store_true", help="print statistics and exit")
    add("--solve", action="store_true", help="solve FILE, --deal N or --deal A-B, and exit")
    add("--grade", action="store_true", help="print the level of --deal N or A-B, and exit")
    add(
        "--seconds",
        type=checked(parse_seconds),
        default=5.0,
        metavar="S",
        help="processor time for one search (default 5)",
    )
    add("--version", action="version", version="%(prog)s (solVIItaire) @{VERSION}@")
    return parser


def named_rules(game_class: type[Game], arguments: argparse.Namespace) -> RuleSet:
    values = {rule.name: getattr(arguments, rule.name) for rule in game_class.options}
    return {name: value for name, value in values.items() if value is not None}


def parse_arguments(
    game_class: type[Game], teacher: Teacher, interface: Interface
) -> argparse.Namespace:
    parser = make_parser(game_class, interface)
    arguments = parser.parse_args()
    starts = [f"--{name}" for name in ("deal", "daily", "new") if getattr(arguments, name)]
    rules = [f"--{name}" for name in named_rules(game_class, arguments)]
    if arguments.file is not None and starts + rules:
        parser.error(f"a saved game has its own deal and rules, so drop {(starts + rules)[0]}")
    if len(starts) > 1:
        parser.error(f"{starts[0]} and {starts[1]} each choose a deal, so give only one")
    if arguments.stats and (arguments.solve or arguments.no_save):
        parser.error(f"--stats does not go with {'--solve' if arguments.solve else '--no-save'}")
    if arguments.solve and not (arguments.file or arguments.deal or arguments.daily):
        parser.error("--solve needs FILE, --deal N or --deal A-B")
    if (
        arguments.deal
        and arguments.deal[0] < arguments.deal[1]
        and not (arguments.solve or arguments.grade)
    ):
        parser.error("a range of deals goes only with --solve or --grade")
    problem = level_problem(game_class(named_rules(game_class, arguments)), teacher, arguments)
    if problem:
        parser.error(problem)
    return arguments


def level_problem(game: Game, teacher: Teacher, arguments: argparse.Namespace) -> str:
    levels, chosen = teacher.levels(game), arguments.deal or arguments.daily
    if (arguments.grade or arguments.level) and not levels:
        return f"{listing(game.name, game.describe_rules())} has no levels"
    if arguments.grade and (arguments.solve or arguments.stats or not chosen):
        return "--grade needs --deal N or --deal A-B, and goes with neither --solve nor --stats"
    if arguments.level and (chosen or arguments.file is not None):
        return "--level chooses a deal, so it goes with no other; --grade tells a deal's level"
    if arguments.level and arguments.level not in levels:
        return f"with {game.describe_rules()}, --level must be {either(levels)}"
    return ""
