"""The file that hands a season over: gzipped JSON, checked in full before anything is stored."""

import gzip
import io
import json
import re
import zlib
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple, TypeVar, get_type_hints

from lexicon.support.errors import SlovoError
from lexicon.support.fields import MAX_NAME, MAX_REASON, MAX_WORD, checked_text, quoted, timestamp
from lexicon.support.files import using
from lexicon.support.settings import read_toml
from lexicon.support.textfile import MEGABYTE
from rules.games.board.settings import STANDARD_BOARD
from rules.tiles import TILE_SETS, load_tile_set
from rules.words import BUILT_IN, Ruleset, load_ruleset
from rules.words.rulings import Ruling
from service.stores.committee.rulings import draft
from service.stores.games.boards import read_board
from service.stores.named_files import is_file_name

SUFFIX = ".slovo"
MAX_BYTES = 5 * MEGABYTE
MAX_RULINGS = 100_000
_MAX_UNPACKED = 30 * MEGABYTE
_MAX_FILES = 25
_MAX_ITEMS = 200  # lists, and sources
_KIND, _FORMAT = "slovo season", 1
_FILE = re.compile(r"(?:rulesets|tiles)/([^/]+)\.toml|boards/([^/]+)\.txt")
_Row = TypeVar("_Row", "ExpectedList", "Source")
_Value = TypeVar("_Value")


class ExpectedList(NamedTuple):
    """A list, at one length that it decides. Its words stay with the sender."""

    name: str
    ruleset: str
    length: int
    shortest: int
    longest: int
    word_count: int
    checksum: str


class Source(NamedTuple):
    title: str
    version: str
    sha256: str


class Package(NamedTuple):
    name: str  # of the ruleset
    made_at: str
    fingerprint: str
    board: str
    files: dict[str, str]  # by `FOLDER/NAME` in a home
    rulings: list[Ruling]  # in the order in which they count, revoked ones too
    lists: list[ExpectedList]
    sources: list[Source]
    words: str  # a code for the edition with its fetched pages
    has_pages: bool


def pack(package: Package) -> bytes:
    content = {"kind": _KIND, "format": _FORMAT, **package._asdict()}
    content["rulings"] = [ruling[1:] for ruling in package.rulings]
    unpacked = json.dumps(content, ensure_ascii=False).encode()
    packed = gzip.compress(unpacked, 6, mtime=0)
    too_long = len(packed) > MAX_BYTES or len(unpacked) > _MAX_UNPACKED
    if too_long or len(package.rulings) > MAX_RULINGS:
        raise too_large(package.name)
    return packed


def unpack(packed: bytes, name: str) -> tuple[Package, Ruleset]:
    """With the ruleset that its files make. `name` is the file's, for messages."""
    if len(packed) > MAX_BYTES:
        raise too_large(name)
    if not packed.startswith(b"\x1f\x8b"):
        raise SlovoError("season.not_a_package", path=name)
    try:
        with gzip.open(io.BytesIO(packed)) as file:
            unpacked = file.read(_MAX_UNPACKED + 1)
        # Nested brackets would take many times their size in memory.
        if len(unpacked) > _MAX_UNPACKED or sum(map(unpacked.count, b"[{")) > 10 * MAX_RULINGS:
            raise too_large(name)
        content = json.loads(unpacked)
        if not isinstance(content, dict) or content.get("kind") != _KIND:
            raise SlovoError("season.not_a_package", path=name)
        if content["format"] > _FORMAT:
            raise SlovoError("season.newer", path=name)
        if len(content["rulings"]) > MAX_RULINGS:
            raise too_large(name)
        return _checked(content, name)
    except (OSError, EOFError, zlib.error, ValueError, TypeError, KeyError, RecursionError):
        raise SlovoError("season.damaged", path=name) from None


