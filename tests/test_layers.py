import ast
import re

import pytest

from helpers import ROOT

# A layer may import from itself and from those in the rows below it.
LAYERS = [
    {"entry"},
    {"screen", "ed"},
    {"commands"},
    {"storage"},
    {"play"},
    {"teacher"},
    {"solvers"},
    {"games"},
    {"base"},
]


SOURCE = ROOT / "src/solviitaire"
MODULES = sorted(path.relative_to(SOURCE) for path in SOURCE.glob("*/**/*.py"))


@pytest.mark.parametrize("path", MODULES, ids=str)
def test_imports_point_downward(path):
    layer, text = path.parts[0], (SOURCE / path).read_text(encoding="utf-8")
    row = next(row for row, names in enumerate(LAYERS) if layer in names)
    allowed = {layer}.union(*LAYERS[row + 1 :])
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("solviitaire."):
            assert node.module.split(".")[1] in allowed, node.module
    if path.name != "main.py":
        assert "# @if" not in text
        assert layer in ("games", "solvers", "teacher") or not re.search(
            "patience|spider", text, re.I
        )


def test_only_the_owner_replaces_the_screens_state():
    owners = [
        path.as_posix()
        for path in MODULES
        if re.search(r"(?<!self)\.state = |self\.state = .*\(", (SOURCE / path).read_text("utf-8"))
    ]
    assert owners == ["screen/owner.py"]
