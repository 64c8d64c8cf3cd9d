"""A man page, from the tables that a rendered program makes its --help from."""

from __future__ import annotations

import argparse
import runpy
from pathlib import Path


def roff(text: str) -> str:
    """The text, escaped so that roff prints it as it stands."""
    return "\\&" + text.replace("\\", "\\e").replace("-", "\\-").replace("'", "\\(aq")


def value_name(action: argparse.Action) -> str:
    """What stands for an option's value, as in --help. A switch has none."""
    if action.nargs == 0:
        return ""
    if action.metavar:
        return str(action.metavar)
    if action.choices:
        return "{" + ",".join(action.choices) + "}"
    return action.dest.upper()


def option_entry(action: argparse.Action) -> list[str]:
    heading = f"{', '.join(action.option_strings)} {value_name(action)}".strip()
    return [".TP", f"\\fB{roff(heading)}\\fR", roff(action.help or "")]


def man_page(program: Path, version: str, all_programs: list[str]) -> str:
    """The roff source of a rendered program's man page, which refers to the other programs."""
    namespace = runpy.run_path(str(program))
    name = namespace["PROGRAM"]
    game = namespace["GAME"]
    interface = namespace["INTERFACE"]
    parser = namespace["make_parser"](game, interface)
    summary, *details = parser.description.splitlines()
    sections = {
        "NAME": [f"{name} \\- {summary.rstrip('.')}"],
        "SYNOPSIS": [roff(parser.usage % {"prog": name})],
        "DESCRIPTION": [roff(line) for line in (summary, *details)],
        "OPTIONS": [line for action in parser._actions for line in option_entry(action)],
        "PLAYING": [".nf", *map(roff, interface.manual(game)), ".fi"],
        "FILES": [
            ".TP",
            roff(f"$XDG_STATE_HOME/solviitaire/{game.name}"),
            roff("Saved games and options. The default is under ~/.local/state."),
        ],
        "SEE ALSO": [roff(", ".join(f"{other}(6)" for other in all_programs if other != name))],
    }
    lines = [f'.TH {name.upper()} 6 "" "solVIItaire {version}" Games']
    for title, body in sections.items():
        lines += [f".SH {title}", *body]
    return "\n".join(lines) + "\n"
