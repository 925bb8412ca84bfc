"""The blocks of words in paradigms/, inflected from the grammar tables alone."""

from pathlib import Path

import pytest

from lexicon.entries import Entry
from lexicon.inflection.analogies import Analogies
from lexicon.inflection.inflector import inflect

PERSONS = [{"number": number, "person": person} for number in ("sg", "pl") for person in (1, 2, 3)]
PARTICIPLES = [
    {"gender": gender, "number": number}
    for gender, number in (("ma", "sg"), ("f", "sg"), ("n", "sg"), ("ma", "pl"), ("f", "pl"))
]
VERB_COLUMNS = {
    "infinitive": [{}],
    "present": PERSONS,
    "future": PERSONS,
    "conditional": PERSONS,
    "imperative": [PERSONS[1], PERSONS[3], PERSONS[4]],
    "past": PARTICIPLES,
    "passive": PARTICIPLES,
    "present-transgressive": [*PARTICIPLES[:2], {"number": "pl"}],
    "past-transgressive": [*PARTICIPLES[:2], {"number": "pl"}],
}


def blocks():
    for file in sorted((Path(__file__).parent / "paradigms").glob("*.txt")):
        for block in file.read_text("utf-8").strip().split("\n\n")[1:]:
            (headword, kind), *rows = (line.split(":") for line in block.splitlines())
            word_class, *detail = kind.split()
            field = "aspect" if word_class == "verb" else "gender"
            entry = Entry(headword, word_class, **dict(zip([field], detail, strict=False)))
            yield pytest.param(entry, rows, id=headword)


def columns(row, word_class):
    """What each cell of a row asks of a form's features."""
    *before, name = row.split()
    if name in VERB_COLUMNS:
        shared = {"verb_form": name, "negated": bool(before)}
        return [shared | column for column in VERB_COLUMNS[name]]
    if name == "degrees":
        place = {"gender": "ma", "number": "sg", "case": 1} if word_class == "adjective" else {}
        return [place | {"degree": degree} for degree in (1, 2, 3)]
    place = {"number": name} | ({"gender": before[0]} if before else {})
    return [place | {"case": case} for case in range(1, 8)]


def forms_with(lexeme, wanted):
    wanted = {"negated": False, "clipping": "", "degree": 1} | wanted
    return {
        form
        for form, (features, _, _) in lexeme.paradigm.forms()
        if wanted.items() <= features._replace(degree=features.degree or 1)._asdict().items()
    }


@pytest.mark.parametrize(("entry", "rows"), list(blocks()))
def test_a_paradigm_is_as_its_block(entry, rows):
    lexeme = inflect(entry, Analogies())
    for row, cells in rows:
        found = [forms_with(lexeme, column) for column in columns(row, entry.word_class)]
        assert found == [set(cell.split()) for cell in cells.split("|")], row
    assert all(tag.strength == "derived" for _, tag in lexeme.paradigm.forms())
