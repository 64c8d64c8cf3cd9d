import ast
import re
import shutil
import subprocess
import sys

import pytest

import dev
from amalgam.errors import BuildError
from helpers import PROGRAMS, ROOT, render

PYTHONS = dev.find_pythons()

# A layer may import from itself and from those in the rows below it.
LAYERS = [
    {"entry"},
    {"screen", "ed"},
    {"commands"},
    {"storage"},
    {"play"},
    {"solvers"},
    {"games"},
    {"base"},
]


def build(*arguments, root=ROOT):
    command = [sys.executable, root / "build.py", *arguments]
    return subprocess.run(command, capture_output=True, text=True)


def test_the_same_bytes_each_time(built, tmp_path):
    assert build("ed-sol", "spider", "--out", tmp_path / "again").returncode == 0
    again = {path.name: path.read_bytes() for path in (tmp_path / "again").iterdir()}
    assert again == {name: (built / name).read_bytes() for name in ("ed-sol", "spider")}


def test_variants_are_listed_with_their_flags():
    listed = [line.split() for line in build("--list").stdout.splitlines()]
    assert len(listed) == 4
    assert ["ed-spider", "SPIDER", "LINE"] in listed
    assert "no variant freecell" in build("freecell").stderr


def test_a_failed_build_names_the_line_and_writes_nothing(tmp_path):
    copy = tmp_path / "copy"
    for name in ("src", "variants"):
        shutil.copytree(ROOT / name, copy / name)
    for name in ("build.py", "pyproject.toml"):
        shutil.copy(ROOT / name, copy)
    module = copy / "src/solviitaire/games/spider.py"
    module.write_text(module.read_text() + "ACE = 14\n")
    done = build(root=copy)
    assert done.returncode == 1
    assert f"games/spider.py:{len(module.read_text().splitlines())}: ACE is defined" in done.stderr
    assert not (copy / "ed-sol").exists()


@pytest.mark.parametrize("name", PROGRAMS)
def test_an_output_holds_only_its_own_game_and_interface(built, name):
    text = (built / name).read_text(encoding="utf-8")
    assert text.startswith("#!/usr/bin/env python3\n")
    assert (built / name).stat().st_mode & 0o111
    assert ("patience" if "spider" in name else "spider") not in text.lower()
    assert ("solviitaire/screen/" if "ed-" in name else "solviitaire/ed/") not in text
    assert not re.search(r"^\s*(# @|from solviitaire)|\n{4}", text, re.MULTILINE)


@pytest.mark.parametrize("name", ["ed-sol", "ed-spider"])
def test_line_mode_needs_nothing_that_windows_lacks(built, name):
    text = (built / name).read_text(encoding="utf-8")
    assert not re.search(r"\b(termios|fcntl|tty|pty|pwd|resource|SIG(HUP|PIPE|WINCH|TSTP))\b", text)


@pytest.mark.parametrize("minor", [minor for minor in sorted(PYTHONS) if minor >= 9])
@pytest.mark.parametrize("name", PROGRAMS)
def test_one_copied_file_plays_on_every_python(built, start, minor, name):
    shutil.copy(built / name, "copy")
    terminal = start([PYTHONS[minor], "-I", "-S", "-W", "error", "copy", "--deal", "24"])
    terminal.wait_for("> " if "ed-" in name else "Quit")
    terminal.write("t\r" if "ed-" in name else "t")
    terminal.wait_until(lambda: re.search(r"(d|\d\d) - ", terminal.text))
    assert terminal.finish(b"q\r") == 0


@pytest.mark.parametrize("minor", [minor for minor in sorted(PYTHONS) if 6 <= minor < 9])
@pytest.mark.parametrize("name", PROGRAMS)
def test_an_old_python_is_told_what_is_needed(built, minor, name):
    done = subprocess.run([PYTHONS[minor], built / name], capture_output=True, text=True)
    assert f"{name} needs Python 3.9 or later" in done.stderr
    assert minor == 6 or len(done.stderr.splitlines()) == 1


