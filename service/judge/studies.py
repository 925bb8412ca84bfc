"""Keeping what was worked out from the closed lists. A missing or stale file is made again."""

import threading
import zlib
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from lexicon.edition import Edition
from lexicon.edition.findings import Findings
from lexicon.support.files import replacing
from lexicon.support.recent import Recent
from rules.words import Ruleset
from rules.words.fingerprint import code_of
from rules.words.list_evidence import Study
from rules.words.lists import ClosedList, Coverage
from service.stores.sources.lists import ClosedLists

_MOST_KEPT = 8  # in memory
_STUDY_VERSION = 2  # raise it when the same list would give other findings


class Studies:
    """Safe to share between threads."""

    def __init__(self, home: Path) -> None:
        self._folder = home / "cache"
        self._lists = ClosedLists(home)
        self._lock = threading.Lock()
        self._kept = Recent[str, Findings](_MOST_KEPT)

    def of(self, edition: Edition, owner: Ruleset, covering: Mapping[int, ClosedList]) -> Study:
        """`owner` is the ruleset that the lists were imported for."""
        coverage = Coverage(covering, self._lists)
        # The ruleset's code covers LOGIC_VERSION, and a changed grammar makes a new edition.
        key = f"{edition.id} {owner.stored_as} {code_of(coverage.checksums())} {_STUDY_VERSION}"
        return Study(covering, key, partial(self._findings, edition, owner, coverage, key))

    def forget_removed(self) -> None:
        """Delete what was worked out from lists that are gone."""
        ids = {str(closed.id) for closed in self._lists.all()}
        for path in self._folder.glob("*.findings"):
            if not ids.issuperset(path.stem.rpartition(".")[2].split("+")):
                with suppress(OSError):
                    path.unlink()

    def _findings(self, edition: Edition, owner: Ruleset, lists: Coverage, key: str) -> Findings:
        ids = "+".join(map(str, sorted({closed.id for closed in lists.values()})))
        # The edition's id comes first, so that removing an edition removes these files too.
        path = self._folder / f"{edition.id}.{code_of(sorted(lists))}.{ids}.findings"
        with self._lock:
            if not (findings := self._kept.get(key) or _load(path, key)):
                from rules.words.list_study import study_list  # slow to import

                findings = study_list(edition, owner, set(lists), set(lists.all_words()))
                if not set(lists.values()) <= set(self._lists.all()):
                    return findings  # a list that was removed meanwhile was read only in part
                _save(path, key, findings)
            self._kept[key] = findings
            return findings


def _heading(key: str, content: bytes) -> bytes:
    return f"{key} {zlib.crc32(content)}".encode()


def _load(path: Path, key: str) -> Findings | None:
    """None if the file is missing, stale or damaged."""
    try:
        with path.open("rb") as file:
            heading, content = file.readline(), file.read()
    except OSError:
        return None
    return Findings(content) if heading.rstrip() == _heading(key, content) else None


def _save(path: Path, key: str, findings: Findings) -> None:
    """In a read-only or full home everything still works, only with a slow start."""
    with suppress(OSError):
        path.parent.mkdir(exist_ok=True)
        with replacing(path) as file:
            file.write(_heading(key, findings.content) + b"\n" + findings.content)
