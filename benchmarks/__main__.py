"""`python -m benchmarks [NAME…]` runs them all, or those named, on SLOVO_HOME's edition."""

import os
import pkgutil
import platform
import sys
from importlib import import_module
from pathlib import Path

from lexicon.support.errors import SlovoError
from service.cli.terminal.home import open_judge


def main(wanted: list[str]) -> int:
    modules = pkgutil.iter_modules([str(Path(__file__).parent)])
    known = [module.name for module in modules if not module.name.startswith("_")]
    if unknown := set(wanted) - set(known):
        print(f"No benchmark {', '.join(unknown)}. There are: {', '.join(known)}.", file=sys.stderr)
        return 2
    try:
        edition = open_judge().edition
        print(f"Edition {edition.id}, {edition.meta['forms']} forms;", end=" ")
        print(f"Python {platform.python_version()}, {os.cpu_count()} cores, {platform.machine()}")
        for name in wanted or known:
            print(f"\n== {name}", flush=True)
            import_module(f"benchmarks.{name}").run()
    except SlovoError as error:
        print(error, file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
