"""Words that are regularly made from others: otcův, dělání, dělaný, dělající, zdráv."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from lexicon.features import Derivation, Features, Gender, Strength, WordClass, weaker
from lexicon.inflection.assembly import plain_paradigm
from lexicon.inflection.evidence import Evidence, ParadigmSpec, place
from lexicon.inflection.fitting import Expectation, choose_model
from lexicon.inflection.heads import tagged_spec
from lexicon.inflection.models import PRINCIPAL_PARTS, Model, grammar, spell, split_row
from lexicon.inflection.sounds import attach, detach, sound_pattern
from lexicon.lexemes import Lexeme, Paradigm, Traits
from lexicon.support.resources import table

REGULAR: frozenset[Derivation] = frozenset(
    {"possessive", "verbal-noun", "participle-adjective", "transgressive-adjective", "short-form"}
)

_PAST, _PASSIVE, _PRESENT_TRANSGRESSIVE, _PAST_TRANSGRESSIVE = PRINCIPAL_PARTS[4:]
_CONSONANT_AND_L = sound_pattern("Cl$")


class _Derivative(NamedTuple):
    kind: Derivation
    lemma: str
    model: str
    strength: Strength = "derived"


def derive(lexeme: Lexeme) -> Iterator[Lexeme]:
    """The lexeme's derivatives, of the REGULAR kinds. Whether they mean anything is not asked."""
    if lexeme.word_class == "adjective":
        yield from _short_form(lexeme)
    if lexeme.word_class != "verb" and not _may_own(lexeme):
        return
    lemma, head, spec = tagged_spec(lexeme)
    listed = grammar(lexeme.word_class).listed_model(lemma)
    for derivative, word_class, gender, (stem, pattern) in _derivatives(spec, listed and listed[0]):
        kind, word, _, strength = derivative
        if lexeme.gender == "f" and not lemma.endswith(_endings("persons")):
            strength = "doubtful"
        if head:
            word, stem = head + word[1:], head + stem[1:]
        traits = _traits(lexeme.traits, kind, strength)
        yield Lexeme(word, word_class, gender, Paradigm(stem, pattern), traits, lexeme.family)


@cache
def _endings(name: str) -> tuple[str, ...]:
    return tuple(table("grammar/derivation")["possessives"][name].split())


def _may_own(noun: Lexeme) -> bool:
    if noun.word_class != "noun":
        return False
    if noun.gender == "f":
        return noun.lemma.endswith(("a", "e", "ě")) and not noun.lemma.endswith(_endings("things"))
    return noun.gender == "ma"


@lru_cache(maxsize=4096)
def _traits(base: Traits, kind: Derivation, strength: Strength) -> Traits:
    return base._replace(derivation=kind, strength=weaker(base.strength, strength))


def _short_form(adjective: Lexeme) -> Iterator[Lexeme]:
    if short := table("grammar/derivation")["short_forms"].get(adjective.lemma):
        mobile = attach(short, "-ý") == adjective.lemma != attach(short, "ý")
        model = grammar("adjective").models["šťasten" if mobile else "rád"]
        traits = _traits(adjective.traits, "short-form", "derived")
        paradigm = plain_paradigm(model, short, not short.startswith("ne"))
        yield Lexeme(short, "adjective", "", paradigm, traits, adjective.family)


@lru_cache(maxsize=1 << 14)
def _derivatives(
    spec: ParadigmSpec, listed: Model | None
) -> list[tuple[_Derivative, WordClass, Gender, Paradigm]]:
    evidence = Evidence(spec)
    derivatives = _of_verb(evidence, listed) if spec.word_class == "verb" else _of_noun(evidence)
    negated = any(features.negated for features in evidence.tagged)
    found = []
    for derivative in dict.fromkeys(derivatives):
        word_class, name = derivative.model.split()
        model = grammar(word_class).models[name]
        if model.fits(derivative.lemma):
            paradigm = plain_paradigm(model, derivative.lemma, negated)
            found.append((derivative, model.word_class, model.gender, paradigm))
    return found


def _forms(evidence: Evidence, features: Features) -> dict[str, Strength]:
    wanted = place(features)
    return {
        form: weaker(tag.strength, "derived")
        for form, tag in evidence.given
        if place(tag.features) == wanted
    }


def _of_noun(evidence: Evidence) -> Iterator[_Derivative]:
    word = evidence.spec.word
    if evidence.spec.gender == "f":
        if not _forms(evidence, Features("noun", number="sg", case=4)).keys() - {word}:
            return
        stem = detach(word, "a") or detach(word, "ě") or ""
        yield _Derivative("possessive", attach(stem, "^in"), "adjective matčin")
        return
    for dative, strength in _forms(evidence, Features("noun", number="sg", case=3)).items():
        if dative.endswith("ovi"):
            yield _Derivative("possessive", dative[:-3] + "ův", "adjective otcův", strength)


def _of_verb(evidence: Evidence, listed: Model | None) -> Iterator[_Derivative]:
    passives = _forms(evidence, _PASSIVE)
    pasts = _forms(evidence, _PAST)
    sure: Strength = "derived" if "derived" in pasts.values() else "doubtful"
    for noun, strength in _verbal_nouns(evidence, listed).items():
        yield _Derivative("verbal-noun", noun, "noun stavení", weaker(sure, strength))
    for passive, strength in passives.items():
        stem = passive[:-2] + "an" if passive.endswith("án") else passive
        yield _Derivative("participle-adjective", stem + "ý", "adjective mladý", strength)
    for past in pasts:
        # Only verbs of a change of state have these (zhaslý, zralý), and form does not tell which.
        if _CONSONANT_AND_L.search(past) and evidence.spec.word.endswith("nout"):
            yield _Derivative("participle-adjective", past + "ý", "adjective mladý", "doubtful")
    for part in (_PRESENT_TRANSGRESSIVE, _PAST_TRANSGRESSIVE):
        for form, strength in _forms(evidence, part._replace(gender="f")).items():
            adjective = form.removesuffix("i") + "í"
            yield _Derivative("transgressive-adjective", adjective, "adjective jarní", strength)


def _unused_passive(evidence: Evidence) -> list[str]:
    """A verb with no passive has its verbal noun all the same: ležení."""
    verb = evidence.spec.word
    usual = grammar("verb").usual_model(verb)
    if not usual:
        return []
    model = choose_model(evidence, Expectation(usual)).model
    return [next(iter(forms)) for cell, forms in spell(model, verb) if _PASSIVE in cell.features]


def _verbal_nouns(evidence: Evidence, listed: Model | None) -> dict[str, Strength]:
    verb = evidence.spec.word
    if listed and len(parts := split_row(listed.spec["parts"])) > len(PRINCIPAL_PARTS):
        stem = detach(verb, listed.ending)
        return {f"{stem}{noun}": "derived" for noun in parts[-1].split() if stem is not None}
    passives = _forms(evidence, _PASSIVE)
    if "derived" not in passives.values():
        passives = dict.fromkeys(list(passives)[:1] or _unused_passive(evidence), "derived")
    short = verb in table("grammar/derivation")["verbal_nouns"]["short"].split()
    return {
        passive[:-2] + "aní" if short else attach(passive, "@í"): strength
        for passive, strength in passives.items()
    }
