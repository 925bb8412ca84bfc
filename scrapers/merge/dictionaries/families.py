"""A family of lexemes as it stands once the dictionaries have spoken.

`revise` is the one way from stored answers to verdicts: the supplement and the build both use it.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence

from lexicon.features import LABELS
from lexicon.inflection.analogies import Analogies
from lexicon.inflection.derivation import REGULAR
from lexicon.lexemes import Lexeme, Paradigm, Pattern, Slot, Tag
from lexicon.sources import DICTIONARIES, SSJC, is_rulebook
from scrapers.merge.dictionaries.answers import ANSWERED, Answers
from scrapers.merge.dictionaries.listed import listed_lexemes
from scrapers.merge.dictionaries.matching import UNINFLECTED, is_phrase_part, is_same, may_be_same
from scrapers.merge.dictionaries.tables import NOT_IN_TABLE, table_of
from scrapers.pages import Listing

About = Callable[[str], Answers]

_SEARCHABLE = frozenset({SSJC})  # the only one that we can search, and so know to lack a word
_NONE = frozenset[str]()
_RESTRICTING = frozenset(LABELS) - {"expressive", "colloquial", "bookish", "capital"}


def words_of(family: str, lexemes: Iterable[Lexeme]) -> set[str]:
    """The words whose answers bear on a family."""
    lemmas = {family, *(lexeme.lemma for lexeme in lexemes)}
    return lemmas | {"ne" + lemma for lemma in lemmas}


def revise(
    family: str, lexemes: Sequence[Lexeme], about: About, analogies: Analogies
) -> list[Lexeme]:
    """`lexemes` may have been revised before: that is undone first."""
    named = [lexeme for lexeme in lexemes if _is_from_rulebook(lexeme)]
    open_data = _restored(
        lexeme
        for lexeme in lexemes
        if lexeme not in named and set(lexeme.traits.sources).isdisjoint(DICTIONARIES)
    )
    listed = listed_lexemes(about(family), open_data, analogies)
    listed = [lexeme for lexeme in listed if lexeme.family == family]
    tabled = [_under_table(lexeme, open_data + listed, about, analogies) for lexeme in open_data]
    revised: list[Lexeme] = []
    for lexeme in listed + tabled:
        replacing = frozenset(
            source
            for source in DICTIONARIES
            if source not in lexeme.traits.sources and _replaces(source, lexeme, listed, about)
        )
        marked = lexeme._replace(traits=lexeme.traits._replace(replaced_by=replacing))
        revised += _with_absence(marked, about)
    return revised + named


def _is_from_rulebook(lexeme: Lexeme) -> bool:
    return any(map(is_rulebook, lexeme.traits.sources))


def _restored(lexemes: Iterable[Lexeme]) -> list[Lexeme]:
    """The open data's lexemes without our marks, and with their negated forms joined again."""
    restored: list[Lexeme] = []
    for lexeme in lexemes:
        traits = lexeme.traits._replace(replaced_by=_NONE, absent_from=_NONE, unlisted_in=_NONE)
        paradigm = _retagged(lexeme.paradigm, lambda _, tag: _unlabelled(tag))
        lexeme = lexeme._replace(traits=traits, paradigm=paradigm)
        last = restored[-1] if restored else None
        is_rest = all(tag.features.negated for _, tag in paradigm.forms())
        is_rest &= last is not None and last.paradigm.stem == paradigm.stem
        if last and is_rest and last._replace(paradigm=paradigm) == lexeme:
            joined = Pattern(last.paradigm.pattern.slots + paradigm.pattern.slots)
            lexeme = restored.pop()._replace(paradigm=Paradigm(paradigm.stem, joined))
        restored.append(lexeme)
    return restored


def _unlabelled(tag: Tag) -> Tag:
    return tag._replace(labels=tag.labels - {NOT_IN_TABLE}) if tag.labels else tag


def _retagged(paradigm: Paradigm, change: Callable[[str, Tag], Tag | None]) -> Paradigm:
    """Forms that are left without a tag go."""
    slots = []
    for prefix, ending, tags in paradigm.pattern.slots:
        changed = (change(prefix + paradigm.stem + ending, tag) for tag in tags)
        if kept := tuple(tag for tag in changed if tag):
            slots.append(Slot(prefix, ending, kept))
    is_unchanged = tuple(slots) == paradigm.pattern.slots
    return paradigm if is_unchanged else Paradigm(paradigm.stem, Pattern(slots))


