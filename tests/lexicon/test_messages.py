import pickle
import re
from pathlib import Path
from string import Formatter
from typing import get_args

import pytest

from lexicon import features
from lexicon.support.errors import SlovoError
from lexicon.support.messages import area_texts
from lexicon.support.resources import DATA, table

AREAS = sorted(path.stem for path in (DATA / "messages").glob("*/*.toml"))
ROOT = Path(__file__).parents[2]


def fields(template):
    texts = template if isinstance(template, list) else [template]
    return {name for text in texts for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("area", AREAS)
def test_both_languages_say_the_same_things(area):
    for name, message in area_texts(area).items():
        czech, english = (fields(message[language]) - {language} for language in ("cs", "en"))
        assert czech - {"count"} == english - {"count"}, f"{area}.{name}"


def test_no_two_areas_share_a_name():
    assert sorted(set(AREAS)) == AREAS


def test_every_key_in_the_code_has_a_text():
    key = re.compile(rf"""["']({"|".join(AREAS)})\.([a-z_-]+)["']""")
    files = ("db", "py", "js", "css", "html", "toml", "txt", "csv", "lock", "json", "dict")
    missing = [
        f"{path.name}: {area}.{name}"
        for package in ("lexicon", "rules", "scrapers", "service")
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
