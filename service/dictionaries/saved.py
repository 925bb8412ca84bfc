"""Pages that a user has saved from a browser."""

import email
import email.policy
import hashlib
import os
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from lexicon.support.errors import SlovoError
from lexicon.support.messages import Message
from lexicon.support.textfile import MEGABYTE, Decoder, read_bytes
from scrapers import pages
from scrapers.parsers import parser_of
from scrapers.sites import DICTIONARY_SITES
from service.judge.supplement import keep_up
from service.stores.sources.dictionaries import SAVED, Dictionaries, Fetched

MAX_FILE = 20 * MEGABYTE  # a web archive has the pictures and fonts in it too
_SUFFIXES = (".html", ".htm", ".xhtml", ".mhtml", ".mht")
_ASSET_FOLDERS = ("_files", "_soubory")


@dataclass
class Imported:
    pages: int = 0
    entries: int = 0
    empty: int = 0
    failed: int = 0


def import_pages(
    home: Path, paths: Iterable[Path], warn: Callable[[Message], None], decoder: Decoder
) -> Imported:
    """A file that cannot be used is reported, and does not stop the others.

    Those are stored all at once, so an import that is interrupted stores nothing.
    """
    tally = Imported()
    Dictionaries(home).add(_usable(paths, tally, warn, decoder))
    if tally.pages:
        keep_up(home)
    return tally


def _usable(
    paths: Iterable[Path], tally: Imported, warn: Callable[[Message], None], decoder: Decoder
) -> Iterator[Fetched]:
    for path in paths:
        files = _files_named(path)
        if not files:
            tally.failed += 1
            warn(Message("scrape.no_pages", path=path))
        for file in files:
            try:
                fetched = _read(file, decoder)
            except SlovoError as error:
                tally.failed += 1
                is_busy = error.key == "scrape.busy"
                warn(Message("scrape.saved_busy", path=file) if is_busy else error.message)
                continue
            if fetched.page.listings:
                tally.pages += 1
                tally.entries += len(fetched.page.listings)
                yield fetched
            else:
                # Nor does a saved "not found" prove anything: who knows what was typed?
                tally.empty += 1
                warn(Message("scrape.saved_empty", path=file))


def _files_named(path: Path) -> list[Path]:
    """Windows' shells leave `*.html` to the program. Brackets are part of a name there."""
    pattern = re.sub(r"\*+", "*", str(path.relative_to(path.anchor))).replace("[", "[[]")
    if ("*" in pattern or "?" in pattern) and not os.path.lexists(path):
        found = sorted(Path(path.anchor).glob(pattern))
        paths = [each for each in found if not each.name.endswith(_ASSET_FOLDERS)]
    else:
        paths = [path]
    return [file for each in paths for file in (_files_in(each) if each.is_dir() else [each])]


def _files_in(folder: Path) -> list[Path]:
    return sorted(
        file
        for file in folder.rglob("*")
        if file.suffix.lower() in _SUFFIXES
        and not file.name.startswith("._")
        and not any(part.endswith(_ASSET_FOLDERS) for part in file.relative_to(folder).parts)
    )


def _read(file: Path, decoder: Decoder) -> Fetched:
    name = str(file)
    content = _unpacked(read_bytes(file, limit=MAX_FILE))
    if len(content) > pages.MAX_PAGE:
        raise SlovoError("files.too_large", path=file, limit=pages.MAX_PAGE // MEGABYTE)
    markup = pages.decode(content, name, decoder)
    if decoder.named:  # the page is read again later, when nobody names its encoding
        content = markup.encode()
    site = next((s for s in DICTIONARY_SITES.values() if parser_of(s).is_ours(markup)), None)
    if not site:
        raise pages.unrecognised(name, "site")
    page = parser_of(site).parse(content, name)
    query = page.query or SAVED + hashlib.sha256(content).hexdigest()[:16]
    return Fetched(site.id, query, content, page)


def _unpacked(content: bytes) -> bytes:
    """The page in a web archive (.mhtml), as phones save it. Anything else stays as it is."""
    if b"multipart/related" in content[:2_000] and not content.lstrip().startswith(b"<"):
        for part in email.message_from_bytes(content, policy=email.policy.compat32).walk():
            payload = part.get_payload(decode=True)
            if "html" in part.get_content_type() and isinstance(payload, bytes):
                return payload
    return content
