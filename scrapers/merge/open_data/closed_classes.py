"""The small word classes as school grammar has them, and the names of letters and tones.

The sources disagree about these words: který is an adjective in one, and aby a verb in another.
data/closed-classes.toml settles them.
"""

from lexicon.entries import Entry
from lexicon.features import WordClass
from lexicon.inflection.analogies import Analogies
from lexicon.inflection.inflector import inflect
from lexicon.inflection.models import grammar
from lexicon.lexemes import Lexeme, Paradigm, Tag, Traits
from lexicon.support.resources import table
from scrapers.merge.open_data.merged import MergedLexemes
from scrapers.merge.open_data.paradigms import spellings, union, with_label, with_traits
from scrapers.morfflex import SOURCE as MORFFLEX

SOURCE = "grammar"

_CLOSED = ("pronoun", "preposition", "conjunction", "particle")


def correct_closed_classes(merged: MergedLexemes, analogies: Analogies) -> None:
    """The table says what a word is. That there is such a word, a source must say."""
    words = table("closed-classes")
    usual, other = (
        [(word, word_class) for word_class, row in words[part].items() for word in row.split()]
        for part in ("usual", "other")
    )
    for word, word_class in usual:
        if merged.homonyms(word):
            lexeme = _in_class(merged, word, word_class, analogies)
            _clear_homonyms(merged, lexeme)
            merged.put(_as_usual(lexeme))
    for word in words["usual_verbs"].split():
        if verb := merged.find(word, "verb"):
            merged.put(with_label(verb, "usual"))
    listed = {*usual, *other}
    for lexeme in merged:
        if lexeme.word_class == "numeral" and lexeme.traits.strength != "doubtful":
            merged.take(lexeme.lemma, "adjective")  # dvaadvacátý
        elif lexeme.word_class == "numeral" and _counts_sets(lexeme.lemma, listed):
            merged.put(with_traits(lexeme, strength="attested"))
        elif lexeme.word_class in _CLOSED and lexeme[:2] not in listed:
            if any(_is_sound(homonym, listed) for homonym in merged.homonyms(lexeme.lemma)):
                merged.remove(lexeme)
            else:
                merged.put(with_traits(lexeme, strength="doubtful"))


def complete_names(merged: MergedLexemes, analogies: Analogies) -> None:
    """Fill the gaps in each set of names that the sources have in part."""
    for names in table("closed-classes")["names"]:
        entries = [
            Entry(word, "noun", SOURCE, "n", indeclinable=True)
            if kind == "indeclinable"
            else Entry(word, "noun", SOURCE, kind)
            for kind, row in names.items()
            for word in row.split()
        ]
        known = [merged.find(entry.headword, "noun", entry.gender) for entry in entries]
        for entry, lexeme in zip(entries, known, strict=True) if any(known) else ():
            if not lexeme or lexeme.traits.strength == "doubtful":
                merged.put(with_label(inflect(entry, analogies), "letter-or-tone"))


def _in_class(
    merged: MergedLexemes, word: str, word_class: WordClass, analogies: Analogies
) -> Lexeme:
    lexeme = merged.find(word, word_class)
    sources = lexeme.traits.sources if lexeme else ()
    irregular = word_class == "numeral" and grammar(word_class).listed_model(word)
    # MorfFlex's paradigms are cut short, and Majka files oba under dva.
    if not lexeme or sources == (MORFFLEX,) or irregular:
        lexeme = inflect(Entry(word, word_class), analogies)
    if word_class == "conjunction" and (verb := merged.take(word, "verb")):
        persons = Paradigm.of(
            (form, tag._replace(features=tag.features._replace(word_class=word_class)))
            for form, tag in verb.paradigm.forms()
            if form != word
        )
        lexeme = lexeme._replace(paradigm=union(lexeme.paradigm, persons))  # abych, kdybyste
    return lexeme._replace(traits=Traits((*sources, SOURCE)), base="")


def _clear_homonyms(merged: MergedLexemes, word: Lexeme) -> None:
    """Drop the same word under another class, and doubt a marginal word that is spelt like it."""
    earnest = word.lemma in table("closed-classes")["homonyms"].split()
    for homonym in merged.homonyms(word.lemma):
        word_class = homonym.word_class
        if word_class in ("noun", "verb") and not earnest:
            if set(spellings(homonym)) <= set(spellings(word)):
                merged.remove(homonym)
            else:
                merged.put(with_traits(homonym, strength="doubtful"))
        elif word_class in ("adjective", "unclassified", "affix") or (
            word_class == "adverb" and word.word_class == "numeral" and word.lemma.endswith("krát")
        ):
            merged.remove(homonym)


def _as_usual(lexeme: Lexeme) -> Lexeme:
    shadowed = set(table("closed-classes")["usually_other"].split()) - {lexeme.lemma}

    def labelled(form: str, tag: Tag) -> Tag:
        host = form.removesuffix("s") if tag.features.clipping else form
        labels = set() if host in shadowed or tag.features.negated else {"usual"}
        if lexeme.lemma == "se" and form in ("se", "si"):
            labels.add("reflexive")
        strength = "attested" if form == lexeme.lemma else tag.strength  # a source has the word
        return Tag(tag.features, strength, tag.labels | labels)

    forms = ((form, labelled(form, tag)) for form, tag in lexeme.paradigm.forms())
    return lexeme._replace(paradigm=Paradigm.of(forms))


def _counts_sets(numeral: str, listed: set[tuple[str, WordClass]]) -> bool:
    """desatery is as sound as desaterý."""
    return numeral.endswith("ery") and (f"{numeral[:-1]}ý", "numeral") in listed


def _is_sound(lexeme: Lexeme, listed: set[tuple[str, WordClass]]) -> bool:
    """Whether it is a small word in a class that we stand by."""
    sound = lexeme.word_class == "adverb" or lexeme[:2] in listed
    return sound and lexeme.traits.strength != "doubtful"
