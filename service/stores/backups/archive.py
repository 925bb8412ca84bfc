"""A backup as one .zip file, for those who download and upload it in a browser."""

import io
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lexicon.support.errors import SlovoError
from lexicon.support.files import using
from service.stores.backup_manifest import MANIFEST
from service.stores.backups.backup import Backup, back_up

_MOST_GIGABYTES = 2


def packed(home: Path) -> tuple[bytes, Backup]:
    with tempfile.TemporaryDirectory(prefix="slovo-") as temporary:
        folder = Path(temporary) / "backup"
        backup = back_up(home, folder)
        return Path(shutil.make_archive(str(folder), "zip", folder)).read_bytes(), backup


@contextmanager
def unpacked(content: bytes, name: str) -> Iterator[Path]:
    """The backup's folder, for as long as it is needed. `name` stands in errors."""
    with tempfile.TemporaryDirectory(prefix="slovo-") as temporary:
        try:
            with using(Path(temporary)), zipfile.ZipFile(io.BytesIO(content)) as archive:
                if sum(each.file_size for each in archive.infolist()) > _MOST_GIGABYTES * 10**9:
                    raise SlovoError("backup.large_archive", path=name, limit=_MOST_GIGABYTES)
                archive.extractall(temporary)
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
            raise SlovoError("backup.bad_archive", path=name) from None
        # A folder that its owner zipped is one level down.
        found = [*Path(temporary).glob(MANIFEST), *Path(temporary).glob(f"*/{MANIFEST}")]
        if len(found) != 1:
            raise SlovoError("backup.bad_archive", path=name)
        yield found[0].parent
