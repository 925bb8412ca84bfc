"""The judge: it follows the home as it changes, and adds advice to a verdict."""

import threading
from collections.abc import Iterable, Iterator
from pathlib import Path

from lexicon.edition import Edition
from lexicon.errors import SlovoError
from lexicon.lexemes import Lexeme
from rules.words import BUILT_IN, DEFAULT, Ruleset, load_ruleset
from service.committee.lists import ClosedLists
from service.committee.rulings import Rulings
from service.editions import Editions
from service.judge.bench import Bench
from service.judge.lexicon import DICTIONARIES, Lexicon, open_lexicon
from service.judge.ruled import RuledWords
from service.judge.verdict import Verdict
from service.store import revision_of

ADVISED_LENGTH = 40  # longer than any Czech word that fits on a board

Rules = str | Path | Ruleset


class Judge:
    """Safe to share between threads. A rebuild, ruling, list or fetched page counts at once.

    `rules` is a Ruleset, a Path to a club's file, or a name: built in, or of a file in the
    home's `rulesets` folder. A str is never taken for a path, so it may come from the network.
    """

    def __init__(self, home: Path, edition: str | None = None) -> None:
        """With `edition`, it keeps to that one instead of following the current."""
        self.home = home
        self._pinned = edition
        self._editions = Editions(home)
        self._rulings = Rulings(home)
        self._lists = ClosedLists(home)
        self._stores = (home / DICTIONARIES, self._rulings.store.path, self._lists.store.path)
        self._lock = threading.RLock()
        self._seen = self.revision()
        self._lexicon = open_lexicon(home, self._editions.open(edition))
        self._benches: dict[str, Bench] = {}

    @property
    def edition(self) -> Edition:
        return self._current().edition

    def revision(self) -> tuple[tuple[int, ...], ...]:
        """Differs whenever a verdict could."""
        return self._editions.revision(), *map(revision_of, self._stores)

    def ruleset(self, rules: Rules = DEFAULT) -> Ruleset:
        return find_ruleset(self.home, rules)

    def ruleset_names(self) -> list[str]:
        return ruleset_names(self.home)

    def check(self, word: str, rules: Rules = DEFAULT) -> Verdict:
        """One word's verdict, with guesses and other spellings where they help."""
        bench = self.bench(rules)
        return _advised(bench.decide([word])[0], bench)

    def check_many(self, words: Iterable[str], rules: Rules = DEFAULT) -> Iterator[Verdict]:
        """The same verdicts without the advice: in order, quickly and in flat memory."""
        return self.bench(rules).decide_all(words)

    def valid_words(self, rules: Rules = DEFAULT, lengths: range | None = None) -> Iterator[str]:
        """In Czech order. A length counts CH as two."""
        return self.bench(rules).valid_words(lengths)

    def amendments(self, rules: Rules = DEFAULT) -> dict[str, Verdict]:
        """The forms that rulings and fetched pages bear on. A closed list changes more."""
        bench = self.bench(rules)
        return {verdict.form: verdict for verdict in bench.decide_all(bench.amended_forms())}

    def lexemes(self, headword: str) -> list[Lexeme]:
        """Those with this lemma, then those derived from it. Capitals count."""
        return self._current().lexemes(headword)

    def bench(self, rules: Rules = DEFAULT) -> Bench:
        ruleset = self.ruleset(rules)
        with self._lock:
            lexicon = self._current()
            if ruleset.fingerprint not in self._benches:
                ruled = RuledWords(ruleset, self._rulings.in_force(ruleset.id), lexicon)
                self._benches[ruleset.fingerprint] = Bench(ruleset, lexicon, ruled, self._lists)
            return self._benches[ruleset.fingerprint]

    def _current(self) -> Lexicon:
        with self._lock:
            now = self.revision()
            if now != self._seen:
                edition = self._lexicon.edition
                if now[0] != self._seen[0]:
                    edition = self._editions.open(self._pinned)
                if now[:2] != self._seen[:2]:
                    self._lexicon = open_lexicon(self.home, edition)
                self._benches, self._seen = {}, now
            return self._lexicon


def ruleset_names(home: Path) -> list[str]:
    clubs = sorted(file.stem for file in (home / "rulesets").glob("*.toml"))
    return list(dict.fromkeys([*BUILT_IN, *clubs]))


def ruleset_or_path(rules: str | Path) -> str | Path:
    """For a local user's text, which may name a file: a Path if it does."""
    return Path(rules) if str(rules).lower() not in BUILT_IN and Path(rules).is_file() else rules


def find_ruleset(home: Path, rules: Rules) -> Ruleset:
    if isinstance(rules, Ruleset):
        return rules
    if isinstance(rules, Path) or rules.lower() in BUILT_IN:
        return load_ruleset(rules)
    if rules not in (known := ruleset_names(home)):
        raise SlovoError("rulesets.unknown", name=rules, known=", ".join(known))
    return load_ruleset(home / "rulesets" / f"{rules}.toml")


def _advised(verdict: Verdict, bench: Bench) -> Verdict:
    form = verdict.form
    if verdict.verdict == "valid" or not form.isalpha() or len(form) > ADVISED_LENGTH:
        return verdict
    others = [other for other in bench.decide(bench.lexicon.respellings(form)) if other.matches]
    # A word that we know as it is typed gets only spellings that could be played instead.
    offered = [other for other in others if other.verdict == "valid" or not verdict.matches]
    offered.sort(key=lambda other: other.verdict != "valid")
    if not verdict.matches and verdict.basis != "spelling":
        from lexicon.inflection.guess import guess_headwords

        guesses = guess_headwords(form, bench.lexicon.edition.asset("guesses"))
        verdict = verdict._replace(guesses=guesses)
    return verdict._replace(spellings=tuple(other.form for other in offered))
