"""How line mode prints each reply: one function for each, and a row in a table at the end."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from solviitaire.base.text import either
from solviitaire.commands.handlers.options import current_options, described_option_line
from solviitaire.commands.replies import (
    Answer,
    Counted,
    Dealt,
    Found,
    GameList,
    Hinted,
    Moved,
    MoveList,
    Note,
    Objected,
    Recounted,
    Reply,
    Request,
    Reviewed,
    Stepped,
)
from solviitaire.commands.wording.advice import (
    aside_text,
    hint_lines,
    objection_line,
    typed_plan,
)
from solviitaire.commands.wording.describe import (
    NO_RECORD_TEXT,
    dealt_text,
    found_lines,
    steps_text,
)
from solviitaire.commands.wording.scoreboard import scoreboard_lines, spoken_scoreboard
from solviitaire.ed.help import line_help
from solviitaire.ed.lists import print_games, print_moves
from solviitaire.ed.pictures import PAPER_WIDTH
from solviitaire.ed.reports import json_line, move_report, spoken_report
from solviitaire.ed.review import print_review
from solviitaire.ed.view import LineView
from solviitaire.games.table import DRAW


def print_lines(view: LineView, reply: Answer) -> None:
    view.printer.say(*reply.lines)
    if reply.buttons:
        view.printer.say(f"Type {either(reply.buttons.values())}.")


def print_hint(view: LineView, hint: Hinted) -> None:
    play, person = view.session.play, not view.scripted
    wordings = hint_lines(play, hint, person)
    if not person:
        view.printer.one_line(*wordings)
        return
    view.printer.say(wordings[0])
    if hint.advice and len(hint.advice.actions) > 1:
        rest = typed_plan(play.game, hint.advice.actions[1:])
        view.printer.say(f"Then {rest}. follow plays it all.")
    if hint.forfeits_record:
        view.printer.say(NO_RECORD_TEXT)
    # A listener would tire of hearing, with every move, of one that can wait.
    tiring = view.printer.speaking and hint.move != DRAW
    if hint.advice and (hint.advice.assurance or (hint.advice.tempting and not tiring)):
        view.printer.say(aside_text(play, hint.advice))


def print_objection(view: LineView, objected: Objected) -> None:
    view.printer.one_line(objection_line(objected.slip))


def print_scoreboard(view: LineView, counted: Counted) -> None:
    if view.printer.speaking:
        view.printer.say(*spoken_scoreboard(counted.statistics))
    else:
        view.printer.lines(scoreboard_lines(counted.statistics, PAPER_WIDTH))


def print_found(view: LineView, found: Found) -> None:
    view.printer.say(*found_lines(view.session.play.game, found))


def print_requested(view: LineView, request: Request) -> None:
    play, printer = view.session.play, view.printer
    if request.places:
        for place in request.places:
            printer.lines(printer.scheme.pile(play.game, play.position, place))
    elif request.topic == "table":
        view.print_table()
    elif request.topic == "tops":
        printer.say(*printer.scheme.tops(play.game, play.position))
    elif request.topic == "options":
        printer.say(
            *(described_option_line(rule, value) for rule, value in current_options(view.session))
        )
    elif request.topic == "json":
        printer.lines([json_line(play, view.session.attempt)])
    elif request.topic == "confirm reset":
        printer.say("s reset again starts the count afresh. No game is deleted.")
    elif request.topic == "help":
        printer.lines(line_help(view.session.game_class))


def print_dealt(view: LineView, dealt: Dealt) -> None:
    if view.brief or view.printer.speaking:  # otherwise the table follows every change anyway
        view.print_table()
    view.closing_remark = dealt_text(dealt, view.session.way_back)


def print_moved(view: LineView, moved: Moved) -> None:
    game = view.session.play.game
    if view.printer.speaking:
        report = view.printer.scheme.spell(spoken_report(game, moved.effect))
        view.printer.say(report[0].upper() + report[1:])
    else:
        terse = move_report(game, moved.effect, terse=True)
        view.printer.say_briefly(move_report(game, moved.effect), terse)


def print_stepped(view: LineView, stepped: Stepped) -> None:
    view.printer.say(steps_text(view.session.play, stepped))


def print_note(view: LineView, note: Note | Recounted) -> None:
    view.printer.say(note.text)


# Each function takes the class of reply that is its key.
ReplyPrinters = dict[type, Callable[[LineView, Any], None]]

# What the player asked to see.
ANSWER_PRINTERS: ReplyPrinters = {
    Answer: print_lines,
    GameList: print_games,
    MoveList: print_moves,
    Hinted: print_hint,
    Objected: print_objection,
    Reviewed: print_review,
    Recounted: print_note,
    Counted: print_scoreboard,
    Found: print_found,
    Request: print_requested,
}
# Word of what has happened, which silent mode leaves out.
REPORT_PRINTERS: ReplyPrinters = {
    Dealt: print_dealt,
    Moved: print_moved,
    Stepped: print_stepped,
    Note: print_note,
}


def print_reply(view: LineView, reply: Reply) -> None:
    """Print a reply, unless it is only a report and the view is silent."""
    if type(reply) in ANSWER_PRINTERS:
        ANSWER_PRINTERS[type(reply)](view, reply)
    elif not view.silent:
        REPORT_PRINTERS[type(reply)](view, reply)
