"""One ruleset with all that bears on it at one moment: the words, the rulings and the lists."""

import heapq
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, repeat

from lexicon.alphabet import normalise_all, sort_key
from lexicon.edition.volume import Match, Profile
from lexicon.outcomes import Outcome
from rules.words import Ruleset
from rules.words.ruleset import CLOSED_LIST, RULING
from service.committee.lists import ClosedList, ClosedLists
from service.judge.lexicon import Lexicon
from service.judge.ruled import RuledWords
from service.judge.verdict import Verdict

_BATCH = 6_000
_AHEAD = 3
_Found = dict[str, tuple[Match, ...]]


class Bench:
    def __init__(
        self, ruleset: Ruleset, lexicon: Lexicon, ruled: RuledWords, lists: ClosedLists
    ) -> None:
        self.ruleset = ruleset
        self.lexicon = lexicon
        self._ruled = ruled
        self._ruled_forms = ruled.forms | set(ruleset.named)
        self._lists = lists
        self.covering: dict[int, ClosedList] = lists.covering(ruleset.id)

    def decide(self, words: Sequence[str]) -> list[Verdict]:
        return self._decide(*self._gather(words)) if words else []

    def decide_all(self, words: Iterable[str]) -> Iterator[Verdict]:
        """`decide` for any number of words. A second thread reads ahead in the edition."""
        stream = iter(words)
        batch = list(islice(stream, _BATCH))
        if len(batch) < _BATCH:
            yield from self.decide(batch)
            return
        from concurrent.futures import ThreadPoolExecutor

        with ThreadPoolExecutor(1) as reader:
            waiting = deque([reader.submit(self._gather, batch)])
            while waiting:
                while len(waiting) < _AHEAD and (batch := list(islice(stream, _BATCH))):
                    waiting.append(reader.submit(self._gather, batch))
                yield from self._decide(*waiting.popleft().result())

    def _gather(self, words: Sequence[str]) -> tuple[Sequence[str], list[str], _Found]:
        forms = normalise_all(words)
        return words, forms, self.lexicon.matches(forms)

    def _decide(self, words: Sequence[str], forms: list[str], known: _Found) -> list[Verdict]:
        """The verdicts, by the order of authority: spelling, ruling, closed list, readings."""
        ruleset, key = self.ruleset, self.ruleset.fingerprint
        found: list[Sequence[Match]] = list(map(known.get, forms, repeat(())))
        misspelt = ruleset.misspellings(forms)
        outcomes = [
            (len(matches) == 1 and matches[0][2].outcomes.get(key)) or self._best(matches)
            for matches in found
        ]
        if misspelt:
            outcomes = list(map(misspelt.get, forms, outcomes))
        verdicts = Verdict.many(words, forms, outcomes, ruleset, self.lexicon.edition.id, found)
        if self._ruled_forms or self.covering:
            listed = self._listed(forms)
            for place, form in enumerate(forms):
                if (
                    form in self._ruled_forms or len(form) in self.covering
                ) and form not in misspelt:
                    verdicts[place] = self._overrule(verdicts[place], form in listed)
        return verdicts

    def amended_forms(self) -> set[str]:
        """The forms that rulings or fetched pages bear on, apart from closed lists."""
        return self.lexicon.changed_forms() | self._ruled_forms

    def valid_words(self, lengths: range | None = None) -> Iterator[str]:
        """Every form that `decide` finds valid, in Czech order."""
        amended = self.amended_forms()
        words = self._edition_words(lengths)
        if not amended and not self.covering:
            return words
        asked = (form for form in amended if not lengths or len(form) in lengths)
        added = [verdict.form for verdict in self.decide_all(asked) if verdict.verdict == "valid"]
        kept = (word for word in words if word not in amended and len(word) not in self.covering)
        listed = [self._list_words(each, lengths, amended) for each in set(self.covering.values())]
        return heapq.merge(kept, sorted(added, key=sort_key), *listed, key=sort_key)

    def _list_words(
        self, closed: ClosedList, lengths: range | None, amended: set[str]
    ) -> Iterator[str]:
        """The words that this list alone makes valid."""
        its_own = {n for n in lengths or closed.lengths if self.covering.get(n) == closed}
        for word in self._lists.words(closed.id) if its_own else ():
            if len(word) in its_own and word not in amended and not self.ruleset.misspelling(word):
                yield word

    def _edition_words(self, lengths: range | None) -> Iterator[str]:
        ruleset, edition = self.ruleset, self.lexicon.edition
        if edition.has_verdicts(ruleset.id, ruleset.fingerprint):
            return edition.valid_forms(ruleset.id, lengths)
        passing = edition.passing_forms(self._judge, lengths)
        return (form for form in passing if not ruleset.misspelling(form))

    def _judge(self, profile: Profile) -> Outcome:
        key = self.ruleset.fingerprint
        if key not in profile.outcomes:
            profile.outcomes[key] = min(map(self.ruleset.judge, profile.analyses))
        return profile.outcomes[key]

    def _best(self, matches: Sequence[Match]) -> Outcome:
        best, key = self.ruleset.not_found, self.ruleset.fingerprint
        for _, _, profile in matches:
            outcome = profile.outcomes.get(key) or self._judge(profile)
            if outcome.rank < best.rank:
                best = outcome
        return best

    def _listed(self, forms: list[str]) -> set[str]:
        listed: set[str] = set()
        for closed in set(self.covering.values()):
            if asked := [form for form in forms if self.covering.get(len(form)) is closed]:
                listed |= self._lists.holds(closed.id, asked)
        return listed

    def _overrule(self, verdict: Verdict, listed: bool) -> Verdict:
        word, form, _, ruleset, edition, matches = verdict[:6]
        matches = [*matches, *self._ruled.own_matches(form)]
        ruled, ruling = self._ruled.weigh(form, matches)
        closed = self.covering.get(len(form))
        # A list has the last word unless the committee spoke of this very form.
        if closed and not (ruled and ruled.rule == RULING):
            outcome = ruleset.outright("valid" if listed else "invalid", CLOSED_LIST, "closed-list")
            ruling = None
        else:
            outcome = ruled or verdict.outcome
        if not ruling and form in ruleset.named:
            outcome = ruleset.named[form]
        rulings = self._ruled.bearing(form)
        return Verdict(word, form, outcome, ruleset, edition, matches, ruling, closed, rulings)
