"""How to tell that the parsers have changed. A check asks, so this imports none of them."""

import zlib
from functools import cache
from pathlib import Path

from lexicon.support.resources import DATA
from scrapers.sites import DICTIONARY_SITES


@cache
def parser_version() -> str:
    """A checksum of the parsers' own text, so that nobody has to remember to raise a number."""
    here = Path(__file__).parent
    files = [here / "pages.py", DATA / "dictionary-labels.toml"]
    files += (file for site in DICTIONARY_SITES for file in sorted((here / site).glob("*.py")))
    return f"{zlib.crc32(b''.join(file.read_bytes() for file in files)):08x}"
