"""Word files that are not lines of words: a saved page, JSON and a hunspell dictionary."""

import html
import json
import re
from collections.abc import Iterable

from lexicon.support.errors import SlovoError
from lexicon.support.textfile import MEGABYTE

MAX_WHOLE = 10 * MEGABYTE  # of a page or JSON, which are parsed in one piece
_MARKUP = re.compile(r"<(!doctype|html|body|hr|br)\b", re.IGNORECASE)
_ASIDE = re.compile(r"^(```|//|#).*", re.MULTILINE)  # around JSON that was pasted
_JSON = re.compile(r'\s*(\[\s*["\[{\]]|\{\s*")')
_HUNSPELL = re.compile(r"\s*\d+\s*\n(?:.*\n){0,20}?[^\s/]+/\S+\s")
_UNSEEN = re.compile(r"<(head|script|style)\b.*?(?:</\1\s*>|\Z)|<!--.*?(?:-->|\Z)", re.I | re.S)


def is_whole(top: str) -> bool:
    return bool(_MARKUP.search(top) or _JSON.match(_ASIDE.sub("", top)))


def refuse_hunspell(top: str, name: str) -> None:
    if _HUNSPELL.match(top) or (name.lower().endswith(".dic") and re.match(r"\d+\s*\n", top)):
        raise SlovoError("lists.hunspell", path=name)


def whole_words(blocks: Iterable[str], name: str) -> tuple[list[str], list[str]]:
    """The words of a page or of JSON, and the other words that the page shows."""
    content = ""
    for block in blocks:
        if len(content := content + block) > MAX_WHOLE:
            raise SlovoError("files.too_large", path=name, limit=MAX_WHOLE // MEGABYTE)
    if _JSON.match(bare := _ASIDE.sub("", content)):
        return _json_words(bare, name), []
    from scrapers.cas import parse_blex  # only here, as lxml is slow to import

    words = parse_blex(content, name)
    shown = html.unescape(re.sub(r"<[^<>]*>", " ", _UNSEEN.sub("", content)))
    taken = set(re.findall(r"[^\W\d_]+", " ".join(words)))
    return words, [
        one for one in dict.fromkeys(re.findall(r"[^\W\d_]+", shown)) if one not in taken
    ]


def _json_words(content: str, name: str) -> list[str]:
    try:
        words = json.loads(content)
    except (ValueError, RecursionError):
        words = None
    if isinstance(words, dict) and len(words) == 1:
        (words,) = words.values()
    if not isinstance(words, list) or not all(isinstance(word, str) for word in words):
        raise SlovoError("lists.other_json", path=name)
    return [word.encode(errors="replace").decode() for word in words]  # no lone surrogate
