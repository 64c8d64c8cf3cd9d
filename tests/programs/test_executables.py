import ast
import json
import re
import shutil
import subprocess
import sys

import pytest

import dev
from amalgam.prune import defined_name
from helpers import ALL_PROGRAMS, PROGRAMS, ROOT, copy_source

PYTHONS = dev.find_pythons()


def build(*arguments, root=ROOT):
    command = [sys.executable, root / "build.py", *arguments]
    return subprocess.run(command, capture_output=True, text=True)


def test_a_plain_build_makes_exactly_the_four_with_the_same_bytes_each_time(built, tmp_path):
    assert build("--out", tmp_path / "again").returncode == 0
    again = {path.name: path.read_bytes() for path in (tmp_path / "again").iterdir()}
    assert again == {name: (built / name).read_bytes() for name in PROGRAMS}


def test_without_its_tools_the_build_says_in_one_line_what_to_run():
    done = subprocess.run(
        [sys.executable, "-I", "-S", ROOT / "build.py"], capture_output=True, text=True
    )
    (line,) = done.stderr.splitlines()
    assert (done.returncode, "python3 dev.py build" in line) == (1, True)


def test_the_build_declares_the_tools_that_dev_installs():
    (declared,) = re.findall(r"^# dependencies = (.*)", (ROOT / "build.py").read_text(), re.M)
    assert json.loads(declared) == dev.BUILD_NEEDS


def test_variants_are_listed_with_their_flags():
    listed = [line.split() for line in build("--list").stdout.splitlines()]
    assert len(listed) == len(ALL_PROGRAMS)
    assert ["ed-spider", "SPIDER", "LINE"] in listed
    assert "no variant yukon" in build("yukon").stderr


def test_only_the_variants_that_are_named_are_chosen():
    assert build("--list", "freecell").stdout.split() == ["freecell", "FREECELL", "SCREEN"]


def test_a_failed_build_names_the_line_and_writes_nothing(tmp_path):
    copy = tmp_path / "copy"
    copy_source(copy)
    module = copy / "src/solviitaire/games/spider.py"
    module.write_text(module.read_text() + "ACE = 14\n")
    done = build(root=copy)
    assert done.returncode == 1
    assert f"games/spider.py:{len(module.read_text().splitlines())}: ACE is defined" in done.stderr
    assert not (copy / "ed-sol").exists()


@pytest.mark.parametrize("name", ALL_PROGRAMS)
def test_an_output_holds_only_its_own_game_and_interface(built, name):
    text = (built / name).read_text(encoding="utf-8")
    assert text.startswith("#!/usr/bin/env python3\n")
    assert (built / name).stat().st_mode & 0o111
    code = text.lower()
    named = [
        game for game in ("patience", "spider", r"freecell(?!s| solver)") if re.search(game, code)
    ]
    assert len(named) == 1
    assert ("solviitaire/screen/" if "ed-" in name else "solviitaire/ed/") not in text
    assert not re.search(r"^\s*(# @|from solviitaire)|\n{4}", text, re.MULTILINE)


def test_the_source_defines_nothing_that_no_program_uses(built):
    def defined(paths):
        trees = (ast.parse(path.read_text(encoding="utf-8")) for path in paths)
        return {defined_name(statement) for tree in trees for statement in tree.body}

    shipped = defined(built / name for name in ALL_PROGRAMS)
    assert defined((ROOT / "src/solviitaire").rglob("*.py")) - shipped == set()


@pytest.mark.parametrize("name", ["ed-sol", "ed-spider", "ed-freecell"])
def test_line_mode_needs_nothing_that_windows_lacks(built, name):
    text = (built / name).read_text(encoding="utf-8")
    text = re.sub(r'    if os.name == "posix":\n(\n|        .*\n)+', "", text)
    assert not re.search(r"\b(termios|fcntl|tty|pty|pwd|resource|SIG(HUP|PIPE|WINCH|TSTP))\b", text)


@pytest.mark.parametrize("minor", [minor for minor in sorted(PYTHONS) if minor >= 9])
@pytest.mark.parametrize("name", [*PROGRAMS, "freecell"])
def test_one_copied_file_plays_on_every_python(built, start, minor, name):
    shutil.copy(built / name, "copy")
    terminal = start([PYTHONS[minor], "-I", "-S", "-W", "error", "copy", "--deal", "24"])
    terminal.wait_for("> " if "ed-" in name else "Quit")
    terminal.write("t\r" if "ed-" in name else "t")
    terminal.wait_until(lambda: re.search(r"\w\w? - |Space plays", terminal.text))
    assert terminal.finish(b"q\r") == 0


@pytest.mark.parametrize("minor", [minor for minor in sorted(PYTHONS) if 6 <= minor < 9])
@pytest.mark.parametrize("name", ALL_PROGRAMS)
def test_an_old_python_is_told_what_is_needed(built, minor, name):
    done = subprocess.run([PYTHONS[minor], built / name], capture_output=True, text=True)
    assert f"{name} needs Python 3.9 or later" in done.stderr
    assert minor == 6 or len(done.stderr.splitlines()) == 1
