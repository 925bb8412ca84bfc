"""What a rule's `when` and `unless` can ask about a reading."""

from functools import cache
from typing import Any, get_args

from lexicon import features
from lexicon.lexemes import Analysis
from lexicon.support.settings import as_list

# Each key with the values that it can have.
VOCABULARY: dict[str, tuple[object, ...]] = {
    "word_class": get_args(features.WordClass),
    "gender": get_args(features.Gender),
    "number": get_args(features.Number),
    "case": tuple(range(8)),
    "person": tuple(range(4)),
    "degree": tuple(range(4)),
    "verb_form": get_args(features.VerbForm),
    "negated": (True, False),
    "clipping": get_args(features.Clipping),
    "derivation": get_args(features.Derivation),
    "label": features.LABELS,
}
# A rule that asks about one of these picks among a headword's forms; others judge the headword.
FORM_KEYS = frozenset({"number", "case", "person", "degree", "verb_form", "negated", "clipping"})

Fact = tuple[str, object]
Condition = tuple[frozenset[Fact], ...]  # holds if the reading has a fact from each set


def conditions(tables: Any) -> tuple[Condition, ...]:
    """Those of a `when`: a table or a list of tables, with a value or a list for each key."""
    return tuple(
        tuple(frozenset((key, one) for one in as_list(values)) for key, values in table.items())
        for table in as_list(tables)
    )


def facts_in(analysis: Analysis) -> frozenset[Fact]:
    return facts_of(analysis.features, analysis.traits.derivation, analysis.labels)


@cache
def facts_of(form: features.Features, derivation: str, labels: frozenset[str]) -> frozenset[Fact]:
    own = zip(form._fields, form, strict=True)
    return frozenset([*own, ("derivation", derivation), *(("label", each) for each in labels)])


def any_holds(conditions: tuple[Condition, ...], facts: frozenset[Fact]) -> bool:
    for wanted in conditions:
        for choices in wanted:
            if facts.isdisjoint(choices):
                break
        else:
            return True
    return False
