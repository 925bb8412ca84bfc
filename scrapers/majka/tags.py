"""Majka's tags, pairs of attribute and value such as `k1gMnPc2`, in our vocabulary."""

from functools import lru_cache

from lexicon.features import Features, Gender, Number, VerbForm, WordClass

_CLASSES: dict[str, WordClass] = {
    "1": "noun",
    "2": "adjective",
    "3": "pronoun",
    "4": "numeral",
    "5": "verb",
    "6": "adverb",
    "7": "preposition",
    "8": "conjunction",
    "9": "particle",
    "0": "interjection",
    "A": "abbreviation",
    "Y": "verb",  # by, aby, kdyby
}
_GENDERS: dict[str, Gender] = {"": "", "M": "ma", "I": "mi", "F": "f", "N": "n", "R": "ma"}
_NUMBERS: dict[str, Number] = {"": "", "S": "sg", "P": "pl", "D": "du"}
_VERB_FORMS: dict[str, VerbForm] = {
    "": "",
    "F": "infinitive",
    "I": "present",
    "B": "future",
    "R": "imperative",
    "A": "past",
    "N": "passive",
    "S": "present-transgressive",
    "D": "past-transgressive",
    "C": "conditional",
}


@lru_cache(maxsize=8192)
def features_of(tag: str) -> Features | None:
    """None for a tag that we cannot read."""
    values = dict(zip(tag[::2], tag[1::2], strict=False))
    try:
        word_class = _CLASSES[values["k"]]
        # On a preposition the case is the one it governs. Only půl and čtvrt, of nouns, have none.
        case = 0 if word_class == "preposition" else int(values.get("c", word_class == "noun"))
        features = Features(
            word_class,
            _GENDERS[values.get("g", "")],
            _NUMBERS[values.get("n", "")],
            case,
            int(values.get("p", 0)),
            int(values.get("d", 0)),
            _VERB_FORMS[values.get("m", "")],
            values.get("e") == "N",
        )
    except (KeyError, ValueError):
        return None
    return features if case <= 7 and features.person <= 3 and features.degree <= 3 else None
