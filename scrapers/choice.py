"""The sources that a user chose for a build, so that a rebuild takes the same ones."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from scrapers.manifest import Place, Source

_FIRST_DEFAULTS = {"majka", "hunspell", "morfflex"}  # of the releases that recorded no choice


class Choice(NamedTuple):
    own: list[Source] | None = None  # a user's manifest; None follows ours as it changes
    without: tuple[str, ...] = ()

    def to_json(self) -> bytes:
        return json.dumps(self).encode()

    @classmethod
    def from_json(cls, stored: bytes) -> "Choice":
        own, without = json.loads(stored)
        if own is not None:
            own = [Source._make([*row[:-1], tuple(map(Place._make, row[-1]))]) for row in own]
        return cls(own, tuple(without))

    @classmethod
    def of_edition(
        cls, rows: Sequence[Mapping[str, Any]], defaults: Sequence[Source], downloads: Path
    ) -> "Choice":
        """As an edition's table of sources tells it, where no choice was recorded."""
        by_id = {source.id: source for source in defaults}
        used = [_as_used(row, by_id[row["id"]], downloads) for row in rows if row["id"] in by_id]
        pinned = {each.id for each in used if each.places[0] == by_id[each.id].places[0]}
        return cls() if pinned >= _FIRST_DEFAULTS else cls(used)

    @classmethod
    def of_downloads(cls, defaults: Sequence[Source], downloads: Path) -> "Choice":
        """A source that was never downloaded was left out, unless none was."""
        kept = {file.name for file in downloads.glob("*")}
        lacking = tuple(
            source.id
            for source in defaults
            if not any(kept.issuperset(place.sha256.values()) for place in source.places)
        )
        return cls(None, lacking if len(lacking) < len(defaults) else ())


def _as_used(row: Mapping[str, Any], default: Source, downloads: Path) -> Source:
    """The very files of that build. A user's own copy is to be had only among the downloads."""
    hashes = row["sha256"].split()
    places = tuple(place for place in default.places if set(place.sha256.values()) == set(hashes))
    if not places:
        hashes.sort(key=lambda name: _is_word_list(downloads / name))
        files = dict(zip(sorted(default.places[0].sha256), hashes, strict=False))
        places = (Place("folder", str(downloads), row["version"], files, files),)
    credits = {key: row[key] for key in ("title", "makers", "licence", "url")}
    return default._replace(**credits, version=places[0].version, places=places)


def _is_word_list(file: Path) -> bool:
    """Hunspell's two hashes came in the manifest's order. Its .dic starts with a count."""
    return file.exists() and file.read_text("utf-8-sig", "replace")[:1].isdigit()
