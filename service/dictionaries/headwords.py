"""The headwords that a dictionary could settle a word by."""

from collections.abc import Iterable

from lexicon.edition.lexeme_file import as_json
from lexicon.support.batches import batches
from rules.words import Verdict
from scrapers.merge.dictionaries.matching import is_missing
from scrapers.merge.dictionaries.parents import headword
from scrapers.sites import Site
from service.judge import Judge
from service.stores.sources.dictionaries import AnswerReader
from service.stores.sources.dictionaries_schema import open_store

_MAX_KNOWN = 4
_BATCH = 2_000  # words; the store is held against writers while they are read
_LISTED = """SELECT DISTINCT word FROM json_each(?) CROSS JOIN words ON word = value
    WHERE listing IS NOT NULL"""


def known_headwords(verdict: Verdict) -> list[str]:
    """Those of the word's readings, best first. No dictionary can help a name."""
    words: list[str] = []
    for reading in sorted(verdict.readings, key=lambda one: one.lemma != verdict.lemma):
        features = reading.analysis.features
        if reading.lemma.islower():
            negation = "ne" * (features.negated and features.word_class != "verb")
            words += (negation + reading.lemma, reading.base or reading.lemma)
    return [word for word in dict.fromkeys(words) if word.isalpha()][:_MAX_KNOWN]


def is_settled(verdict: Verdict) -> bool:
    return verdict.verdict == "valid" and verdict.basis == "dictionary"


def settled_elsewhere(judge: Judge, site: Site, words: Iterable[str]) -> list[str]:
    """Those that another word's entry has made valid, in every class that they are known in."""
    lexicon, store, listed = judge.lexicon, open_store(judge.home), []
    for batch in batches(words, _BATCH):
        with store.reading() as connection:
            reader = AnswerReader(connection)
            for (word,) in connection.execute(_LISTED, (as_json(batch),)).fetchall():
                lexemes = lexicon.lexemes(word)
                # Its own search, once begun, may have homonyms left to fetch.
                query = site.search_query(site.spelling(headword(word, lexemes)))
                sql = "SELECT 1 FROM pages WHERE site = ? AND query = ?"
                is_begun = connection.execute(sql, (site.id, query)).fetchone()
                if not is_begun and not is_missing(word, lexemes, reader.about(word).of(site.id)):
                    listed.append(word)
    return [each.word for each in judge.check_many(listed) if is_settled(each)] if listed else []
