"""The full screen as an Interface."""

from __future__ import annotations

import argparse
import os

from solviitaire.base.environment import (
    ON_WINDOWS,
    PRE_ANSI_TERMINALS,
    PRINTING_TERMINALS,
    terminal_model,
)
from solviitaire.base.errors import Refusal
from solviitaire.base.text import SHOWS_UNICODE
from solviitaire.commands.session import Session
from solviitaire.entry.interface import LINE_TWIN, Interface
from solviitaire.entry.start import prepare_for_person
from solviitaire.screen.device import Device, detect_device
from solviitaire.screen.layout.sizes import usable_schemes
from solviitaire.screen.loop import run_loop
from solviitaire.screen.owner import Screen
from solviitaire.screen.panels.help import screen_manual
from solviitaire.screen.schemes import SCREEN_SCHEMES
from solviitaire.screen.terminal.unix import UnixTerminal
from solviitaire.screen.terminal.windows import WindowsTerminal


def add_screen_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--color", choices=("auto", "always", "never"), default="auto", help="auto honours NO_COLOR"
    )
    add("--no-mouse", action="store_true", help="leave the mouse to the terminal")


def device_for(arguments: argparse.Namespace) -> Device:
    return detect_device(
        arguments.color, mouse=not arguments.no_mouse, vt=arguments.scheme == "vt220"
    )


def prepare_screen(session: Session, arguments: argparse.Namespace) -> None:
    """Refuse anything but a video terminal. Whoever has one is a person."""
    capable = ON_WINDOWS or terminal_model() not in PRINTING_TERMINALS + PRE_ANSI_TERMINALS
    if not (capable and os.isatty(0) and os.isatty(1)):
        instead = f"; {LINE_TWIN} plays anywhere" if LINE_TWIN else ""
        raise Refusal(f"this needs a video terminal{instead}")
    SHOWS_UNICODE.set(device_for(arguments).unicode)
    if session.game_class.usually_autoplays:
        session.settings.values["autoplay"] = "on"
    prepare_for_person(session, arguments)


def run_screen(session: Session, arguments: argparse.Namespace) -> int:
    """Play on the full screen until the player quits, and return the exit status."""
    device = device_for(arguments)
    settings = session.settings
    schemes, scheme = usable_schemes(device), settings.values["scheme"]
    settings.offer_schemes(schemes)
    if scheme not in schemes:
        if arguments.scheme:
            session.warn(f"the {scheme} scheme needs a UTF-8 terminal and locale")
        settings.values["scheme"] = "auto"
    terminal = (
        WindowsTerminal(device)
        if ON_WINDOWS
        else UnixTerminal(device, is_unsaved=lambda: session.saver.at_risk)
    )
    with terminal.taken():
        run_loop(Screen(session, device, terminal.size()), terminal)
    return 0


FULL_SCREEN = Interface(
    name="screen",
    about="on the full screen, with keys or the mouse",
    schemes=("auto", *SCREEN_SCHEMES),
    add_options=add_screen_options,
    manual=screen_manual,
    prepare=prepare_screen,
    run=run_screen,
)
