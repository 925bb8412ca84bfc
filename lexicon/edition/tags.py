"""The edition's packed feature sets as rows: one for each thing that a form can be."""

from collections.abc import Iterator

from lexicon.describe import describe_tags
from lexicon.edition.layout import unpack_tags
from lexicon.edition.reader import Edition

TAG_COLUMNS = """feature_set INTEGER, position INTEGER, word_class TEXT, gender TEXT, number TEXT,
    grammatical_case INTEGER, person INTEGER, degree INTEGER, verb_form TEXT, negated INTEGER,
    clipping TEXT, strength TEXT, labels TEXT, reading_cs TEXT, reading_en TEXT"""


def tag_rows(edition: Edition) -> Iterator[tuple[object, ...]]:
    for number, packed in edition.query("SELECT id, packed FROM feature_sets"):
        for position, tag in enumerate(unpack_tags(packed), 1):
            labels = ", ".join(sorted(tag.labels))
            worded = describe_tags([tag], "cs"), describe_tags([tag], "en")
            yield number, position, *tag.features, tag.strength, labels, *worded
