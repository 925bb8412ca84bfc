import pickle
import re
from pathlib import Path
from string import Formatter
from typing import get_args

import pytest

from lexicon import features
from lexicon.support.errors import SlovoError
from lexicon.support.messages import LANGUAGES, Lines, Message, Surface, area_texts
from lexicon.support.resources import DATA, table

AREAS = sorted(path.stem for path in (DATA / "messages").glob("*/*.toml"))
ROOT = Path(__file__).parents[2]


def fields(template):
    texts = template if isinstance(template, list) else [template]
    return {name for text in texts for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("area", AREAS)
def test_both_languages_say_the_same_things(area):
    for name, message in area_texts(area).items():
        remedies = [message[surface] for surface in get_args(Surface) if surface in message]
        assert set(message) <= {*LANGUAGES, *get_args(Surface)}, f"{area}.{name}"
        for texts in (message, *remedies):
            czech, english = (fields(texts[language]) - {language} for language in LANGUAGES)
            assert czech - {"count"} == english - {"count"}, f"{area}.{name}"


def test_no_two_areas_share_a_name():
    assert sorted(set(AREAS)) == AREAS


def test_every_key_in_the_code_has_a_text():
    key = re.compile(rf"""["']({"|".join(AREAS)})\.([a-z_-]+)["']""")
    files = ("db", "py", "js", "css", "html", "toml", "txt", "csv", "lock", "json", "dict")
    missing = [
        f"{path.name}: {area}.{name}"
        for package in ("lexicon", "rules", "scrapers", "service", "slovo")
        for path in (ROOT / package).rglob("*")
        if path.suffix in (".py", ".html")
        for area, name in key.findall(path.read_text("utf-8"))
        if name not in area_texts(area) and name not in files and name[-1] not in "_-"
    ]
    assert missing == []


def test_the_whole_vocabulary_has_names():
    kinds = {
        "word_class": get_args(features.WordClass),
        "verb_form": get_args(features.VerbForm),
        "derivation": get_args(features.Derivation),
        "clipping": get_args(features.Clipping),
        "label": features.LABELS,
    }
    for kind, values in kinds.items():
        assert set(values) - {""} == set(table("terms")[kind])


def test_an_error_crosses_between_processes():
    error = pickle.loads(pickle.dumps(SlovoError("files.not_text", path="a")))
    assert error.text("cs").startswith("a není textový soubor")


def test_each_surface_gets_its_own_remedy_however_deep_the_message_lies():
    cause = Message("files.not_text", path="a")
    error = SlovoError("setup.list_refused", cause=Lines([cause]))
    start = "The list was not imported. a is not a text file. Save it as plain text or CSV"
    assert error.text("en") == f"{start}."
    assert error.text("en", "list_form") == f'{start}, or fill in "Encoding".'
    assert error.text("en", "terminal") == f"{start}, or name its encoding with --encoding."
    assert str(error) == error.text("en", "terminal")


def test_a_form_with_no_remedy_of_its_own_has_that_of_any_page():
    note = Message("lists.note_gloss", place="", text="a = b")
    assert note.text("en", "list_form").endswith('choose "Every word".')
    assert Message("lists.no_such_list", id=3).text("en") == "There is no list 3."
