"""Line mode's output: lines of at most 72 columns, each flushed at once."""

from __future__ import annotations

import io
import sys
from collections.abc import Iterable, Sequence

from solviitaire.base.cards import SUIT_SYMBOLS, card_speller, spelling
from solviitaire.base.text import wrap
from solviitaire.commands.settings import Settings
from solviitaire.ed.pictures import ASCII_FACE, IBM_FACE, PAPER_WIDTH, Typeface
from solviitaire.ed.words import ListenersWords, Words

LINE_SCHEMES: dict[str, Typeface | Words] = {"ascii": ASCII_FACE, "ibm": IBM_FACE, "words": Words()}

SPOKEN_WORDS = ListenersWords()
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

    def say_briefly(self, *wordings: str) -> None:
        """Print the first of these wordings that fits on a line, or else the first of all."""
        self.say(self.first_fitting(wordings) or wordings[0])

    def one_line(self, *wordings: str) -> None:
        """Print exactly one line, as a program that reads the output expects.

        It is the first of the wordings that fits, or else the last with its end cut off. A
        listener has no margin, and gets the first whole.
        """
        if self.speaking:
            self.say(wordings[0])
            return
        line = self.first_fitting(wordings) or wordings[-1].translate(card_speller())
        if len(line) > PAPER_WIDTH:
            line = line[: PAPER_WIDTH - len("...")] + "..."
        self.lines([line])

    def first_fitting(self, wordings: Sequence[str]) -> str:
        lines = map(self.spell, wordings)
        return next((line for line in lines if len(line) <= PAPER_WIDTH), "")

    def spell(self, text: str) -> str:
        """A text with its cards written out."""
        return text.translate(spelling(self.scheme.label))
