"""The one table of commands: their letters, words, keys and lines of help."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Literal, NamedTuple

from solviitaire.commands.handlers.choosing import do_choose
from solviitaire.commands.handlers.daily import do_daily
from solviitaire.commands.handlers.files import (
    do_edit,
    do_file,
    do_quit,
    do_write,
    do_write_and_quit,
)
from solviitaire.commands.handlers.finding import do_find
from solviitaire.commands.handlers.game_lists import do_list
from solviitaire.commands.handlers.history import do_redo, do_restart, do_undo
from solviitaire.commands.handlers.looking import do_moves, do_print, do_status
from solviitaire.commands.handlers.opening import do_new
from solviitaire.commands.handlers.options import do_options
from solviitaire.commands.handlers.playing import do_auto, do_longer
from solviitaire.commands.handlers.practice import do_practice
from solviitaire.commands.handlers.review import do_review
from solviitaire.commands.handlers.solver import do_back, do_check, do_tell
from solviitaire.commands.handlers.statistics import do_stats
from solviitaire.commands.handlers.teacher import do_chance, do_follow, do_hint
from solviitaire.commands.replies import Replies, Request, Topic
from solviitaire.commands.session import Session
from solviitaire.games.game import Game

# A handler is given the text after the command, or else the count before it.
Handler = Callable[[Session, str], Replies]


class Command(NamedTuple):
    """One row of the table: how a command is typed, what runs it and how it is offered."""

    letter: str  # empty if it is typed only as its word
    word: str  # empty if it is typed only as its letter
    run: Handler
    about: str  # its line of help
    argument: str = ""  # as the help shows it; "N" may also come first, as in 5u
    # In the full screen its letter runs it, starts it on the `:` line, or is no key.
    key: Literal["runs", "prompts", "none"] = "runs"
    group: str = "More"  # the heading under which the help lists it
    hotkey: str = ""  # its key in the full screen, if it has no letter
    only: Literal["line", "screen", ""] = ""  # the one interface that has it
    typed_form: str = ""  # the end of `about`, where the help shows how to type a count
    alias: str = ""  # another word
    forced: Handler | None = None  # runs in its place after a !, as in w!
    takes_words: bool = False  # it has an argument that the help leaves to its description

    @property
    def line(self) -> str:
        """The shortest line that runs the command."""
        return self.letter or self.word

    @property
    def takes_count(self) -> bool:
        """Whether a number may come before the command, as in 5u."""
        return self.argument == "N"

    @property
    def names_file(self) -> bool:
        """Whether the command's argument is the name of a file."""
        return "FILE" in self.argument


def request(topic: Topic) -> Handler:
    """A handler that leaves all of the work to the interface."""

    def ask(session: Session, argument: str) -> Replies:
        yield Request(topic)

    return ask


