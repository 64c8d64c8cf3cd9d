"""The options that every program takes."""

from __future__ import annotations

import argparse
import math
import sys
from collections.abc import Callable
from typing import NamedTuple, NoReturn

from solviitaire.base.deals import parse_deal
from solviitaire.base.errors import Refusal
from solviitaire.base.text import either, escape_unprintable, excerpt, listing
from solviitaire.commands.settings import FLAG_SWITCHES, TUTOR, level_rule, scheme_rule
from solviitaire.entry.interface import PROGRAM, Interface
from solviitaire.games.game import Game
from solviitaire.games.rules import Rule, RuleSet
from solviitaire.storage.layout_file import written_layout
from solviitaire.teacher.method import LEVELS, Teacher

HELP_WIDTH = 72  # fixed, so that it fits the paper
QUOTED_WIDTH = 24  # how much of a bad value an error repeats


class Parser(argparse.ArgumentParser):
    """An argument parser with one-line errors, and the interface's manual in its help."""

    game_class: type[Game]
    interface: Interface

    def error(self, message: str) -> NoReturn:
        print(f"{PROGRAM}: {escape_unprintable(message)}", file=sys.stderr)
        sys.exit(2)

    def format_help(self) -> str:
        self.epilog = "\n".join(self.interface.manual(self.game_class))
        return super().format_help()


def argument_type(parse: Callable[[str], object]) -> Callable[[str], object]:
    """Wrap a parser so that its Refusal goes to argparse, which adds the option's name."""

    def convert(text: str) -> object:
        try:
            return parse(text)
        except Refusal as refusal:
            quoted = repr(excerpt(text, QUOTED_WIDTH))
            raise argparse.ArgumentTypeError(f"{refusal}, not {quoted}") from None

    return convert


class DealRange(NamedTuple):
    """The value of `--deal`. A single deal is both the first and the last."""

    first: int
    last: int


def parse_deals(text: str, highest: int) -> DealRange:
    first, dash, last = text.partition("-")
    deals = DealRange(parse_deal(first, highest), parse_deal(last if dash else first, highest))
    if deals.first > deals.last:
        raise Refusal("a range runs from low to high")
    return deals


def names_several_deals(arguments: argparse.Namespace) -> bool:
    """Whether `--deal` was given a range of more than one deal."""
    return arguments.deal is not None and arguments.deal.first < arguments.deal.last


def parse_seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = 0
    if not 0 < seconds < math.inf:
        raise Refusal("the time must be a number above 0")
    return seconds


def add_rule(parser: Parser, rule: Rule) -> None:
    choices = ",".join(map(str, rule.choices))
    shown = "N" if rule.any_number else "{" + choices + "}"
    parser.add_argument(
        f"--{rule.name}", type=argument_type(rule.parse), metavar=shown, help=rule.about
    )


def make_parser(game_class: type[Game], interface: Interface) -> Parser:
    """The parser of one program's options, from which its man page is made too."""
    parser = Parser(
        prog=PROGRAM,
        usage="%(prog)s [OPTION]... [FILE]",
        description=f"{game_class.title} {interface.about}.\n"
        "With no option, it resumes the last game.",
        allow_abbrev=False,  # an abbreviation would stop working when an option is added
        formatter_class=lambda prog: argparse.RawDescriptionHelpFormatter(prog, width=HELP_WIDTH),
    )
    parser.game_class = game_class
    parser.interface = interface
    vars(parser)["color"] = False  # from Python 3.14, argparse would send escapes
    add = parser.add_argument
    add("file", nargs="?", metavar="FILE", help="carry on a saved game, or start a layout of cards")
    deals = argument_type(lambda text: parse_deals(text, game_class.last_deal))
    add("--deal", type=deals, metavar="N", help="start that deal")
    add("--daily", action="store_true", help="start the deal of the day")
    add("--new", action="store_true", help="start a random deal")
    for rule in game_class.options:
        add_rule(parser, rule)
    add_rule(parser, level_rule(())._replace(choices=LEVELS))
    for rule in (*FLAG_SWITCHES, TUTOR):
        add(f"--{rule.name}", action="store_true", help=rule.about)
    add_rule(parser, scheme_rule(interface.schemes))
    interface.add_options(parser)
    add("--no-save", action="store_true", help="read and write nothing in the state folder")
    add("--stats", action="store_true", help="print statistics and exit")
    add("--solve", action="store_true", help="solve FILE, --deal N or --deal A-B, and exit")
    add("--grade", action="store_true", help="print the level of FILE, --deal N or A-B, and exit")
    add("--review", action="store_true", help="print the review of FILE as JSON, and exit")
    add("--layout", action="store_true", help="print FILE or --deal N as cards, and exit")
    add(
        "--seconds",
        type=argument_type(parse_seconds),
        default=5.0,
        metavar="S",
        help="processor time for one search (default 5)",
    )
    add("--version", action="version", version="%(prog)s (solVIItaire) @{VERSION}@")
    return parser