def too_large(name: str) -> SlovoError:
    sizes = {"size": MAX_BYTES // MEGABYTE, "unpacked": _MAX_UNPACKED // MEGABYTE}
    return SlovoError("season.too_large", path=name, thousands=MAX_RULINGS // 1000, **sizes)


def _checked(content: dict[str, Any], name: str) -> tuple[Package, Ruleset]:
    try:
        package = Package(
            _line(content["name"]),
            _moment(content["made_at"]),
            _line(content["fingerprint"]),
            _line(content["board"]),
            {file: _typed(text, str) for file, text in _typed(content["files"], dict).items()},
            [_ruling(row) for row in content["rulings"]],
            _rows(content["lists"], ExpectedList),
            _rows(content["sources"], Source),
            _line(content["words"]),
            _typed(content["has_pages"], bool),
        )
        ruleset = _ruleset(package)
        if foreign := {ruling.ruleset for ruling in package.rulings} - set(ruleset.lineage):
            raise SlovoError("season.foreign_rulings", ruleset=min(foreign))
    except SlovoError as error:
        raise SlovoError("season.unusable", path=name, cause=error.message) from None
    if not all(0 < each.shortest <= each.longest <= MAX_WORD for each in package.lists):
        raise ValueError(package.lists)
    return package, ruleset


def _ruleset(package: Package) -> Ruleset:
    """The files are tried out in a folder of their own, by the readers that will use them."""
    for count, name in enumerate(package.files):
        match = _FILE.fullmatch(name)
        if count == _MAX_FILES or not match or not is_file_name(match[1] or match[2]):
            raise SlovoError("season.foreign_file", name=quoted(name))
    with using(Path("TEMP")), TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for name, text in package.files.items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_bytes(text.encode())
        try:
            _check_files(package, folder)
            own = folder / "rulesets" / f"{package.name}.toml"
            return load_ruleset(package.name if package.name in BUILT_IN else own, folder / "tiles")
        except SlovoError as error:
            params = error.message.params.items()
            short = {k: Path(str(v)).name for k, v in params if str(v).startswith(temporary)}
            raise SlovoError(error.key, **{**error.message.params, **short}) from None


def _check_files(package: Package, folder: Path) -> None:
    """It must hold just what the ruleset names, so that no name leads out of the package."""
    used: set[str] = set()

    def use(name: str) -> Path:
        if name not in package.files:
            raise SlovoError("season.lacks_file", name=quoted(name))
        used.add(name)
        return folder / name

    name = package.name if package.name in BUILT_IN else f"{package.name}.toml"
    while name.lower() not in (*BUILT_IN, "common") and f"rulesets/{name}" not in used:
        if name.removesuffix(".toml").lower() in BUILT_IN:
            raise SlovoError("season.foreign_file", name=quoted(name))
        document = read_toml(use(f"rulesets/{name}"))
        if (tiles := _typed(document.get("tiles", TILE_SETS[0]), str)) not in TILE_SETS:
            load_tile_set(tiles, use(f"tiles/{tiles}.toml").parent)
        name = _typed(document.get("extends", "common"), str)
    if package.board != STANDARD_BOARD:
        read_board(use(f"boards/{package.board}.txt"))
    if unused := set(package.files) - used:
        raise SlovoError("season.foreign_file", name=quoted(min(unused)))


def _ruling(row: list[str]) -> Ruling:
    given = dict(zip(Ruling._fields[1:], (_typed(cell, str) for cell in row), strict=True))
    made_at, revoked_at = given.pop("made_at"), given.pop("revoked_at")
    member, reason = given.pop("revoked_by"), given.pop("revocation_reason")
    return draft(**given)._replace(
        made_at=_moment(made_at),
        revoked_at=revoked_at and _moment(revoked_at),
        revoked_by=checked_text(member, "member", MAX_NAME, required=False),
        revocation_reason=checked_text(reason, "reason", MAX_REASON, required=False),
    )


def _rows(rows: list[list[object]], kind: type[_Row]) -> list[_Row]:
    if len(rows) > _MAX_ITEMS:
        raise ValueError(len(rows))
    types = get_type_hints(kind).values()
    cells = (zip(row, types, strict=True) for row in rows)
    return [kind._make(_line(v) if t is str else _typed(v, t) for v, t in row) for row in cells]


def _line(value: object) -> str:
    if not (line := _typed(value, str)).isprintable() or len(line) > MAX_REASON:
        raise ValueError(line)
    return line


def _moment(value: object) -> str:
    written = _typed(value, str)
    if not "1900" < written < "3000" or timestamp(datetime.fromisoformat(written)) != written:
        raise ValueError(written)
    return written


def _typed(value: object, kind: type[_Value]) -> _Value:
    if not isinstance(value, kind):
        raise TypeError(value)
    return value
