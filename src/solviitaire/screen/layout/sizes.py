"""Which cut of which scheme suits the window."""

from __future__ import annotations

from solviitaire.games.game import Game
from solviitaire.screen.layout.table import OTHER_ROWS, table_width
from solviitaire.screen.schemes import SCREEN_SCHEMES, Cut
from solviitaire.screen.terminal.device import Device

NARROWEST = 36  # the buttons need this much


def size_needed(game: Game, cut: Cut) -> tuple[int, int]:
    return max(NARROWEST, table_width(game, cut)), OTHER_ROWS + 2 * cut.height + 3


def usable_schemes(device: Device) -> tuple[str, ...]:
    names = [
        name for name, cuts in SCREEN_SCHEMES.items() if device.unicode or not cuts[0].marks.unicode
    ]
    return ("auto", *names)


def cuts_of(scheme: str, device: Device) -> list[Cut]:
    if scheme != "auto":
        return list(SCREEN_SCHEMES[scheme])
    names = ["large", "box", "small"] if device.unicode and not device.console else ["ascii"]
    return [cut for name in (["vt220"] if device.vt else names) for cut in SCREEN_SCHEMES[name]]


def choose_cut(game: Game, cuts: list[Cut], width: int, height: int) -> Cut | None:
    """The largest that is comfortable, or else the smallest that fits at all."""
    fitting = [cut for cut in cuts if all(map(int.__le__, size_needed(game, cut), (width, height)))]
    comfortable = [cut for cut in fitting if height - OTHER_ROWS - cut.height >= cut.room]
    return next(iter(comfortable + fitting[::-1]), None)
