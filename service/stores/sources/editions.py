"""The editions in a home. Each is one file; the file `current` names the one in use."""

import os
from contextlib import closing, suppress
from pathlib import Path

from lexicon.edition import Edition
from lexicon.support.errors import SlovoError
from lexicon.support.files import replacing
from lexicon.support.sqlite import StorageError, check_integrity
from service.stores.sources.build_number import BUILD_NUMBER

_OPEN_ELSEWHERE = 32  # Windows' ERROR_SHARING_VIOLATION


class NoEditionError(SlovoError):
    """Nothing has been built yet."""


def is_outdated(edition: Edition) -> bool:
    """Whether an earlier slovo built it."""
    return int(edition.meta.get("build", 0)) < BUILD_NUMBER


class Editions:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.folder = home / "editions"
        self._pointer = self.folder / "current"
        self._chosen = self.folder / "chosen"
        self.lock_path = home / "build.lock"
        self.rebuild_path = self.folder / "rebuild.json"  # how the last rebuild by itself ended

    def current_id(self) -> str | None:
        try:
            name = self._pointer.read_text("ascii", "replace").strip()
        except (FileNotFoundError, NotADirectoryError):
            return None
        return name if name.isalnum() and self.path(name).exists() else None

    def revision(self) -> tuple[int, ...]:
        """Differs whenever an edition is made current, even the same one built again."""
        try:
            status = self._pointer.stat()
        except (FileNotFoundError, NotADirectoryError):
            return ()
        return status.st_mtime_ns, status.st_ino

    def ids(self) -> list[str]:
        """Oldest first."""
        files = sorted(self.folder.glob("*.db"), key=lambda file: file.stat().st_mtime_ns)
        return [file.stem for file in files]

    def find(self, name: str) -> str:
        """The edition whose id starts so."""
        matching = [known for known in self.ids() if name and known.startswith(name.lower())]
        if len(matching) != 1:
            raise SlovoError("edition.unknown", name=name, known=", ".join(self.ids()) or "-")
        return matching[0]

    def open(self, name: str | None = None) -> Edition:
        """An edition by the start of its id, or the current one."""
        edition = self.find(name) if name else self.current_id()
        if edition is None:
            raise NoEditionError("edition.none", home=self.home)
        return Edition(self.path(edition))

    def path(self, edition: str) -> Path:
        return self.folder / f"{edition}.db"

    def sources_path(self, edition: str) -> Path:
        """Not in the edition, which SQL can read: a user's manifest names their own folders."""
        return self.folder / f"{edition}.sources.json"

    def supplement_path(self, edition: str) -> Path:
        return self.home / "cache" / f"{edition}.supplement.db"

    def tables_path(self, edition: str) -> Path:
        return self.home / "cache" / f"{edition}.tables.db"

    def publish(self, draft: Path, edition: str) -> None:
        """Make a finished draft the current edition. Until the last step, the old one stays so."""
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        try:
            draft.replace(self.path(edition))
        except PermissionError:
            # Windows cannot replace a file that a server has open, but can write into it.
            if not self.path(edition).exists():
                raise
            if not self._is_sound(edition):
                _overwrite(self.path(edition), draft)
        self.use(edition)
        if not self.never_rebuilds():
            self._chosen.unlink(missing_ok=True)

    def _is_sound(self, edition: str) -> bool:
        try:
            with closing(Edition(self.path(edition))) as stored, stored.explained():
                check_integrity(stored.connection, stored.path)
        except StorageError:
            return False
        return True

    def borrow(self, other: "Editions") -> None:
        """Put another home's current edition in use here, by a link where that can be made."""
        import shutil  # slow to import

        edition = other.open()
        edition.close()
        self.folder.mkdir(parents=True, exist_ok=True)
        try:
            self.path(edition.id).hardlink_to(edition.path)
        except OSError:
            shutil.copyfile(edition.path, self.path(edition.id))
        self.use(edition.id)
        self._chosen.write_bytes(b"")

    def use(self, edition: str) -> None:
        with replacing(self._pointer) as file:
            file.write(edition.encode())

    def choose(self, edition: str) -> None:
        """Use it, and keep to it after an upgrade, until the next build."""
        if not self.never_rebuilds():
            with replacing(self._chosen) as file:
                file.write(edition.encode())
        self.use(edition)

    def never_rebuilds(self) -> bool:
        """An empty `chosen` stands for whichever edition is current."""
        return self._chosen_id() == ""

    def is_chosen(self, edition: Edition) -> bool:
        if "build" in edition.meta or self._chosen_id():
            return self._chosen_id() == edition.id
        # Its slovo noted no choice, but only a user goes back from an edition that was built later.
        return any(self._built(other) > edition.meta["built"] for other in self.ids())

    def _chosen_id(self) -> str | None:
        try:
            return self._chosen.read_text("ascii", "replace").strip()
        except FileNotFoundError:
            return None

    def _built(self, edition: str) -> str:
        try:
            with closing(Edition(self.path(edition))) as stored:
                return stored.meta["built"]
        except StorageError:
            return ""

    def remove(self, edition: str) -> None:
        if edition == self.current_id():
            raise SlovoError("edition.in_use", name=edition)
        try:
            self.path(edition).unlink()
        except PermissionError as error:
            if getattr(error, "winerror", None) != _OPEN_ELSEWHERE:
                raise
            raise SlovoError("edition.held_open", name=edition) from None
        for cached in (self.sources_path(edition), *(self.home / "cache").glob(f"{edition}.*")):
            with suppress(OSError):
                cached.unlink()


def _overwrite(damaged: Path, draft: Path) -> None:
    """An open file cannot be shortened either, but SQLite ignores what follows its last page."""
    import shutil  # slow to import

    with draft.open("rb") as source, damaged.open("rb+") as file:
        shutil.copyfileobj(source, file)
        file.flush()
        os.fsync(file.fileno())
