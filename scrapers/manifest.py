"""The manifest of open data: each source's makers, licence, hashes and places."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from lexicon.support.resources import table
from lexicon.support.settings import check_table, mistake, read_toml

_KINDS = ("folder", "url", "wheel", "zip")
_CREDITS = ("title", "makers", "licence", "url", "version")
_SOURCE_KEYS = dict.fromkeys(_CREDITS, str) | {"terms": dict, "sha256": dict, "place": list}
_PLACE_KEYS = dict.fromkeys((*_KINDS, "version"), str) | {"paths": dict, "sha256": dict}


class Place(NamedTuple):
    kind: str
    location: str  # a folder, a base address, a pip requirement or a zip file
    version: str
    paths: Mapping[str, str]  # each file's name there
    sha256: Mapping[str, str]


class Source(NamedTuple):
    id: str
    title: str
    makers: str
    licence: str
    url: str
    version: str
    terms: Mapping[str, str]
    places: tuple[Place, ...]


def load_manifest(path: Path | None = None, encoding: str | None = None) -> list[Source]:
    """The default sources, or those that a user's file names. What it omits is as in ours."""
    defaults = table("sources")
    if path is None:
        return [_source(name, values, Path()) for name, values in defaults.items()]
    document = read_toml(path, encoding)
    check_table(document, dict.fromkeys(defaults, dict), "", path)
    for name, values in document.items():
        _check_source(values, name, list(defaults[name]["sha256"]), path)
    return [
        _source(name, _merged(values, document[name]), path.parent)
        for name, values in defaults.items()
        if name in document
    ]


def _merged(default: Mapping[str, Any], own: Mapping[str, Any]) -> dict[str, Any]:
    """Other files than the pinned ones are not the pinned version."""
    version = (
        {"version": "own copy"} if own.get("sha256", default["sha256"]) != default["sha256"] else {}
    )
    return {**default, **version, **own, "terms": default["terms"] | own.get("terms", {})}


def _source(name: str, values: Mapping[str, Any], beside: Path) -> Source:
    places = []
    for place in values["place"]:
        kind = next(kind for kind in _KINDS if kind in place)
        location = place[kind]
        if kind in ("folder", "zip"):
            location = str(beside / Path(location).expanduser())
        hashes = {file: h.lower() for file, h in place.get("sha256", values["sha256"]).items()}
        paths = {file: place.get("paths", {}).get(file, file) for file in hashes}
        places.append(Place(kind, location, place.get("version", values["version"]), paths, hashes))
    title, makers, licence, url, version = (values[key] for key in _CREDITS)
    return Source(name, title, makers, licence, url, version, values["terms"], tuple(places))


def _check_source(values: Mapping[str, Any], name: str, files: list[str], path: Path) -> None:
    check_table(values, _SOURCE_KEYS, f"{name}.", path)
    check_table(values.get("terms", {}), {"cs": str, "en": str}, f"{name}.terms.", path)
    _check_hashes(values, name, files, path)
    for number, place in enumerate(values.get("place", ()), 1):
        key = f"{name}.place[{number}]"
        if not isinstance(place, dict) or sum(kind in place for kind in _KINDS) != 1:
            raise mistake(path, key, "build.one_kind", known=", ".join(_KINDS))
        check_table(place, _PLACE_KEYS, f"{key}.", path)
        check_table(place.get("paths", {}), dict.fromkeys(files, str), f"{key}.paths.", path)
        _check_hashes(place, key, files, path)


def _check_hashes(values: Mapping[str, Any], key: str, files: list[str], path: Path) -> None:
    if "sha256" in values:
        check_table(values["sha256"], dict.fromkeys(files, str), f"{key}.sha256.", path)
        for file in files:
            if not re.fullmatch("[0-9a-fA-F]{64}", values["sha256"].get(file, "")):
                raise mistake(path, f'{key}.sha256."{file}"', "build.bad_hash")
