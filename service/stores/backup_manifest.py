"""What a backup holds: every store and folder of a home that cannot be rebuilt."""

import hashlib
import json
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from lexicon.support.errors import SlovoError
from lexicon.support.files import replacing, using

MANIFEST = "slovo-backup.json"
REPLACED = "replaced"  # the home's folder for what restores have replaced
UNFINISHED = ".slovo-unfinished"
_FORMAT = 1
_NOT_BACKED_UP = ("cache", "editions", "sites", REPLACED)
_SYSTEM_FOLDERS = ("lost+found", "System Volume Information", "$RECYCLE.BIN")  # at a disk's root


class Manifest(NamedTuple):
    files: dict[str, str]  # each one's SHA-256
    without: list[str]  # what the backup says nothing about, such as a store that was damaged


def entries(folder: Path) -> list[Path]:
    """The stores, then the user's folders, of a home or a backup."""
    skipped = (*_NOT_BACKED_UP, *_SYSTEM_FOLDERS)
    shown = [p for p in sorted(folder.glob("*")) if p.name[0] != "." and p.name not in skipped]
    stores = [path for path in shown if path.suffix == ".db" and path.is_file()]
    return stores + [path for path in shown if path.is_dir() and any(_files(path))]


def files_in(folder: Path) -> dict[str, Path]:
    """The files of all its entries, by a name that is the same on every system."""
    return {
        unicodedata.normalize("NFC", path.relative_to(folder).as_posix()): path
        for entry in entries(folder)
        for path in _files(entry)
    }


def _files(path: Path) -> Iterator[Path]:
    """Backups kept in the home are left out. Not rglob, which skips what it may not read."""
    with using(path):
        if path.is_file() and path.suffix != ".draft":
            yield path
        elif path.is_dir() and not (path / MANIFEST).exists():
            for inner in sorted(path.iterdir()):
                yield from _files(inner)


def digest(path: Path) -> str:
    with using(path), path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def write_manifest(folder: Path, without: Iterable[str]) -> None:
    files = {name: digest(path) for name, path in files_in(folder).items()}
    content = {"format": _FORMAT, "files": files, "without": sorted(without)}
    with replacing(folder / MANIFEST) as file:
        file.write(json.dumps(content, indent=1).encode())


def read_manifest(folder: Path) -> Manifest | None:
    """None for a backup of the first release, which wrote none."""
    path = folder / MANIFEST
    if (folder / UNFINISHED).exists():
        raise SlovoError("backup.unfinished", path=folder)
    if not path.exists():
        return None
    try:
        content = json.loads(path.read_bytes())
        if content["format"] > _FORMAT:
            raise SlovoError("backup.newer", path=path)
        return Manifest(dict(content["files"]), list(map(str, content["without"])))
    except (ValueError, KeyError, TypeError):
        raise SlovoError("backup.unfinished", path=folder) from None