def _under_table(
    lexeme: Lexeme, family: Sequence[Lexeme], about: About, analogies: Analogies
) -> Lexeme:
    table = table_of(lexeme, about(lexeme.lemma), analogies)
    is_ruled_out = table.rules_out(list(lexeme.paradigm.forms())) if table else None
    is_unknown_noun = False
    if lexeme.traits.derivation == "verbal-noun" and not table:
        verb = next((x for x in family if x.lemma == lexeme.base and x.word_class == "verb"), None)
        conjugation = verb and table_of(verb, about(verb.lemma), analogies)
        is_unknown_noun = bool(conjugation and conjugation.lacks_verbal_noun(lexeme.lemma))

    def labelled(form: str, tag: Tag) -> Tag:
        is_out = is_unknown_noun or (is_ruled_out and is_ruled_out(form, tag))
        return tag._replace(labels=tag.labels | {NOT_IN_TABLE}) if is_out else tag

    return lexeme._replace(paradigm=_retagged(lexeme.paradigm, labelled))


def _replaces(source: str, lexeme: Lexeme, listed: Sequence[Lexeme], about: About) -> bool:
    """Whether a dictionary's word on this lexeme is complete enough to silence the others'."""
    answers = about(lexeme.lemma)
    if lexeme.base:
        # Its own entry is in another family, and has none of this one's forms. Only a ban counts.
        own = [one for one in answers.of(source) if is_same(one, lexeme)]
        if own and all(answers.is_whole(one) and _restricts(one) for one in own):
            return True
        answers = about(lexeme.base)
    listings = [one for one in answers.of(source) if not is_phrase_part(one.entry)]
    if not any(answers.is_whole(one) or not _restricts(one) for one in listings):
        return False
    # Any entry for its spelling speaks for a word of one form, but not for raději beside rád.
    any_class = lexeme.word_class in UNINFLECTED or lexeme.word_class == "unclassified"
    any_class &= any(map(answers.is_whole, listings))
    any_class &= all(tag.features.degree < 2 for _, tag in lexeme.paradigm.forms())
    return any(
        other.lemma == lexeme.lemma
        and source in other.traits.sources
        and (
            (other.word_class, other.gender) == (lexeme.word_class, lexeme.gender)
            or (any_class and other.word_class not in ("affix", "unclassified"))
        )
        for other in listed
    )


def _restricts(listing: Listing) -> bool:
    return all(labels & _RESTRICTING for labels in listing.entry.sense_labels())


def _with_absence(lexeme: Lexeme, about: About) -> Iterator[Lexeme]:
    """A negated adjective can be a headword without the affirmative, so it is marked apart."""
    lacks = _lacks(lexeme.lemma, lexeme, about)
    derivation, base = lexeme.traits.derivation, about(lexeme.base or lexeme.lemma)
    is_free = derivation in REGULAR  # a ruleset may admit it for its base's sake
    no_base = not base.of(SSJC) and _lacks(lexeme.base, lexeme, about)
    is_absent = lacks and (no_base or not is_free)
    is_asked = base.states.get(SSJC) in ANSWERED
    affirmative = _marked(lexeme, is_absent, lacks and is_asked and bool(derivation))
    if lexeme.word_class == "verb":
        yield affirmative
        return
    lacks_negation = is_asked and _lacks("ne" + lexeme.lemma, lexeme, about)
    negative = _marked(lexeme, is_absent and lacks_negation, lacks_negation)
    if affirmative.traits == negative.traits:
        yield affirmative
        return
    for part, negated in ((affirmative, False), (negative, True)):
        paradigm = _polarity(part.paradigm, negated)
        if paradigm.pattern.slots:
            yield part._replace(paradigm=paradigm)


def _polarity(paradigm: Paradigm, negated: bool) -> Paradigm:
    return _retagged(paradigm, lambda _, tag: tag if tag.features.negated == negated else None)


def _lacks(word: str, lexeme: Lexeme, about: About) -> bool:
    answers = about(word)
    return (
        answers.states.get(SSJC) == "absent"
        and SSJC not in answers.named_by
        and not any(may_be_same(one.entry, lexeme) for one in answers.of(SSJC))
    )


def _marked(lexeme: Lexeme, absent: bool, unlisted: bool) -> Lexeme:
    absent &= SSJC not in lexeme.traits.sources
    traits = lexeme.traits._replace(
        absent_from=_SEARCHABLE if absent else _NONE, unlisted_in=_SEARCHABLE if unlisted else _NONE
    )
    return lexeme._replace(traits=traits)
