"""What the launchers run: it makes slovo's environment if need be, and starts the server.

It runs on a bare Python, so it may import only those of our modules that need no library.
"""

import hashlib
import os
import platform
import re
import subprocess
import sys
import tomllib
from contextlib import suppress
from pathlib import Path

from lexicon.support.errors import SlovoError
from service.cli.terminal import console

ROOT = Path(__file__).resolve().parents[1]
_INSTALL = ("-m", "pip", "install", "--disable-pip-version-check")


def prepared(environment: Path) -> Path:
    """The environment's Python, with slovo's libraries installed."""
    python = environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp = environment / "installed"
    project = (ROOT / "pyproject.toml").read_bytes()  # it names the version and the libraries
    wanted = hashlib.sha256(project + bytes(ROOT)).hexdigest()
    # An environment stops working when the Python that it was made from is removed.
    installed = stamp.read_text() if stamp.exists() and _runs(python, "-c", "") else ""
    if installed == wanted:
        return python
    about = tomllib.loads(project.decode())["project"]
    if installed:
        console.warn("launcher.updating", version=about["version"])
    else:
        console.warn("launcher.installing")
        if not _runs(sys.executable, "-m", "venv", "--clear", environment):
            raise SlovoError("launcher.no_environment", path=environment)
    # Not editable: Windows can misread that mode's path file if the folder has Czech letters.
    # The server is run from ROOT, so a newer slovo unpacked over this one still counts at once.
    if _runs(python, *_INSTALL, "--prefer-binary", ROOT):
        stamp.write_text(wanted)
    elif installed:
        console.warn("launcher.not_updated")
    elif lacking := _without_wheels(python, about["dependencies"]):
        raise SlovoError(
            "launcher.no_wheel",
            names=", ".join(lacking),
            python=platform.python_version(),
            system=f"{platform.system()} {platform.machine()}",
        )
    else:
        raise SlovoError("launcher.not_installed")
    return python


def _without_wheels(python: Path, requirements: list[str]) -> list[str]:
    """The libraries that would need a compiler here. Empty if that cannot be found out."""

    def has_wheels(requirement: str) -> bool:
        options = "-qqq", "--dry-run", "--ignore-installed", "--only-binary=:all:", "--retries=1"
        return _runs(python, *_INSTALL, *options, requirement)

    if not has_wheels("pip"):  # it has one for every system, so the network is at fault
        return []
    console.warn("launcher.looking_for_cause")
    return [re.split(r"[^\w-]", each)[0] for each in requirements if not has_wheels(each)]


def _runs(*command: str | Path) -> bool:
    with suppress(OSError):
        return subprocess.call(command) == 0
    return False


def main(options: list[str]) -> int:
    console.prepare_streams()
    try:
        python = prepared(ROOT / ".launcher")
        return subprocess.call([python, "-m", "service", "serve", "--open", *options], cwd=ROOT)
    except SlovoError as error:
        console.report(error.message)
        return 2
    except KeyboardInterrupt:
        return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
