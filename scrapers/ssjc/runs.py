"""Markup as runs of text, each with the role that its type gives it."""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from lxml.html import HtmlElement

Type = Literal["head", "bold", "small", "italic", "gloss", "delimiter", "plain", "break"]
_Typing = Callable[[HtmlElement, Type], Type]


class Run(NamedTuple):
    type: Type
    text: str = ""


def site_runs(entry: HtmlElement) -> list[Run]:
    """From a `div.entry` of ssjc.ujc.cas.cz."""
    return list(_runs(entry, "plain", _site_type))


def embedded_runs(block: HtmlElement) -> list[Run]:
    """From a dictionary that Příručka embeds: SSJČ, SSČ or the foreign-word dictionary."""
    return list(_runs(block, "plain", _embedded_type))


def _runs(element: HtmlElement, outer: Type, typing: _Typing) -> Iterator[Run]:
    own = typing(element, outer)
    if element.tag == "div" or "entryhead" in element.classes:
        yield Run("break")
    elif element.tag in ("br", "p", "sup"):
        yield Run(outer, " ")
    if element.text:
        yield Run(own, element.text)
    for child in element:
        yield from _runs(child, own, typing)
        if child.tail:
            yield Run(own, child.tail)


def _site_type(element: HtmlElement, outer: Type) -> Type:
    classes = set(element.classes)
    if "delim" in classes:
        return "delimiter"
    if classes & {"hw", "bo"}:
        return "bold"
    if "it" in classes:
        return "gloss" if "np" in classes or outer == "small" else "italic"
    return "small" if "np" in classes else outer


def _embedded_type(element: HtmlElement, outer: Type) -> Type:
    classes = set(element.classes)
    if "grey" in classes:
        return "delimiter"
    if element.tag in ("b", "strong"):
        return "head" if "head" in classes else "bold"
    if element.tag in ("i", "em"):
        return "gloss" if outer == "small" else "italic"
    return "small" if element.tag == "small" else outer
