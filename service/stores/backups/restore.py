"""Restoring a backup: it is checked first, and then takes the home's place whole or not at all."""

import inspect
import json
import pkgutil
import shutil
from contextlib import closing
from datetime import datetime
from importlib import import_module
from itertools import count
from pathlib import Path
from typing import Any, cast

from filelock import FileLock

from lexicon.support.errors import SlovoError, os_cause
from lexicon.support.files import copy_file, replacing, sync_folder, using
from lexicon.support.sqlite import (
    DamagedError,
    check_integrity,
    connect_read_only,
    explained,
    journal_of,
)
from service import stores
from service.stores.backup_manifest import REPLACED, digest, entries, files_in, read_manifest
from service.stores.pending import PENDING, PLAN, finish_restore
from service.stores.store import Store, format_of


class Restore:
    """Making one checks the backup, and changes nothing."""

    def __init__(self, home: Path, backup: Path) -> None:
        self._home, self._backup = home, backup
        with using(backup):
            next(backup.iterdir(), None)
        if backup.resolve() == home.resolve():
            raise SlovoError("backup.is_home", path=backup)
        finish_restore(home)
        manifest = read_manifest(backup)
        self._files = files_in(backup)
        if manifest:
            self._files = self._checked(manifest.files)
        elif not _is_released_backup(backup):
            raise SlovoError("backup.not_a_backup", path=backup)
        self._check_stores()
        self.names = list(dict.fromkeys(name.partition("/")[0] for name in self._files))
        own = [path.name for path in entries(home) if not _holds(path, backup)]
        # With no manifest, what is absent may be what a stopped backup never reached.
        unknown = manifest.without if manifest else own
        self.left = [name for name in own if name in unknown and name not in self.names]
        self.replaced = [name for name in own if name not in self.left]
        self.outdates_edition = "dictionaries.db" in self.replaced  # its pages were folded in

    def run(self) -> Path | None:
        """Gives the folder that keeps what was replaced, if anything was."""
        home, kept = self._home, _new_folder(self._home / REPLACED)
        draft = home / f"{PENDING}.draft"
        with using(home):
            home.mkdir(parents=True, exist_ok=True)
        with FileLock(home / "restore.lock"):
            finish_restore(home)
            shutil.rmtree(draft, ignore_errors=True)  # left by a restore that was killed
            try:
                self._prepare(draft, kept)
                draft.rename(home / PENDING)
            except OSError as error:
                raise SlovoError("backup.not_restored", path=home, cause=os_cause(error)) from None
            finally:
                shutil.rmtree(draft, ignore_errors=True)
            sync_folder(home)
            finish_restore(home)
        return kept if kept.exists() else None

    def _prepare(self, draft: Path, kept: Path) -> None:
        draft.mkdir(mode=0o700)
        for name, path in self._files.items():
            copy_file(path, draft / name)
            if path.parent == self._backup:  # a store may hold password hashes
                old = self._home / name
                (draft / name).chmod(old.stat().st_mode | 0o600 if old.exists() else 0o600)
        plan = {
            "kept": kept.relative_to(self._home).as_posix(),
            "names": sorted({*self.names, *self.replaced}),
            "without": self.left,
        }
        with replacing(draft / PLAN) as file:
            file.write(json.dumps(plan).encode())
        sync_folder(draft)

    def _checked(self, digests: dict[str, str]) -> dict[str, Path]:
        """The files that the manifest names. A system may have put others beside them."""
        for name, expected in digests.items():
            if name not in self._files or digest(self._files[name]) != expected:
                raise SlovoError("backup.changed", path=self._backup / name)
        return {name: self._files[name] for name in digests}

    def _check_stores(self) -> None:
        formats = known_formats()
        for name, path in self._files.items():
            if path.parent != self._backup:
                continue
            if journal_of(path).exists():
                raise SlovoError("backup.unfinished", path=self._backup)
            try:
                with explained(path), closing(connect_read_only(path)) as connection:
                    found = format_of(connection, path)
                    check_integrity(connection, path)
            except DamagedError:
                raise SlovoError("backup.changed", path=path) from None
            if found > formats.get(name, found):
                raise SlovoError("backup.newer", path=path)


def known_formats() -> dict[str, int]:
    """Of the store of each class in this package that is made from a home alone."""
    made = [
        cast(Any, kind)(Path())
        for module in pkgutil.walk_packages(stores.__path__, f"{stores.__name__}.")
        for _, kind in inspect.getmembers(import_module(module.name), inspect.isclass)
        if kind.__module__ == module.name and _is_made_from_home(kind)
    ]
    held = (value for each in made for value in vars(each).values() if isinstance(value, Store))
    return {store.path.name: store.format for store in held}


def _is_made_from_home(kind: type) -> bool:
    init = vars(kind).get("__init__")
    return init is not None and [*inspect.signature(init).parameters] == ["self", "home"]


def _is_released_backup(folder: Path) -> bool:
    """The first release wrote no manifest, and knew only these folders."""
    known = {*known_formats(), "boards", "components", "rulesets"}
    return any(path.name in known for path in entries(folder))


def _holds(folder: Path, path: Path) -> bool:
    return path.resolve().is_relative_to(folder.resolve())


def _new_folder(parent: Path) -> Path:
    name = f"{datetime.now():%Y-%m-%d-%H%M%S}"
    paths = (parent / (f"{name}-{number}" if number > 1 else name) for number in count(1))
    return next(path for path in paths if not path.exists())
