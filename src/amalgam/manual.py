"""A man page, from the tables that a rendered program makes its --help from."""

from __future__ import annotations

import argparse
import runpy
from pathlib import Path


def roff(text: str) -> str:
    """Text that roff will print as it stands."""
    return "\\&" + text.replace("\\", "\\e").replace("-", "\\-").replace("'", "\\(aq")


def option_entry(action: argparse.Action) -> list[str]:
    choices = action.choices and "{" + ",".join(action.choices) + "}"
    value = "" if action.nargs == 0 else action.metavar or choices or action.dest.upper()
    names = f"{', '.join(action.option_strings)} {value}".strip()
    return [".TP", f"\\fB{roff(names)}\\fR", roff(action.help or "")]


def man_page(program: Path, version: str, others: list[str]) -> str:
    names = runpy.run_path(str(program))
    name, game, interface = names["PROGRAM"], names["GAME"], names["INTERFACE"]
    parser = names["make_parser"](game, interface)
    summary, *description = parser.description.splitlines()
    sections = {
        "NAME": [f"{name} \\- {summary.rstrip('.')}"],
        "SYNOPSIS": [roff(parser.usage % {"prog": name})],
        "DESCRIPTION": [roff(line) for line in (summary, *description)],
        "OPTIONS": [line for action in parser._actions for line in option_entry(action)],
        "PLAYING": [".nf", *map(roff, interface.manual(game)), ".fi"],
        "FILES": [
            ".TP",
            roff(f"$XDG_STATE_HOME/solviitaire/{game.name}"),
            roff("Saved games and options. The default is under ~/.local/state."),
        ],
        "SEE ALSO": [roff(", ".join(f"{other}(6)" for other in others if other != name))],
    }
    lines = [f'.TH {name.upper()} 6 "" "solVIItaire {version}" Games']
    lines += [line for title, body in sections.items() for line in (f".SH {title}", *body)]
    return "\n".join(lines) + "\n"
