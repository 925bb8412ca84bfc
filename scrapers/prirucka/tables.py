"""Příručka's tables of forms."""

import re
from collections.abc import Iterator

from lxml.html import HtmlElement

from lexicon.entries import GivenForm
from lexicon.features import Features, Gender, Number, VerbForm, WordClass
from scrapers.pages import select, text_of, unrecognised

_NUMBERED = re.compile(r"([1-7])\. ?(pád|osoba)")
_NUMBERS: dict[str, Number] = {"jednotné": "sg", "množné": "pl"}
_VERB_ROWS: dict[str, VerbForm] = {
    "rozkazovací způsob": "imperative",
    "příčestí činné": "past",
    "příčestí trpné": "passive",
    "přechodník přítomný": "present-transgressive",
    "přechodník minulý": "past-transgressive",
}
_VERBAL_NOUN = "verbální substantivum"
_PARTICLE = re.compile(r"\(s[ei](?:, ?s[ei])?\)|(?<=\w) s[ei]\b")
_GENDERS: tuple[Gender, ...] = ("ma", "mi", "f", "n")


def spellings(cell: str) -> list[str]:
    """A cell's variants, without reflexive particles, clitics (`-s`) and dashes."""
    variants = (part.strip() for part in re.split(r"[,;/()]", _PARTICLE.sub("", cell)))
    return [variant for variant in variants if re.fullmatch(r"\w+(-\w+)*", variant)]


def is_conjugation(table: HtmlElement) -> bool:
    return any(text_of(cell).endswith("osoba") for cell in select(table, ".//tr/*[1]"))


def read_settings(
    table: HtmlElement, word_class: WordClass, gender: Gender, name: str
) -> list[GivenForm]:
    """Every form with its cell. A verb's verbal noun is among them, tagged as a noun."""
    forms: list[GivenForm] = []
    numbers: list[Number] = []
    for row in select(table, ".//tr"):
        label, *cells = [text_of(cell) for cell in select(row, "./td | ./th")] or [""]
        if not label or label.split()[0] in _NUMBERS:
            numbers = [
                _NUMBERS[word] for word in f"{label} {' '.join(cells)}".split() if word in _NUMBERS
            ]
            if len(numbers) < len([cell for cell in cells if cell]):
                raise unrecognised(name, "row", row=" ".join(cells)[:40])
            continue
        columns = numbers or (["sg", "pl"] if len(cells) > 1 else [""])
        if len(cells) > len(columns) or not _is_known(label):
            raise unrecognised(name, "row", row=label[:40])
        for cell, number in zip(cells, columns, strict=False):
            for features in _cell(label, number, word_class, gender):
                forms += (GivenForm(spelling, features) for spelling in spellings(cell))
    return forms


def _is_known(label: str) -> bool:
    return bool(_NUMBERED.fullmatch(label)) or label.split(",")[0] in (*_VERB_ROWS, _VERBAL_NOUN)


def _cell(label: str, number: Number, word_class: WordClass, gender: Gender) -> Iterator[Features]:
    if numbered := _NUMBERED.fullmatch(label):
        if numbered[2] == "pád":
            yield Features(word_class, gender, number, case=int(numbered[1]))
        else:
            yield Features("verb", "", number, person=int(numbered[1]), verb_form="present")
        return
    if label == _VERBAL_NOUN:
        yield Features("noun", "n", "sg", case=1)
        return
    row, _, subject = label.partition(",")
    form = _VERB_ROWS[row]
    if form == "imperative":
        yield Features("verb", "", number, person=2, verb_form=form)
        return
    # The plural of a transgressive spans the rows of all genders.
    genders = _GENDERS if number == "pl" else _GENDERS[2:] if "ž" in subject else _GENDERS[:2]
    yield from (Features("verb", one, number or "sg", verb_form=form) for one in genders)
