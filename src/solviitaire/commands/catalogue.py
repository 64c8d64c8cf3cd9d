"""The commands that both interfaces have. Each adds those that only it can carry out."""

from solviitaire.commands.language import Command
from solviitaire.commands.options import do_options
from solviitaire.commands.playing import (
    do_auto,
    do_moves,
    do_new,
    do_redo,
    do_restart,
    do_status,
    do_undo,
)
from solviitaire.commands.saving import do_edit, do_file, do_games, do_stats, do_write
from solviitaire.commands.solving import do_back, do_check, do_hint

SHARED_COMMANDS = (
    Command("u", "undo", do_undo, "N", "take back one move, or N"),
    Command("r", "redo", do_redo, "N", "make them again"),
    Command("m", "moves", do_moves, "", "list the legal moves"),
    Command("a", "auto", do_auto, "", "make safe moves; finish if that wins"),
    Command("t", "hint", do_hint, "", "the next move of a win, or a guess"),
    Command("c", "check", do_check, "", "can the game still be won?"),
    Command("b", "back", do_back, "", "undo to where it could be won"),
    Command("n", "new", do_new, "[N]", "a new game, or deal N"),
    Command("R", "restart", do_restart, "", "the same deal again"),
    Command("o", "options", do_options, "[NAME VALUE]", "show or set rules and options"),
    Command("g", "games", do_games, "[N]", "list unfinished games; go back to one"),
    Command("w", "write", do_write, "[FILE]", "save a copy of the game"),
    Command("e", "edit", do_edit, "FILE", "load a saved game"),
    Command("f", "file", do_file, "", "show the file's name"),
    Command("=", "status", do_status, "", "deal, rules, score, moves and time"),
    Command("s", "stats", do_stats, "", "statistics"),
)
SOLVER_HELP = (
    "The solver sees the face-down cards. It says winnable only with a win in hand, "
    "lost only with proof, and otherwise unknown."
)
