"""The Czech of the command line, from the files in `data/help`.

Help is written in English, beside the code. Each paragraph is the key of its translation, so
rewording one without the other fails a test.
"""

import re
from functools import cache
from typing import NamedTuple

from lexicon.alphabet import normalise, strip_accents
from lexicon.support.resources import DATA, table
from service.cli.terminal import console


class Catalogue(NamedTuple):
    texts: dict[str, str]
    placeholders: dict[str, str]  # by the English one, or by its option
    values: dict[str, dict[str, list[str]]]  # by option and English value; the first is shown


@cache
def catalogue() -> Catalogue:
    whole = Catalogue({}, {}, {})
    for path in sorted((DATA / "help").glob("*.toml")):
        part = table(f"help/{path.stem}")
        whole.texts.update(part.get("texts", {}))
        whole.placeholders.update(part.get("placeholders", {}))
        for option, values in part.get("values", {}).items():
            whole.values.setdefault(option, {}).update(values)
    return whole


def paragraphs(english: str | None) -> list[str]:
    """Each on one line, but for those that start with Typer's mark against wrapping."""
    parts = re.split(r"\n\s*\n", (english or "").strip(" \n"))
    return [part if part.startswith("\b") else " ".join(part.split()) for part in parts if part]


def help_text(english: str | None) -> str:
    texts = catalogue().texts if console.language() == "cs" else {}
    return "\n\n".join(texts.get(paragraph, paragraph) for paragraph in paragraphs(english))


def placeholder(english: str, option: str) -> str:
    names = catalogue().placeholders if console.language() == "cs" else {}
    return names.get(option) or names.get(english, english)


def shown_value(option: str, english: str) -> str:
    values = catalogue().values.get(option, {}) if console.language() == "cs" else {}
    return values.get(english, [english])[0]


def english_value(option: str, typed: str, choices: list[str]) -> str | None:
    """The choice that was typed, in either language, with or without capitals and diacritics."""
    czech = catalogue().values.get(option, {})
    for choice in choices:
        if _plain(typed) in map(_plain, (choice, *czech.get(choice, ()))):
            return choice
    return None


def _plain(value: str) -> str:
    return strip_accents(normalise(value))
