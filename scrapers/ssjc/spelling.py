"""Whole words from the ways in which a dictionary saves space."""

import re
from difflib import SequenceMatcher

from lexicon.alphabet import strip_accents
from lexicon.entries import GivenForm
from lexicon.features import Features, Gender, Number

_OPTIONAL = re.compile(r"\((\w+)\)")
_VOWELS = "aáeéěiíoóuúůyý"
_CHANGED_STEM = re.compile(rf"((?:-(?![{_VOWELS}]))?\w*[^\W{_VOWELS}])[aue]")
_SUFFIXES = ("ka", "kyně", "ský", "ství", "ný", "ní", "ník")
_SOFTENED = (("ch", "š"), ("r", "ř"), ("k", "c"), ("h", "z"))
_SHORT_ENDINGS: tuple[tuple[str, Gender, Number], ...] = (
    ("a", "f", "sg"),
    ("o", "n", "sg"),
    ("y", "mi", "pl"),
    ("y", "f", "pl"),
    ("a", "n", "pl"),
)


def with_and_without(word: str) -> list[str]:
    """`ačkoli(v)` is two words."""
    return list(dict.fromkeys((_OPTIONAL.sub("", word), _OPTIONAL.sub(r"\1", word))))


def uncut(cut: str, model: str) -> str:
    """A word of which only the differing end (`-zmus`) or start is printed. Empty if unsure."""
    if cut.endswith("-") and not cut.startswith("-"):
        return _spliced(cut[-2::-1], model[::-1])[::-1]
    if not cut.startswith("-"):
        return cut
    ending = cut[1:]
    if model and ending in (*_VOWELS, "ův", "in", "ost"):
        return model.rstrip(_VOWELS) + ending
    return _spliced(ending, model)


def suffixed(cut: str, parent: str) -> str:
    """A derivative of which only the suffix is printed: `-ový`, `-ka`, `-ávati`."""
    ending, stem = cut[1:], parent.removesuffix("ti").rstrip(_VOWELS)
    if not cut.startswith("-") or not ending or not stem:
        return uncut(cut, parent)
    if ending[0] in _VOWELS:
        # `lampový, -ově` and `kupovati, -ovávati` repeat a suffix, and `slovo, -ový` does not.
        is_repeated = parent.endswith(("ý", "í", "ti")) and len(ending) > 1
        if is_repeated and (place := stem.rfind(ending[:2], max(1, len(stem) - 4))) > 0:
            return parent[:place] + ending
        return stem + ending
    is_added = ending in _SUFFIXES and parent[-1] in "blmnrřtvč" and ending[0] not in parent[-2:]
    return parent + ending if is_added else uncut(cut, parent)


def _spliced(ending: str, model: str) -> str:
    """The ending overlaps the model from a letter that both have, or that they alternate in."""
    first = ending[:1]
    places = [
        place
        for place in range(max(1, len(model) - len(ending) - 2), len(model))
        if model[place] == first or {model[place], first} == {"s", "z"}
    ]
    if not places:
        return ""
    return model[: min(places, key=lambda place: abs(len(model) - place - len(ending)))] + ending


def oblique_stem(noun: str, genitive: str) -> str:
    """Where the genitive shows a changed stem: dom for `dům, domu`, -ct for `ocet, -cta`."""
    shown = _CHANGED_STEM.fullmatch(genitive)
    return shown[1] if shown and noun[-1] not in _VOWELS else ""


def on_stem(ending: str, stem: str) -> str:
    """A bare ending belongs to the changed stem: `dům, domu (6. j. -ě)` is domě."""
    is_bare = ending.startswith("-") and ending[1:2] in _VOWELS
    return stem + ending[1:] if stem and is_bare else ending


def resembles(word: str, model: str) -> bool:
    """Whether it can be a variant or a derivative, and not a gloss, an object or an etymon."""
    one, other = strip_accents(word), strip_accents(model)
    return SequenceMatcher(None, one, other).ratio() >= 0.6 and word.islower() == model.islower()


def ends_alike(word: str, headword: str) -> bool:
    """Whether it can be another headword of the same paradigm, and not a form of this one."""
    if headword.endswith(("ti", "ci")):
        return word.endswith(("ti", "ci", "t"))
    last = {word[-1], headword[-1]}
    return len(last) == 1 or last.isdisjoint(_VOWELS) or last in ({"ý", "í"}, {"e", "ě"})


def short_feminine(word: str, adjective: str) -> str:
    """If the word is the adjective's masculine short form (mlád, hoden), then its feminine."""
    stem = adjective[:-1]
    if not adjective.endswith("ý") or word[-1:] != stem[-1:]:
        return ""
    if strip_accents(word) == strip_accents(stem):
        return word + "a"
    return stem + "a" if word == f"{stem[:-1]}e{stem[-1:]}" else ""


def short_forms(masculine: str, feminine: str) -> tuple[GivenForm, ...]:
    """The nominatives of a short adjective, given as `šťasten, -tna`."""
    if feminine.startswith("-") and len(feminine) > 2:
        place = masculine.rfind(feminine[1], 1, -1)
        feminine = masculine[:place] + feminine[1:] if place > 0 else ""
    stem = feminine[:-1] if len(feminine) > 2 and feminine.endswith("a") else masculine
    soft = next((stem[: -len(a)] + b for a, b in _SOFTENED if stem.endswith(a)), stem)
    cells: list[tuple[str, Gender, Number]] = [(masculine, "ma", "sg"), (masculine, "mi", "sg")]
    cells.append((soft + "i", "ma", "pl"))
    cells += ((stem + ending, gender, number) for ending, gender, number in _SHORT_ENDINGS)
    return tuple(
        GivenForm(form, Features("adjective", gender, number, case=1, degree=1))
        for form, gender, number in cells
    )
