"""A dictionary's own lexemes: its entry, with the best forms that any source has for it."""

from collections.abc import Iterable, Iterator, Sequence

from lexicon.entries import Entry
from lexicon.features import LABELS, STRENGTHS, Features
from lexicon.inflection.analogies import Analogies
from lexicon.inflection.derivation import derive
from lexicon.inflection.evidence import place
from lexicon.inflection.inflector import inflect
from lexicon.lexemes import Lexeme, Paradigm, Tag, Traits
from lexicon.sources import PRIRUCKA
from scrapers.merge.dictionaries.animacy import UNSURE_ANIMACY, key_of, of_either_animacy
from scrapers.merge.dictionaries.answers import Answers
from scrapers.merge.dictionaries.displaced import Forms, with_displaced
from scrapers.merge.dictionaries.matching import is_phrase_part, is_same
from scrapers.merge.dictionaries.tables import NOT_IN_TABLE, FormTable, table_of
from scrapers.pages import Listing, headword_of

_NAMEABLE = frozenset(LABELS)
_NOT_OF_STYLE = frozenset(("capital", "place-adjective"))


def listed_lexemes(
    answers: Answers, others: Sequence[Lexeme], analogies: Analogies
) -> list[Lexeme]:
    """For every entry of a headword. `others` are the open data's lexemes of its family."""
    lexemes: list[Lexeme] = []
    for listing in answers.listings:
        lemma = headword_of(listing.entry)
        namesakes = [other for other in others if other.lemma == lemma]
        for placed in _placed(listing, namesakes, answers):
            twins = [other for other in namesakes if is_same(placed, other)]
            lexeme, table = _inflected(placed, twins, answers, analogies)
            for labels in _label_sets(placed.entry, twins):
                traits = Traits((placed.entry.source,), labels=labels)
                labelled = _with_traits(lexeme, traits)
                lexemes += _with_derivatives(labelled, table, others, analogies)
    return list(dict.fromkeys(lexemes))


def _with_traits(lexeme: Lexeme, traits: Traits) -> Lexeme:
    """Of a noun that lives only in a phrase (být v čudu), it is the nominative that is unused."""
    unused = traits.labels & {"unused-form"}
    if not unused or lexeme.word_class != "noun":
        return lexeme._replace(traits=traits)
    paradigm = Paradigm.of(
        (form, tag._replace(labels=tag.labels | unused) if tag.features.case == 1 else tag)
        for form, tag in lexeme.paradigm.forms()
    )
    return lexeme._replace(paradigm=paradigm, traits=traits._replace(labels=traits.labels - unused))


def _placed(listing: Listing, namesakes: Sequence[Lexeme], answers: Answers) -> list[Listing]:
    """The entry with the class and gender that it leaves out, where another source has them."""
    entry = listing.entry
    kinds = [(other.word_class, other.gender) for other in namesakes]
    if listing.animacy_guessed or (entry.word_class == "noun" and not entry.gender):
        stated = (one.entry for one in answers.listings if not one.animacy_guessed)
        kinds += ((other.word_class, other.gender) for other in stated)
        genders = ("ma", "mi") if listing.animacy_guessed else ("ma", "mi", "f", "n")
        kinds = [kind for kind in kinds if kind[0] == "noun" and kind[1] in genders]
    elif entry.word_class != "unclassified" or is_phrase_part(entry):
        return [listing]
    return [
        Listing(entry._replace(word_class=word_class, gender=gender), listing.partial)
        for word_class, gender in dict.fromkeys(kinds)
    ] or [listing]


def _inflected(
    listing: Listing, twins: Sequence[Lexeme], answers: Answers, analogies: Analogies
) -> tuple[Lexeme, FormTable | None]:
    """A table outranks the entry's hints and the open data, and they outrank the inflector."""
    entry = listing.entry
    is_short_form = bool(entry.forms) and entry.source != PRIRUCKA
    lexeme = inflect(entry if is_short_form else entry._replace(forms=()), analogies)
    own = list(lexeme.paradigm.forms())
    if any(hint.alternative for hint in entry.hints):
        # Or the inflector would choose its model by an alternative, and lose the usual form.
        usual = entry._replace(hints=tuple(hint for hint in entry.hints if not hint.alternative))
        own = _strongest([*own, *inflect(usual, analogies).paradigm.forms()])
    if is_short_form:
        own = [(form, tag) for form, tag in own if tag.strength == "attested"]
    elif listing.animacy_guessed:
        other = inflect(entry._replace(gender="mi"), analogies)
        own = of_either_animacy(own, list(other.paradigm.forms()))
    table = None if is_phrase_part(entry) else table_of(lexeme, answers, analogies)
    known = [] if entry.indeclinable else _known(twins)
    forms = _merged(entry, own, known, table.forms if table else [])
    # One infinitive can be two verbs (stojí, stane), and open data has them as one.
    if entry.word_class != "verb" or not listing.partial:
        forms = with_displaced(entry, forms, own, table.forms if table else [])
    if table:
        is_ruled_out = table.rules_out(forms)
        forms = [(form, _banned(tag) if is_ruled_out(form, tag) else tag) for form, tag in forms]
    return lexeme._replace(paradigm=_paradigm(lexeme, forms)), table


