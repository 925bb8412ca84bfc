"""The open sources, merged into one list of lexemes. docs/accuracy.md explains the method."""

from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future
from pathlib import Path
from typing import NamedTuple

from lexicon.inflection.analogies import Analogies
from lexicon.inflection.guess_table import learn_guesses
from lexicon.inflection.inflector import complete, inflect
from lexicon.lexemes import Lexeme
from lexicon.support.errors import SlovoError
from lexicon.support.messages import Message, Step
from lexicon.support.resources import table
from scrapers import hunspell, majka
from scrapers.hunspell import Dictionary
from scrapers.majka import read_majka
from scrapers.merge.open_data.abbreviations import sort_out_abbreviations
from scrapers.merge.open_data.closed_classes import complete_names, correct_closed_classes
from scrapers.merge.open_data.derivatives import add_derivatives
from scrapers.merge.open_data.everyday import mark_everyday_words
from scrapers.merge.open_data.from_hunspell import HunspellWords
from scrapers.merge.open_data.from_morfflex import (
    Candidate,
    add_morfflex_words,
    inflect_morfflex_words,
)
from scrapers.merge.open_data.loose_words import LooseWords
from scrapers.merge.open_data.merged import MergedLexemes
from scrapers.merge.open_data.own_right import mark_words_in_own_right
from scrapers.merge.open_data.paradigms import affirmative_positive, bare, retag
from scrapers.merge.open_data.places import mark_place_adjectives
from scrapers.merge.open_data.styles import mark_styles
from scrapers.merge.open_data.trust import weigh
from scrapers.merge.open_data.worker import second_core
from scrapers.morfflex import SOURCE as MORFFLEX
from scrapers.morfflex import MorfFlex
from scrapers.rulebook import read_rulebooks
from scrapers.source_files import Rejected

Files = Mapping[str, Mapping[str, Path]]


class OpenData(NamedTuple):
    lexemes: Iterable[Lexeme]  # in a fixed order, each family together; read once
    assets: dict[str, bytes]
    rejected: list[Rejected]  # complete once the lexemes have been read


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

    rejected: list[Rejected] = []
    tagged: list[Lexeme] = []
    dictionary = morfflex = None
    for path in paths(majka.SOURCE, 0):
        tagged += read_majka(path, rejected)
    if pair := paths(hunspell.SOURCE, 0.11):
        dictionary = Dictionary(pair[0], pair[1], rejected)
    if morfflex_paths := paths(MORFFLEX, 0.12):
        morfflex = MorfFlex(morfflex_paths[0], rejected)
    progress(Step(0.15, "opendata.learning"))
    analogies = Analogies.learn(tagged)
    assets = {"analogies": analogies.dump()}
    progress(Step(0.2, "opendata.inflecting"))
    with second_core() as worker:
        candidates = None
        if morfflex:
            path = morfflex_paths[0]
            candidates = worker.submit(inflect_morfflex_words, path, assets["analogies"])
        guesses = worker.submit(learn_guesses, tagged)
        merged = _merge(tagged, dictionary, morfflex, analogies, candidates, progress)
        assets["guesses"] = guesses.result()
    lexemes = [*merged, *_rulebook_words(analogies)]
    lexemes.sort(key=lambda lexeme: (lexeme.family, *lexeme[:3]))
    return OpenData(lexemes, assets, rejected)


def _merge(
    tagged: list[Lexeme],
    dictionary: Dictionary | None,
    morfflex: MorfFlex | None,
    analogies: Analogies,
    candidates: Future[list[Candidate]] | None,
    progress: Callable[[Message], None],
) -> MergedLexemes:
    merged = MergedLexemes()
    for lexeme in tagged:
        merged.add(complete(lexeme, analogies) if lexeme.lemma.islower() else lexeme)
    if dictionary:
        loose = LooseWords(dictionary)
        flagged = HunspellWords(dictionary, loose, analogies)
        flagged.add_headwords(merged)
        loose.add_headwords(merged, morfflex, analogies)
        flagged.add_compounds(merged)
    progress(Step(0.4, "opendata.weighing"))
    weigh(merged, morfflex)
    if candidates:
        add_morfflex_words(merged, candidates.result())
    add_derivatives(merged, morfflex)
    mark_words_in_own_right(merged)
    if dictionary:
        loose.add_leftovers(merged)
    sort_out_abbreviations(merged, morfflex)
    correct_closed_classes(merged, analogies)
    complete_names(merged, analogies)
    mark_place_adjectives(merged, morfflex)
    mark_everyday_words(merged, tagged, morfflex)
    mark_styles(merged, dictionary.offensive if dictionary else ())
    return merged


def _rulebook_words(analogies: Analogies) -> Iterable[Lexeme]:
    for entry, traits in read_rulebooks():
        lexeme = bare(entry)
        if entry.word_class in ("noun", "adjective") and entry.headword.islower():
            lexeme = retag(inflect(entry, analogies), affirmative_positive)
        yield lexeme._replace(traits=traits, base=entry.parent)
