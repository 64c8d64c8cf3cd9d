"""What `# @late` keeps in quotes until it is needed, and the stand-ins that call it."""

from __future__ import annotations

import ast

from amalgam.errors import BuildError
from amalgam.module import Import, Module

QUOTES = "'''"
SIMPLE = "a function (not async) with no decorator, default, * or **"

# Each module that is kept in quotes, with its functions that need stand-ins.
Quoted = dict[Module, list[ast.FunctionDef]]


def find_quoted(modules: list[Module]) -> Quoted:
    """The late modules, and those that the entry reaches only through them."""
    entry = modules[-1]
    if entry.late:
        raise BuildError(entry.path, "the entry cannot be late, as nothing would call it")
    wanted, quoted = {entry.name}, {}
    for module in reversed(modules):  # each comes before all that it imports
        if module.name in wanted and not module.late:
            wanted.update(include.module for include, _ in module.includes)
        else:
            quoted[module] = offered_by(module, modules) if module.late else []
    hidden = {name for module in quoted for name, _ in module.definitions}
    for module, functions in quoted.items():
        check_quotable(module)
        for function in functions:
            check_signature(module, function, hidden)
    return quoted


def offered_by(module: Module, modules: list[Module]) -> list[ast.FunctionDef]:
    simple = {function.name: function for function in module.functions if is_simple(function)}
    asked = set()
    for include, origin in (found for other in modules for found in other.includes):
        if include.module == module.name:
            if include.name not in simple:
                problem = f"{module.path} is late, so {include.name} must be {SIMPLE}"
                raise BuildError(origin, problem)
            asked.add(include.name)
    return [function for name, function in simple.items() if name in asked]


def is_simple(function: ast.FunctionDef) -> bool:
    args = function.args
    extras = function.decorator_list, args.defaults, args.vararg, args.kwonlyargs, args.kwarg
    return not any(extras)


def check_quotable(module: Module) -> None:
    for number, line in enumerate(module.lines, 1):
        if QUOTES in line.text and number not in module.lifted:
            raise BuildError(line.origin, f"{QUOTES} would end the quotes round this module")


def check_signature(module: Module, function: ast.FunctionDef, hidden: set[str]) -> None:
    here = module.origin(function.lineno)
    unseen = signature_names(function) & hidden
    if unseen:
        raise BuildError(here, f"a stand-in cannot name {min(unseen)}, which is in quotes")
    for parameter in function.args.args:
        if parameter.arg in (function.name, "require"):
            raise BuildError(here, f"a parameter named {parameter.arg} would break the stand-in")


def stand_in(module: Module, function: ast.FunctionDef) -> str:
    """It has the real signature, so that mypy checks the calls."""
    arguments = ", ".join(parameter.arg for parameter in function.args.args)
    return (
        f"{module.signature(function)}\n"
        f'    require("{module.name}")  # which replaces this stand-in\n'
        f"    return {function.name}({arguments})"
    )


def signature_names(function: ast.FunctionDef) -> set[str]:
    types = [function.returns, *(parameter.annotation for parameter in function.args.args)]
    nodes = (node for tree in types if tree for node in ast.walk(tree))
    return {node.id for node in nodes if isinstance(node, ast.Name)}


def signature_imports(module: Module, function: ast.FunctionDef) -> set[Import]:
    return {found for found, _ in module.imports if found.binds in signature_names(function)}