PLAY, LEARN, PEEK, GAMES = "Playing", "Learning", "Peeking at the hidden cards", "Games"
COMMANDS = [
    Command("u", "undo", do_undo, "take back one move", "N", group=PLAY, typed_form=", or N"),
    Command("r", "redo", do_redo, "make them again", "N", group=PLAY),
    Command("a", "auto", do_auto, "make safe moves; finish if that wins", group=PLAY),
    Command("m", "moves", do_moves, "list the legal moves", group=PLAY, takes_words=True),
    Command("/", "find", do_find, "where the face-up cards of a rank are", "RANK", "prompts", PLAY),
    Command("p", "print", do_print, "the table, pile N, 2,5p or p tops", "N", "none", PLAY),
    Command(
        "",
        "longer",
        do_longer,
        "redo a move with the whole run",
        group=PLAY,
        only="screen",
        hotkey="+",
    ),
    Command("i", "hint", do_hint, "a good plan and why, no peeking", group=LEARN, alias="advice"),
    Command("F", "follow", do_follow, "play the whole of that plan", group=LEARN),
    Command("%", "chance", do_chance, "how often the advice wins from here", group=LEARN),
    Command(
        "v",
        "review",
        do_review,
        "what was luck, and what to do better",
        group=LEARN,
        takes_words=True,
    ),
    Command(
        "",
        "practice",
        do_practice,
        "puzzles, lessons, and your own mistakes",
        group=LEARN,
        hotkey="T",
        alias="practise",
        takes_words=True,
    ),
    Command(
        "",
        "peek",
        request("peek"),
        "choose among these three",
        group=PEEK,
        only="screen",
        hotkey="P",
    ),
    Command("t", "tell", do_tell, "the next move of a win, or a guess", group=PEEK),
    Command("c", "check", do_check, "can the game still be won?", group=PEEK),
    Command("b", "back", do_back, "undo to where it could be won", group=PEEK),
    Command(
        "",
        "choose",
        do_choose,
        "choose a new game's rules and level",
        group=GAMES,
        only="screen",
        hotkey="N",
    ),
    Command("n", "new", do_new, "a new game, or deal N", "[N]", group=GAMES),
    Command("", "daily", do_daily, "the deal of the day", group=GAMES),
    Command("R", "restart", do_restart, "the same deal again", group=GAMES),
    Command("g", "games", do_list, "list unfinished games; go back to one", "[N]", group=GAMES),
    Command(
        "",
        "wins",
        functools.partial(do_list, command="wins"),
        "list won games; review one",
        "[N]",
        group=GAMES,
    ),
    Command(
        "s",
        "stats",
        do_stats,
        "statistics; s reset starts them afresh",
        group=GAMES,
        takes_words=True,
    ),
    Command(
        "w",
        "write",
        do_write,
        "save a copy; w! replaces any file",
        "[FILE]",
        "prompts",
        GAMES,
        forced=functools.partial(do_write, forced=True),
    ),
    Command(
        "e", "edit", do_edit, "load a saved game, or a layout of cards", "FILE", "prompts", GAMES
    ),
    Command("o", "options", do_options, "show or set rules and options", "[NAME VALUE]"),
    Command("=", "status", do_status, "deal, rules, score, moves and time"),
    Command("f", "file", do_file, "show the file's name"),
    Command(
        "",
        "pause",
        request("pause"),
        "hide the cards, and stop the clock",
        only="screen",
        hotkey="p",
    ),
    Command("", "menu", request("menu"), "the menu", only="screen", hotkey="\t"),
    Command("?", "help", request("help"), "this text"),
    Command("q", "quit", do_quit, "leave", forced=request("quit")),
    Command("Q", "", request("quit"), "leave, even if the game is not saved"),
]
# entry/main.py adds these to the table for line mode, so that the full screen does not carry them.
LINE_COMMANDS = (
    Command(
        "",
        "wq",
        do_write_and_quit,
        "save a copy, and leave",
        "[FILE]",
        group=GAMES,
        only="line",
        forced=functools.partial(do_write_and_quit, forced=True),
    ),
    Command("j", "json", request("json"), "the table as one line of JSON", only="line"),
    Command("h", "", request("error"), "repeat the last error", only="line"),
    Command("H", "", request("reasons"), "switch the reasons for errors off or on", only="line"),
    Command("P", "", request("prompt"), "switch the prompt off or on", only="line"),
)
SOLVER_HELP = (
    "Hints, the chance and the review go by the cards that you have seen. The solver, behind t, c "
    "and b, sees the face-down cards too. It says winnable only with a win in hand, "
    "lost only with proof, and otherwise unknown."
)


def commands_of(interface: str) -> list[Command]:
    """The commands that the "line" or the "screen" interface has, in the order of its help."""
    return [command for command in COMMANDS if command.only in ("", interface)]


def grouped_commands(interface: str, game_class: type[Game]) -> dict[str, list[Command]]:
    """The commands that mean something in a game, in its words, under the headings of the help."""
    words = game_class.own_words
    groups: dict[str, list[Command]] = {}
    for command in commands_of(interface):
        about = words.get(command.word, command.about)
        if about and (command.word != "longer" or game_class.has_mixed_runs):
            heading = words.get(command.group, command.group)
            groups.setdefault(heading, []).append(command._replace(about=about))
    return groups


def solver_help(game_class: type[Game]) -> str:
    """What the solver sees, and what its verdicts mean."""
    return game_class.own_words.get("solver note", SOLVER_HELP)
