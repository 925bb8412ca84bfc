"""The open sources, merged into one list of lexemes. docs/accuracy.md explains the method."""

from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future
from pathlib import Path
from typing import NamedTuple

from lexicon.errors import SlovoError
from lexicon.inflection import Analogies, complete, inflect, learn_guesses
from lexicon.lexemes import Lexeme
from lexicon.messages import Message
from scrapers.hunspell import Dictionary
from scrapers.majka import read_majka
from scrapers.morfflex import MorfFlex
from scrapers.open_data.abbreviations import sort_out_abbreviations
from scrapers.open_data.derivatives import add_derivatives
from scrapers.open_data.from_hunspell import HunspellWords
from scrapers.open_data.from_morfflex import Candidate, add_morfflex_words, inflect_morfflex_words
from scrapers.open_data.loose_words import LooseWords
from scrapers.open_data.own_right import mark_words_in_own_right
from scrapers.open_data.paradigms import affirmative_positive, bare, retag
from scrapers.open_data.places import mark_place_adjectives
from scrapers.open_data.stock import Stock
from scrapers.open_data.trust import weigh
from scrapers.open_data.worker import second_core
from scrapers.rulebook import read_rulebooks
from scrapers.source_files import Rejected

Files = Mapping[str, Mapping[str, Path]]


class OpenData(NamedTuple):
    lexemes: Iterable[Lexeme]  # in a fixed order, each family together; read once
    assets: dict[str, bytes]
    rejected: list[Rejected]  # complete once the lexemes have been read


def compile_open_data(files: Files, progress: Callable[[Message], None]) -> OpenData:
    """Read whichever of majka, hunspell and morfflex `files` has, each by its files' names."""
    rejected: list[Rejected] = []
    tagged: list[Lexeme] = []
    dictionary = morfflex = None
    if "majka" in files:
        progress(Message("opendata.reading", source="Majka"))
        tagged += read_majka(_file(files, "majka", "majka.w-lt"), rejected)
    if "hunspell" in files:
        progress(Message("opendata.reading", source="hunspell"))
        aff, dic = (_file(files, "hunspell", name) for name in ("cs_CZ.aff", "cs_CZ.dic"))
        dictionary = Dictionary(aff, dic, rejected)
    if "morfflex" in files:
        progress(Message("opendata.reading", source="MorfFlex"))
        morfflex = MorfFlex(_file(files, "morfflex", "morfflex.dict"), rejected)
    progress(Message("opendata.learning"))
    analogies = Analogies.learn(tagged)
    assets = {"analogies": analogies.dump()}
    progress(Message("opendata.inflecting"))
    with second_core() as worker:
        candidates = None
        if morfflex:
            path = _file(files, "morfflex", "morfflex.dict")
            candidates = worker.submit(inflect_morfflex_words, path, assets["analogies"])
        guesses = worker.submit(learn_guesses, tagged)
        stock = _merge(tagged, dictionary, morfflex, analogies, candidates)
        assets["guesses"] = guesses.result()
    lexemes = [*stock, *_rulebook_words(analogies)]
    lexemes.sort(key=lambda lexeme: (lexeme.family, *lexeme[:3]))
    return OpenData(lexemes, assets, rejected)


def _merge(
    tagged: list[Lexeme],
    dictionary: Dictionary | None,
    morfflex: MorfFlex | None,
    analogies: Analogies,
    candidates: Future[list[Candidate]] | None,
) -> Stock:
    stock = Stock()
    for lexeme in tagged:
        stock.add(complete(lexeme, analogies) if lexeme.lemma.islower() else lexeme)
    if dictionary:
        loose = LooseWords(dictionary)
        flagged = HunspellWords(dictionary, loose, analogies)
        flagged.add_headwords(stock)
        loose.add_headwords(stock, morfflex, analogies)
        flagged.add_compounds(stock)
    weigh(stock, morfflex, dictionary.offensive if dictionary else ())
    if candidates:
        add_morfflex_words(stock, candidates.result())
    add_derivatives(stock, morfflex)
    mark_words_in_own_right(stock)
    if dictionary:
        loose.add_leftovers(stock)
    sort_out_abbreviations(stock, morfflex)
    mark_place_adjectives(stock, morfflex)
    return stock


def _file(files: Files, source: str, name: str) -> Path:
    if name not in files[source]:
        raise SlovoError("opendata.missing_file", source=source, name=name)
    return files[source][name]


def _rulebook_words(analogies: Analogies) -> Iterable[Lexeme]:
    for entry, traits in read_rulebooks():
        lexeme = bare(entry)
        if entry.word_class in ("noun", "adjective") and entry.headword.islower():
            lexeme = retag(inflect(entry, analogies), affirmative_positive)
        yield lexeme._replace(traits=traits, base=entry.parent)
