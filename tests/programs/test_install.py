import re
import shutil
import subprocess
import sys
import venv
import zipfile

from helpers import ALL_PROGRAMS, ROOT

PIP = (sys.executable, "-m", "pip")


def run(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


def from_git(folder):
    """What pip takes to install a folder as a repository, or as it is where there is no git."""
    if not shutil.which("git"):
        return folder
    author = ["-c", "user.name=t", "-c", "user.email=t@t"]
    for step in (["init"], ["add", "."], [*author, "commit", "-m", "t"]):
        run("git", *step, cwd=folder)
    return f"git+{folder.as_uri()}"


def wheel_from(source, folder):
    # pip builds with this environment's tools, so that the test needs no network.
    run(*PIP, "wheel", "--no-index", "--no-build-isolation", "-w", folder, source)
    (wheel,) = folder.iterdir()
    return wheel


def files_in(wheel):
    with zipfile.ZipFile(wheel) as archive:
        return {name: archive.read(name) for name in archive.namelist() if "dist-info" not in name}


def test_the_sdist_and_git_give_one_wheel_which_installs_all_six_commands(tmp_path, built):
    clone = tmp_path / "clone"
    shutil.copytree(ROOT, clone, ignore=shutil.ignore_patterns(".*", "tests", "__pycache__"))
    run(
        sys.executable,
        "-m",
        "hatchling",
        "build",
        "-t",
        "sdist",
        "-d",
        tmp_path / "dist",
        cwd=clone,
    )
    (sdist,) = (tmp_path / "dist").iterdir()
    wheel, other = (
        wheel_from(sdist, tmp_path / "one"),
        wheel_from(from_git(clone), tmp_path / "two"),
    )
    assert wheel.read_bytes() == other.read_bytes()
    files = files_in(wheel)
    assert {name.split("/")[0] for name in files if ".data/" not in name} == {"_solviitaire"}
    for name in ALL_PROGRAMS:
        assert files[f"_solviitaire/{name.replace('-', '_')}.py"] == (built / name).read_bytes()
    venv.create("bare", symlinks=True)
    run(*PIP, "--python", "bare/bin/python", "install", "--no-index", wheel)
    shutil.rmtree(clone)
    for name in ALL_PROGRAMS:
        assert run(f"bare/bin/{name}", "--solve", "--deal", "24").startswith("24 winnable")
    assert '"moves": 1' in run("bare/bin/ed-sol", "-s", input="d\nj\n")
    pages = {page.stem: page.read_text() for page in tmp_path.glob("bare/share/man/man6/*.6")}
    assert set(pages) == set(ALL_PROGRAMS)
    for name, page in pages.items():
        options = set(re.findall(r"--[a-z-]+", run(f"bare/bin/{name}", "--help")))
        assert options == set(re.findall(r"--[a-z-]+", page.replace("\\-", "-")))
