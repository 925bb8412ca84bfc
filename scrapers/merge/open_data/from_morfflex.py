"""The headwords that MorfFlex alone has. Most only name a word that stays unknown."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from lexicon.inflection.analogies import Analogies
from lexicon.inflection.evidence import Witness
from lexicon.inflection.inflector import inflect
from lexicon.lexemes import Lexeme, Tag
from scrapers.merge.open_data.merged import MergedLexemes
from scrapers.merge.open_data.paradigms import bare, retag, with_traits
from scrapers.merge.open_data.trust import confirm_forms
from scrapers.morfflex import SOURCE, MorfFlex, Word

# All 800,000 would triple the edition. Short words are the ones that get laid and challenged.
MAX_LETTERS = 8
MAX_LETTERS_DERIVED = 6
MAX_LETTERS_ALL_FORMS = 5

_MISSPELT = re.compile("[^bdfmnptv]ě")  # kosišťě


class Candidate(NamedTuple):
    lexeme: Lexeme
    sound: bool  # likely to be in the dictionaries, though no other source has it
    sound_with_relative: str = ""  # or so, if a headword of another source begins like this


def inflect_morfflex_words(path: Path, analogies: bytes) -> list[Candidate]:
    """Its short headwords. It needs nothing from the merge, so it can run in another process."""
    morfflex, learnt = MorfFlex(path, []), Analogies.load(analogies)
    return [
        Candidate(_lexeme(word, morfflex, learnt), *_soundness(word, morfflex))
        for lemma in morfflex.lemmas()
        if len(lemma) <= MAX_LETTERS and lemma.islower() and lemma.isalpha()
        if not _MISSPELT.search(lemma)
        for word in morfflex.words(lemma)
        if not word.entry.parent or len(lemma) <= MAX_LETTERS_DERIVED
    ]


def add_morfflex_words(merged: MergedLexemes, candidates: Iterable[Candidate]) -> None:
    others = sorted(lexeme.lemma for lexeme in merged)
    for lexeme, sound, beginning in candidates:
        known = merged.find(lexeme.lemma, lexeme.word_class, lexeme.gender)
        if known is not None and known.traits.sources != (SOURCE,):
            continue
        if not sound and not (beginning and _begins_any(beginning, others)):
            lexeme = with_traits(lexeme, strength="doubtful")
        if known is None or lexeme.traits.strength != "doubtful":
            merged.put(lexeme)


def _lexeme(word: Word, morfflex: MorfFlex, analogies: Analogies) -> Lexeme:
    entry = word.entry
    if entry.word_class in ("abbreviation", "affix"):
        return bare(entry)
    cut, endings = morfflex.endings(word)
    lexeme = inflect(entry, analogies, Witness(cut, endings, accents=False), sparing=True)
    lexeme = confirm_forms(lexeme, cut, endings)
    short = len(entry.headword) <= MAX_LETTERS_ALL_FORMS
    return retag(lexeme, _doubt_oblique if short else _basic)


def _soundness(word: Word, morfflex: MorfFlex) -> tuple[bool, str]:
    """A candidate's `sound` and `sound_with_relative`.

    What MorfFlex took from dictionaries has a verb's aspect, a field of science, relatives or a
    native look. What it took from running text, such as brands and new loans, mostly has not.
    """
    entry = word.entry
    if entry.parent or word.name:
        return False, ""
    if entry.word_class == "noun" and entry.labels <= {"bookish"}:
        lemma = entry.headword
        if any(other.entry.word_class == "adjective" for other in morfflex.words(lemma)):
            return False, ""  # the first part of compounds, let loose: mikro
        if word.is_term or morfflex.words(lemma.title()):
            return word.is_term, ""
        return len(lemma) <= 4 or not lemma.isascii(), lemma.rstrip("aeěíoy")
    sound = bool(entry.aspect) if entry.word_class == "verb" else entry.word_class == "interjection"
    return sound and not entry.labels, ""


def _begins_any(stem: str, words: list[str]) -> bool:
    at = bisect_left(words, stem)
    return at < len(words) and words[at].startswith(stem)


def _doubt_oblique(tag: Tag) -> Tag:
    """One weak source is too little to refuse a spelling on."""
    oblique = tag.features.case > 1 or "transgressive" in tag.features.verb_form
    return tag._replace(strength="doubtful") if oblique else tag


def _basic(tag: Tag) -> Tag | None:
    features = tag.features
    rare = features.negated or features.degree > 1 or "transgressive" in features.verb_form
    return None if rare or features.case > 1 else tag
