"""How far open data can stand in for the official dictionaries, word by word.

Each source has noise of its own, so a headword needs two witnesses. docs/accuracy.md gives
the measurements behind these rules.
"""

from functools import lru_cache

from lexicon.lexemes import Lexeme, Paradigm, Pattern, Tag
from scrapers import hunspell, majka, morfflex
from scrapers.merge.open_data.irregular_verbs import has_irregular_root
from scrapers.merge.open_data.merged import MergedLexemes
from scrapers.merge.open_data.paradigms import retag, with_traits
from scrapers.morfflex import MorfFlex, Word, plain

# MorfFlex's marks are not the dictionaries': a third of such words are playable. They cast doubt.
_UNSURE_STYLES = frozenset({"obsolete", "dialect", "old-spelling"})
_OPEN_CLASSES = ("noun", "adjective", "verb", "adverb")
_SURE_NAMES = ("place", "inhabitant", "given name")
_SHORT_NAME = 5
_TAIL = 1  # of the stem, no more need be compared, so like verbs share the work


def weigh(merged: MergedLexemes, witness: MorfFlex | None) -> None:
    """Give each lexeme of Majka and hunspell its labels and its strength."""
    for lexeme in merged:
        if not lexeme.lemma.islower():
            if not _is_sure_name(lexeme, witness):
                merged.put(with_traits(lexeme, strength="doubtful"))
            continue
        if witness:
            lexeme = _witnessed(lexeme, witness)
        if lexeme.word_class == "adverb":
            lexeme = retag(lexeme, _doubt_negated_degree)
        merged.put(lexeme)


def confirm_forms(verb: Lexeme, cut: int, endings: frozenset[str]) -> Lexeme:
    """Doubt a present or an imperative that rests on analogy alone, and that MorfFlex lacks."""
    if verb.word_class != "verb":
        return verb
    stem, pattern = verb.paradigm
    start = max(min(len(stem), len(verb.lemma) - cut) - _TAIL, 0)
    root = plain(verb.lemma)[start : len(verb.lemma) - cut]
    confirmed = _confirmed(stem[start:], pattern, root, endings)
    if not _has_sure_present(confirmed) and has_irregular_root(verb.lemma):
        return verb  # MorfFlex files this present under another infinitive: hryzu, zařeknu
    return verb._replace(paradigm=Paradigm(stem, confirmed))


@lru_cache(maxsize=8192)
def _has_sure_present(pattern: Pattern) -> bool:
    tags = (tag for slot in pattern.slots for tag in slot.tags)
    return any(tag.features.verb_form == "present" and tag.strength != "doubtful" for tag in tags)


@lru_cache(maxsize=8192)
def _confirmed(stem: str, pattern: Pattern, root: str, endings: frozenset[str]) -> Pattern:
    known = {root + ending for ending in endings}
    # ženem follows from ženeme, though MorfFlex keeps that under another root.
    # slovem does not follow from sloveme: the present in use is another, slujeme.
    has_present = any(form.endswith("eme") for form in known)
    known.update(
        plain(prefix + stem + ending)
        for prefix, ending, tags in pattern.slots
        if tags[0].strength == "attested" and not (has_present and ending.endswith("eme"))
    )
    slots = []
    for slot in pattern.slots:
        form = plain(slot.prefix + stem + slot.ending)
        if known.isdisjoint((form, form + "e", form[2:], form[2:] + "e")):  # nesem, nenesu
            slot = slot._replace(tags=tuple(map(_doubt_analogy, slot.tags)))
        slots.append(slot)
    return Pattern(slots)


def _witnessed(lexeme: Lexeme, witness: MorfFlex) -> Lexeme:
    words = witness.words(lexeme.lemma)
    sources, strength = lexeme.traits.sources, lexeme.traits.strength
    same = [word for word in words if _is_same(lexeme, word)]
    if not same:
        disputed = any(word.entry.word_class == "interjection" for word in words)  # haf, a noun
        weak = (len(sources) == 1 or disputed) and lexeme.word_class in _OPEN_CLASSES
        return with_traits(lexeme, strength="doubtful") if weak else lexeme
    word = min(same, key=lambda found: len(found.entry.labels))
    labels = word.entry.labels
    if majka.SOURCE in sources:
        labels -= {"foreign"}
    if len(sources) > 1:
        labels -= _UNSURE_STYLES
    elif labels & _UNSURE_STYLES or (hunspell.SOURCE not in sources and "bookish" in labels):
        strength = "doubtful"
    elif lexeme.base and not word.entry.parent:
        strength = "attested"  # it has the derivative as a word in its own right
    if len(same) == 1 and lexeme.word_class == "verb":
        lexeme = confirm_forms(lexeme, *witness.endings(word))
    sources = (*sources, morfflex.SOURCE)
    return with_traits(lexeme, sources=sources, labels=labels, strength=strength)


def _is_same(lexeme: Lexeme, word: Word) -> bool:
    """The sources draw the lines between the small classes differently."""
    theirs = word.entry.word_class
    if theirs in ("interjection", "abbreviation", "affix"):
        return theirs == lexeme.word_class
    return theirs == lexeme.word_class or theirs not in _OPEN_CLASSES


def _is_sure_name(name: Lexeme, witness: MorfFlex | None) -> bool:
    """A little-known name, if short or a surname, is often a forgotten common word as well."""
    if majka.SOURCE in name.traits.sources:
        return True
    if len(name.lemma) <= _SHORT_NAME:
        return False
    return name.gender != "ma" or (
        witness is not None and any(word.name in _SURE_NAMES for word in witness.words(name.lemma))
    )


def _doubt_analogy(tag: Tag) -> Tag:
    guessed = tag.strength == "derived" and tag.features.verb_form in ("present", "imperative")
    return tag._replace(strength="doubtful") if guessed else tag


def _doubt_negated_degree(tag: Tag) -> Tag:
    """Majka negates every adverb in every degree: nelíp, nevíc."""
    overdone = tag.features.negated and tag.features.degree > 1
    return tag._replace(strength="doubtful") if overdone else tag
