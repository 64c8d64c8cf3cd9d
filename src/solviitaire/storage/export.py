"""Writing a game under a name that the player chooses."""

from __future__ import annotations

import os

from solviitaire.base.errors import Refusal
from solviitaire.games.game import Game
from solviitaire.play.history import Play
from solviitaire.storage.files import BadFile, cause_of, replace_file, require_regular
from solviitaire.storage.record import encode_record, record_of
from solviitaire.storage.replay import load_game


def holds_something_else(game_class: type[Game], path: str) -> bool:
    """Whether writing there would destroy a file that this program could not have opened."""
    if not os.path.isfile(path):
        return False
    try:
        load_game(game_class, path)
    except Refusal:
        return True
    return False


def export_game(play: Play, path: str) -> None:
    """Write a copy of a game, or raise a Refusal that names the file and the cause."""
    try:
        # Renaming a draft would replace a link, and ignore the file's permissions.
        real = os.path.realpath(path)
        mode = os.stat(real).st_mode if os.path.exists(real) else None
        if mode is not None:
            require_regular(mode)
            if not os.access(real, os.W_OK):
                raise BadFile("the file is read-only")
        replace_file(real, encode_record(record_of(play)))
        if mode is not None:
            os.chmod(real, mode)
    except BadFile as error:
        raise error.about(path) from None
    except (OSError, ValueError) as error:
        raise BadFile(cause_of(error)).about(path) from None
