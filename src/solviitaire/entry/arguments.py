"""The options that every program takes."""

from __future__ import annotations

import argparse
import math
from collections.abc import Callable
from typing import NoReturn

from solviitaire.base.deals import parse_deal
from solviitaire.base.errors import Refusal
from solviitaire.base.text import either, escape_unprintable, excerpt, listing, whole_number
from solviitaire.commands.settings import OFF_ON, Settings
from solviitaire.entry.interface import PROGRAM, Interface
from solviitaire.games.game import Game
from solviitaire.games.rules import Rule
from solviitaire.storage.layout_file import written_layout
from solviitaire.teacher.levels import LEVELS
from solviitaire.teacher.teacher import Teacher

HELP_WIDTH = 72  # fixed, so that it fits the paper
QUOTED_WIDTH = 24  # how much of a bad value an error repeats
REPORT_OPTIONS = {
    "stats": "print statistics and exit",
    "solve": "solve FILE, --deal N or --deal A-B, and exit",
    "grade": "print the level of FILE, --deal N or A-B, and exit",
    "review": "print the review of FILE as JSON, and exit",
    "layout": "print FILE or --deal N as cards, and exit",
}


class Parser(argparse.ArgumentParser):
    """An argument parser with one-line errors."""

    def error(self, message: str) -> NoReturn:
        raise Refusal(escape_unprintable(message))


def argument_type(parse: Callable[[str], object]) -> Callable[[str], object]:
    """Wrap a parser so that its Refusal goes to argparse, which adds the option's name."""

    def convert(text: str) -> object:
        try:
            return parse(text)
        except Refusal as refusal:
            quoted = repr(excerpt(text, QUOTED_WIDTH))
            raise argparse.ArgumentTypeError(f"{refusal}, not {quoted}") from None

    return convert


def parse_deals(text: str, highest: int) -> range:
    """The value of `--deal`: N, or A-B."""
    first, dash, last = text.partition("-")
    deals = range(parse_deal(first, highest), parse_deal(last if dash else first, highest) + 1)
    if not deals:
        raise Refusal("a range runs from low to high")
    return deals


def parse_puzzle(text: str) -> int:
    number = whole_number(text)
    if not number:
        raise Refusal("a puzzle is a number from 1 up")
    return number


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


def add_flags(parser: Parser, game_class: type[Game], settings: Settings) -> None:
    """Add the options that have a flag. One that is not given is None."""
    add = parser.add_argument
    for name, option in settings.options.items():
        if not (option.is_flag and settings.applies(name)):
            continue
        if option.choices == OFF_ON:
            about = game_class.own_words.get(name, option.about)
            add(f"--{name}", dest=name, action="store_const", const="on", help=about)
        else:
            add_rule(parser, option.rule)
    add("--winnable", dest="level", action="store_const", const="winnable", help="--level winnable")


def make_parser(game_class: type[Game], interface: Interface) -> Parser:
    """The parser of one program's options, from which its man page is made too."""
    parser = Parser(
        prog=PROGRAM,
        usage="%(prog)s [OPTION]... [FILE]",
        description=f"{game_class.title} {interface.about}.\n"
        "With no option, it resumes the last game.",
        epilog="\n".join(interface.manual(game_class)),
        allow_abbrev=False,  # an abbreviation would stop working when an option is added
        formatter_class=lambda prog: argparse.RawDescriptionHelpFormatter(prog, width=HELP_WIDTH),
    )
    vars(parser)["color"] = False  # from Python 3.14, argparse would send escapes
    add = parser.add_argument
    start = parser.add_mutually_exclusive_group().add_argument
    start(
        "file", nargs="?", metavar="FILE", help="carry on a saved game, or start a layout of cards"
    )
    deals = argument_type(lambda text: parse_deals(text, game_class.last_deal))
    start("--deal", type=deals, metavar="N", help="start that deal")
    start("--daily", action="store_true", help="start the deal of the day")
    start("--new", action="store_true", help="start a random deal")
    start("--puzzle", type=argument_type(parse_puzzle), metavar="N", help="start that puzzle")
    add("--moves", metavar="FILE", help="play a solution of --deal N or of a layout")
    for rule in game_class.options:
        add_rule(parser, rule)
    add_flags(parser, game_class, Settings(interface.name, interface.schemes))
    interface.add_options(parser)
    add("--no-save", action="store_true", help="read and write nothing in the state folder")
    reports = parser.add_mutually_exclusive_group()
    for name, about in REPORT_OPTIONS.items():
        reports.add_argument(
            f"--{name}", dest="report", action="store_const", const=name, help=about
        )
    add(
        "--seconds",
        type=argument_type(parse_seconds),
        default=5.0,
        metavar="S",
        help="processor time for one search (default 5)",
    )
    add("--version", action="version", version="%(prog)s (solVIItaire) @{VERSION}@")
    return parser


def parse_arguments(
    game_class: type[Game], teacher: Teacher, interface: Interface
) -> argparse.Namespace:
    """Read the command line, or raise a Refusal. `rules` has only those that were given."""
    arguments = make_parser(game_class, interface).parse_args()
    given = {name: value for name, value in vars(arguments).items() if value is not None}
    arguments.rules = {
        rule.name: given[rule.name] for rule in game_class.options if rule.name in given
    }
    check_file_options(arguments)
    check_report_options(arguments)
    check_level_options(game_class(arguments.rules), teacher, arguments)
    return arguments


def check_file_options(arguments: argparse.Namespace) -> None:
    """Refuse rules beside a saved game, and `--moves` without a single deal or a layout."""
    file, deals = arguments.file, arguments.deal
    if arguments.moves is not None:
        is_one_deal = deals and deals[0] == deals[-1]
        if not (is_one_deal or (file is not None and written_layout(file))):
            raise Refusal("--moves needs --deal N or a layout")
    if file is not None and arguments.rules and not written_layout(file):
        raise Refusal(f"a saved game has its own rules, so drop --{next(iter(arguments.rules))}")


def names_cards(arguments: argparse.Namespace) -> bool:
    return bool(arguments.deal or arguments.daily or arguments.file is not None)


def check_report_options(arguments: argparse.Namespace) -> None:
    """Refuse an option that prints something, if it lacks a game or has too many."""
    report = arguments.report
    if report in ("solve", "grade", "layout") and not names_cards(arguments):
        raise Refusal(f"--{report} needs FILE or --deal")
    if report == "review" and not (arguments.file or arguments.moves):
        raise Refusal("--review needs FILE or --moves")
    if arguments.deal and arguments.deal[1:] and report not in ("solve", "grade"):
        raise Refusal("a range of deals goes only with --solve or --grade")


def check_level_options(game: Game, teacher: Teacher, arguments: argparse.Namespace) -> None:
    """Refuse `--level` or `--grade` where it has no meaning."""
    levels = teacher.levels(game)
    is_graded = arguments.level in LEVELS
    if (arguments.report == "grade" or is_graded) and not levels:
        raise Refusal(f"{listing(game.name, game.describe_rules())} has no levels")
    if is_graded and names_cards(arguments):
        raise Refusal(
            "--level chooses a deal, so it goes with no other; --grade tells a deal's level"
        )
    if is_graded and arguments.level not in levels:
        raise Refusal(f"with {game.describe_rules()}, --level must be {either(levels)}")
