"""Where the files of the `data` package are."""

import marshal
import os
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import data

DATA = Path(data.__file__).parent


@cache
def table(name: str) -> dict[str, Any]:
    """The TOML file `data/NAME.toml`. The result is shared: do not change it.

    Parsing would take a quarter of a check, so the result is kept beside Python's own bytecode.
    """
    source = (DATA / f"{name}.toml").read_bytes()
    kept = DATA / "__pycache__" / f"{name.replace('/', '.')}.marshal"
    with suppress(OSError, EOFError, ValueError, TypeError):
        parsed_from, content = marshal.loads(kept.read_bytes())
        if parsed_from == source:
            return dict(content)
    import tomllib  # slow to import

    parsed = tomllib.loads(source.decode())
    with suppress(OSError):
        kept.parent.mkdir(exist_ok=True)
        draft = kept.with_suffix(f".{os.getpid()}")
        draft.write_bytes(marshal.dumps((source, parsed)))
        draft.replace(kept)
    return parsed
