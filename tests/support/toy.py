"""The toy source: the words of tests/fixtures/toy, in the real sources' file formats."""

from itertools import product
from pathlib import Path

from tests.support.automaton import automaton, stored
from tests.support.morphodita import dictionary, packed

TOY = Path(__file__).parents[1] / "fixtures" / "toy"

GENDERS = {"ma": "M", "mi": "I", "f": "F", "n": "N"}
UNCHANGING = {
    "preposition": "k7",
    "conjunction": "k8",
    "particle": "k9",
    "interjection": "k0",
    "abbreviation": "kA",
}
CASES = [f"n{number}c{case}" for number in "SP" for case in range(1, 8)]
HARD = {
    "M": "ý ého ému ého ý ém ým  * ých ým é * ých ými",
    "I": "ý ého ému ý ý ém ým  é ých ým é é ých ými",
    "F": "á é é ou á é ou  é ých ým é é ých ými",
    "N": "é ého ému é é ém ým  á ých ým á á ých ými",
}
PARTICIPLE = {"": "MnS InS", "a": "FnS NnP", "o": "NnS", "i": "MnP", "y": "InP FnP"}
VERB = [
    "mF",
    *(f"mIp{person}n{number}" for number in "SP" for person in "123"),
    *("mRp2nS", "mRp1nP", "mRp2nP", "mA", "mN", "mSgMnS", "mSgFnS"),
]


def write_toy_sources(folder):
    """Write the files into `folder`, and give them by source id and file name."""
    folder = Path(folder)
    folder.mkdir(parents=True, exist_ok=True)
    majka = folder / "majka.w-lt"
    majka.write_bytes(automaton(stored(*row) for row in majka_rows()))
    return {"majka": {majka.name: majka}}


def write_other_toy_sources(folder):
    """A toy hunspell and a toy MorfFlex, for tests of how the sources are merged."""
    morfflex = Path(folder) / "morfflex.dict"
    morfflex.write_bytes(packed(dictionary((TOY / "morfflex.txt").read_text("utf-8").splitlines())))
    hunspell = {name: TOY / name for name in ("cs_CZ.aff", "cs_CZ.dic")}
    return {"hunspell": hunspell, "morfflex": {morfflex.name: morfflex}}


def majka_rows():
    """Each form, lemma and tag of the toy Majka."""
    for line in (TOY / "majka.txt").read_text("utf-8").splitlines():
        if not line or line.startswith("#"):
            continue
        kind, *cells = line.replace(":", "").split()
        if kind == "row":
            yield tuple(cells)
        elif kind in UNCHANGING:
            yield from ((word, word, UNCHANGING[kind]) for word in cells)
        else:
            tagged = _paradigm(kind, cells)
            forms = [(form, tag) for cell, tag in tagged if cell != "-" for form in cell.split("/")]
            yield from ((form, forms[0][0], tag) for form, tag in forms)


def _paradigm(kind, cells):
    if kind == "adjective":
        return _adjective(*cells)
    if kind == "verb":
        return _verb(cells)
    if kind == "adverb":
        return zip(cells, ["k6eAd1", "k6eAd2", "k6eAd3"], strict=True)
    if kind == "pronoun":
        return zip(cells, [f"k3c{case}xP" for case in range(1, 8)], strict=True)
    return zip(cells, [f"k1g{GENDERS[kind]}{case}" for case in CASES], strict=True)


def _adjective(headword, plural, comparative):
    soft = {"ou": "í", "á": "í", "*": "í"}
    for (prefix, polarity), gender in product([("", "A"), ("ne", "N")], HARD):
        for ending, case in zip(HARD[gender].split(), CASES, strict=True):
            tag = f"k2e{polarity}g{gender}{case}"
            yield prefix + (plural if ending == "*" else headword[:-1] + ending), tag + "d1"
            if comparative != "-":
                form = prefix + comparative[:-1] + soft.get(ending, "í" + ending[1:])
                yield from [(form, tag + "d2"), ("nej" + form, tag + "d3")]


def _verb(cells):
    for cell, tag in zip(cells, VERB, strict=True):
        forms = [(form, tag) for form in cell.split("/") if form != "-"]
        if forms and tag in ("mA", "mN"):
            forms = [
                (cell + ending, f"{tag}g{who}")
                for ending, subjects in PARTICIPLE.items()
                for who in subjects.split()
            ]
        for form, full_tag in forms:
            yield form, f"k5eAaI{full_tag}"
            if form != "je":
                yield "ne" + form, f"k5eNaI{full_tag}"
