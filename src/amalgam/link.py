"""The linker: which modules an executable needs, in what order, and whether they fit."""

from __future__ import annotations

import builtins
from collections.abc import Callable
from typing import NamedTuple

from amalgam.errors import BuildError, Origin
from amalgam.module import Import, Module


def follow_imports(entry: str, load: Callable[[str, Origin], Module]) -> list[Module]:
    """The modules that `entry` reaches, each once and after all that it imports.

    `load` takes a module's name, and the line to blame if there is no such module.
    """
    done: dict[str, Module] = {}

    def visit(name: str, importers: list[str], imported_at: Origin) -> Module:
        if name in importers:
            cycle = [*importers[importers.index(name) :], name]
            raise BuildError(imported_at, f"import cycle: {' -> '.join(cycle)}")
        if name not in done:
            module = load(name, imported_at)
            for include, origin in module.includes:
                target = visit(include.module, [*importers, name], origin)
                if not target.defines(include.name):
                    raise BuildError(origin, f"{target.path} does not define {include.name}")
            done[name] = module
        return done[name]

    visit(entry, [], Origin(entry, 1))
    return list(done.values())


class Binding(NamedTuple):
    """A line that gives a top-level name its value."""

    name: str
    origin: Origin
    imported: Import | None  # None for a definition


def bindings_of(module: Module) -> list[Binding]:
    bindings = []
    for imported, origin in module.imports:
        name = imported.bound_name
        if imported.name or imported.alias:
            bindings.append(Binding(name, origin, imported))
        else:  # `import os` and `import os.path` bind the same thing
            bindings.append(Binding(name, origin, Import(name)))
    bindings += [Binding(name, origin, None) for name, origin in module.definitions]
    return bindings


def check_binding(binding: Binding, earlier: Binding | None) -> None:
    """Only the same import may bind a name twice."""
    name = binding.name
    if hasattr(builtins, name):
        raise BuildError(binding.origin, f"{name} would hide the built-in from every other module")
    if earlier is None:
        return
    if binding.imported is None or binding.imported != earlier.imported:
        raise BuildError(binding.origin, f"{name} is defined twice; first at {earlier.origin}")


def check_names(modules: list[Module]) -> None:
    """Raise BuildError unless each top-level name has exactly one value among the modules.

    In one file there is one namespace, and Python would let the later name win.
    """
    first_bindings: dict[str, Binding] = {}
    for module in modules:
        for binding in bindings_of(module):
            check_binding(binding, first_bindings.get(binding.name))
            first_bindings.setdefault(binding.name, binding)
        for name, origin in module.declarations:
            if not module.defines(name):
                raise BuildError(origin, f"no flag of this variant gives {name} a value")
