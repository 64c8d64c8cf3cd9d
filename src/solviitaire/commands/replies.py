"""What a command tells its interface. Each interface shows these in its own way."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

from solviitaire.games.table import Move


class Reply(NamedTuple):
    kind: Literal[
        "moved",  # the latest move of the history was just made
        "stepped",  # undo or redo
        "dealt",  # another game, or the same from the start
        "note",  # worth saying, but not asked for
        "answer",  # asked for; may have several lines
        "hint",
        "busy",  # a search has paused, and may be dropped here
    ]
    text: str = ""  # names cards by `card_glyph`
    move: Move | None = None


Replies = Iterator[Reply]
