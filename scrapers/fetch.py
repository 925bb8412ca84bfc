"""Getting a source's files from the first place that has them, with the right hashes."""

import hashlib
import subprocess
import sys
import tempfile
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import requests

from lexicon.support.errors import SlovoError, os_cause
from lexicon.support.messages import Lines, Message
from scrapers.manifest import Place, Source

MAX_FILE = 100_000_000
_PIP_SECONDS = 900


class Fetched(NamedTuple):
    source: Source
    place: Place
    files: dict[str, Path]


class _UnavailableError(SlovoError):
    """One place failed; the next may do."""


class Fetcher:
    """Keeps each file in `cache` under its hash, so that later builds need no network."""

    def __init__(self, cache: Path, report: Callable[[Message], None]) -> None:
        self._cache = cache
        self._report = report
        self._wheels: dict[str, Path] = {}

    def fetch_all(self, sources: list[Source]) -> list[Fetched]:
        self._cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix="slovo-") as scratch:
            return [self._fetch(source, Path(scratch)) for source in sources]

    def _fetch(self, source: Source, scratch: Path) -> Fetched:
        failures = []
        for place in source.places:
            try:
                files = {name: self._file(place, name, scratch) for name in place.sha256}
            except _UnavailableError as error:
                failures.append(Message("build.place", place=place.location, cause=error.message))
                continue
            if place.version != source.version:
                self._report(Message("build.fallback", title=source.title, version=place.version))
            return Fetched(source, place, files)
        raise SlovoError(
            "build.unavailable", title=source.title, id=source.id, tried=Lines(failures)
        )

    def _file(self, place: Place, name: str, scratch: Path) -> Path:
        expected = place.sha256[name]
        cached = self._cache / expected
        if cached.exists() and _sha256(cached.read_bytes()) == expected:
            return cached
        content = self._read(place, place.paths[name], scratch)
        if (found := _sha256(content)) != expected:
            raise _UnavailableError("build.wrong_hash", name=name, found=found, expected=expected)
        cached.write_bytes(content)
        return cached

    def _read(self, place: Place, path: str, scratch: Path) -> bytes:
        if place.kind == "url":
            self._report(Message("build.downloading", what=path))
            return _download(f"{place.location.rstrip('/')}/{path}")
        try:
            if place.kind == "folder":
                with (Path(place.location) / path).open("rb") as file:
                    return file.read(MAX_FILE)
            carrier = self._wheel(place.location, scratch) if place.kind == "wheel" else None
            with (
                zipfile.ZipFile(carrier or place.location) as archive,
                archive.open(path) as packed,
            ):
                return packed.read(MAX_FILE)
        except OSError as error:
            raise _UnavailableError("build.no_file", name=path, cause=os_cause(error)) from None
        except (zipfile.BadZipFile, KeyError, zlib.error):
            raise _UnavailableError("build.not_in_archive", name=path) from None

    def _wheel(self, requirement: str, scratch: Path) -> Path:
        """Through the user's own pip settings. Only a wheel, so that none of its code runs."""
        if requirement not in self._wheels:
            self._report(Message("build.downloading", what=requirement))
            folder = Path(tempfile.mkdtemp(dir=scratch))
            options = ["--no-deps", "--only-binary=:all:", "--no-input", "--quiet"]
            options += ["--disable-pip-version-check", "--ignore-requires-python", "--retries=2"]
            command = [sys.executable, "-P", "-m", "pip", "download", *options, "-d", str(folder)]
            try:
                pip = subprocess.run(
                    [*command, "--", requirement],
                    stdin=subprocess.DEVNULL,
                    capture_output=True,
                    timeout=_PIP_SECONDS,
                )
            except subprocess.TimeoutExpired:
                raise _UnavailableError("build.no_network") from None
            if pip.returncode or not any(folder.iterdir()):
                said = pip.stderr.decode(errors="replace").strip().rpartition("\n")[2]
                raise _UnavailableError("build.pip_failed", said=said)
            self._wheels[requirement] = next(folder.iterdir())
        return self._wheels[requirement]


def _download(url: str) -> bytes:
    content = bytearray()
    try:
        with requests.get(url, stream=True, timeout=(10, 30)) as reply:
            if not reply.ok:
                raise _UnavailableError("build.http_status", status=reply.status_code)
            for chunk in reply.iter_content(65_536):
                content += chunk
                if len(content) > MAX_FILE:
                    break  # and the hash will not match
    except requests.RequestException:
        raise _UnavailableError("build.no_network") from None
    return bytes(content)


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
