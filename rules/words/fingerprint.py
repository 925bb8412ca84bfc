"""Short codes for what decides verdicts. They rest on content, never on dates or row ids."""

import json
import zlib
from collections.abc import Mapping
from typing import Any

from lexicon.support.resources import table
from rules.tiles import TileSet

# Part of every code. Raise it when this package would give a form another outcome.
LOGIC_VERSION = 4

_SETTINGS = ("min_tiles", "rulebook", "absence_decides", "decide")


def code_of(content: object) -> str:
    """Eight hexadecimal digits. A checksum will do, and hashlib would slow every check."""
    return f"{zlib.crc32(json.dumps(content, sort_keys=True, default=sorted).encode()):08x}"


def ruleset_code(settings: Mapping[str, Any], tile_set: TileSet) -> str:
    """For caches: it covers the name and the wording too."""
    return code_of((LOGIC_VERSION, settings, tile_set, _evidence()))


def deciding_part(settings: Mapping[str, Any], tile_set: TileSet) -> list[object]:
    """What is left of a ruleset's settings when its name, wording and points are put aside."""
    tiles = set(tile_set.points), tile_set.any_letter
    chosen = [settings[key] for key in _SETTINGS], set(settings["dictionaries"])
    return [LOGIC_VERSION, chosen, tiles, _evidence()]


def _evidence() -> list[object]:
    keys = ("id", "likely", "weak", "outweighs", "when", "unless")
    kinds = [[kind.get(key) for key in keys] for kind in table("evidence")["kind"]]
    return [table("evidence")["thin_sources"], *kinds]
