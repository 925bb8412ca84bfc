"""Texts for people, in Czech and English.

The key `area.name` is the table `[name]` of `data/messages/*/area.toml`, with `cs` and `en`.
A text that depends on a number is a list: Czech for 1, 2–4 and the rest, English for 1 and
the rest. The parameter `count` picks from it.

A text says what happened. A remedy that differs by where it is read stands apart, as `terminal.cs`,
`page.cs` and so on, and follows the text there. Only the terminal's may name an option.
"""

import os
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, Literal

from lexicon.support.resources import DATA, table

Language = Literal["cs", "en"]
LANGUAGES: tuple[Language, ...] = ("cs", "en")
# `page` is any page, and the API. `list_form` imports a list, with a field for each option.
Surface = Literal["terminal", "page", "list_form"]


class Message:
    """A text whose language is chosen later. It can be a parameter of another."""

    def __init__(self, key: str, /, **params: object) -> None:
        self.key = key
        self.params: Mapping[str, object] = params

    def text(self, language: Language, surface: Surface = "page") -> str:
        return text(self.key, language, surface, **self.params)

    def __repr__(self) -> str:
        return f"Message({self.key!r}, **{self.params!r})"


class Step(Message):
    """A report of progress that also says what share of the work is done."""

    def __init__(self, done: float, key: str, /, **params: object) -> None:
        super().__init__(key, **params)
        self.done = done


class Lines(Message):
    """Several messages, a line each."""

    def __init__(self, messages: Iterable[Message]) -> None:
        super().__init__("")
        self._messages = list(messages)

    def text(self, language: Language, surface: Surface = "page") -> str:
        return "\n".join(message.text(language, surface) for message in self._messages)


class AtTerminal(Message):
    """A message that keeps the terminal's remedy inside a text that pages show too."""

    def __init__(self, message: Message) -> None:
        super().__init__(message.key, **message.params)

    def text(self, language: Language, surface: Surface = "page") -> str:
        return super().text(language, "terminal")


@cache
def areas() -> dict[str, str]:
    """Each area's folder."""
    return {
        name.removesuffix(".toml"): folder.name
        for folder in os.scandir(DATA / "messages")
        if folder.is_dir()
        for name in (file.name for file in os.scandir(folder))
        if name.endswith(".toml")
    }


def area_texts(area: str) -> dict[str, Any]:
    """All texts of an area, by name and then by language."""
    return table(f"messages/{areas()[area]}/{area}")


def text(key: str, language: Language, surface: Surface = "page", /, **params: object) -> str:
    area, name = key.split(".", 1)
    texts = area_texts(area)[name]
    template: str | list[str] = texts[language]
    if isinstance(template, list):
        count = params["count"]
        template = template[0 if count == 1 else 1 if count in (2, 3, 4) else -1]
    if remedy := texts.get(surface) or (surface != "terminal" and texts.get("page")):
        template = f"{template} {remedy[language]}"
    worded = {
        name: value.text(language, surface) if isinstance(value, Message) else value
        for name, value in params.items()
    }
    return template.format_map(worded)


def number(value: int, language: Language) -> str:
    """A count with its thousands set apart."""
    return f"{value:,}".replace(",", " " if language == "cs" else ",")
