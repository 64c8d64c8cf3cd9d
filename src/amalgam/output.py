"""The text of an executable: header, version check, hoisted imports, then the modules."""

from __future__ import annotations

from amalgam.module import Import, Module

RULE = "# " + "=" * 78
WIDTH = 100  # ruff's line length
GAP = "\n\n\n"
SYS = Import("sys")  # the header has it

# Pythons before 3.7 stop at the `__future__` line and print it, with its comment.
HEADER = '''\
#!/usr/bin/env python3
"""{name}, from solVIItaire {version}. Run it with --help.

This file is the whole program. It needs only Python 3.9 or later, so it can be copied anywhere.

build.py rendered it from variants/{name}.toml, with the flags {flags}.
A banner names the source of each part: make changes there.
"""

from __future__ import annotations  # {name} needs Python 3.9 or later

import sys

if sys.version_info < (3, 9):
    sys.exit("{name} needs Python 3.9 or later, and this is " + sys.version.split()[0])

{imports}'''


def join_modules(name: str, version: str, flags: tuple[str, ...], modules: list[Module]) -> str:
    """The whole text of the executable called `name`, from its modules in dependency order."""
    imports = {found for module in modules for found, _ in module.imports}
    header = HEADER.format(
        name=name, version=version, flags=" and ".join(flags), imports=import_block(imports - {SYS})
    )
    parts = []
    for module in modules:
        parts += [banner(module), module.body()]
    return header + "\n\n" + GAP.join(parts) + "\n"


def banner(module: Module) -> str:
    """The comment above a module's code, with its path and its docstring."""
    lines = [module.path]
    if module.doc:
        lines += ["", *module.doc.splitlines()]
    comments = [f"# {line}".rstrip() for line in lines]
    return "\n".join([RULE, *comments, RULE])


def import_block(imports: set[Import]) -> str:
    """The imports merged, and sorted as isort would."""
    plain = []
    members: dict[str, list[str]] = {}
    for found in sorted(imports):
        renamed = f" as {found.alias}" if found.alias else ""
        if not found.name:
            plain.append(f"import {found.module}{renamed}")
        elif found.module != "__future__":
            members.setdefault(found.module, []).append(found.name + renamed)
    return "\n".join(plain + [from_import(module, names) for module, names in members.items()])


def isort_order(name: str) -> tuple[int, str]:
    """Constants come first, then classes, then functions."""
    if name.isupper():
        group = 0
    elif not name[0].islower():
        group = 1
    else:
        group = 2
    return group, name.lower()


def from_import(module: str, names: list[str]) -> str:
    names = sorted(names, key=isort_order)
    line = f"from {module} import {', '.join(names)}"
    if len(line) <= WIDTH:
        return line
    return f"from {module} import (\n" + "".join(f"    {name},\n" for name in names) + ")"