def test_modules_are_joined_in_order_with_their_braces_and_blank_lines(tmp_path):
    main = (
        "import os\n# @if TWO\nfrom solviitaire.b import y\n# @else\n"
        "from solviitaire.a import x\n# @endif\n\n\ndef f():\n    return '@{NAME}@ @{VERSION}@'\n"
    )
    a = '"""About a."""\nimport os\nx = f"{{1}}" + "{# #} {% %}"  # kept\n'
    text = render(tmp_path, main, a=a, b="y = 2\n")
    assert text.count("import os") == 1
    assert "y = 2" not in text
    assert text.index("# About a.") < text.index(a.splitlines()[2]) < text.index("return 'demo 7'")


@pytest.mark.parametrize(
    ("main", "modules", "message"),
    [
        ("\n# @if TWO and TYPO\n# @endif\n", {}, "main.py:2: unknown flag TYPO"),
        ("\n# @if ONE\nx = 1\n", {}, "main.py:2: @if without @endif"),
        ("\n\n# @endif\n", {}, "main.py:3: @endif without @if"),
        ("#@if ONE\n# @endif\n", {}, "main.py:1: a directive is"),
        ("\n# @if ONE or\n# @endif\n", {}, "main.py:2: "),
        ("# @if TWO\n\n# @endif\nx = (\n", {}, "main.py:4: "),
        ("x = 1\nfrom __future__ import annotations\n", {}, "main.py:2: from __future__"),
        ("from solviitaire.a import x\n", {}, "main.py:1: there is no module"),
        ("from solviitaire.a import y\n", {"a": "x = 1\n"}, "main.py:1: .* does not define y"),
        ("import solviitaire.a\n", {"a": ""}, "main.py:1: one flat file"),
        ("def f():\n    from solviitaire.a import x\n", {"a": "x = 1"}, "main.py:2: import our"),
        ("def id(): ...\n", {}, "main.py:1: id would hide"),
        ("x: int\n# @if TWO\nx = 1\n# @endif\n", {}, "main.py:1: no flag"),
        (
            "from solviitaire.a import x\n",
            {
                "a": "from solviitaire.b import y\nx = 1",
                "b": "\nfrom solviitaire.a import x\ny = 1",
            },
            "b.py:2: import cycle: solviitaire.a -> solviitaire.b -> solviitaire.a",
        ),
        (
            "from solviitaire.a import x\n# @if TWO\n# @endif\ndef y(): ...\n",
            {"a": "x = 1\ny = 2\n"},
            "main.py:4: y is defined twice; first at .*a.py:2",
        ),
        (
            "import time\nfrom solviitaire.a import x\n",
            {"a": "from time import time\nx = 1\n"},
            "main.py:1: time is defined twice; first at .*a.py:1",
        ),
    ],
)
def test_a_fault_stops_the_build_at_its_line(tmp_path, main, modules, message):
    with pytest.raises(BuildError, match=message):
        render(tmp_path, main, **modules)


def test_a_misspelt_flag_in_a_variant_stops_the_build(tmp_path):
    with pytest.raises(BuildError, match=r"demo\.toml:2: unknown flag OEN"):
        render(tmp_path, "", flags='"OEN"')


@pytest.mark.parametrize(
    "path",
    sorted((ROOT / "src/solviitaire").glob("*/*.py")),
    ids=lambda path: f"{path.parent.name}/{path.name}",
)
def test_imports_point_downward(path):
    layer, text = path.parent.name, path.read_text(encoding="utf-8")
    row = next(row for row, names in enumerate(LAYERS) if layer in names)
    allowed = {layer}.union(*LAYERS[row + 1 :])
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("solviitaire."):
            assert node.module.split(".")[1] in allowed, node.module
    if path.name != "main.py":
        assert "# @if" not in text
        assert layer in ("games", "solvers") or not re.search("patience|spider", text, re.I)
