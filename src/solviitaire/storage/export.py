"""Writing a game under a name that the player chooses."""

from __future__ import annotations

import os

from solviitaire.play.history import Play
from solviitaire.storage.files import BadFile, cause_of, require_regular
from solviitaire.storage.record import encode_record, read_record, record_of
from solviitaire.storage.replacing import update_file


def overwrite_problem(play: Play, path: str, is_own: bool, keeps_wins: bool) -> str:
    """What writing the game there would destroy, if anything.

    `is_own` says that the game was read from that file or written to it, and `keeps_wins`
    that the state folder has any line that it has won.
    """
    if not os.path.isfile(path):
        return ""
    try:
        stored = read_record(type(play.game), path)
    except BadFile:
        return f"is no {play.game.title} game"
    record = record_of(play)
    same_game = stored.same_cards(record) and stored.started == record.started
    if is_own and same_game and (keeps_wins or not stored.best):
        return ""
    # A win may replace the same win, unless that is another game's and may hold a record.
    keeps_win = not stored.best or (record.best and (same_game or stored.best.helped))
    if stored.is_start_of(record) and keeps_win:
        return ""
    if stored.best:
        return "holds a win"
    if record.is_start_of(stored):
        return "holds these moves and more"
    return "holds another line of this game" if same_game else "holds another game"


def export_game(play: Play, path: str) -> None:
    """Write a copy of a game, or raise BadFile."""
    try:
        # Renaming a draft would ignore the file's permissions.
        mode = os.stat(path).st_mode if os.path.exists(path) else 0
        if mode:
            require_regular(mode)
            if not os.access(path, os.W_OK):
                raise BadFile("the file is read-only")
        update_file(path, lambda: encode_record(record_of(play)))
        if mode:
            os.chmod(path, mode)
    except (OSError, ValueError) as error:
        raise BadFile(cause_of(error)) from None
