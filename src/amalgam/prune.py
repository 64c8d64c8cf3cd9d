"""Leaves out of an executable each function, class and constant that it could never use.

A module is about one subject, and a program may need only part of that: the full screen has no use
for the wording that only line mode prints, nor Spider for a helper of Patience.
"""

from __future__ import annotations

import ast
import functools

from amalgam.module import Module


def defined_name(statement: ast.stmt) -> str:
    """The one name that a statement defines, or "" if it does anything else."""
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
        return statement.name
    if isinstance(statement, ast.AnnAssign) and isinstance(statement.target, ast.Name):
        return statement.target.id
    if isinstance(statement, ast.Assign) and len(statement.targets) == 1:
        (target,) = statement.targets
        return target.id if isinstance(target, ast.Name) else ""
    return ""


@functools.cache  # the variants share most statements
def names_in(statement: ast.stmt) -> set[str]:
    return {node.id for node in ast.walk(statement) if isinstance(node, ast.Name)}


def reachable_names(modules: list[Module]) -> set[str]:
    """The names used by code that is sure to run, and by the definitions of those, and so on.

    The last module is sure to run, and so is any statement that is no definition.
    """
    entry = modules[-1]
    uses: dict[str, set[str]] = {}  # by the name defined; "" stands for all that is sure to run
    for module in modules:
        for statement in module.statements:
            name = "" if module is entry else defined_name(statement)
            uses.setdefault(name, set()).update(names_in(statement))
    reached: set[str] = set()
    waiting = ["", *(found.name for found, _ in entry.includes)]
    while waiting:
        name = waiting.pop()
        if name not in reached:
            reached.add(name)
            waiting += uses.get(name, ())
    return reached


def prune(modules: list[Module]) -> list[Module]:
    """The modules less what cannot be reached, and less any that have nothing left."""
    reached = reachable_names(modules)
    *included, entry = modules
    pruned = []
    for module in included:
        cut = [one for one in module.statements if defined_name(one) not in reached]
        if len(cut) < len(module.statements):
            pruned.append(module.without(cut, reached))
    return [*pruned, entry]
