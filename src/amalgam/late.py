"""What `# @late` keeps in quotes until it is needed, and the stand-ins that call it."""

from __future__ import annotations

import ast

from amalgam.errors import BuildError
from amalgam.module import Import, Module

QUOTES = "'''"

# Each module that is kept in quotes, with its functions that need stand-ins.
Quoted = dict[Module, list[ast.FunctionDef]]


def find_quoted(modules: list[Module]) -> Quoted:
    """The late modules, and those that the entry reaches only through them."""
    entry = modules[-1]
    wanted: set[str] = set()
    plain = []
    for module in reversed(modules):  # each comes before all that it imports
        if module is entry or (module.name in wanted and not module.late):
            plain.append(module)
            wanted.update(include.module for include, _ in module.includes)
    quoted = {
        module: offered_by(module, modules) if module.late else []
        for module in modules
        if module not in plain
    }
    for module in quoted:
        for line in module.lines:
            if QUOTES in line.text:
                raise BuildError(line.origin, f"{QUOTES} would end the quotes round this module")
    return quoted


def offered_by(module: Module, modules: list[Module]) -> list[ast.FunctionDef]:
    simple = {function.name: function for function in module.functions if is_simple(function)}
    asked = set()
    for include, origin in (found for other in modules for found in other.includes):
        if include.module == module.name:
            if include.name not in simple:
                kind = "a function with no decorator, default, * or **"
                raise BuildError(origin, f"{module.path} is late, so {include.name} must be {kind}")
            asked.add(include.name)
    return [function for name, function in simple.items() if name in asked]


def is_simple(function: ast.FunctionDef) -> bool:
    args = function.args
    extras = function.decorator_list, args.defaults, args.vararg, args.kwonlyargs, args.kwarg
    return not any(extras)


def stand_in(module: Module, function: ast.FunctionDef) -> str:
    """It has the real signature, so that mypy checks the calls."""
    arguments = ", ".join(parameter.arg for parameter in function.args.args)
    return (
        f"{module.signature(function)}\n"
        f'    require("{module.name}")  # which replaces this stand-in\n'
        f"    return {function.name}({arguments})"
    )


def signature_imports(module: Module, function: ast.FunctionDef) -> set[Import]:
    types = [function.returns, *(parameter.annotation for parameter in function.args.args)]
    nodes = (node for tree in types if tree for node in ast.walk(tree))
    names = {node.id for node in nodes if isinstance(node, ast.Name)}
    return {found for found, _ in module.imports if found.binds in names}
