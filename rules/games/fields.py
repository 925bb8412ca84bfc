"""Reading the fields of a setup or an event, which may come from anyone's JSON.

Each reader raises MalformedError naming the field. A field with no default is required.
"""

import unicodedata
from collections.abc import Collection
from typing import Any

from lexicon.support.messages import Message, area_texts
from rules.games.referee import Json, MalformedError

MAX_NAME = 30
MAX_TEXT = 200


def integer(source: Json, name: str, low: int, high: int, default: int | None = None) -> int:
    value = _value(source, name, default)
    if type(value) is not int or not low <= value <= high:
        raise bad(name, value, Message("games.want_integer", low=low, high=high))
    return value


def flag(source: Json, name: str, default: bool | None = False) -> bool:
    value = _value(source, name, default)
    if not isinstance(value, bool):
        raise bad(name, value, "true / false")
    return value


def string(source: Json, name: str, default: str | None = None, limit: int = MAX_TEXT) -> str:
    value = _value(source, name, default)
    if not isinstance(value, str) or len(value) > limit or not _is_plain(value):
        raise bad(name, value, Message("games.want_text", limit=limit))
    return unicodedata.normalize("NFC", value)


def choice(source: Json, name: str, choices: Collection[str], default: str | None = None) -> str:
    value = _value(source, name, default)
    if not isinstance(value, str) or value not in choices:
        raise bad(name, value, " / ".join(choices))
    return value


def items(source: Json, name: str, most: int, default: list[Any] | None = None) -> list[Any]:
    value = _value(source, name, default)
    if not isinstance(value, list) or len(value) > most:
        raise bad(name, value, Message("games.want_list", limit=most))
    return value


def strings(source: Json, name: str, most: int, default: list[str] | None = None) -> list[str]:
    return [string({name: item}, name) for item in items(source, name, most, default)]


def mapping(source: Json, name: str, default: Json | None = None) -> Json:
    value = _value(source, name, default)
    if not isinstance(value, dict) or len(value) > MAX_TEXT:
        raise bad(name, value, "{…}")
    return value


def players(setup: Json, fewest: int, most: int) -> tuple[str, ...]:
    """The players' names, in the order that they sit."""
    given = strings(setup, "players", 1000)
    if not fewest <= len(given) <= most:
        raise MalformedError("games.player_count", fewest=fewest, most=most, given=len(given))
    names = tuple(" ".join(name.split()) for name in given)
    for seat, name in enumerate(names):
        if not 0 < len(name) <= MAX_NAME:
            raise MalformedError("games.bad_name", number=seat + 1, limit=MAX_NAME)
        if name.casefold() in map(str.casefold, names[:seat]):
            raise MalformedError("games.same_name", name=name)
    return names


def bad(name: str, value: object, wanted: str | Message) -> MalformedError:
    shown = repr(value)[:60]
    return MalformedError("games.bad_field", field=label(name), value=shown, wanted=wanted)


def label(name: str) -> str | Message:
    """A field that people fill in is called what their form calls it."""
    return Message(f"game_fields.{name}") if name in area_texts("game_fields") else name


def _value(source: Json, name: str, default: object) -> Any:
    value = default if source.get(name) is None else source[name]
    if value is None:
        raise MalformedError("games.missing_field", field=label(name))
    return value


def _is_plain(value: str) -> bool:
    return not any(unicodedata.category(char) in ("Cc", "Cs") for char in value)
