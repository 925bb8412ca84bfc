"""Cutting a headword and its evidence into a head, which never changes, and a shared spec."""

from functools import lru_cache

from lexicon.entries import Entry, GivenForm
from lexicon.features import Gender, WordClass
from lexicon.inflection.evidence import ParadigmSpec, Witness, behead
from lexicon.inflection.infinitives import modern_infinitive
from lexicon.inflection.models import grammar
from lexicon.inflection.sounds import HEAD, shared_start, tail_start
from lexicon.inflection.supplements import is_negative, named_words
from lexicon.lexemes import Lexeme, Paradigm, Pattern, Tag

_PREFIXES = {(False, False): "", (True, False): "ne", (False, True): "nej", (True, True): "nejne"}


def tagged_spec(lexeme: Lexeme, sparing: bool = False) -> tuple[str, str, ParadigmSpec]:
    """The lemma, its head and the spec, for a lexeme whose forms a source has tagged."""
    entry = Entry(lexeme.lemma, lexeme.word_class, gender=lexeme.gender)
    return make_spec(entry, lexeme.paradigm, None, sparing)


def entry_spec(
    entry: Entry, witness: Witness | None, sparing: bool
) -> tuple[str, str, ParadigmSpec]:
    if not entry.forms:
        return make_spec(entry, None, witness, sparing)
    tagged = [
        (form.spelling, Tag(form.features, "attested", form.labels))
        for form in entry.forms
        if form.features
    ]
    untagged = tuple(form for form in entry.forms if not form.features)
    entry = entry._replace(hints=entry.hints + untagged)
    return make_spec(entry, Paradigm.of(tagged) if tagged else None, witness, sparing)


def make_spec(
    entry: Entry, given: Paradigm | None, witness: Witness | None, sparing: bool
) -> tuple[str, str, ParadigmSpec]:
    word_class = entry.word_class
    gender: Gender = entry.gender if word_class == "noun" else ""
    lemma = modern_infinitive(entry.headword) if word_class == "verb" else entry.headword
    if witness and lemma != entry.headword:
        stem = entry.headword[: len(entry.headword) - witness.cut]
        forms = (stem + ending for ending in witness.endings)
        witness = Witness.of(lemma, forms, witness.negated, witness.accents)
    start = _head_size(lemma, word_class, gender)
    if witness:
        start = min(start, len(lemma) - witness.cut)
    for hint in entry.hints:
        start = min(start, _hint_start(lemma, hint))
    if given:
        regular = lemma.startswith(given.stem) and _has_plain_prefixes(given.pattern)
        start = min(start, len(given.stem)) if regular else 0
    head = lemma[: max(start, 0)]
    if given and head:
        given = Paradigm(HEAD + given.stem[start:], given.pattern)
    hints = entry.hints and tuple(
        hint if hint.spelling[:1] == "-" else hint._replace(spelling=behead(hint.spelling, head))
        for hint in entry.hints
    )
    negative = lemma.startswith("ne") and is_negative(lemma, word_class)
    word = behead(lemma, head)
    plural_only = entry.plural_only and word_class == "noun"
    known = (given, witness, hints, negative, sparing, bool(entry.forms and given))
    return lemma, head, ParadigmSpec(word, word_class, gender, entry.aspect, plural_only, *known)


def _head_size(lemma: str, word_class: WordClass, gender: Gender) -> int:
    if lemma in named_words():
        return 0
    start = tail_start(lemma, word_class)
    listed = grammar(word_class).listed_model(lemma, gender)
    return min(start, listed[1]) if listed else start


def _hint_start(lemma: str, hint: GivenForm) -> int:
    if hint.spelling.startswith("-"):
        return len(lemma) - len(hint.spelling) - 2
    return shared_start(lemma, hint.spelling)


@lru_cache(maxsize=1 << 14)
def _has_plain_prefixes(pattern: Pattern) -> bool:
    """False where the stem was found by chance, as the n of nést is in nenesu."""
    return all(
        slot.prefix == _PREFIXES[tag.features.negated, tag.features.degree == 3]
        for slot in pattern.slots
        for tag in slot.tags
    )
