"""Hide a tenth of Majka's lemmas, learn from the rest, and inflect the hidden ones.

The inflector gets the headword, the class and the gender alone. Each distinct spelling of a lemma
counts once. Clipped forms (byls, fouk) are left out: they are made only to be refused.
"""

import tempfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path

from lexicon.entries import Entry
from lexicon.inflection.analogies import Analogies
from lexicon.inflection.guess import guess_headwords
from lexicon.inflection.guess_table import learn_guesses
from lexicon.inflection.inflector import inflect
from lexicon.lexemes import Lexeme, Tag
from scrapers.fetch import Fetcher
from scrapers.majka import SOURCE, read_majka
from scrapers.manifest import load_manifest
from service.stores.home import default_home, downloads_in

Counted = Callable[[str, Tag], bool]


def _any(form: str, tag: Tag) -> bool:
    return True


def _positive(form: str, tag: Tag) -> bool:
    return tag.features.degree < 2


def _not_like_nesem(form: str, tag: Tag) -> bool:
    features = tag.features
    return not (features.person == 1 and features.number == "pl" and form.endswith("m"))


# Majka never has nesem, which the rulebooks admit, and which adjectives it grades follows no
# rule: houbový has a comparative, hořčíkový has none.
_ROWS: tuple[tuple[str, str, Counted], ...] = (
    ("nouns", "noun", _any),
    ("adjectives", "adjective", _any),
    ("  positive degree only", "adjective", _positive),
    ("verbs", "verb", _any),
    ("  without the type nesem", "verb", _not_like_nesem),
)


def run() -> None:
    lexemes = [lexeme for lexeme in _majka() if lexeme.lemma.islower() and _is_whole(lexeme)]
    hidden = [lexeme for lexeme in lexemes if _is_hidden(lexeme)]
    taught = [lexeme for lexeme in lexemes if not _is_hidden(lexeme)]
    analogies, guesses = Analogies.learn(taught), learn_guesses(taught)
    print(f"{'':26}lemmas  precision  recall  precision if not doubtful  headword in 3 guesses")
    for title, word_class, counted in _ROWS:
        words = [lexeme for lexeme in hidden if lexeme.word_class == word_class]
        sums = sum((_compare(word, counted, analogies, guesses) for word in words), Counter[str]())
        print(
            f"{title:26}{len(words):6}{sums['right'] / sums['ours']:11.3f}"
            f"{sums['right'] / sums['majka']:8.3f}{sums['safe and right'] / sums['safe']:27.3f}"
            f"{sums['guessed'] / sums['majka']:23.3f}"
        )


def _majka() -> list[Lexeme]:
    source = next(source for source in load_manifest() if source.id == SOURCE)
    cache = downloads_in(default_home())
    with tempfile.TemporaryDirectory() as scratch:
        (fetched,) = Fetcher(cache if cache.is_dir() else Path(scratch), print).fetch_all([source])
        return list(read_majka(fetched.files["majka.w-lt"], []))


def _is_hidden(lexeme: Lexeme) -> bool:
    return zlib.crc32(lexeme.lemma.encode()) % 10 == 0


def _is_whole(lexeme: Lexeme) -> bool:
    """The reader skips compounds, which leaves scraps of some (čtyřválcový) without a headword."""
    stem, pattern = lexeme.paradigm
    return any(prefix + stem + ending == lexeme.lemma for prefix, ending, _ in pattern.slots)


def _spellings(forms: Iterable[tuple[str, Tag]], counted: Counted) -> set[str]:
    return {form for form, tag in forms if counted(form, tag) and not tag.features.clipping}


def _compare(word: Lexeme, counted: Counted, analogies: Analogies, guesses: bytes) -> Counter[str]:
    inflected = inflect(Entry(word.lemma, word.word_class, gender=word.gender), analogies)
    forms = list(inflected.paradigm.forms())
    majka, ours = _spellings(word.paradigm.forms(), counted), _spellings(forms, counted)
    safe = _spellings((item for item in forms if item[1].strength != "doubtful"), counted)
    guessed = sum(
        any(guess.headword == inflected.lemma for guess in guess_headwords(form, guesses))
        for form in majka
    )
    sizes = {"majka": majka, "ours": ours, "right": ours & majka}
    sizes |= {"safe": safe, "safe and right": safe & majka}
    return Counter({name: len(found) for name, found in sizes.items()} | {"guessed": guessed})
