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
    {"practice"},
    {"review"},
    {"teacher"},
    {"play"},
    {"solvers"},
    {"formats"},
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
        may_name_game = {"games", "formats", "solvers", "teacher", "courses"} & set(path.parts)
        assert may_name_game or not re.search("patience|spider|freecell", text, re.I)


def test_only_the_owner_replaces_the_screens_state():
    owners = [
        path.as_posix()
        for path in MODULES
        if re.search(r"(?<!self)\.state = |self\.state = .*\(", (SOURCE / path).read_text("utf-8"))
    ]
    assert owners == ["screen/owner.py"]


# Within a layer, a folder may import only from itself, from the rows below it, and from any file
# that is not listed. Those are the layer's ground floor, and import nothing that is listed.
ROOMS = {
    "screen": [
        {"loop"},
        {"owner"},
        {"responses", "runner", "watcher"},
        {"updates"},
        {"messages", "draw", "input"},
        {"layout"},
        {"panels", "terminal"},
    ],
    "commands": [{"parser"}, {"catalogue"}, {"handlers"}, {"wording"}],
}


def imported_modules(path):
    tree = ast.parse((SOURCE / path).read_text(encoding="utf-8"))
    return [node.module.split(".") for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]


@pytest.mark.parametrize("path", [path for path in MODULES if path.parts[0] in ROOMS], ids=str)
def test_imports_among_the_rooms_of_a_layer_point_downward(path):
    layer, room = path.with_suffix("").parts[:2]
    rows = ROOMS[layer]
    own_row = next((row for row, names in enumerate(rows) if room in names), len(rows))
    forbidden = set().union(*rows[: own_row + 1]) - {room}
    for module in imported_modules(path):
        if module[:2] == ["solviitaire", layer]:
            assert module[2] not in forbidden, ".".join(module)
