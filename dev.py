#!/usr/bin/env python3
"""Build, play, test or measure from a fresh clone. All that it installs stays in the clone.

python3 dev.py play [sol|spider|freecell|ed-sol|ed-spider|ed-freecell] [OPTION]...
python3 dev.py build [VARIANT]... [--out DIR] [--list]
python3 dev.py test [PYTEST OPTION]...
python3 dev.py quick [PYTEST OPTION]...
python3 dev.py oldest [PYTEST OPTION]...
python3 dev.py windows [PYTEST OPTION]...
python3 dev.py bench [SECTION]... [--deals N]
python3 dev.py refit [chance|marks|worths]...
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
OLDEST_MINOR = 9  # of the Pythons that the programs support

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
    """Run a command with `env` added to its environment. If it fails, exit with its status."""
    output = subprocess.DEVNULL if quiet else None
    status = subprocess.call(
        command, stdin=subprocess.DEVNULL, stdout=output, env={**CONFINED, **env}
    )
    if status:
        sys.exit(status)


def install(needs: list[str]) -> None:
    """Install into .venv only what is missing, so that later runs need no network."""
    ledger = VENV / "installed.txt"
    if not (PYTHON.exists() and ledger.exists()):
        venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
        ledger.touch()
    installed = ledger.read_text().splitlines()
    missing = [need for need in needs if need not in installed]
    if missing:
        print("Installing tools into .venv ...", file=sys.stderr)
        run(PYTHON, "-m", "pip", "install", "--quiet", *missing, quiet=True)
        ledger.write_text("\n".join(installed + missing))


def find_pythons() -> dict[int, str]:
    """Each working Python 3 on the PATH or in pyenv, by minor version."""
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
    found = {sys.version_info.minor: sys.executable}
    for folder in [*sorted(pyenv.glob("versions/*/bin")), *map(Path, os.get_exec_path())]:
        for path in folder.glob("python3.*"):
            match = re.fullmatch(r"python3\.(\d+)", path.name)
            if not match:
                continue
            minor = int(match[1])
            if minor not in found and works(path):
                found[minor] = str(path)
    return found


def works(python: Path) -> bool:
    """Whether it starts. A pyenv shim exists even where it will not."""
    return subprocess.run([python, "-c", ""], capture_output=True).returncode == 0


def tox(*options: str, pytest_options: list[str], **env: str) -> None:
    install([TOX])
    run(PYTHON, "-m", "tox", *options, "-c", ROOT, "--", *pytest_options, quiet=False, **env)


def play(arguments: list[str]) -> None:
    """Build the programs, and become the one named first, or else sol."""
    names = [path.stem for path in ROOT.glob("variants/*.toml")]
    name = "sol"
    if arguments and arguments[0] in names:
        name, *arguments = arguments
    install(BUILD_NEEDS)
    run(PYTHON, ROOT / "build.py", quiet=True)
    if "on_request" in (ROOT / "variants" / f"{name}.toml").read_text():
        run(PYTHON, ROOT / "build.py", name, quiet=True)
    command = [sys.executable, str(ROOT / name), *arguments]
    if os.name == "nt":  # its exec returns to the shell at once
        sys.exit(subprocess.call(command))
    os.execv(sys.executable, command)


def build(arguments: list[str]) -> None:
    install(BUILD_NEEDS)
    run(PYTHON, ROOT / "build.py", *arguments)


def test(arguments: list[str]) -> None:
    """Run the tests on the newest Python here, and the linters beside them."""
    pythons = find_pythons()
    newest = max(pythons)
    side_by_side = ["run-parallel", "--parallel", "all", "--parallel-live"]
    environments = ["-e", f"lint,py3{newest}", "--discover", pythons[newest]]
    tox(*side_by_side, *environments, pytest_options=arguments)


def oldest(arguments: list[str]) -> None:
    """Run the tests on the oldest Python that the programs support."""
    python = find_pythons().get(OLDEST_MINOR)
    if python is None:
        sys.exit(f"There is no Python 3.{OLDEST_MINOR} on the PATH or in pyenv.")
    tox("run", "-e", f"py3{OLDEST_MINOR}", "--discover", python, pytest_options=arguments)


def quick(arguments: list[str]) -> None:
    tox("run", "-e", "quick", pytest_options=arguments)


def require_for_windows(tool: str) -> None:
    if not shutil.which(tool):
        sys.exit(f"The tests for Windows need {tool}.")


def windows_python() -> Path:
    """The path of conda-forge's Python for Windows, which is fetched the first time."""
    folder = VENV / "windows"
    if not (folder / "python.exe").exists():
        require_for_windows("micromamba")
        source = ["--override-channels", "-c", "conda-forge", "--platform", "win-64"]
        create = ["micromamba", "create", "-y", "-q", "-p", str(folder), *source, "python=3.12"]
        run(*create, MAMBA_ROOT_PREFIX=str(VENV / "cache" / "mamba"))
    return folder / "python.exe"


def windows(arguments: list[str]) -> None:
    """Run tests/windows under Wine."""
    require_for_windows("wine")
    install([TOX])  # first, since making .venv would clear the Python that is fetched into it
    python = windows_python()
    wine = {"WINEPREFIX": str(VENV / "wine"), "WINEDEBUG": "-all", "WINDOWS_PYTHON": str(python)}
    run("wine", python, "-V", quiet=False, **wine)  # the first start sets Wine up
    tox("run", "-e", "windows", pytest_options=arguments, **wine)


def bench(arguments: list[str]) -> None:
    install(BUILD_NEEDS)
    run(PYTHON, "-m", "bench", *arguments, PYTHONPATH=f"{ROOT}{os.pathsep}{ROOT / 'src'}")


def refit(arguments: list[str]) -> None:
    """Refit the teachers, under PyPy if it is installed."""
    python = shutil.which("pypy3") or sys.executable
    run(python, "-m", "bench.refit", *arguments, PYTHONPATH=f"{ROOT}{os.pathsep}{ROOT / 'src'}")


if __name__ == "__main__":
    tasks = {
        task.__name__: task for task in (play, build, test, quick, oldest, windows, bench, refit)
    }
    if len(sys.argv) < 2 or sys.argv[1] not in tasks:
        sys.exit(__doc__)
    tasks[sys.argv[1]](sys.argv[2:])
