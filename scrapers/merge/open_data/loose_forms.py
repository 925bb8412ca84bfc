"""Finding the headword of a form that hunspell lists alone: kolene, rizicích, vynechte."""

import re
from collections.abc import Collection

from lexicon.inflection.second_forms import second_forms
from lexicon.lexemes import Lexeme, Paradigm
from scrapers import hunspell, majka
from scrapers.merge.open_data.merged import MergedLexemes
from scrapers.merge.open_data.paradigms import union

_LONGEST_ENDING = 4
_ENDING = re.compile("(e?nout|ovat|out|[aáeěií]t|um|us|[aeěíoy])$")
# What inflection may change in a stem: a vowel's length, a mobile e and the last consonant.
_UNCHANGING = str.maketrans("áíýůúčcžzgšřďťň", "aiyoukkhhhsrdtn", "eéě")


def add_loose_forms(merged: MergedLexemes, forms: Collection[str]) -> None:
    """Give each form to the well-founded nouns and verbs that could have it."""
    outlines = {
        _outline(word[: len(word) - cut])
        for form in forms
        for word in (form, form.removeprefix("po"))
        for cut in range(min(_LONGEST_ENDING, len(word) - 2) + 1)
    }
    for lexeme in merged:
        may_own = _may_own(lexeme) and _outline(_ENDING.sub("", lexeme.lemma)) in outlines
        if may_own and (found := second_forms(lexeme, forms)):
            merged.put(lexeme._replace(paradigm=union(lexeme.paradigm, Paradigm.of(found))))


def _may_own(word: Lexeme) -> bool:
    sources, strength = word.traits[:2]
    if word.word_class not in ("noun", "verb") or strength == "doubtful":
        return False
    return (hunspell.SOURCE in sources or majka.SOURCE in sources) and word.lemma.islower()


def _outline(stem: str) -> str:
    """The same for all the stems of one word: skál and skal, rizik and rizic."""
    return stem.replace("ch", "š").translate(_UNCHANGING)
