"""The one way to a verdict: a ruleset with its words, rulings and lists at one moment."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, compress, count, islice, repeat

from lexicon import misspellings
from lexicon.alphabet import normalise_all, sort_key
from lexicon.edition import Lexicon
from lexicon.edition.lexeme_file import Match, Stem
from lexicon.lexemes import Lexeme, Reading
from lexicon.outcomes import Outcome
from lexicon.support.batches import batches
from lexicon.support.digests import digest_of
from rules.words import evidence
from rules.words.fingerprint import code_of, deciding_part
from rules.words.likeness import Likeness
from rules.words.list_evidence import ListEvidence, Study
from rules.words.lists import ANY_LENGTH, ClosedList, Testimony
from rules.words.rule import CLOSED_LIST, RULING
from rules.words.ruleset import Ruleset
from rules.words.ruleset_lists import RulesetLists
from rules.words.rulings import RuledWords, Ruling, judge_reading
from rules.words.verdict import Kind, Verdict

ADVISED_LENGTH = 40  # longer than any Czech word that fits on a board
_BATCH = 12_000
_AHEAD = 3
_Found = dict[str, tuple[Match, ...]]


class Decider:
    """It never changes, and is safe to share between threads. A length counts CH as two."""

    def __init__(
        self,
        ruleset: Ruleset,
        lexicon: Lexicon,
        rulings: Sequence[Ruling],
        lists: RulesetLists,
        earlier: "Decider | None" = None,
    ) -> None:
        """`rulings` are those in force, oldest first.

        `earlier` is a decider that this one replaces; it only saves work.
        """
        self.ruleset = ruleset
        self.edition = lexicon.edition.id
        self.lexicon = lexicon
        self._rulings = rulings
        self._ruled: RuledWords = RuledWords(
            ruleset, rulings, lexicon, earlier._ruled if earlier else None
        )
        self._ruled_forms = (
            {*self._ruled.forms, *ruleset.named} if ruleset.named else self._ruled.forms
        )
        self._lists = lists
        self._list_words, self._other_list = lists.words, lists.other_list
        self.covering, self._narrower = lists.own, lists.narrower
        self.other_covering = lists.other_game
        self.list_evidence = ListEvidence(ruleset, lexicon, lists.studies)
        self._corrected: dict[str, tuple[str, ...]] = {}

    def with_rulings(self, drafts: Sequence[Ruling]) -> "Decider":
        """The decider that there would be after these rulings too."""
        return Decider(self.ruleset, self.lexicon, [*self._rulings, *drafts], self._lists, self)

    def under(self, ruleset: Ruleset) -> "Decider":
        """The decider of a new ruleset that inherits from this one."""
        return Decider(ruleset, self.lexicon, self._rulings, self._lists, self)

    def forms_ruled(self, rulings: Sequence[Ruling]) -> set[str]:
        """The forms that these rulings bear on."""
        alone = RuledWords(self.ruleset, rulings, self.lexicon).forms
        return set(alone).union(*map(self._ruled.own_forms, rulings))

    def ruling_on(self, form: str) -> Ruling | None:
        """The ruling that decides the form. It is quick where none bears on it."""
        return self.decide([form])[0].ruling if self._ruled.bearing(form) else None

    @cached_property
    def fingerprint(self) -> str:
        """A short code for all that decides verdicts here, to compare with another computer's."""
        ruleset = self.ruleset
        rules = [rule.deciding_part for rule in ruleset.rules]
        settings = deciding_part(ruleset.settings, ruleset.tile_set)
        coverages = self.covering, self._narrower, self.other_covering
        lists = [each.checksums() for each in coverages], self.list_evidence.digests()
        content = self.lexicon.content(), settings, rules, self._ruled.content(), lists
        return code_of((*content, *self._overridden()))

    def check(self, word: str) -> Verdict:
        """One word's verdict, with guesses and other spellings where they help."""
        [verdict] = self.decide([word])
        form = verdict.form
        if verdict.verdict == "valid" or not form.isalpha() or len(form) > ADVISED_LENGTH:
            return verdict
        verdict = verdict._replace(advised=True)
        respelt = {*self.lexicon.respellings(form), *self.list_evidence.respellings(form)}
        others = [other for other in self.decide(sorted(respelt, key=sort_key)) if other.matches]
        # A word that we know as it is typed gets only spellings that could be played instead.
        offered = [other for other in others if other.verdict == "valid" or not verdict.matches]
        offered = [other for other in offered if not self.ruleset.rule(other.rule).firm]
        offered.sort(key=lambda other: other.verdict != "valid")
        misspelt = verdict.corrections or misspellings.impossibility(form)
        # A little-known name may hide a word that no source has.
        is_known = any(evidence.is_known_word(each) for _, _, each in verdict.matches)
        is_open = not verdict.matches or (verdict.unsure and not is_known)
        if is_open and verdict.basis != "spelling" and not misspelt:
            verdict = verdict._replace(guesses=self.lexicon.guesses(form))
        return verdict._replace(spellings=tuple(other.form for other in offered))

    def judge(self, reading: Reading) -> Outcome:
        """One reading's outcome, a ruling on its headword included."""
        return judge_reading(self.ruleset, reading, self._ruled.bearing(reading.form))[0]

    def corrections(self, form: str) -> tuple[str, ...]:
        """The common words that a form would be a usual misspelling of, valid ones first."""
        known = self._corrected
        return known[form] if form in known else self.correct([form])[form]

    def correct(self, forms: Sequence[str]) -> dict[str, tuple[str, ...]]:
        """`corrections` for many forms at once. Recent answers are kept, to be asked again."""
        tried = misspellings.corrections([form for form in forms if len(form) <= ADVISED_LENGTH])
        found = self.lexicon.spelled_matches([*chain(*chain(*tried.values()))]) if tried else {}
        common = [w for w, its in found.items() if any(evidence.is_common_word(m[2]) for m in its)]
        found = self.list_evidence.laid_over(common, {word: found[word] for word in common})
        outcomes = {each.form: each.outcome for each in self._decide(common, common, found)}
        corrected: dict[str, tuple[str, ...]] = dict.fromkeys(forms, ())
        for form, (once, twice) in tried.items():
            if right := [w for w in once if w in outcomes] or [w for w in twice if w in outcomes]:
                ordered = sorted(dict.fromkeys(right), key=outcomes.__getitem__)
                rule = self.ruleset.rule  # a school is offered no rude word
                corrected[form] = tuple(w for w in ordered if not rule(outcomes[w].rule).firm)
        if len(self._corrected) > _BATCH:
            self._corrected = {}
        self._corrected.update(corrected)
        return corrected

    def testimony(self, match: Match) -> Testimony | None:
        """What a list says of this headword, if that could change a verdict."""
        return self.list_evidence.testimony(match)

    def added_lexemes(self, headword: str) -> list[Lexeme]:
        """Those with this lemma that the lexicon lacks, but a ruling or a list has brought."""
        return self._ruled.own_lexemes(headword) + self.list_evidence.recovered_lexemes(headword)

    def glosses(self, forms: Sequence[str]) -> dict[str, str]:
        """What these lower-case forms mean, where that is known. Alike under every ruleset."""
        return self._list_words.glosses.of(forms) if self._has_glosses else {}

    def all_glosses(self) -> dict[str, str]:
        return self._list_words.glosses.all()

    @cached_property
    def _has_glosses(self) -> bool:
        return self._list_words.glosses.exist()

    def decide(self, words: Sequence[str]) -> list[Verdict]:
        """The same verdicts without the advice."""
        return self._decide(*self._gather(words)) if words else []

    def decide_all(self, words: Iterable[str]) -> Iterator[Verdict]:
        """`decide` for any number of words, in flat memory."""
        return chain.from_iterable(self._decide_batches(batches(words, _BATCH)))

    # The rest of the public methods are for caches of these answers.

    def cache_key(self, lengths: range) -> str:
        """Differs whenever the valid words of these lengths could."""
        state = (
            self.edition,
            self.lexicon.stamp,
            self.ruleset.fingerprint,
            [one for one in self._rulings if one.scope == "headword" or len(one.word) in lengths],
            self.covering.checksums(lengths),
            self._narrower.checksums(lengths),
            self.other_covering.checksums(lengths) if self.ruleset.decide else [],
            [study.key for study in self.list_evidence.studies if self._may_decide(study)],
        )
        return digest_of(state)

    @property
    def lists(self) -> dict[int, ClosedList]:
        """The list that decides each length, where one does."""
        return dict(self.covering)

    @property
    def rulings(self) -> Sequence[Ruling]:
        return self._rulings

    def amended_forms(self) -> set[str]:
        """The forms that rulings or fetched pages bear on. A closed list changes more."""
        return {*self.lexicon.changed_forms(), *self._ruled_forms, *self._recommended_by_list()}

    def unspelled_words(self) -> set[str]:
        """Those that it may find valid, of the lexemes that the edition does not spell out."""
        if not self.ruleset.decide:
            return set()  # they are all doubtful
        judge, edition = self.ruleset.judge_profile, self.lexicon.edition
        return edition.forms_with(lambda p: judge(p).verdict == "valid", ANY_LENGTH, unspelled=True)

    def moved_by_lists(self, lengths: range = ANY_LENGTH) -> Iterator[str]:
        """The forms that a list can make valid or not without deciding their length."""
        is_moved = any(map(self._may_decide, self.list_evidence.studies))
        moved = self.list_evidence.marks if is_moved else ()
        return chain(moved, *self._narrower.words(lengths))

    def listed_words(self) -> Iterator[str]:
        """The words of the lists, at the lengths where each makes them valid."""
        return chain(self.covering.all_words(), self._narrower.all_words())

    @property
    def admitting_lengths(self) -> set[int]:
        """Those of `listed_words`."""
        return {*self.covering, *self._narrower}

    @property
    def listed_lengths(self) -> set[int]:
        """Those at which a list decides, or is evidence."""
        return {*self.admitting_lengths, *self.other_covering}

    def likeness(self) -> Likeness:
        """Which forms are judged alike, to be known before they are judged."""
        listed = {*self.listed_words(), *self.other_covering.all_words()}
        return Likeness(self.listed_lengths, listed, self.list_evidence.marks)

    def kinds_of(self, verdicts: Sequence[Verdict]) -> list[Kind]:
        """Verdicts of one kind differ only in their letters, readings and advice."""
        official = {length: length for length in self.ruleset.list_lengths}.get
        return [(v.outcome, official(len(v.form), 0), v.ruling, v.closed_list) for v in verdicts]

    def stems(self) -> Iterator[Stem]:
        return self.lexicon.stems()

    def exceptions(self) -> Iterator[Verdict]:
        """The verdicts that `verdict_for` cannot give: on what is ruled, or on another's list."""
        return self.decide_all(sorted({*self._ruled_forms, *self.other_covering.all_words()}))

    def verdict_for(self, outcome: Outcome, length: int, listed: bool) -> Verdict:
        """The verdict on any other form of this length whose readings come to this outcome."""
        verdict = Verdict("", "\0" * length, outcome, self.ruleset, self)
        if closed := self.covering.get(length):
            return self._overrule(verdict, closed, listed)
        if listed and length in self._narrower:
            return self._admit(verdict)
        if self._other_list and length in self.other_covering:
            return self._other_list.weigh(verdict, listed=False)
        return verdict

    def disagreements(self, forms: Iterable[str]) -> Iterator[tuple[ClosedList, Verdict]]:
        """Each verdict that would be given without the lists, where a list says otherwise."""
        covered = [form for form in forms if len(form) in self.covering]
        listed = self.covering.listed(covered)
        found = self.lexicon.matches(covered)
        for ours in self._decide(covered, covered, found, lists=False) if covered else ():
            if (ours.form in listed) != (ours.verdict == "valid"):
                yield self.covering[len(ours.form)], ours

    def _decide_batches(self, stream: Iterator[list[str]]) -> Iterator[list[Verdict]]:
        """A second thread reads ahead in the edition."""
        first = next(stream, [])
        if len(first) < _BATCH:
            yield self.decide(first)
            return
        from concurrent.futures import ThreadPoolExecutor  # slow to import

        with ThreadPoolExecutor(1) as reader:
            waiting = deque([reader.submit(self._gather, first)])
            while waiting:
                for batch in islice(stream, _AHEAD - len(waiting)):
                    waiting.append(reader.submit(self._gather, batch))
                yield self._decide(*waiting.popleft().result())

    def _gather(self, words: Sequence[str]) -> tuple[Sequence[str], list[str], _Found]:
        forms = normalise_all(words)
        return words, forms, self.list_evidence.laid_over(forms, self.lexicon.matches(forms))

    def _decide(
        self, words: Sequence[str], forms: list[str], known: _Found, lists: bool = True
    ) -> list[Verdict]:
        """The order of authority: spelling, a ruling, a closed list, the readings."""
        found: list[Sequence[Match]] = list(map(known.get, forms, repeat(())))
        outcomes = self.ruleset.outcomes(forms, found)
        verdicts = Verdict.many(words, forms, outcomes, self.ruleset, self, found)
        covering = self.covering if lists else {}
        if self._ruled_forms or covering:
            listed = self.covering.listed(forms if lists else ())
            for place, form in enumerate(forms):
                closed = covering.get(len(form))
                if (closed or form in self._ruled_forms) and outcomes[place].basis != "spelling":
                    verdicts[place] = self._overrule(verdicts[place], closed, form in listed)
        if lists and (admitted := self._narrower.listed(forms)):
            for place in compress(count(), map(admitted.__contains__, forms)):
                verdicts[place] = self._admit(verdicts[place])
        if self._other_list:
            listed = self.other_covering.listed(forms)
            for place, form in enumerate(forms):
                if len(form) in self.other_covering:
                    verdicts[place] = self._other_list.weigh(verdicts[place], form in listed)
        return verdicts

    def _overrule(self, verdict: Verdict, closed: ClosedList | None, listed: bool) -> Verdict:
        word, form, _, ruleset, _, matches = verdict[:6]
        matches = [*matches, *self._ruled.own_matches(form)]
        ruled, ruling = self._ruled.weigh(form, matches)
        # A list has the last word unless the committee spoke of this very form.
        if closed and not (ruled and ruled.rule == RULING):
            outcome = ruleset.outright("valid" if listed else "invalid", CLOSED_LIST, "closed-list")
            ruling = None
        else:
            outcome = ruled or verdict.outcome
        # A ruleset's own named words and firm bans outrank what it merely inherits.
        own = ruleset.named.get(form, verdict.outcome)
        rule, authority = ruleset.rule(own.rule), ruling or closed
        is_inherited = authority and authority.ruleset in rule.ancestors
        if (is_inherited and rule.firm) or (form in ruleset.named and (is_inherited or not ruling)):
            outcome, ruling = own, None
        rulings = self._ruled.bearing(form)
        return Verdict(word, form, outcome, ruleset, self, matches, ruling, closed, rulings)

    def _admit(self, verdict: Verdict) -> Verdict:
        """A word of a narrower ruleset's list. A ruling or a firm ban outranks it."""
        if verdict.basis in ("spelling", "ruling") or self.ruleset.rule(verdict.rule).firm:
            return verdict
        outcome = self.ruleset.outright("valid", CLOSED_LIST, "closed-list")
        return verdict._replace(outcome=outcome, closed_list=self._narrower[len(verdict.form)])

    def _may_decide(self, study: Study) -> bool:
        """Another game's list moves only recommendations."""
        return self.ruleset.decide or not study.is_other_game

    def _overridden(self) -> list[object]:
        """Where its firm bans and named words outrank a ruling or list for being inherited."""
        ruleset = self.ruleset
        above_firm = {name for rule in ruleset.rules if rule.firm for name in rule.ancestors}
        admitted = [r for r in self._rulings if r.ruleset in above_firm and r.decision == "admit"]
        asked = sorted({*self.forms_ruled(admitted), *filter(self._ruled.bearing, ruleset.named)})
        rules = ((each.form, ruleset.rule(each.rule)) for each in self.decide_all(asked))
        forms = [form for form, rule in rules if rule.firm or rule.words]
        return [
            *forms,
            *(n for n, its in sorted(self.covering.items()) if its.ruleset in above_firm),
        ]

    def _recommended_by_list(self) -> Iterator[str]:
        """The words that another game's list could make valid."""
        return self.other_covering.all_words() if self.ruleset.decide else iter(())
