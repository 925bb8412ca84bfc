"""TOML files that users write. A mistake is reported with its key."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from lexicon.support.errors import SlovoError
from lexicon.support.messages import Message


def read_toml(path: Path, encoding: str | None = None) -> dict[str, Any]:
    import tomllib  # these two are slow to import

    from lexicon.support.textfile import Decoder, read_text

    content = read_text(path, decoder=Decoder(encoding))
    try:
        return tomllib.loads(content.replace("\xa0", " "))  # as pasted from a web page
    except (ValueError, RecursionError) as error:
        raise SlovoError("settings.syntax", path=path, cause=str(error)) from None


def mistake(path: Path | str, key: str, problem: str, **params: object) -> SlovoError:
    """`problem` is the key of a message."""
    return SlovoError("settings.mistake", path=path, key=key, problem=Message(problem, **params))


def as_list(value: Any) -> list[Any]:
    """One value may stand for a list of one."""
    return value if isinstance(value, list) else [value]


def check_table(
    values: Mapping[str, Any], types: Mapping[str, Any], prefix: str, path: Path
) -> None:
    """Every key must be one of `types`, and have a value of that type."""
    for key, value in values.items():
        if key not in types:
            raise mistake(path, prefix + key, "settings.unknown_key", known=", ".join(types))
        check_type(value, types[key], prefix + key, path)


def check_type(value: object, kind: Any, key: str, path: Path) -> None:
    if not isinstance(value, kind):
        name = (kind[0] if isinstance(kind, tuple) else kind).__name__
        raise mistake(path, key, f"settings.not_{name}")


def check_values(values: object, known: Collection[object], key: str, path: Path) -> None:
    for value in as_list(values):
        if not any(value == one and type(value) is type(one) for one in known):
            choices = ", ".join(str(one).lower() for one in known if one != "")
            raise mistake(path, key, "settings.unknown_value", value=value, known=choices)
