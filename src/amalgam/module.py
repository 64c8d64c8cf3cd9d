"""One preprocessed module, taken apart: its imports, its top-level names and its code."""

from __future__ import annotations

import ast
import copy
import functools
from collections.abc import Iterator
from typing import NamedTuple

from amalgam.errors import BuildError, Origin
from amalgam.template import Line

# Expressions whose variables are their own, and so no top-level names.
INNER_SCOPES = (ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


class Import(NamedTuple):
    """`import module` when `name` is empty, otherwise `from module import name`."""

    module: str
    name: str = ""
    alias: str = ""

    @property
    def package(self) -> str:
        """The first part of the module's dotted name, which a relative import lacks."""
        return top_package(self.module)

    @property
    def bound_name(self) -> str:
        """The name that the import gives a value."""
        return self.alias or self.name or self.package


def top_package(dotted_name: str) -> str:
    package, _, _ = dotted_name.partition(".")
    return package


class Module:
    """A module's top-level statements, sorted by what the linker must do with each."""

    def __init__(self, name: str, path: str, lines: list[Line]) -> None:
        self.name = name
        self.path = path
        self.lines = lines
        self.package = top_package(name)
        self.includes: list[tuple[Import, Origin]] = []  # of the project's own modules
        self.imports: list[tuple[Import, Origin]] = []  # of the standard library
        self.definitions: list[tuple[str, Origin]] = []
        self.declarations: list[tuple[str, Origin]] = []  # `NAME: Type`, with no value
        self.statements: list[ast.stmt] = []  # less the docstring and the imports
        self.omitted: set[int] = set()  # the numbers of the lines that `body` leaves out

        tree = self.parse()
        self.doc = ast.get_docstring(tree) or ""
        if self.doc:
            self.omit(tree.body.pop(0))
        for statement in tree.body:
            self.add_statement(statement)

    def defines(self, name: str) -> bool:
        """Whether the module itself gives this top-level name a value."""
        return any(name == defined for defined, _ in self.definitions)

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
        """Where a preprocessed line came from. A syntax error can lie past the last line."""
        return self.lines[min(number, len(self.lines)) - 1].origin

    def omit(self, statement: ast.stmt) -> None:
        last = statement.end_lineno or statement.lineno
        self.omitted.update(range(statement.lineno, last + 1))

    def without(self, cut: list[ast.stmt], used: set[str]) -> Module:
        """A copy that lacks these statements, the comments above them and any import not used."""
        rest = copy.copy(self)  # variants share a module
        rest.statements = [statement for statement in self.statements if statement not in cut]
        rest.imports = [(found, at) for found, at in self.imports if found.bound_name in used]
        rest.omitted = set(self.omitted)
        for statement in cut:
            decorators = getattr(statement, "decorator_list", [])
            first = min(node.lineno for node in [statement, *decorators])
            while first > 1 and self.lines[first - 2].text.startswith("#"):  # the line above it
                first -= 1
            rest.omitted.update(range(first, statement.lineno))
            rest.omit(statement)
        return rest

    def is_ours(self, found: Import) -> bool:
        return found.package == self.package or found.module.startswith(".")

    def add_statement(self, statement: ast.stmt) -> None:
        """File a top-level statement among the imports, or else with the names that it binds."""
        here = self.origin(statement.lineno)
        if isinstance(statement, (ast.Import, ast.ImportFrom)):
            self.omit(statement)
            for found in imports_of(statement):
                self.add_import(found, here)
            return
        self.refuse_nested_includes(statement)
        self.statements.append(statement)
        # Both branches of an `if` may bind a name, and that is one definition.
        names = [(name, here) for name in dict.fromkeys(bound_names(statement))]
        if isinstance(statement, ast.AnnAssign) and statement.value is None:
            self.declarations += names
        else:
            self.definitions += names

    def refuse_nested_includes(self, statement: ast.stmt) -> None:
        for node in import_statements(statement):
            if any(self.is_ours(found) for found in imports_of(node)):
                raise BuildError(self.origin(node.lineno), "import our modules at the top level")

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
        """The code and comments that are left, less the gaps that cuts leave behind."""
        parts: list[list[str]] = []  # each is lines that stood together in the source
        previous_source_line = -1
        for number, line in enumerate(self.lines, 1):
            if number not in self.omitted:
                if line.origin.line != previous_source_line + 1:
                    parts.append([])
                parts[-1].append(f"{line.text}\n")
                previous_source_line = line.origin.line
        return functools.reduce(spliced, map("".join, parts), "").strip("\n")


def spliced(above: str, below: str) -> str:
    """Two pieces of code with the wider of the gaps that they end and begin with, not both."""
    # Each gap is counted in newlines, with the one that ends the last line above it.
    gap_above = len(above) - len(above.rstrip("\n"))
    gap_below = 1 + len(below) - len(below.lstrip("\n"))
    return above.rstrip("\n") + "\n" * max(gap_above, gap_below) + below.lstrip("\n")


def import_statements(node: ast.AST) -> Iterator[ast.Import | ast.ImportFrom]:
    """The import statements at any depth under a node."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, (ast.Import, ast.ImportFrom)):
            yield child
        elif not isinstance(child, ast.expr):  # an expression holds no statement
            yield from import_statements(child)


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
        yield from (found.bound_name for found in imports_of(node))
    elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        yield node.id
    elif not isinstance(node, INNER_SCOPES):
        for child in ast.iter_child_nodes(node):
            yield from bound_names(child)
