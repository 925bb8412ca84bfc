"""Forms that a word may have beside those of its paradigm: kolene, vynech, vzpomněl, poplavím.

They are only possibilities. A word gets one where a source spells it out.
"""

import re
from collections.abc import Container, Iterator, Mapping
from typing import cast

from lexicon.features import Features, Number
from lexicon.inflection import supplements
from lexicon.inflection.expansion import Form, changed, expand
from lexicon.inflection.models import grammar, spell
from lexicon.inflection.sounds import attach, detach
from lexicon.inflection.supplements import TaggedForm
from lexicon.lexemes import Lexeme, Tag
from lexicon.support.resources import table

_DATIVE = re.compile("(ám|ům|ím|em)$")


def second_forms(word: Lexeme, spelled_out: Container[str]) -> list[TaggedForm]:
    """Those that a source has spelled out, and all that follow from them."""
    find = _of_verb if word.word_class == "verb" else _of_noun
    forms = [
        (form, Tag(features, "attested" if form in spelled_out else "derived"))
        for form, features in find(word, spelled_out)
    ]
    if forms and word.word_class == "verb":
        forms += list(supplements.variants(forms))
        forms += list(supplements.clippings(word.lemma, forms))
    if forms and any(tag.features.negated for _, tag in word.paradigm.forms()):
        forms += list(supplements.negations(word.lemma, forms))
    return forms


def _of_verb(verb: Lexeme, spelled_out: Container[str]) -> Iterator[Form]:
    """Each principal part that any model could give it, with its other persons or genders."""
    for model in grammar("verb").candidates(verb.lemma, ""):
        for cell, forms in spell(model, verb.lemma):
            # Only a whole paradigm tells a transgressive from a noun's case: mysle, leta.
            if "transgressive" not in (part := cell.features[0]).verb_form:
                # The bookish maži is spelt like an imperative: vybouři is not from vybourat.
                for form in (form for form in forms if forms[form].ending != "~i"):
                    if form in spelled_out:
                        yield from expand(form, part, verb.lemma)
    for form, tag in verb.paradigm.forms():
        if tag.features.verb_form == "present" and "po" + form in spelled_out:
            yield "po" + form, changed(tag.features, verb_form="future")


def _of_noun(noun: Lexeme, spelled_out: Container[str]) -> Iterator[Form]:
    endings = table("grammar/second-forms")
    for stem in () if noun.lemma.endswith("í") else _stems(noun):  # stavení has no other forms
        rows: Mapping[str, str] = endings.get(noun.gender, {}) | endings["stems"].get(stem[-2:], {})
        for row, variants in rows.items():
            number, *cases = row.split()
            places = [Features("noun", noun.gender, cast(Number, number), int(n)) for n in cases]
            for ending in variants.split():
                if (form := attach(stem, ending)) in spelled_out:
                    yield from ((form, place) for place in places)


def _stems(noun: Lexeme) -> list[str]:
    """The dative plural shows the stem, as it stands before an ending."""
    stems = (
        detach(form, ending[0])
        for form, tag in noun.paradigm.forms()
        if (tag.features.number, tag.features.case, tag.features.negated) == ("pl", 3, False)
        if (ending := _DATIVE.search(form))
    )
    return list(dict.fromkeys(filter(None, stems)))
