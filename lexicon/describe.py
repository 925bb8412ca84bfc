"""Grammar in words: "instrumental singular", "7. pád j. č."."""

from collections.abc import Iterable
from functools import lru_cache

from lexicon.features import Features, Strength
from lexicon.lexemes import Analysis, Tag
from lexicon.support.messages import Language
from lexicon.support.resources import table


def term(kind: str, value: object, language: Language) -> str:
    """A word of the vocabulary, such as term("case", 7, …). One we do not know stays as it is."""
    names = table("terms")[kind].get(str(value))
    return str(names[language == "en"]) if names else str(value)


@lru_cache(maxsize=10_000)
def describe_features(features: Features, language: Language) -> str:
    """The form within its paradigm; empty for a word that has just one."""

    def named(*kinds: str) -> str:
        values = ((kind, getattr(features, kind)) for kind in kinds)
        return " ".join(term(kind, value, language) for kind, value in values if value)

    parts = [
        named("verb_form"),
        named("degree") if features.degree > 1 else "",
        named("case" if features.case else "person", "number")
        if features.word_class != "preposition"
        else "",
        named("gender") if features.word_class != "noun" else "",
        named("negated"),
        named("clipping"),
    ]
    return ", ".join(filter(None, parts))


def shown_strength(analysis: Analysis) -> Strength:
    """A word that has just one form is as sure as its headword: no rule has made haleluja."""
    is_whole = analysis.tag.strength == "derived" and not describe_features(analysis.features, "en")
    return analysis.traits.strength if is_whole else analysis.strength


def describe_class(features: Features, language: Language) -> str:
    """The word class, with a noun's gender."""
    word_class = term("word_class", features.word_class, language)
    if features.word_class == "noun" and features.gender:
        return f"{word_class}, {term('gender', features.gender, language)}"
    return word_class


def describe(analysis: Analysis, language: Language) -> str:
    """The form, with its labels. A word that has just one form is described by its class."""
    features = analysis.features
    form = describe_features(features, language) or describe_class(features, language)
    labels = describe_labels(analysis, language)
    return f"{form} ({labels})" if labels else form


def describe_labels(analysis: Analysis, language: Language) -> str:
    shown = analysis.labels - {"usual"}  # it only orders the readings
    return ", ".join(term("label", label, language) for label in sorted(shown))


def describe_tags(tags: Iterable[Tag], language: Language) -> str:
    """All that one form is in a paradigm."""
    described = (
        describe_features(tag.features, language) or describe_class(tag.features, language)
        for tag in tags
    )
    return "; ".join(dict.fromkeys(described))