def named_rules(game_class: type[Game], arguments: argparse.Namespace) -> RuleSet:
    """The rules that were given as options, and no defaults."""
    values = {rule.name: getattr(arguments, rule.name) for rule in game_class.options}
    return {name: value for name, value in values.items() if value is not None}


def parse_arguments(
    game_class: type[Game], teacher: Teacher, interface: Interface
) -> argparse.Namespace:
    """Read the command line. Options that do not go together end the program with status 2."""
    parser = make_parser(game_class, interface)
    arguments = parser.parse_args()
    rules = named_rules(game_class, arguments)
    problem = (
        start_problem(rules, arguments)
        or batch_problem(arguments)
        or report_problem(arguments)
        or level_problem(game_class(rules), teacher, arguments)
    )
    if problem:
        parser.error(problem)
    return arguments


def start_problem(rules: RuleSet, arguments: argparse.Namespace) -> str:
    """Why the options that choose the game do not go together, or nothing if they do."""
    starts = [f"--{name}" for name in ("deal", "daily", "new") if getattr(arguments, name)]
    choices = starts + [f"--{name}" for name in rules]
    if arguments.file is not None and choices and (starts or not written_layout(arguments.file)):
        return f"a saved game has its own deal and rules, so drop {choices[0]}"
    if len(starts) > 1:
        return f"{starts[0]} and {starts[1]} each choose a deal, so give only one"
    return ""


def batch_problem(arguments: argparse.Namespace) -> str:
    """What is wrong with `--stats`, `--solve` or a range of deals, if anything is."""
    if arguments.stats and arguments.solve:
        return "--stats does not go with --solve"
    if arguments.stats and arguments.no_save:
        return "--stats does not go with --no-save"
    if arguments.solve and not (arguments.file or arguments.deal or arguments.daily):
        return "--solve needs FILE, --deal N or --deal A-B"
    if names_several_deals(arguments) and not (arguments.solve or arguments.grade):
        return "a range of deals goes only with --solve or --grade"
    return ""


def report_problem(arguments: argparse.Namespace) -> str:
    """What is wrong with `--review` or `--layout`, if anything is."""
    tasks = ("review", "layout", "solve", "grade", "stats")
    named = [f"--{task}" for task in tasks if getattr(arguments, task)]
    if (arguments.review or arguments.layout) and len(named) > 1:
        return f"{named[0]} does not go with {named[1]}"
    if arguments.review and not arguments.file:
        return "--review needs FILE"
    if arguments.layout and not (arguments.file or arguments.deal or arguments.daily):
        return "--layout needs FILE or --deal N"
    return ""


def level_problem(game: Game, teacher: Teacher, arguments: argparse.Namespace) -> str:
    """What is wrong with `--level` or `--grade`, if anything is."""
    levels = teacher.levels(game)
    deal_named = bool(arguments.deal or arguments.daily or arguments.file)
    if (arguments.grade or arguments.level) and not levels:
        return f"{listing(game.name, game.describe_rules())} has no levels"
    if arguments.grade and (arguments.solve or arguments.stats or not deal_named):
        return "--grade needs FILE or --deal, and goes with neither --solve nor --stats"
    if arguments.level and (deal_named or arguments.file is not None):
        return "--level chooses a deal, so it goes with no other; --grade tells a deal's level"
    if arguments.level and arguments.level not in levels:
        return f"with {game.describe_rules()}, --level must be {either(levels)}"
    return ""
