"""The preprocessor: `# @if FLAG` directives and `@{NAME}@` values, by way of Jinja."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

import jinja2
from jinja2 import nodes

from amalgam.errors import BuildError, Origin

# It matches without the space too, so that `#@if` is refused rather than taken for a comment.
DIRECTIVE = re.compile(r"\s*#(?P<space> ?)@(?P<word>\w*)")

# Jinja's own delimiters are all valid Python, and would be eaten silently.
JINJA = jinja2.Environment(
    line_statement_prefix="# @",
    block_start_string="@{%",
    block_end_string="%}@",
    variable_start_string="@{",
    variable_end_string="}@",
    comment_start_string="@{#",
    comment_end_string="#}@",
    undefined=jinja2.StrictUndefined,
    keep_trailing_newline=True,
)


class Line(NamedTuple):
    """A preprocessed line, and where it came from."""

    text: str
    origin: Origin


class Template:
    """A source file, parsed once and then rendered with the flags of each variant."""

    def __init__(self, path: str, source: str) -> None:
        self.path = path
        lines = source.split("\n")
        check_directives(path, lines)
        # Each line of code carries its number through Jinja. Later errors can then name it,
        # and no line is blank, so a directive cannot swallow the blank lines after it.
        numbered = (
            text if DIRECTIVE.match(text) else f"{number}:{text}"
            for number, text in enumerate(lines, 1)
        )
        try:
            self.tree = JINJA.parse("\n".join(numbered))
        except jinja2.TemplateSyntaxError as error:
            raise BuildError(Origin(path, error.lineno), str(error.message)) from None

    def names(self) -> list[tuple[str, Origin]]:
        """Every flag or value mentioned, even where `and` or a dead branch would skip it."""
        found = self.tree.find_all(nodes.Name)
        return [(node.name, Origin(self.path, node.lineno)) for node in found]

    def render(self, context: Mapping[str, object]) -> list[Line]:
        """The lines that are left when the flags and values are those of `context`."""
        lines = []
        for numbered in JINJA.from_string(self.tree).render(context).split("\n"):
            number, _, text = numbered.partition(":")
            if number:
                lines.append(Line(text, Origin(self.path, int(number))))
        return lines


def check_directives(path: str, lines: list[str]) -> None:
    """Raise BuildError at a directive that is unknown or unbalanced.

    Jinja would blame the end of the file for an open `if`; this blames the `if`.
    """
    opened: list[Origin] = []
    for number, text in enumerate(lines, 1):
        match = DIRECTIVE.match(text)
        if not match:
            continue
        word = match["word"]
        here = Origin(path, number)
        if word not in ("if", "elif", "else", "endif") or not match["space"]:
            raise BuildError(here, "a directive is # @if, # @elif, # @else or # @endif")
        if word == "if":
            opened.append(here)
        elif not opened:
            raise BuildError(here, f"@{word} without @if")
        elif word == "endif":
            opened.pop()
    if opened:
        raise BuildError(opened[-1], "@if without @endif")
