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
    """Standard output, with the cards in any text spelled as the present scheme has them."""

    def __init__(self, settings: Settings, person: bool) -> None:
        self.person = person
        self.settings = settings
        self.cp437 = sys.stdout.encoding == "cp437"
        if isinstance(sys.stdout, io.TextIOWrapper) and not self.cp437:
            sys.stdout.reconfigure(encoding="utf-8")

    @property
    def scheme(self) -> Typeface | Words:
        """The scheme that the settings name, which draws the table and names the cards."""
        return SPOKEN_WORDS if self.speaking else LINE_SCHEMES[self.settings.scheme]

    @property
    def speaking(self) -> bool:
        """Whether a person is listening, to whom every word costs time."""
        return self.person and self.settings.scheme == "words"

    def lines(self, lines: Iterable[str]) -> None:
        """Print lines as they are."""
        text = "\n".join(lines)
        print(text.translate(CP437_SUITS) if self.cp437 else text, flush=True)

    def say(self, *texts: str) -> None:
        """Print each text with its cards spelled out, on as many lines as it needs."""
        self.lines(line for text in texts for line in wrap(self.spell(text), PAPER_WIDTH, "  "))

    def say_briefly(self, text: str, terse: str) -> None:
        """Print the first of two wordings, unless only the second fits on a line."""
        self.say(self.spell(text, terse))

    def one_line(self, text: str, terse: str = "") -> None:
        """Print exactly one line, as a program that reads the output expects.

        If neither wording fits, the cards get their shortest names, and then the end is cut off.
        """
        line = self.spell(text, terse)
        if terse and len(line) > PAPER_WIDTH:
            line = terse.translate(card_speller())
        if len(line) > PAPER_WIDTH:
            line = line[: PAPER_WIDTH - len("...")] + "..."
        self.lines([line])

    def spell(self, text: str, terse: str = "") -> str:
        """A text with its cards written out.

        Shorter names, and the `terse` wording if there is one, are used if only they fit a line.
        """
        line = text.translate(spelling(self.scheme.label))
        if len(line) <= PAPER_WIDTH:
            return line
        short = (terse or text).translate(spelling(self.scheme.short_label))
        return short if len(short) <= PAPER_WIDTH else line
