"""The open sources, merged into one list of lexemes. docs/accuracy.md explains the method."""

import gc
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from lexicon.inflection.analogies import Analogies
from lexicon.inflection.guess_table import learn_guesses
from lexicon.inflection.inflector import inflect
from lexicon.lexemes import Lexeme
from lexicon.support.errors import SlovoError
from lexicon.support.messages import Message, Step
from lexicon.support.processes import processes
from lexicon.support.resources import table
from scrapers import hunspell, majka
from scrapers.hunspell import Dictionary
from scrapers.merge.open_data.abbreviations import sort_out_abbreviations
from scrapers.merge.open_data.closed_classes import complete_names, correct_closed_classes
from scrapers.merge.open_data.derivatives import add_derivatives
from scrapers.merge.open_data.everyday import mark_everyday_words
from scrapers.merge.open_data.from_hunspell import HunspellWords
from scrapers.merge.open_data.from_majka import complete_all, learn_from_majka
from scrapers.merge.open_data.hunspell_lines import Headword, read_headwords
from scrapers.merge.open_data.irregular_verbs import (
    settle_second_infinitives,
    trust_irregular_verbs,
)
from scrapers.merge.open_data.loose_words import LooseWords
from scrapers.merge.open_data.merged import MergedLexemes
from scrapers.merge.open_data.morfflex_words import MorfFlexWords
from scrapers.merge.open_data.negatives import add_negative_headwords
from scrapers.merge.open_data.own_right import mark_words_in_own_right
from scrapers.merge.open_data.paradigms import affirmative_positive, bare, retag
from scrapers.merge.open_data.passives import mark_intransitive_verbs
from scrapers.merge.open_data.places import mark_place_adjectives
from scrapers.merge.open_data.plural_only import mark_plural_only
from scrapers.merge.open_data.styles import mark_styles
from scrapers.merge.open_data.trust import weigh
from scrapers.morfflex import SOURCE as MORFFLEX
from scrapers.morfflex import MorfFlex
from scrapers.rulebook import read_rulebooks
from scrapers.source_files import Rejected

Files = Mapping[str, Mapping[str, Path]]


class OpenData(NamedTuple):
    lexemes: Iterable[Lexeme]  # in a fixed order; read once
    assets: dict[str, bytes]
    rejected: list[Rejected]  # complete once the lexemes have been read


class _Hunspell(NamedTuple):
    dictionary: Dictionary
    loose: LooseWords
    headwords: list[Headword]


def compile_open_data(files: Files, progress: Callable[[Message], None]) -> OpenData:
    """Read whichever of the manifest's sources `files` has."""

    def paths(source: str, done: float) -> list[Path]:
        """In the manifest's order."""
        names = table("sources")[source]["sha256"] if source in files else ()
        for name in names:
            if name not in files[source]:
                raise SlovoError("opendata.missing_file", source=source, name=name)
        if names:
            progress(Step(done, "opendata.reading", source=table("terms")["source"][source][1]))
        return [files[source][name] for name in names]

    with processes(1, gc.disable) as worker:
        learning = worker.submit(learn_from_majka, paths(majka.SOURCE, 0))
        rejected: list[Rejected] = []
        spelling = morfflex = None
        if pair := paths(hunspell.SOURCE, 0.01):
            dictionary = Dictionary(pair[0], pair[1], rejected)
            spelling = _Hunspell(dictionary, LooseWords(dictionary), [*read_headwords(dictionary)])
        if morfflex_paths := paths(MORFFLEX, 0.07):
            morfflex = MorfFlex(morfflex_paths[0], rejected)
        progress(Step(0.11, "opendata.learning"))
        its_words = MorfFlexWords(morfflex, rejected) if morfflex else None
        tagged, learnt, majka_rejected = learning.result()
        analogies = Analogies.load(learnt)

        progress(Step(0.17, "opendata.inflecting"))
        verbs = worker.submit(complete_all, [x for x in tagged if x.word_class == "verb"], learnt)
        if its_words:
            headwords = (each.entry for each in spelling.headwords) if spelling else ()
            known = {lexeme.lemma for lexeme in tagged} | {entry.headword for entry in headwords}
            its_words.start_inflecting(worker, known, learnt)
        guesses = worker.submit(learn_guesses, tagged)
        merged = _completed(tagged, verbs, learnt)
        if spelling:
            flagged = HunspellWords(spelling.dictionary, spelling.loose, analogies)
            flagged.add_headwords(merged, spelling.headwords)
            spelling.loose.add_headwords(merged, morfflex, analogies)
            flagged.add_compounds(merged)

        progress(Step(0.4, "opendata.weighing"))
        weigh(merged, morfflex)
        if its_words:
            its_words.add_own(merged)
        assets = {"analogies": learnt, "guesses": guesses.result()}
    # The second process has done its work, and gives its memory back.
    _refine(merged, tagged, spelling, morfflex, analogies)
    unlikely = its_words.add_rest(merged) if its_words else iter(())
    mark_everyday_words(merged, tagged, morfflex)
    mark_styles(merged, spelling.dictionary.offensive if spelling else ())
    lexemes = chain(merged, list(_rulebook_words(analogies)), unlikely)
    return OpenData(lexemes, assets, majka_rejected + rejected)


def _completed(tagged: list[Lexeme], verbs: Future[list[Lexeme]], learnt: bytes) -> MergedLexemes:
    """Majka's lexemes in their order. The second process has taken the verbs."""
    others = iter(complete_all([x for x in tagged if x.word_class != "verb"], learnt))
    its_verbs = iter(verbs.result())
    merged = MergedLexemes()
    for lexeme in tagged:
        merged.add(next(its_verbs if lexeme.word_class == "verb" else others))
    return merged


def _refine(
    merged: MergedLexemes,
    tagged: list[Lexeme],
    spelling: _Hunspell | None,
    morfflex: MorfFlex | None,
    analogies: Analogies,
) -> None:
    """Add the derivatives, correct the classes and put on the labels."""
    trust_irregular_verbs(merged)
    if spelling:
        spelling.loose.add_forms(merged, analogies)
    settle_second_infinitives(merged)
    add_derivatives(merged, morfflex)
    mark_intransitive_verbs(merged, tagged, analogies)
    mark_words_in_own_right(merged)
    add_negative_headwords(merged, spelling.loose.negated() if spelling else ())
    mark_plural_only(merged)
    if spelling:
        spelling.loose.add_leftovers(merged)
    sort_out_abbreviations(merged, morfflex)
    correct_closed_classes(merged, analogies)
    complete_names(merged, analogies)
    mark_place_adjectives(merged, morfflex)


def _rulebook_words(analogies: Analogies) -> Iterable[Lexeme]:
    for entry, traits in read_rulebooks():
        lexeme = bare(entry)
        if entry.word_class in ("noun", "adjective") and entry.headword.islower():
            lexeme = retag(inflect(entry, analogies), affirmative_positive)
        yield lexeme._replace(traits=traits, base=entry.parent)
