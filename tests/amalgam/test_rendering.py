import pytest

from amalgam.errors import BuildError
from amalgam.project import Project
from helpers import render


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


def test_what_a_program_cannot_reach_is_left_out_with_its_comments_and_imports(tmp_path):
    used = "# Kept.\ndef used():\n    return LIMIT\n"
    unused = "# Cut.\n@functools.cache\ndef unused():\n    return helper(SPARE)\n"
    a = (
        "import functools\nfrom solviitaire.b import helper\n\nLIMIT = 1\nSPARE = 2\nTABLE = {}\n"
        f"TABLE[1] = 2\n\n\n{unused}\n\n{used}"
    )
    text = render(tmp_path, "from solviitaire.a import used\nused()\n", a=a, b="def helper(): ...")
    assert f"LIMIT = 1\nTABLE = {{}}\nTABLE[1] = 2\n\n\n{used}" in text
    assert not [word for word in ("Cut", "functools", "SPARE", "helper", "b.py") if word in text]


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
    ("path", "text", "message"),
    [
        ("variants/other.toml", "name = ", "other.toml: "),
        ("variants/other.toml", 'name = "other"\nflags = ["TOW"]', "unknown flag TOW"),
        ("src/solviitaire/b.py", "# @if TWO\n", "b.py:1: @if without @endif"),
    ],
)
def test_a_broken_variant_leaves_the_others_to_be_built_by_name(tmp_path, path, text, message):
    whole = render(tmp_path, "# @if TWO\nfrom solviitaire.b import y\n# @endif\n", b="y = 2\n")
    (tmp_path / path).write_text(text)
    project = Project(tmp_path)
    assert project.render(project.variant("demo")) == whole
    for build in (project.all_variants, lambda: project.render(project.variant("other"))):
        with pytest.raises(BuildError, match=message):
            build()


def test_a_line_twin_is_named_only_if_it_is_a_variant(tmp_path):
    main = "twin = '@{LINE_TWIN}@'\n"
    assert "twin = ''" in render(tmp_path, main)
    (tmp_path / "variants/ed-demo.toml").write_text('name = "ed-demo"\nflags = []')
    assert "twin = 'ed-demo'" in render(tmp_path, main)
