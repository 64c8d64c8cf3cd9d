"""The linker: which modules an executable needs, in what order, and whether they fit."""

from __future__ import annotations

import builtins
from collections.abc import Callable

from amalgam.errors import BuildError, Origin
from amalgam.module import Import, Module


def follow_imports(entry: str, load: Callable[[str, Origin], Module]) -> list[Module]:
    """The modules that `entry` reaches, each once and after all that it imports."""
    done: dict[str, Module] = {}

    def visit(name: str, trail: list[str], asked: Origin) -> Module:
        if name in trail:
            cycle = " -> ".join([*trail[trail.index(name) :], name])
            raise BuildError(asked, f"import cycle: {cycle}")
        if name not in done:
            module = load(name, asked)
            for include, origin in module.includes:
                target = visit(include.module, [*trail, name], origin)
                if include.name not in dict(target.definitions):
                    raise BuildError(origin, f"{target.path} does not define {include.name}")
            done[name] = module
        return done[name]

    visit(entry, [], Origin(entry, 1))
    return list(done.values())


def check_names(modules: list[Module]) -> None:
    """In one file there is one namespace, and Python would let the later name win."""
    owners: dict[str, tuple[Import | None, Origin]] = {}

    def claim(name: str, imported: Import | None, here: Origin) -> None:
        if hasattr(builtins, name):
            raise BuildError(here, f"{name} would hide the built-in from every other module")
        if name in owners and (imported is None or owners[name][0] != imported):
            raise BuildError(here, f"{name} is defined twice; first at {owners[name][1]}")
        owners.setdefault(name, (imported, here))

    for module in modules:
        for imported, origin in module.imports:
            # `import os` and `import os.path` bind the same thing.
            plain = not imported.name and not imported.alias
            claim(imported.binds, Import(imported.binds, "", "") if plain else imported, origin)
        for name, origin in module.definitions:
            claim(name, None, origin)
        for name, origin in module.declarations:
            if name not in dict(module.definitions):
                raise BuildError(origin, f"no flag of this variant gives {name} a value")
