"""A headword's whole paradigm. The work is done once for each kind of word, and then shared."""

from functools import cache, lru_cache

from lexicon.entries import Entry
from lexicon.features import WordClass
from lexicon.inflection.analogies import Analogies
from lexicon.inflection.assembly import Draft
from lexicon.inflection.evidence import ParadigmSpec, Witness
from lexicon.inflection.fitting import Expectation
from lexicon.inflection.heads import entry_spec, tagged_spec
from lexicon.inflection.models import grammar, spell
from lexicon.inflection.sounds import HEAD
from lexicon.lexemes import Lexeme, Paradigm, Traits

_draft = lru_cache(maxsize=1 << 15)(Draft)


def inflect(
    entry: Entry, analogies: Analogies, witness: Witness | None = None, *, sparing: bool = False
) -> Lexeme:
    """Keep the forms that the entry gives, and fill in the rest.

    `sparing` leaves out the degrees and clipped forms that would rest on analogy alone.
    """
    lemma, head, spec = entry_spec(entry, witness, sparing)
    expected = _expectation(lemma, spec, analogies, entry.indeclinable)
    draft, paradigm = _paradigm(lemma, head, spec, expected, analogies)
    gender = draft.chosen.model.gender if entry.word_class == "noun" else entry.gender
    return Lexeme(lemma, entry.word_class, gender, paradigm, _traits(entry.source, entry.labels))


def complete(lexeme: Lexeme, analogies: Analogies, *, sparing: bool = False) -> Lexeme:
    """Add what a source's tagged paradigm lacks: nesem, ponesu, byls."""
    stem, pattern = lexeme.paradigm
    spelled = (prefix + stem + ending for prefix, ending, _ in pattern.slots)
    if lexeme.word_class == "noun" and lexeme.lemma not in spelled:
        return lexeme  # animate in a case or two only: má fiata
    if all(tag.features.verb_form == "conditional" for slot in pattern.slots for tag in slot.tags):
        return lexeme  # by has no infinitive
    # One form is a whole paradigm for an adverb: it has no degrees.
    lemma, head, spec = tagged_spec(lexeme, sparing or lexeme.word_class == "adverb")
    expected = _expectation(lemma, spec, analogies)
    _, paradigm = _paradigm(lemma, head, spec, expected, analogies)
    return lexeme._replace(lemma=lemma, paradigm=paradigm)


def comparatives(headword: str, word_class: WordClass) -> tuple[str, ...]:
    """Every spelling that the comparative of an adjective or adverb could have."""
    tables = grammar(word_class)
    listed = tables.listed_model(headword)
    model = listed[0] if listed else tables.usual_model(headword)
    if not model:
        return ()
    head = "" if listed else headword[:-4]
    last = spell(model, headword[len(head) :])[-1]
    return tuple(head + form for form in last.forms) if last.cell.name == "comparative" else ()


@cache
def _traits(source: str, labels: frozenset[str]) -> Traits:
    return Traits((source,) if source else (), labels=labels)


def _paradigm(
    lemma: str, head: str, spec: ParadigmSpec, expected: Expectation, analogies: Analogies
) -> tuple[Draft, Paradigm]:
    if head and len(expected.model.ending) >= len(spec.word):
        # The model of a compound reaches further back than most do: pračlověk.
        return _paradigm(lemma, "", _whole(spec, head), expected, analogies)
    draft = _draft(spec, expected)
    stem, pattern = draft.paradigm(analogies.answers(draft.questions, lemma))
    return draft, Paradigm(head + stem[1:] if head else stem, pattern)


def _whole(spec: ParadigmSpec, head: str) -> ParadigmSpec:
    given = spec.given and Paradigm(spec.given.stem.replace(HEAD, head), spec.given.pattern)
    hints = tuple(hint._replace(spelling=hint.spelling.replace(HEAD, head)) for hint in spec.hints)
    return spec._replace(word=head + spec.word[1:], given=given, hints=hints)


def _expectation(
    lemma: str, spec: ParadigmSpec, analogies: Analogies, indeclinable: bool = False
) -> Expectation:
    tables = grammar(spec.word_class)
    if not indeclinable and (listed := tables.listed_model(lemma, spec.gender)):
        return Expectation(listed[0], listed=True)
    gender, sure = spec.gender, True
    if spec.word_class == "noun" and not gender:
        gender, sure = analogies.gender(lemma)
    usual = None if indeclinable else tables.usual_model(lemma, gender, spec.plural_only)
    if not usual:
        return Expectation(tables.indeclinable(gender), listed=indeclinable)
    expected = Expectation(usual) if spec.plural_only else analogies.model(lemma, usual)
    return expected if sure else expected._replace(sure=False)
