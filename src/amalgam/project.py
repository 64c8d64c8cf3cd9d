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
from amalgam.prune import prune
from amalgam.template import Template

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

PACKAGE = "solviitaire"
ENTRY = f"{PACKAGE}.entry.main"
VALUES = ("NAME", "VERSION", "LINE_TWIN")  # what a template may mention besides flags


class Variant(NamedTuple):
    """An executable's name, and the flags that it is rendered with."""

    name: str
    flags: tuple[str, ...]
    on_request: bool = False  # it is built only when it is named, and for the wheel


class Project:
    """The templates and variants under a root folder, checked against each other.

    A flag exists when a variant sets it and a module tests it. That catches a misspelling on
    either side, with no list of flags to keep. A fault in a file stops only what needs that file.
    """

    def __init__(self, root: Path) -> None:
        self.root = root
        self.version: str = self.read_toml("pyproject.toml")["project"]["version"]
        self.templates: dict[str, Template] = {}
        self.faults: dict[str, BuildError] = {}  # of the modules that are no templates, by path
        for path in self.find(f"src/{PACKAGE}/**/*.py"):
            try:
                self.templates[path] = Template(path, self.read(path))
            except BuildError as fault:
                self.faults[path] = fault
        self.parsed: dict[str, Module] = {}  # those that are the same in every variant, by path
        mentions = [found for template in self.templates.values() for found in template.names()]
        tests = [(name, origin) for name, origin in mentions if name not in VALUES]
        self.tested_flags = {name for name, _ in tests}
        self.variant_names = sorted(Path(path).stem for path in self.find("variants/*.toml"))
        self.check_tests(tests)

    def check_tests(self, tests: list[tuple[str, Origin]]) -> None:
        """Raise BuildError at a test of a flag that no variant sets."""
        try:
            flags = {flag for variant in self.all_variants() for flag in variant.flags}
        except BuildError:
            return  # the broken variant may set it, and says so when it is built
        for name, origin in tests:
            if name not in flags:
                raise BuildError(origin, f"unknown flag {name}: no variant sets it")

    def all_variants(self) -> list[Variant]:
        """Every variant. Raises BuildError if any file is broken."""
        self.check_templates()
        return [self.variant(name) for name in self.variant_names]

    def check_templates(self) -> None:
        if self.faults:
            raise next(iter(self.faults.values()))

    def find(self, pattern: str) -> list[str]:
        return sorted(path.relative_to(self.root).as_posix() for path in self.root.glob(pattern))

    def read(self, path: str) -> str:
        try:
            return (self.root / path).read_text(encoding="utf-8-sig")
        except UnicodeDecodeError:
            raise BuildError(path, "not UTF-8 text") from None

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

    def variant(self, name: str) -> Variant:
        """One of `variant_names`, whatever state the others are in."""
        path = f"variants/{name}.toml"
        table = self.read_toml(path)
        flags = table.get("flags")
        if set(table) - {"on_request"} != {"name", "flags"} or not isinstance(flags, list):
            raise BuildError(Origin(path, 1), "a variant is a name and a list of flags")
        if table["name"] != name or not re.fullmatch(r"[\w-]+", name):
            raise BuildError(self.locate(path, "name"), "the name must be the file's, in one word")
        for flag in map(str, flags):
            if flag not in self.tested_flags:
                self.check_templates()  # a broken module may be the one that tests it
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
        context: dict[str, object] = {flag: flag in variant.flags for flag in self.tested_flags}
        twin = f"ed-{variant.name}"
        context.update(NAME=variant.name, VERSION=self.version)
        context.update(LINE_TWIN=twin if twin in self.variant_names else "")

        def load(name: str, imported_at: Origin) -> Module:
            stem = f"src/{name.replace('.', '/')}"
            for path in (f"{stem}.py", f"{stem}/__init__.py"):
                if path in self.faults:
                    raise self.faults[path]
                if path in self.templates:
                    return self.module(name, path, context)
            raise BuildError(imported_at, f"there is no module {stem}.py")

        return follow_imports(ENTRY, load)

    def render(self, variant: Variant) -> str:
        """The text of a variant's executable."""
        modules = self.modules(variant)
        check_names(modules)
        return join_modules(variant.name, self.version, variant.flags, prune(modules))
