"""Importing this fails, naming the file, if a user's own module hides one of our packages."""

import sys
from importlib.util import find_spec
from pathlib import Path

_PACKAGES = ("data", "lexicon", "rules", "scrapers", "service")
# Not in data/messages, which may be just what is hidden.
_REFUSAL = (
    '{path} hides slovo\'s own package "{name}". Rename it.\n'
    "{path} zakrývá balíček „{name}“, který slovo potřebuje. Zvolte jiný název."
)


def _file_of(name: str) -> str | None:
    """What importing the name would give. Nothing of it is run."""
    if name in sys.modules:
        return getattr(sys.modules[name], "__file__", None)
    spec = find_spec(name)
    return spec.origin if spec else None


def _refuse_hidden_packages() -> None:
    installed = Path(__file__).parents[1]
    for name in _PACKAGES:
        if (found := _file_of(name)) is None:
            continue
        file = Path(found)
        if file.parent.resolve() != (installed / name).resolve():
            path = str(file.parent if file.stem == "__init__" else file)
            raise ImportError(_REFUSAL.format(path=path, name=name), name=name, path=path)


_refuse_hidden_packages()
