import re
import shutil
import subprocess
import sys
import venv
import zipfile

import pytest

from helpers import ALL_PROGRAMS, ROOT


def run(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


@pytest.mark.parametrize("source", ["wheel", "sdist", "git"])
def test_an_installation_gives_all_six_commands(tmp_path, source):
    clone = tmp_path / "clone"
    shutil.copytree(ROOT, clone, ignore=shutil.ignore_patterns(".*", "tests", "__pycache__"))
    if source == "git":
        if not shutil.which("git"):
            pytest.skip("needs git")
        for step in (
            ["init"],
            ["add", "."],
            ["-c", "user.name=t", "-c", "user.email=t@t", "commit", "-m", "t"],
        ):
            run("git", *step, cwd=clone)
        target = f"git+{clone.as_uri()}"
    else:
        run(
            sys.executable,
            "-m",
            "hatchling",
            "build",
            "-t",
            source,
            "-d",
            tmp_path / "dist",
            cwd=clone,
        )
        (target,) = (tmp_path / "dist").iterdir()
    # pip builds with this environment's tools, so that the test needs no network.
    pip = [sys.executable, "-m", "pip"]
    run(*pip, "wheel", "--no-index", "--no-build-isolation", "-w", "wheels", target)
    (wheel,) = (tmp_path / "wheels").iterdir()
    with zipfile.ZipFile(wheel) as archive:
        names = [name for name in archive.namelist() if "dist-info" not in name]
        assert {name.split("/")[0] for name in names if ".data/" not in name} == {"_solviitaire"}
    venv.create("bare", symlinks=True)
    run(*pip, "--python", "bare/bin/python", "install", "--no-index", wheel)
    shutil.rmtree(clone)
    for name in ALL_PROGRAMS:
        assert run(f"bare/bin/{name}", "--solve", "--deal", "24").startswith("24 winnable")
    assert '"moves": 1' in run("bare/bin/ed-sol", "-s", input="d\nj\n")
    pages = {page.stem: page.read_text() for page in tmp_path.glob("bare/share/man/man6/*.6")}
    assert set(pages) == set(ALL_PROGRAMS)
    for name, page in pages.items():
        options = set(re.findall(r"--[a-z-]+", run(f"bare/bin/{name}", "--help")))
        assert options == set(re.findall(r"--[a-z-]+", page.replace("\\-", "-")))
