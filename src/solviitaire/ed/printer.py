"""Line mode's output: lines of at most 72 columns, each flushed at once."""

from __future__ import annotations

import io
import sys
from collections.abc import Iterable

from solviitaire.base.cards import SUIT_SYMBOLS, card_speller, spelling
from solviitaire.base.text import wrap
from solviitaire.commands.settings import Settings
from solviitaire.ed.pictures import ASCII_FACE, IBM_FACE, PAPER_WIDTH, Typeface
from solviitaire.ed.words import Words

LINE_SCHEMES: dict[str, Typeface | Words] = {"ascii": ASCII_FACE, "ibm": IBM_FACE, "words": Words()}

SPOKEN_WORDS = Words(joins_runs=True)
# Code page 437 draws the suits for these bytes, but Python's codec does not know that.
CP437_SUITS = str.maketrans(SUIT_SYMBOLS, "\5\4\3\6")


class Printer:
    def __init__(self, settings: Settings, person: bool) -> None:
        self.person = person
        self.settings = settings
        self.cp437 = sys.stdout.encoding == "cp437"
        if isinstance(sys.stdout, io.TextIOWrapper) and not self.cp437:
            sys.stdout.reconfigure(encoding="utf-8")

    @property
    def scheme(self) -> Typeface | Words:
        return SPOKEN_WORDS if self.speaking else LINE_SCHEMES[self.settings.scheme]

    @property
    def speaking(self) -> bool:
        """Whether a person is listening, to whom every word costs time."""
        return self.person and self.settings.scheme == "words"

    def lines(self, lines: Iterable[str]) -> None:
        text = "\n".join(lines)
        print(text.translate(CP437_SUITS) if self.cp437 else text, flush=True)

    def say(self, *lines: str) -> None:
        self.lines(part for line in lines for part in wrap(self.spell(line), PAPER_WIDTH, "  "))

    def say_briefly(self, text: str, terse: str) -> None:
        """The first of two wordings, unless only the second fits on a line."""
        self.say(self.spell(text, terse))

    def one_line(self, text: str, terse: str = "") -> None:
        """For what a program reading the output expects as a single line."""
        line = self.spell(text, terse)
        if terse and len(line) > PAPER_WIDTH:
            line = terse.translate(card_speller())
        self.lines([line if len(line) <= PAPER_WIDTH else line[: PAPER_WIDTH - 3] + "..."])

    def spell(self, text: str, terse: str = "") -> str:
        """With the cards written out, by shorter names if that makes the line fit."""
        line = text.translate(spelling(self.scheme.label))
        if len(line) <= PAPER_WIDTH:
            return line
        short = (terse or text).translate(spelling(self.scheme.short_label))
        return short if len(short) <= PAPER_WIDTH else line
