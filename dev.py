#!/usr/bin/env python3
"""Build, play, test or measure from a fresh clone. All that it installs stays in the clone.

python3 dev.py play [sol|spider|ed-sol|ed-spider] [OPTION]...
python3 dev.py build [VARIANT]... [--out DIR] [--list]
python3 dev.py test [PYTEST OPTION]...
python3 dev.py quick [PYTEST OPTION]...
python3 dev.py windows [PYTEST OPTION]...
python3 dev.py bench [SECTION]... [--deals N]
"""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
BUILD_NEEDS = ["click>=8", "jinja2>=3.1", "tomli>=2; python_version < '3.11'"]
TOX = "tox>=4.11"
OLDEST = 9

# pip and virtualenv would otherwise keep caches in the home folder.
CONFINED = {
    **os.environ,
    "PIP_CACHE_DIR": str(VENV / "cache" / "pip"),
    "PIP_DISABLE_PIP_VERSION_CHECK": "1",
    "VIRTUALENV_OVERRIDE_APP_DATA": str(VENV / "cache" / "virtualenv"),
    "VIRTUALENV_NO_PERIODIC_UPDATE": "1",
    "XDG_CACHE_HOME": str(VENV / "cache"),
}


def run(*command: str | Path, quiet: bool = False, **env: str) -> None:
    output = subprocess.DEVNULL if quiet else None
    status = subprocess.call(
        command, stdin=subprocess.DEVNULL, stdout=output, env={**CONFINED, **env}
    )
    if status:
        sys.exit(status)


def install(needs: list[str]) -> None:
    """Only what is missing, so that later runs need no network."""
    ledger = VENV / "installed.txt"
    if not (PYTHON.exists() and ledger.exists()):
        venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
        ledger.touch()
    have = ledger.read_text().splitlines()
    missing = [need for need in needs if need not in have]
    if missing:
        print("Installing tools into .venv ...", file=sys.stderr)
        run(PYTHON, "-m", "pip", "install", "--quiet", *missing, quiet=True)
        ledger.write_text("\n".join(have + missing))


def find_pythons() -> dict[int, str]:
    """Each working Python 3 on the PATH or in pyenv, by minor version."""
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
    found = {sys.version_info.minor: sys.executable}
    for folder in [*sorted(pyenv.glob("versions/*/bin")), *map(Path, os.get_exec_path())]:
        for path in folder.glob("python3.*"):
            minor = re.fullmatch(r"python3\.(\d+)", path.name)
            # A pyenv shim exists even where it will not run.
            if minor and int(minor[1]) not in found and works(path):
                found[int(minor[1])] = str(path)
    return found


def works(python: Path) -> bool:
    return not subprocess.run([python, "-c", ""], capture_output=True).returncode


def play(arguments: list[str]) -> None:
    names = [path.stem for path in ROOT.glob("variants/*.toml")]
    name = arguments.pop(0) if arguments and arguments[0] in names else "sol"
    install(BUILD_NEEDS)
    run(PYTHON, ROOT / "build.py", quiet=True)
    command = [sys.executable, str(ROOT / name), *arguments]
    if os.name == "nt":  # its exec returns to the shell at once
        sys.exit(subprocess.call(command))
    if sys.flags.utf8_mode and os.environ.get("LC_CTYPE") in ("C.UTF-8", "C.utf8", "UTF-8"):
        del os.environ["LC_CTYPE"]  # Python set it, and the game would take it for the player's
    os.execv(sys.executable, command)


def build(arguments: list[str]) -> None:
    install(BUILD_NEEDS)
    run(PYTHON, ROOT / "build.py", *arguments)


def test(arguments: list[str]) -> None:
    install([TOX])
    pythons = find_pythons()
    if OLDEST not in pythons:
        print(f"There is no Python 3.{OLDEST} here, so only the newest is tested.", file=sys.stderr)
    minors = sorted({OLDEST, max(pythons)} & set(pythons))
    environments = ",".join(["lint", *(f"py3{minor}" for minor in minors)])
    discover = ["--discover", *(pythons[minor] for minor in minors)]
    run(PYTHON, "-m", "tox", "run", "-c", ROOT, *discover, "-e", environments, "--", *arguments)


def quick(arguments: list[str]) -> None:
    install([TOX])
    run(PYTHON, "-m", "tox", "run", "-c", ROOT, "-e", "quick", "--", *arguments)


def windows(arguments: list[str]) -> None:
    """Needs Wine, and micromamba to fetch conda-forge's Python for Windows."""
    install([TOX])
    folder = VENV / "windows"
    for tool in ["wine"] + ["micromamba"] * (not (folder / "python.exe").exists()):
        if not shutil.which(tool):
            sys.exit(f"The tests for Windows need {tool}.")
    if not (folder / "python.exe").exists():
        source = ["--override-channels", "-c", "conda-forge", "--platform", "win-64"]
        create = ["micromamba", "create", "-y", "-q", "-p", str(folder), *source, "python=3.12"]
        run(*create, MAMBA_ROOT_PREFIX=str(VENV / "cache" / "mamba"))
    wine = {
        "WINEPREFIX": str(VENV / "wine"),
        "WINEDEBUG": "-all",
        "WINDOWS_PYTHON": str(folder / "python.exe"),
    }
    run("wine", folder / "python.exe", "-V", quiet=False, **wine)  # the first start sets Wine up
    tox = ["-m", "tox", "run", "-c", str(ROOT), "-e", "windows"]
    run(PYTHON, *tox, "--", *arguments, quiet=False, **wine)


def bench(arguments: list[str]) -> None:
    install(BUILD_NEEDS)
    run(PYTHON, "-m", "bench", *arguments, PYTHONPATH=f"{ROOT}{os.pathsep}{ROOT / 'src'}")


if __name__ == "__main__":
    tasks = {task.__name__: task for task in (play, build, test, quick, windows, bench)}
    if len(sys.argv) < 2 or sys.argv[1] not in tasks:
        sys.exit(__doc__)
    tasks[sys.argv[1]](sys.argv[2:])
