"""A source tree with its variants. Rendering starts here."""

from __future__ import annotations

import re
import sys
from pathlib import Path
from typing import Any, NamedTuple

from amalgam.errors import BuildError, Origin
from amalgam.link import check_names, follow_imports
from amalgam.module import Module
from amalgam.output import join_modules
from amalgam.template import Template

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

PACKAGE = "solviitaire"
ENTRY = f"{PACKAGE}.entry.main"
VALUES = ("NAME", "VERSION")  # what a template may mention besides flags


class Variant(NamedTuple):
    """An executable's name, and the flags that it is rendered with."""

    name: str
    flags: tuple[str, ...]
    on_request: bool = False  # it is built only when it is named, and for the wheel


class Project:
    """The templates and variants under a root folder, checked against each other.

    A flag exists when a variant sets it and a module tests it. That catches a misspelling on
    either side, with no list of flags to keep.
    """

    def __init__(self, root: Path) -> None:
        self.root = root
        self.version: str = self.read_toml("pyproject.toml")["project"]["version"]
        self.templates = {
            path: Template(path, self.read(path)) for path in self.find(f"src/{PACKAGE}/**/*.py")
        }
        self.parsed: dict[str, Module] = {}  # those that are the same in every variant, by path
        mentions = [found for template in self.templates.values() for found in template.names()]
        tested_flags = {name for name, _ in mentions} - set(VALUES)
        variants = [self.read_variant(path, tested_flags) for path in self.find("variants/*.toml")]
        self.variants = {variant.name: variant for variant in variants}
        self.flags = {flag for variant in variants for flag in variant.flags}
        for name, origin in mentions:
            if name not in self.flags and name not in VALUES:
                raise BuildError(origin, f"unknown flag {name}: no variant sets it")

    def find(self, pattern: str) -> list[str]:
        return sorted(path.relative_to(self.root).as_posix() for path in self.root.glob(pattern))

    def read(self, path: str) -> str:
        return (self.root / path).read_text(encoding="utf-8-sig")

    def read_toml(self, path: str) -> dict[str, Any]:
        try:
            return tomllib.loads(self.read(path))
        except tomllib.TOMLDecodeError as error:
            raise BuildError(path, str(error)) from None

    def locate(self, path: str, word: str) -> Origin:
        """The first line of the file that holds the word, or else its first line."""
        for number, text in enumerate(self.read(path).splitlines(), 1):
            if word in text:
                return Origin(path, number)
        return Origin(path, 1)

    def read_variant(self, path: str, tested_flags: set[str]) -> Variant:
        table = self.read_toml(path)
        name = table.get("name")
        flags = table.get("flags")
        if set(table) - {"on_request"} != {"name", "flags"} or not isinstance(flags, list):
            raise BuildError(Origin(path, 1), "a variant is a name and a list of flags")
        if name != Path(path).stem or not re.fullmatch(r"[\w-]+", name):
            raise BuildError(self.locate(path, "name"), "the name must be the file's, in one word")
        for flag in map(str, flags):
            if flag not in tested_flags:
                raise BuildError(self.locate(path, flag), f"unknown flag {flag}: nothing tests it")
        return Variant(name, tuple(flags), bool(table.get("on_request")))

    def module(self, name: str, path: str, context: dict[str, object]) -> Module:
        if path in self.parsed:
            return self.parsed[path]
        template = self.templates[path]
        module = Module(name, path, template.render(context))
        if not template.names():
            self.parsed[path] = module
        return module

    def modules(self, variant: Variant) -> list[Module]:
        """The modules that a variant needs, preprocessed and in dependency order."""
        context: dict[str, object] = {flag: flag in variant.flags for flag in self.flags}
        context.update(NAME=variant.name, VERSION=self.version)

        def load(name: str, imported_at: Origin) -> Module:
            stem = f"src/{name.replace('.', '/')}"
            for path in (f"{stem}.py", f"{stem}/__init__.py"):
                if path in self.templates:
                    return self.module(name, path, context)
            raise BuildError(imported_at, f"there is no module {stem}.py")

        return follow_imports(ENTRY, load)

    def render(self, variant: Variant) -> str:
        """The text of a variant's executable."""
        modules = self.modules(variant)
        check_names(modules)
        return join_modules(variant.name, self.version, variant.flags, modules)
