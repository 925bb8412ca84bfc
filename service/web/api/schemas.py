"""The shapes of the API's answers, as JSON Schema. A test holds real answers against them."""

from collections.abc import Iterable
from typing import Any, get_args

from lexicon.features import STRENGTHS, Clipping, Gender, Number, VerbForm, WordClass
from lexicon.outcomes import Answer, Basis, Likely
from rules.words.rule import Effect

Schema = dict[str, Any]

TEXT: Schema = {"type": "string"}
FLAG: Schema = {"type": "boolean"}
WHOLE: Schema = {"type": "integer"}


def named(name: str) -> Schema:
    return {"$ref": f"#/components/schemas/{name}"}


def one_of(values: Iterable[str]) -> Schema:
    return TEXT | {"enum": list(values)}


def list_of(item: Schema) -> Schema:
    return {"type": "array", "items": item}


def record(always: dict[str, Schema], **sometimes: Schema) -> Schema:
    return {"type": "object", "properties": always | sometimes, "required": list(always)}


def _mapping_to(value: Schema, about: str) -> Schema:
    return {"type": "object", "additionalProperties": value, "description": about}


def _told(schema: Schema, about: str) -> Schema:
    return schema | {"description": about}


_TEXTS = list_of(TEXT)
_ANSWER = one_of(get_args(Answer))
_BASIS = _told(one_of(get_args(Basis)), "What decided.")
_CLASS = one_of(get_args(WordClass))
_GENDER = one_of(get_args(Gender))
_GLOSS = _told(TEXT, "What the word means, or empty.")

_VERDICT = {
    "word": TEXT,
    "verdict": _ANSWER,
    "likely": _told(one_of(get_args(Likely)), "The verdict, or for unknown our recommendation."),
    "evidence": _told(TEXT, "The id of what `likely` rests on."),
    "rule": _told(TEXT, "The id of the rule that decided."),
    "basis": _BASIS,
    "edition": TEXT,
    "fingerprint": _told(TEXT, "A code for all that decides verdicts under this ruleset."),
    "ruleset": TEXT,
    "provisional": FLAG,
    "advice": FLAG,
    "clause": TEXT,
    "explanation": TEXT,
    "grounds": TEXT,
    "authority": TEXT,
    "readings": _told(list_of(named("Reading")), "The one that decided comes first."),
    "guesses": list_of(record({"headword": TEXT, "word_class": _CLASS, "gender": _GENDER})),
    "spellings": _TEXTS,
    "corrections": _TEXTS,
    "gloss": _GLOSS,
    "look_up": _TEXTS,
    "links": _mapping_to(TEXT, "By site, where to settle an unknown."),
    "look_up_links": list_of(record({"site": TEXT, "word": TEXT, "url": TEXT})),
    "notes": _TEXTS,
}
_READING = {
    "lemma": TEXT,
    "word_class": _CLASS,
    "features": named("Features"),
    "description": TEXT,
    "strength": one_of(STRENGTHS),
    "derivation": TEXT,
    "base": TEXT,
    "labels": _TEXTS,
    "sources": _TEXTS,
    "verdict": _ANSWER,
    "rule": TEXT,
}
_FEATURES = record(
    {},
    gender=_GENDER,
    number=one_of(get_args(Number)),
    case=WHOLE,
    person=WHOLE,
    degree=WHOLE,
    verb_form=one_of(get_args(VerbForm)),
    negated=FLAG,
    clipping=one_of(get_args(Clipping)),
)
_FOUND = record(
    {
        "word": TEXT,
        "tiles": _TEXTS,
        "points": WHOLE,
        "blanks": _told(list_of(WHOLE), "The places in `tiles`, from 0, that a blank fills."),
        "headwords": _TEXTS,
        "word_classes": list_of(_CLASS),
        "basis": _BASIS,
        "provisional": FLAG,
        "gloss": _GLOSS,
    },
    front_hooks=_told(_TEXTS, "With `hooks`."),
    back_hooks=_told(_TEXTS, "With `hooks`."),
    probability=_told({"type": "number"}, "With `sort=probability`: that a draw lays the word."),
    ways=_told(WHOLE, "With `sort=probability`: the number of such draws."),
    unsure=_told(FLAG, "With `decide`: the word is only likely valid."),
)
_FORM = {
    "form": TEXT,
    "headword": TEXT,
    "word_class": _CLASS,
    "gender": _GENDER,
    "derivation": _told(TEXT, "How its headword was made from another, or empty."),
    "description": TEXT,
    "features": _told(list_of(named("Features")), "Each place that it has in the paradigm."),
    "verdicts": _mapping_to(_ANSWER, "By ruleset."),
    "through": _mapping_to(TEXT, "By ruleset, another headword that makes the form valid."),
    "supposed": _told(FLAG, "No source has the headword: the verdicts would hold if one did."),
}
_RULE = {
    "id": TEXT,
    "effect": one_of(("", *get_args(Effect))),
    "clause": TEXT,
    "explanation": TEXT,
}
_RULESET = {
    "name": _told(TEXT, "What the parameter `rules` takes."),
    "id": _told(TEXT, "What answers name it by."),
    "title": TEXT,
    "fingerprint": TEXT,
    "tiles": TEXT,
    "dictionaries": _TEXTS,
    "decide": FLAG,
    "advice": FLAG,
    "rules": _told(list_of(record(_RULE)), "In the order in which they are tried."),
}
_SEARCH = {
    "edition": TEXT,
    "ruleset": TEXT,
    "total": WHOLE,
    "offset": WHOLE,
    "words": list_of(named("Found")),
}

SCHEMAS = {
    "Verdict": record(_VERDICT),
    "Verdicts": record({"results": list_of(named("Verdict"))}),
    "Reading": record(_READING),
    "Features": _FEATURES,
    "Found": _FOUND,
    "Search": record(_SEARCH),
    "Form": record(_FORM),
    "Inflection": record({"edition": TEXT, "notes": _TEXTS, "forms": list_of(named("Form"))}),
    "Ruleset": record(_RULESET),
    "Rulesets": record({"edition": TEXT, "default": TEXT, "rulesets": list_of(named("Ruleset"))}),
    "Error": record({"error": record({"code": TEXT, "message": TEXT})}),
}
