"""The terminal: its language and colours. Results go to stdout, everything else to stderr."""

import codecs
import io
import json
import locale
import os
import sys
from collections.abc import Iterable
from functools import cache

from lexicon.alphabet import LETTERS, strip_accents
from lexicon.support.messages import Language, Message, number, text

_chosen: Language | None = None
_PLAIN = {"„": '"', "“": '"', "–": "-", "—": "-", "…": "...", "×": "x", "→": "->", "·": "."}
_CONTROLS = {code: f"\\x{code:02x}" for code in (*range(32), *range(127, 160))}
_CONTROLS_IN_LINES = {code: shown for code, shown in _CONTROLS.items() if chr(code) not in "\t\n"}


def prepare_streams() -> None:
    """Files and pipes get UTF-8. A terminal keeps its encoding, and is told what it lacks."""
    codecs.register_error("plain", _plain_substitute)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            own = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=stream.encoding if own else "utf-8", errors="plain")
    if not is_utf8() and b"?" in LETTERS.encode(sys.stdout.encoding, "replace"):
        warn("cli.not_utf8", encoding=sys.stdout.encoding)


def _plain_substitute(error: UnicodeError) -> tuple[str, int]:
    """A letter keeps a mark of its accent: showing byt for být would name another word."""
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    plain = (
        _PLAIN.get(c) or (f"{strip_accents(c)}'" if c.lower() in LETTERS else "?") for c in lacking
    )
    return "".join(plain), error.end


def choose_language(chosen: Language | None) -> None:
    global _chosen
    _chosen = chosen


def language() -> Language:
    """From --lang, else SLOVO_LANG, else the locale. Slovak readers get Czech."""
    if _chosen:
        return _chosen
    names = map(os.environ.get, ("SLOVO_LANG", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), None) or locale.getlocale()[0] or ""
    return "cs" if name.lower().startswith(("cs", "cz", "sk", "slovak")) else "en"


def words(key: str, /, **params: object) -> str:
    """A message in the user's language."""
    return text(key, language(), "terminal", **params)


def worded(message: Message) -> str:
    return message.text(language(), "terminal")


def count(value: int) -> str:
    return number(value, language())


def say(key: str, /, **params: object) -> None:
    print(words(key, **params))


def warn(key: str, /, **params: object) -> None:
    report(Message(key, **params))


def report(message: Message) -> None:
    """Progress, a warning or an error."""
    print(printable_lines(worded(message)), file=sys.stderr, flush=True)


def to_json(value: object) -> str:
    """One line of JSON, escaped only if stdout is not UTF-8, so that it always reads as UTF-8."""
    return _encoder(is_utf8()).encode(value)


@cache
def _encoder(utf8: bool) -> json.JSONEncoder:
    return json.JSONEncoder(ensure_ascii=not utf8)


def print_json(value: object) -> None:
    print(to_json(value))


def printable(untrusted: str) -> str:
    """A user's text, unable to move the cursor or forge a line."""
    return untrusted if untrusted.isprintable() else untrusted.translate(_CONTROLS)


def printable_lines(untrusted: str) -> str:
    """A message or a log's entry, which may quote a user's text."""
    return untrusted.translate(_CONTROLS_IN_LINES)


def is_utf8() -> bool:
    return sys.stdout.encoding in ("utf-8", "UTF-8", "utf8")


def colours_on() -> bool:
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    # The old Windows console prints escape codes as they are; Windows Terminal obeys them.
    return sys.stdout.isatty() and (os.name != "nt" or "WT_SESSION" in os.environ)


def name_encoding(used: Iterable[str]) -> None:
    """After an import, since any guess can be wrong."""
    if names := ", ".join(used):
        warn("files.encoding_used", encoding=names)
