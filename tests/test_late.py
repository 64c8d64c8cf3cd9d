"""Modules that a rendered file keeps in quotes until they are needed."""

import ast
import builtins
import dis
import re
import subprocess
import sys
import tokenize
from pathlib import Path

import pytest

from amalgam.errors import BuildError
from amalgam.project import Project, loader_module
from helpers import PROGRAMS, ROOT, render

MAIN = """\
import sys
from solviitaire.both import SHARED
from solviitaire.cold import shout

print("start")
for word in sys.argv[1:]:
    print(shout(word, SHARED))
"""
COLD = r'''"""About the cold part."""
# @late
from collections.abc import Sequence
from solviitaire.both import SHARED
from solviitaire.deep import Loud

print("cold")


def shout(
    word: Sequence[str], mark: str
) -> Undefined:
    # The annotation above must stay unevaluated.
    return Loud.say(word) + mark + SHARED + "\\n\u2660"
'''
DEEP = """\
import string

print("deep")


class Loud:
    def say(word):
        assert word != "boom"
        return string.capwords(word)
"""


@pytest.fixture
def demo(tmp_path):
    text = render(tmp_path, MAIN, both="SHARED = '!'\n", cold=COLD, deep=DEEP)
    Path("demo").write_text(text, encoding="utf-8")
    return lambda *words: subprocess.run(
        [sys.executable, "demo", *words], capture_output=True, text=True
    )


def test_a_late_module_and_what_only_it_imports_run_once_at_the_first_call(demo):
    assert demo().stdout.split() == ["start"]
    assert demo("a", "b").stdout.split() == ["start", "deep", "cold", "A!!\\n♠", "B!!\\n♠"]


def test_one_late_module_waits_for_a_call_from_another(tmp_path):
    main = "from solviitaire.one import first\nfirst(False)\nfirst(True)\n"
    one = "# @late\nfrom solviitaire.two import second\ndef first(on): print(on and second())\n"
    two = "# @late\nprint('two')\ndef second(): return 2\n"
    text = render(tmp_path, main, one=one, two=two)
    done = subprocess.run([sys.executable, "-c", text], capture_output=True, text=True)
    assert done.stdout.split() == ["False", "two", "2"]


def test_only_the_imports_of_plain_code_and_of_stand_ins_are_hoisted(demo):
    tree = ast.parse(Path("demo").read_text(encoding="utf-8"))
    imports = {ast.unparse(node) for node in tree.body if is_import(node)}
    assert "from collections.abc import Sequence" in imports
    assert "import string" not in imports


def test_a_traceback_shows_the_line_in_the_file(demo):
    error = demo("boom").stderr
    number = int(re.findall(r'demo", line (\d+), in say', error)[0])
    lines = Path("demo").read_text(encoding="utf-8").split("\n")
    assert lines[number - 1].strip() == 'assert word != "boom"'


@pytest.mark.parametrize(
    ("cold", "message"),
    [
        ("x = 1", "main.py:1: .*cold.py is late, so x must be a function"),
        ("class x: ...", "main.py:1: .* x must be a function"),
        ("def x(a=1): ...", "main.py:1: .* x must be a function"),
        ("def x(*a): ...", "main.py:1: .* x must be a function"),
        ("async def x(): ...", r"main.py:1: .* x must be a function \(not async\)"),
        ("def x(x): ...", "cold.py:2: a parameter named x"),
        ("def x(require): ...", "cold.py:2: a parameter named require"),
        ("T = int\ndef x() -> list[T]: ...", "cold.py:3: a stand-in cannot name T"),
        ("# @late \ndef x(): ...", "cold.py:2: write # @late with nothing else"),
        ("def x():\n    '''Doc.'''", "cold.py:3: ''' would end the quotes"),
        ("def x(): ...\ndef require(): ...", "cold.py:3: require is defined twice"),
    ],
)
def test_what_cannot_be_late_stops_the_build(tmp_path, cold, message):
    with pytest.raises(BuildError, match=message):
        render(tmp_path, "from solviitaire.cold import x\n", cold=f"# @late\n{cold}\n")


def test_the_entry_cannot_be_late(tmp_path):
    with pytest.raises(BuildError, match=r"main\.py: the entry cannot be late"):
        render(tmp_path, "# @late\n")


@pytest.mark.parametrize(
    "definition",
    [
        "def x(a): return a",
        "def x(a: 'é'): return a",
        "def x(a):  # why\n\n    # and how\n    return a",
        "def x(\n    a,  # this\n):\n    'Doc.'\n    return a",
        "def x(a):\n    @staticmethod\n    @staticmethod\n    def y(): ...\n    return a",
    ],
)
def test_a_stand_in_works_however_the_function_begins(tmp_path, definition):
    main, names = "from solviitaire.cold import x\ny = x(7)\n", {}
    exec(render(tmp_path, main, cold=f"'''Doc.'''\n# @late\n{definition}\n"), names)
    assert names["y"] == 7


def is_import(node):
    return isinstance(node, (ast.Import, ast.ImportFrom))


def calls(node, name):
    return isinstance(node, ast.Expr) and ast.unparse(node).startswith(f"{name}(")


def statements(text):
    """The top-level statements, out of their quotes, less imports and stand-ins."""
    for node in ast.parse(text).body:
        if calls(node, "keep_for_later"):
            yield from statements(node.value.args[1].value)
        elif not is_import(node) and not calls(getattr(node, "body", [node])[0], "require"):
            yield ast.dump(node)


@pytest.mark.parametrize("name", PROGRAMS)
def test_the_flat_file_that_the_linters_read_has_the_same_code(built, name):
    project = Project(ROOT)
    flat = project.render(project.variants[name], flat=True)
    assert "keep_for_later" not in flat
    loader = set(statements(loader_module().body()))
    shipped = statements((built / name).read_text(encoding="utf-8"))
    assert [node for node in shipped if node not in loader] == list(statements(flat))


@pytest.mark.parametrize("name", PROGRAMS)
def test_the_plain_code_stays_below_the_parsers_next_doubling(built, name):
    """From 3.12 on, an f-string is several tokens, so the newest Python is the strictest."""
    with open(built / name, "rb") as file:
        kinds = [token.type for token in tokenize.tokenize(file.readline)]
    assert sum(kind not in (tokenize.COMMENT, tokenize.NL) for kind in kinds) < 2**15


def globals_read(code):
    yield from (op.argval for op in dis.get_instructions(code) if op.opname == "LOAD_GLOBAL")
    for constant in code.co_consts:
        if isinstance(constant, type(code)):
            yield from globals_read(constant)


@pytest.mark.parametrize("name", PROGRAMS)
def test_any_module_may_be_the_first_that_is_needed(built, name):
    code = compile((built / name).read_text(encoding="utf-8"), name, "exec")

    def started():
        names = {"__name__": __name__}
        exec(code, names)
        return names

    waiting = started()["WAITING"]
    assert waiting
    for module, (_, _, text) in waiting.items():
        names = started()
        names["require"](module)
        read = set(globals_read(compile(text, module, "exec")))
        assert read <= names.keys() | vars(builtins).keys(), module


@pytest.mark.parametrize("name", PROGRAMS)
def test_the_first_frame_needs_no_late_module(built, start, command, name):
    text = (built / name).read_text(encoding="utf-8")
    Path("spoilt").write_text(text.replace("r'''\n", "r'''sys.exit(99)\n"), encoding="utf-8")
    terminal = start([*command(name)[:-1], "spoilt", "--deal", "24"])
    terminal.wait_until(lambda: (b"> " if "ed-" in name else b"Quit") in terminal.output)
    assert terminal.finish(b"t\r") == 99
