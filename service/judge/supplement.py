"""Laying the stored pages over an edition. The parsers load only when there is news."""

import atexit
from contextlib import closing, suppress
from pathlib import Path

from lexicon.edition import Edition, Lexicon, Supplement
from lexicon.support.sqlite import StorageError
from scrapers.parser_version import parser_version
from service.stores.sources.dictionaries_schema import OUTDATED, open_store
from service.stores.sources.editions import Editions
from service.stores.store import Store


def open_lexicon(home: Path, edition: Edition) -> Lexicon:
    """Bring the edition's supplement up to date with the stored pages, if there are any."""
    store = open_store(home)
    if not store.path.exists():
        return Lexicon(edition)
    _reread(home, store)
    path = Editions(home).supplement_path(edition.id)
    try:
        return Lexicon(edition, _up_to_date(store, edition, path))
    except (StorageError, OSError):
        # The supplement is only a cache: a damaged or read-only one must not stop a check.
        return Lexicon(edition, _up_to_date(store, edition, another_path(path)))


def keep_up(home: Path) -> None:
    """For those who store answers, so that the next check need not do this work."""
    editions = Editions(home)
    if editions.current_id():
        with closing(editions.open()) as edition:
            open_lexicon(home, edition)


def _reread(home: Path, store: Store) -> None:
    """After an upgrade, what the old parsers misread must not decide another verdict."""
    with store.reading() as connection:
        if not connection.execute(OUTDATED, (parser_version(), 1)).fetchone():
            return
    from service.judge.rereading import reread  # these two are slow to import
    from service.stores.sources.dictionaries import Dictionaries

    with suppress(StorageError):  # a read-only home must still answer
        reread(Dictionaries(home))


def _up_to_date(store: Store, edition: Edition, path: Path) -> Supplement:
    with closing(Supplement(path, edition.stamp)) as supplement:
        seen = supplement.stamp  # first, as another process may add to both meanwhile
        with store.reading() as connection:
            latest = connection.execute("SELECT max(stamp) FROM changes").fetchone()[0] or 0
        if seen > max(latest, edition.stamp):  # an older store was restored
            raise StorageError("files.database_damaged", path=supplement.path, cause="stamp")
        if latest > seen:
            from service.judge.revising import supplement_edition  # slow to import

            supplement_edition(store, edition, supplement)
        supplement.families([])
    return supplement


def another_path(path: Path) -> Path:
    """For a cache that cannot be used: its own place emptied, or else a temporary one."""
    import shutil  # these two are slow to import
    import tempfile

    try:
        path.unlink()
    except OSError:
        folder = tempfile.mkdtemp(prefix="slovo-")
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
        return Path(folder) / path.name
    return path
