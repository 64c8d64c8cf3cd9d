"""Typing: a command on the `:` line, or a rank after `/`."""

from __future__ import annotations

from solviitaire.base.errors import Refusal
from solviitaire.commands.handlers.finding import RANK_NAMES
from solviitaire.screen.input.intent import Intent
from solviitaire.screen.input.keyboard import table_key
from solviitaire.screen.input.mouse import table_mouse
from solviitaire.screen.keymap import CANCEL_KEYS
from solviitaire.screen.modes import AtTable, FindingRank, Mode, Prompt
from solviitaire.screen.state import ScreenState
from solviitaire.screen.terminal.interface import Mouse, Paste

MAX_TYPED = 4096  # characters


def prompt_key(state: ScreenState, mode: Prompt, key: str) -> Intent:
    """Keys edit the line, and Return runs it."""
    if key == "return":
        return Intent(action=mode.typed, mode=AtTable())
    if key == "escape" or (key == "back" and not mode.typed):
        return Intent(mode=AtTable())
    if key == "back":
        return Intent(mode=Prompt(mode.typed[:-1]))
    if key == "kill":
        return Intent(mode=Prompt(""))
    if (mode.typed, key) == ("w ", "!"):  # the key w typed the space, which belongs after the !
        return Intent(mode=Prompt("w! "))
    if len(key) == 1 and key.isprintable():
        return Intent(mode=Prompt(mode.typed + key))
    return Intent()


def prompt_paste(state: ScreenState, mode: Prompt, paste: Paste) -> Intent:
    """A paste is added to the line. Its line ends become spaces, so it never runs by itself."""
    line = " ".join(paste.text.splitlines()).replace("\t", " ")
    typed = mode.typed + "".join(filter(str.isprintable, line))
    if len(typed) > MAX_TYPED:
        return Intent(action=Refusal("the paste is too long for a command"), mode=AtTable())
    return Intent(mode=Prompt(typed))


def refuse_paste(state: ScreenState, mode: Mode, paste: Paste) -> Intent:
    """Away from the `:` line a paste is not played, since each character would act as a key."""
    return Intent(action=Refusal("the paste was ignored", "press : first to paste a command"))


def prompt_mouse(state: ScreenState, mode: Mode, event: Mouse) -> Intent:
    """The mouse works as on the table, and a press off the buttons gives up the typing."""
    intent = table_mouse(state, mode, event)
    if event.action == "press" and state.gesture.button is None:
        return intent._replace(mode=AtTable())
    return intent


def finding_key(state: ScreenState, mode: FindingRank, key: str) -> Intent:
    """A rank's cards are marked at once. Return may follow, as on the `:` line, and not draw."""
    rank = mode.typed + key.lower()
    if len(key) == 1 and rank in RANK_NAMES:
        return Intent(action=f"/{rank}", mode=FindingRank(rank))
    if key == "return":
        return Intent(mode=AtTable())
    if mode.typed or key in CANCEL_KEYS:  # the search is over, and the key is the table's
        return table_key(state, key)
    return Intent(action="/", mode=AtTable())  # whose refusal lists the ranks
