"""Short codes for what decides verdicts. They rest on content, never on dates or row ids."""

import json
import zlib


def code_of(content: object) -> str:
    """Eight hexadecimal digits. A checksum will do, and hashlib would slow every check."""
    return f"{zlib.crc32(json.dumps(content, sort_keys=True).encode()):08x}"