def _paradigm(lexeme: Lexeme, forms: Forms) -> Paradigm:
    """In an order that does not depend on whether the negated forms were ever split off."""
    forms.sort(key=lambda item: (item[0] != lexeme.lemma, item[1].features.negated))
    return Paradigm.of(forms)


def _known(twins: Sequence[Lexeme]) -> Forms:
    """The open data's forms. If it has a labelled paradigm beside a plain one, that label stays."""
    founded = [twin for twin in twins if twin.traits.strength != "doubtful"]
    forms: Forms = []
    for twin in sorted(founded, key=lambda twin: len(twin.traits.labels)):
        extra = twin.traits.labels - min((one.traits.labels for one in founded), key=len)
        forms += (
            (form, tag._replace(labels=tag.labels | extra)) for form, tag in twin.paradigm.forms()
        )
    return forms


def _merged(entry: Entry, own: Forms, known: Forms, tabled: Forms) -> Forms:
    hinted = {_row(hint.features) for hint in entry.hints if hint.features}
    founded = [tag.features for _, tag in known if tag.strength != "doubtful"]
    filled = set(map(place, founded))
    spelt = {form for form, _ in known}
    kept = []
    for form, tag in own:
        if form in spelt and tag.strength == "doubtful" and not any(tag.features[2:]):
            continue  # a hint that fitted no cell, where the open data knows which it is
        is_shown = tag.strength == "attested" or _row(tag.features) in hinted - {""}
        if not (is_shown or founded) and entry.word_class == "adverb" and tag.features.degree > 1:
            kept.append((form, _doubted(tag)))  # most adverbs that open data lacks have no degrees
        elif is_shown or not founded:
            kept.append((form, tag))
        elif place(tag.features) not in filled:
            # A source that has the whole paradigm without this cell speaks against it.
            kept.append((form, _doubted(tag)))
    labelled = {key_of(item) for item in kept if item[1].labels - {UNSURE_ANIMACY}}
    return _strongest(kept + [item for item in known + tabled if key_of(item) not in labelled])


def _strongest(tagged: Forms) -> Forms:
    forms: dict[tuple[str, Features], Tag] = {}
    for form, tag in tagged:
        held = forms.setdefault((form, tag.features), tag)
        if STRENGTHS.index(tag.strength) < STRENGTHS.index(held.strength):
            forms[form, tag.features] = tag
    return [(form, tag) for (form, _), tag in forms.items()]


def _row(features: Features) -> str:
    """A hint gives one form of a participle or a degree, and means them all."""
    return "degree" if features.degree > 1 else features.verb_form


def _doubted(tag: Tag) -> Tag:
    return tag._replace(strength="doubtful")


def _banned(tag: Tag) -> Tag:
    """Whether a word has a passive or degrees is just what we doubted, and the table settles."""
    is_settled = tag.strength == "doubtful" and _row(tag.features) in ("passive", "degree")
    return Tag(tag.features, "derived" if is_settled else tag.strength, tag.labels | {NOT_IN_TABLE})


def _label_sets(entry: Entry, twins: Sequence[Lexeme]) -> list[frozenset[str]]:
    """One for each way to use the word, leaving out any that could only be banned sooner."""
    borrowed = [twin.traits.labels for twin in twins]
    if entry.source == PRIRUCKA and borrowed:
        return _least(labels | entry.labels for labels in borrowed)  # it marks no style itself
    shared = entry.labels.union(*(labels & _NOT_OF_STYLE for labels in borrowed))
    return _least(shared | (labels & _NAMEABLE) for labels in entry.sense_labels())


def _least(sets: Iterable[frozenset[str]]) -> list[frozenset[str]]:
    distinct = sorted(set(sets), key=sorted)
    return [one for one in distinct if not any(_is_milder(other, one) for other in distinct)]


def _is_milder(labels: frozenset[str], others: frozenset[str]) -> bool:
    """A word that is bookish too is not merely obsolete."""
    return labels < others and not ("obsolete" in labels and "bookish" in others - labels)


def _with_derivatives(
    lexeme: Lexeme, table: FormTable | None, others: Sequence[Lexeme], analogies: Analogies
) -> Iterator[Lexeme]:
    yield lexeme
    if not lexeme.traits.labels.isdisjoint(("phrase-only", "cross-reference")):
        return
    admitted = [item for item in lexeme.paradigm.forms() if NOT_IN_TABLE not in item[1].labels]
    derivatives = list(derive(lexeme._replace(paradigm=Paradigm.of(admitted))))
    if table and lexeme.word_class == "verb":
        derivatives = [one for one in derivatives if one.traits.derivation != "verbal-noun"]
        traits = lexeme.traits._replace(derivation="verbal-noun")
        for noun in dict.fromkeys(table.verbal_nouns):
            made = inflect(Entry(noun, "noun", gender="n"), analogies)
            derivatives.append(made._replace(traits=traits, base=lexeme.lemma))
    for derivative in derivatives:
        twins = [other for other in others if other[:3] == derivative[:3]]  # lemma, class, gender
        if known := _known(twins):
            # Open data has seen the word that we may only suppose, and perhaps its degrees.
            forms = _strongest([*derivative.paradigm.forms(), *known])
            traits = derivative.traits._replace(strength="derived")
            derivative = derivative._replace(paradigm=_paradigm(derivative, forms), traits=traits)
        yield derivative
