"""A source tree with its variants: the renderer's front door."""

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
VALUES = ("NAME", "VERSION")


class Variant(NamedTuple):
    name: str
    flags: tuple[str, ...]


class Project:
    """A flag exists when a variant sets it and a module tests it. That catches a misspelling
    on either side, with no list of flags to keep."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.version: str = self.read_toml("pyproject.toml")["project"]["version"]
        self.templates = {
            path: Template(path, self.read(path)) for path in self.find(f"src/{PACKAGE}/**/*.py")
        }
        mentions = [found for template in self.templates.values() for found in template.names()]
        tested = {name for name, _ in mentions} - set(VALUES)
        self.variants: dict[str, Variant] = {}
        for path in self.find("variants/*.toml"):
            self.add_variant(path, tested)
        self.flags = {flag for variant in self.variants.values() for flag in variant.flags}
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
        lines = enumerate(self.read(path).splitlines(), 1)
        return Origin(path, next((number for number, text in lines if word in text), 1))

    def add_variant(self, path: str, tested: set[str]) -> None:
        table = self.read_toml(path)
        name, flags = table.get("name"), table.get("flags")
        if set(table) != {"name", "flags"} or not isinstance(flags, list):
            raise BuildError(Origin(path, 1), "a variant is a name and a list of flags")
        if name != Path(path).stem or not re.fullmatch(r"[\w-]+", name):
            raise BuildError(self.locate(path, "name"), "the name must be the file's, in one word")
        for flag in map(str, flags):
            if flag not in tested:
                raise BuildError(self.locate(path, flag), f"unknown flag {flag}: nothing tests it")
        self.variants[name] = Variant(name, tuple(flags))

    def modules(self, variant: Variant) -> list[Module]:
        context: dict[str, object] = {flag: flag in variant.flags for flag in self.flags}
        context.update(NAME=variant.name, VERSION=self.version)

        def load(name: str, asked: Origin) -> Module:
            stem = f"src/{name.replace('.', '/')}"
            for path in (f"{stem}.py", f"{stem}/__init__.py"):
                if path in self.templates:
                    return Module(name, path, self.templates[path].render(context))
            raise BuildError(asked, f"there is no module {stem}.py")

        return follow_imports(ENTRY, load)

    def render(self, variant: Variant) -> str:
        modules = self.modules(variant)
        check_names(modules)
        return join_modules(variant.name, self.version, variant.flags, modules)
