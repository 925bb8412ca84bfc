"""Negated and verbal adjectives that have become words in their own right: nevinný, nadšený.

No source says which they are, but such a word has derivatives of its own in common use.
"""

from lexicon.lexemes import Lexeme, Paradigm, Traits
from scrapers.majka import SOURCE as MAJKA
from scrapers.merge.open_data.merged import MergedLexemes
from scrapers.merge.open_data.paradigms import affirmative_positive, retag, with_traits


def mark_words_in_own_right(merged: MergedLexemes) -> None:
    for lexeme in merged:
        if lexeme.word_class != "adjective" or MAJKA not in lexeme.traits.sources:
            continue
        root = lexeme.lemma[:-1]
        if lexeme.traits.derivation == "participle-adjective" and (
            _is_common(merged.find(root + "ost", "noun", "f"))
            or any(_is_common(merged.find(root + ending, "adverb")) for ending in "ěe")
        ):
            merged.put(with_traits(lexeme, derivation="")._replace(base=""))
        negation = "ne" + lexeme.lemma
        has_noun = _is_common(merged.find(f"ne{root}ost", "noun", "f"))
        # nemravnost comes from mravný, and says nothing of mravní.
        its_base = merged.find(root + "ý", "adjective") or merged.find(root + "í", "adjective")
        if has_noun and its_base and its_base.lemma == lexeme.lemma:
            stem, pattern = retag(lexeme, affirmative_positive).paradigm
            traits = Traits(lexeme.traits.sources, lexeme.traits.strength)
            merged.add(Lexeme(negation, "adjective", "", Paradigm("ne" + stem, pattern), traits))


def _is_common(lexeme: Lexeme | None) -> bool:
    """Majka has only frequent words, while the other sources derive wholesale."""
    return lexeme is not None and MAJKA in lexeme.traits.sources
