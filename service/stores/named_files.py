"""A folder of the home in which users keep small files by name."""

import re
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from lexicon.alphabet import normalise
from lexicon.support.errors import SlovoError
from lexicon.support.files import copy_file, replacing, using
from service.stores.backup_manifest import REPLACED

MAX_FILES = 200
VISITORS_FILES = 100  # so that visitors can never take all the places
_NAME = re.compile(r"(?!(?:con|prn|aux|nul|com\d|lpt\d)$)\w[\w-]{0,39}")  # Windows keeps those


class NameTakenError(SlovoError):
    status = 409


def kept_name(name: str) -> str:
    return "-".join(normalise(name).split())


def is_file_name(name: str) -> bool:
    """Whether every system can keep a file under it. Capitals and spaces may be in it."""
    return bool(_NAME.fullmatch(name.lower().replace(" ", "-"))) and not name.endswith(" ")


class NamedFiles:
    folder: Path
    suffix: str
    built_in: tuple[str, ...]  # names that no file can take
    texts: str  # the file of messages
    keeps_replaced = True  # whether what is replaced or removed is copied to `replaced`

    def own(self) -> dict[str, Path]:
        paths = {normalise(path.stem): path for path in sorted(self.folder.glob(f"*{self.suffix}"))}
        return {name: path for name, path in paths.items() if name not in self.built_in}

    def names(self) -> list[str]:
        return [*self.built_in, *self.own()]

    def known(self, name: str) -> str:
        """The name as it is kept. Raises SlovoError if there is none like it."""
        names = self.names()
        for spelling in (name, kept_name(name)):
            if spelling in names:
                return spelling
        raise SlovoError(f"{self.texts}.unknown_name", name=repr(name[:40]), known=", ".join(names))

    def write(self, name: str, lines: Sequence[str], *, replace: bool) -> str:
        name, paths = kept_name(name), self.own()
        if not _NAME.fullmatch(name) or name in self.built_in:
            taken = ", ".join(self.built_in)
            raise SlovoError(f"{self.texts}.bad_name", name=repr(name[:40]), taken=taken)
        if name in paths and not replace:
            raise NameTakenError(f"{self.texts}.name_taken", name=name)
        if name not in paths and len(paths) >= MAX_FILES:
            raise SlovoError(f"{self.texts}.too_many", limit=MAX_FILES)
        with using(self.folder):
            self.folder.mkdir(parents=True, exist_ok=True)
            if name in paths:
                self._keep_copy(paths[name])
            with replacing(paths.get(name, self.folder / f"{name}{self.suffix}")) as file:
                file.write("\n".join([*lines, ""]).encode())
        return name

    def remove(self, name: str) -> str:
        """Games that were played with the file keep their copy."""
        if (name := self.known(name)) in self.built_in:
            raise SlovoError(f"{self.texts}.built_in", name=name)
        with using(self.folder):
            self._keep_copy(path := self.own()[name])
            path.unlink()
        return name

    def _keep_copy(self, path: Path) -> None:
        if self.keeps_replaced:
            copy = f"{datetime.now():%Y-%m-%d-%H%M%S-%f}-{self.folder.name}-{path.name}"
            copy_file(path, self.folder.parent / REPLACED / copy)
