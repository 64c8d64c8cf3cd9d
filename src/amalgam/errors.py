"""How the build says what is wrong, and where."""

from __future__ import annotations

from typing import NamedTuple


class Origin(NamedTuple):
    """A line of a source file, before any directive was applied."""

    path: str
    line: int

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"


class BuildError(Exception):
    """A fault in the source or in a variant, which stops the build."""

    def __init__(self, where: Origin | str, problem: str) -> None:
        super().__init__(f"{where}: {problem}")
