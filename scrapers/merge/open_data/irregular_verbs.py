"""Irregular verbs and their compounds, which each source files in its own way.

hunspell has stít, Majka stnout and MorfFlex neither, so they seldom witness each other's headword.
"""

import re

from lexicon.features import VerbForm
from lexicon.inflection.models import grammar
from lexicon.lexemes import Lexeme
from lexicon.support.resources import table
from scrapers import hunspell, majka
from scrapers.merge.open_data.merged import MergedLexemes
from scrapers.merge.open_data.paradigms import with_traits

_ENDINGS = ("ít", "ět", "et", "it", "át", "at", "nout", "enout")
_INFINITIVE = re.compile("(n(?<=mn)[íě]t|e?nout|[aáeěií]t)$")


def trust_irregular_verbs(merged: MergedLexemes) -> None:
    """No source makes these wholesale, so one witness is enough for an irregular root."""
    for verb in _doubted(merged):
        if has_irregular_root(verb.lemma):
            merged.put(with_traits(verb, strength="attested"))


def settle_second_infinitives(merged: MergedLexemes) -> None:
    """A doubted verb with the past of a sound one is that verb under another infinitive.

    It is a variant if the present is the same too (zaznět, zaznít). If not, the source has made it
    up from the past (vzpomnít from vzpomněl).
    """
    for verb in _doubted(merged):
        stem = _INFINITIVE.sub("", verb.lemma)
        infinitives = (stem + ending for ending in _ENDINGS)
        for other in filter(None, (merged.find(word, "verb") for word in infinitives)):
            if other.traits.strength == "doubtful" or not _share(verb, other, "past"):
                continue
            if _share(verb, other, "present"):
                merged.put(with_traits(verb, strength="attested"))
            elif verb.traits.sources == (majka.SOURCE,):
                merged.remove(verb)
            break


def _doubted(merged: MergedLexemes) -> list[Lexeme]:
    """The verbs that are doubtful only for want of a second witness."""
    invented = table("grammar/verb-irregular")["invented"].split()
    alone = ((majka.SOURCE,), (hunspell.SOURCE,))
    return [
        word
        for word in merged
        if word.word_class == "verb"
        and word.traits.strength == "doubtful"
        and word.traits.sources in alone
        and word.lemma not in invented
    ]


def has_irregular_root(verb: str) -> bool:
    """Alone, or after one prefix."""
    roots = table("grammar/verb-irregular")["roots"]
    prefixes = table("grammar/verb")["prefixes"].split()
    listed = grammar("verb").listed_model(verb)
    return bool(listed and verb[listed[1] :] in roots and verb[: listed[1]] in ("", *prefixes))


def _share(one: Lexeme, other: Lexeme, verb_form: VerbForm) -> bool:
    """Whether they have a form of the singular in common."""

    def forms(verb: Lexeme) -> set[str]:
        return {
            form
            for form, tag in verb.paradigm.forms()
            if (tag.features.verb_form, tag.features.number) == (verb_form, "sg")
            and not tag.features.clipping
            and tag.strength != "doubtful"
        }

    return not forms(one).isdisjoint(forms(other))
