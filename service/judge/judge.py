"""The judge: it follows the home as it changes, and keeps a decider for each ruleset."""

import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from lexicon.edition import Edition, Lexicon
from lexicon.inflection.guess import Guess
from lexicon.lexemes import Lexeme
from rules.words import BUILT_IN, DEFAULT, Decider, Ruleset, Verdict, load_ruleset
from rules.words.list_evidence import Study
from rules.words.lists import ClosedList
from rules.words.ruleset_lists import RulesetLists
from rules.words.rulings import Ruling
from rules.words.valid_words import valid_words
from service.judge.studies import Studies
from service.judge.supplement import open_lexicon
from service.stores.committee.ruleset_versions import RulesetVersions
from service.stores.committee.rulesets import Rules, find_ruleset, readable_rulesets, ruleset_names
from service.stores.committee.rulings import Rulings
from service.stores.sources.dictionaries_schema import open_store
from service.stores.sources.editions import Editions
from service.stores.sources.lists import ClosedLists
from service.stores.store import revision_of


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
        self._studies = Studies(home)
        self._pages = open_store(home).path
        self._lock = threading.RLock()
        self._seen = self.revision()
        self._lexicon = open_lexicon(home, self._editions.open(edition))
        self._deciders: dict[str, Decider] = {}
        self._outdated: dict[str, Decider] = {}  # each saves its successor most of the work

    @property
    def edition(self) -> Edition:
        return self._current().edition

    @property
    def lexicon(self) -> Lexicon:
        return self._current()

    def revision(self) -> tuple[object, ...]:
        """Differs whenever a verdict could."""
        pages, lists = map(revision_of, (self._pages, self._lists.store.path))
        return self._editions.revision(), pages, self._rulings.version(), lists

    def ruleset(self, rules: Rules = DEFAULT) -> Ruleset:
        return find_ruleset(self.home, rules)

    def ruleset_names(self) -> list[str]:
        return ruleset_names(self.home)

    def check(self, word: str, rules: Rules = DEFAULT) -> Verdict:
        """One word's verdict, with guesses and other spellings where they help."""
        return self.decider(rules).check(word)

    def check_many(self, words: Iterable[str], rules: Rules = DEFAULT) -> Iterator[Verdict]:
        """The same verdicts without the advice: in order, quickly and in flat memory."""
        return self.decider(rules).decide_all(words)

    def valid_words(self, rules: Rules = DEFAULT, lengths: range | None = None) -> Iterator[str]:
        """In Czech order. A length counts CH as two."""
        return valid_words(self.decider(rules), lengths)

    def lexemes(self, headword: str, under: Iterable[Rules] = ()) -> list[Lexeme]:
        """Those with this lemma, then those derived from it. Capitals count.

        What the rulings and lists of the rulesets `under` have brought follows the lexicon's own.
        """
        added = (each for rules in under for each in self.decider(rules).added_lexemes(headword))
        distinct = {(each.word_class, each.gender, each.traits): each for each in added}
        known = [*self._current().lexemes(headword), *distinct.values()]
        return sorted(known, key=lambda lexeme: lexeme.lemma != headword)

    def guesses(self, form: str, limit: int) -> list[Guess]:
        return self._current().guesses(form, limit)

    def decider(self, rules: Rules = DEFAULT) -> Decider:
        """The same object for as long as nothing in the home changes."""
        ruleset = self.ruleset(rules)
        with self._lock:
            lexicon = self._current()
            if ruleset.fingerprint not in self._deciders:
                self._deciders[ruleset.fingerprint] = self._decider(ruleset, lexicon)
                if ruleset.id not in BUILT_IN:
                    RulesetVersions(self.home).note(ruleset)
            return self._deciders[ruleset.fingerprint]

    def study_lists(self, rulesets: Iterable[Rules]) -> None:
        """After an import or a removal, so that no check has to wait for this work."""
        self._studies.forget_removed()
        for rules in rulesets:
            self.decider(rules).list_evidence.digests()

    def as_built(self, edition: str, rules: Rules) -> Decider:
        """For any edition, without the pages fetched since it was built."""
        return self._decider(self.ruleset(rules), Lexicon(self._editions.open(edition)))

    def decider_over(self, lexicon: Lexicon, ruleset: Ruleset) -> Decider:
        """With today's rulings and lists, over other words."""
        return self._decider(ruleset, lexicon)

    def decider_with(
        self, ruleset: Ruleset, rulings: Sequence[Ruling], lists: Sequence[ClosedList] | None = None
    ) -> Decider:
        """As if the home had just these rulings in force, and just these of its lists."""
        return self._assembled(ruleset, self._current(), rulings, lists)

    def _decider(self, ruleset: Ruleset, lexicon: Lexicon) -> Decider:
        rulings = [ruling for name in ruleset.lineage for ruling in self._rulings.in_force(name)]
        earlier = self._outdated.pop(ruleset.fingerprint, None)
        return self._assembled(ruleset, lexicon, rulings, None, earlier)

    def _assembled(
        self,
        ruleset: Ruleset,
        lexicon: Lexicon,
        rulings: Sequence[Ruling],
        lists: Sequence[ClosedList] | None,
        earlier: Decider | None = None,
    ) -> Decider:
        """An ancestor's rulings and lists come first, so that the ruleset's own win."""
        known, lineage = self._lists.all() if lists is None else lists, ruleset.lineage
        rulings = [ruling for name in lineage for ruling in rulings if ruling.ruleset == name]

        def study(owner: str, covering: Mapping[int, ClosedList]) -> Study:
            return self._studies.of(lexicon.edition, self._owner(owner, ruleset), covering)

        counting = RulesetLists.of(ruleset, known, self._lists, study)
        return Decider(ruleset, lexicon, rulings, counting, earlier)

    def _owner(self, name: str, heir: Ruleset) -> Ruleset:
        """The ruleset that a list was imported for. A club's may be a file outside the home."""
        if name in BUILT_IN:
            return load_ruleset(name)
        others = () if name == heir.id else readable_rulesets(self.home).values()
        return next((each for each in others if each.id == name), heir)

    def _current(self) -> Lexicon:
        with self._lock:
            now = self.revision()
            if now != self._seen:
                edition = self._lexicon.edition
                if now[0] != self._seen[0]:
                    edition.close()  # or Windows could not delete it
                    edition = self._editions.open(self._pinned)
                self._outdated |= self._deciders
                if now[:2] != self._seen[:2]:
                    self._outdated = {}
                    self._lexicon = open_lexicon(self.home, edition)
                self._deciders, self._seen = {}, now
            return self._lexicon
