"""Values that a visitor sends, checked before they are used."""

from lexicon.support.errors import SlovoError
from lexicon.support.fields import quoted, whole_number
from service.web.http.errors import NotFoundError

MAX_WORD = 100


def asked_word(word: object) -> str:
    """As it was typed. Whether it is spelt as a word is for the verdict to say."""
    if not isinstance(word, str) or not word.strip():
        raise SlovoError("web.no_word")
    if len(word) > MAX_WORD:
        raise SlovoError("web.long_word", word=quoted(word), limit=MAX_WORD)
    if "\ufffd" in word:
        raise SlovoError("web.not_utf8", word=quoted(word))
    return word


def id_in(given: str, missing: SlovoError | None = None) -> int:
    if (id := whole_number(given)) is None:
        raise missing or NotFoundError("web.not_found")
    return id


def local_path(given: str, default: str = "/") -> str:
    """A visitor's "go back to", unless it could lead to another site."""
    plain = given.isascii() and given.isprintable() and "\\" not in given
    return given if plain and given.startswith("/") and not given.startswith("//") else default
