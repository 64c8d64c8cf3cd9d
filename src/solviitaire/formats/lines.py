"""The words and labels of a line of text."""

from __future__ import annotations

import re

from solviitaire.base.cards import SUITS
from solviitaire.base.errors import Refusal

MAX_TEXT = 2**16  # characters. Two decks take 3,000, even as indented JSON.
SUIT_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f\ufeff")
LAYOUT_WORD = re.compile(r"[^\s,;:|\"]+")
PILE_LABEL = re.compile(r"(?:pile|column)?\s*(?P<number>[0-9]{0,2})")
LABELS = {
    "talon": "stock",
    "stock": "stock",
    "waste": "waste",
    "discards": "discards",
    "foundations": "foundation",
    "foundation": "foundation",
    "founds": "foundation",
    "found": "foundation",
    "freecells": "cell",
    "free cells": "cell",
    "cells": "cell",
    "fc": "cell",
}


def plain_text(text: str) -> str:
    """A file's text with a letter for each suit, and one kind of line end."""
    if len(text) > MAX_TEXT:
        raise Refusal("too large for a layout or a solution", "the limit is 64 KB")
    return re.sub(r"\r\n?", "\n", text.translate(SUIT_SIGNS))


def split_label(line: str) -> tuple[str | None, str]:
    """A line's label in small letters, or None if it has no colon; and the rest, less a comment."""
    label, colon, rest = line.partition("#")[0].partition(":")
    return (label.strip(' \t"').lower(), rest) if colon else (None, label)
