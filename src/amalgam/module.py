"""One preprocessed module, taken apart: its imports, its top-level names and its code."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import NamedTuple

from amalgam.errors import BuildError, Origin
from amalgam.template import Line

SCOPES = (ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


class Import(NamedTuple):
    """`import module` when `name` is empty, otherwise `from module import name`."""

    module: str
    name: str
    alias: str

    @property
    def binds(self) -> str:
        return self.alias or self.name or self.module.partition(".")[0]


class Module:
    def __init__(self, name: str, path: str, lines: list[Line]) -> None:
        self.name = name
        self.path = path
        self.lines = lines
        self.package = name.partition(".")[0]
        self.includes: list[tuple[Import, Origin]] = []
        self.imports: list[tuple[Import, Origin]] = []
        self.definitions: list[tuple[str, Origin]] = []
        self.declarations: list[tuple[str, Origin]] = []  # `NAME: Type`, with no value
        self.lifted: set[int] = set()  # the numbers of the lines that leave the body

        tree = self.parse()
        self.doc = ast.get_docstring(tree) or ""
        if self.doc:
            self.lift(tree.body[0])
        for statement in tree.body:
            self.sort(statement)

    def parse(self) -> ast.Module:
        source = "\n".join(line.text for line in self.lines)
        try:
            # Only `compile` checks the place of `from __future__`. It gets no real file name,
            # or it would look for the preprocessed lines in the file.
            compile(source, "<module>", "exec", dont_inherit=True)
            # Python 3.7 must get as far as the check that turns it away.
            return ast.parse(source, feature_version=(3, 7))
        except SyntaxError as error:
            raise BuildError(self.origin(error.lineno or 1), error.msg) from None

    def origin(self, number: int) -> Origin:
        return self.lines[min(number, len(self.lines)) - 1].origin

    def lift(self, statement: ast.stmt) -> None:
        self.lifted.update(range(statement.lineno, (statement.end_lineno or 0) + 1))

    def is_ours(self, found: Import) -> bool:
        return found.module.partition(".")[0] in (self.package, "")

    def sort(self, statement: ast.stmt) -> None:
        here = self.origin(statement.lineno)
        if isinstance(statement, (ast.Import, ast.ImportFrom)):
            self.lift(statement)
            for found in imports_of(statement):
                self.add_import(found, here)
            return
        for node in ast.walk(statement):
            if isinstance(node, (ast.Import, ast.ImportFrom)) and any(
                map(self.is_ours, imports_of(node))
            ):
                raise BuildError(self.origin(node.lineno), "import our modules at the top level")
        if isinstance(statement, ast.AnnAssign) and statement.value is None:
            self.declarations += [(name, here) for name in bound_names(statement)]
        else:
            self.definitions += [(name, here) for name in dict.fromkeys(bound_names(statement))]

    def add_import(self, found: Import, here: Origin) -> None:
        if found.name == "*":
            raise BuildError(here, "import * hides which names it defines")
        if not self.is_ours(found):
            self.imports.append((found, here))
        elif found.name and not found.alias and not found.module.startswith("."):
            self.includes.append((found, here))
        else:
            form = f"from {self.package}.MODULE import NAME"
            raise BuildError(here, f"one flat file needs the form `{form}`")

    def body(self) -> str:
        """The code and comments that are left, less the gaps that directives leave behind."""
        kept: list[str] = []
        previous = 0
        for number, line in enumerate(self.lines, 1):
            if number in self.lifted:
                continue
            if line.text or line.origin.line == previous + 1 or (kept and kept[-1]):
                kept.append(line.text)
            previous = line.origin.line
        return "\n".join(kept).strip("\n")


def imports_of(node: ast.Import | ast.ImportFrom) -> list[Import]:
    if isinstance(node, ast.Import):
        return [Import(alias.name, "", alias.asname or "") for alias in node.names]
    module = "." * node.level + (node.module or "")
    return [Import(module, alias.name, alias.asname or "") for alias in node.names]


def bound_names(node: ast.AST) -> Iterator[str]:
    """The names that a top-level statement gives a value."""
    if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
        yield node.name
    elif isinstance(node, (ast.Import, ast.ImportFrom)):
        yield from (found.binds for found in imports_of(node))
    elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        yield node.id
    elif not isinstance(node, SCOPES):
        for child in ast.iter_child_nodes(node):
            yield from bound_names(child)
