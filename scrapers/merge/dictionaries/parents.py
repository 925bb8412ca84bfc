"""Where else SSJČ could have a word: it files most derivatives under the word they come from."""

from collections.abc import Callable, Iterator, Sequence

from lexicon.lexemes import Lexeme
from lexicon.support.resources import table
from scrapers.sites import Headword

LexemesOf = Callable[[str], list[Lexeme]]

_MAX_GUESSED = 3
_TABLE = table("dictionary-parents")
_VOWELS = "aáeéěiíoóuúůyý"


def headword(word: str, lexemes: Sequence[Lexeme]) -> Headword:
    """With nothing known of a word, its ending decides whether it may be a verb."""
    classes = {lexeme.word_class for lexeme in lexemes if lexeme.lemma == word} - {"unclassified"}
    return Headword(word, "verb" in classes if classes else word.endswith(("t", "ti", "ci")))


def parents(word: str, lexemes_of: LexemesOf) -> list[Headword]:
    """The bases that open data gives, or else the known words that its suffix points to."""
    own = [lexeme for lexeme in lexemes_of(word) if lexeme.lemma == word]
    found = [lexeme.base for lexeme in own if lexeme.base]
    if word.startswith("ne") and lexemes_of(word[2:]):
        found.append(word[2:])
    if not found or any(not lexeme.base for lexeme in own):
        guessed = (
            candidate
            for candidate, word_class in candidates(word, own)
            if any(
                x.lemma == candidate and x.word_class == word_class for x in lexemes_of(candidate)
            )
        )
        found += list(dict.fromkeys(guessed))[:_MAX_GUESSED]
    found += (plural for lexeme in own if not lexeme.base for plural in _plural(lexeme))
    return [headword(other, lexemes_of(other)) for other in dict.fromkeys(found) if other != word]


def candidates(word: str, own: Sequence[Lexeme] = ()) -> Iterator[tuple[str, str]]:
    """Each word that this one could be derived from, with its class. Most do not exist."""
    classes = {lexeme.word_class for lexeme in own} - {"unclassified"}
    for rule in _TABLE["derivation"]:
        if classes and rule["class"] not in classes:
            continue
        for suffix in rule["suffixes"].split():
            if word.endswith(suffix) and len(word) > len(suffix) + 1:
                for stem in _stems(word.removesuffix(suffix)):
                    endings = (ending.strip("-") for ending in rule["endings"].split())
                    yield from ((stem + e, rule["parent"]) for e in endings if stem + e != word)


def _stems(stem: str) -> list[str]:
    """The stem, and what it was before a suffix softened it, or changed its vowel."""
    stems = [stem] + [stem[:-1] + hard for hard in _TABLE["consonants"].get(stem[-1], ())]
    for one in list(stems):
        start = one.rstrip("bcčdďfghjklmnňpqrřsštťvwxzž")
        if one[-2] not in _VOWELS:
            stems.append(f"{one[:-1]}e{one[-1]}")
        for vowel, others in _TABLE["vowels"].items():
            if start.endswith(vowel):
                stems += (start.removesuffix(vowel) + other + one[len(start) :] for other in others)
    return stems


def _plural(lexeme: Lexeme) -> list[str]:
    """A thing that mostly comes in pairs or heaps has the plural as its headword."""
    if lexeme.word_class != "noun" or lexeme.gender == "ma":
        return []
    forms = lexeme.paradigm.forms()
    return [f for f, tag in forms if (tag.features.number, tag.features.case) == ("pl", 1)][:1]
