"""What a bulk run asks for when it is given no words, and in what order."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from lexicon.edition.playable import families_by_playable_forms, unknown_forms
from rules.words import STORED, Verdict, evidence
from scrapers.pages import MAX_WORD
from service.dictionaries.headwords import is_settled, known_headwords
from service.judge import Judge
from service.stores.committee.rulesets import readable_rulesets
from service.stores.committee.rulings import Rulings
from service.stores.games.challenges import ChallengeLog

SHORT = range(2, 6)
_RULESETS = STORED[:2]  # the two rulebooks; the other rulesets are unsure of much the same words
_UNMEASURED_DOUBT = 0.3  # for a kind of evidence that has no `share`
_LEAST_DOUBT = 0.1  # a refusal that is surer than this is not worth a request


def by_priority(judge: Judge) -> Iterator[str]:
    """After the `Questioned`. One may come twice, and a doubtful one only for a word in doubt."""
    yield from _in_doubt(judge)
    yield from filter(_can_be_asked, families_by_playable_forms(judge.edition, STORED))


class Questioned:
    """The words that were challenged at a table, or proposed to the committee."""

    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self._log, self._rulings = ChallengeLog(judge.home), Rulings(judge.home)
        self._last_challenge = 0
        self._proposals: set[int] = set()

    def news(self) -> list[str]:
        """The headwords of those that came since the last call, the most questioned first."""
        times: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for row in self._log.since(self._last_challenge):
            times[row["ruleset"]][row["word"]] += 1
            self._last_challenge = row["id"]
        for proposal in self._rulings.queue():
            times[proposal.ruleset][proposal.word] += proposal.id not in self._proposals
            self._proposals.add(proposal.id)
        if not any(words.total() for words in times.values()):
            return []
        rulesets = {each.id: each for each in readable_rulesets(self._judge.home).values()}
        weights: Counter[str] = Counter()
        for ruleset, words in times.items():
            for verdict in self._judge.check_many(+words, rulesets.get(ruleset, STORED[0])):
                if verdict.basis in ("dictionary", "open-data") and not is_settled(verdict):
                    weights.update(dict.fromkeys(self._headwords(verdict), words[verdict.word]))
        return [word for word, _ in weights.most_common() if _can_be_asked(word)]

    def _headwords(self, verdict: Verdict) -> list[str]:
        return known_headwords(verdict) or _supposed(self._judge, verdict.form)


def _in_doubt(judge: Judge) -> list[str]:
    """By how many recommendations on each are likely to be wrong."""
    weights: defaultdict[str, float] = defaultdict(float)

    def add(headwords: Iterable[str], doubt: float) -> None:
        for word in dict.fromkeys(headwords):
            weights[word] += doubt

    for name in _RULESETS:
        for verdict in judge.check_many(unknown_forms(judge.edition, name, SHORT), name):
            if verdict.unsure and (doubt := _doubt(verdict)) >= _LEAST_DOUBT:
                add(_open_headwords(verdict), doubt)
    for verdict in _unexplained(judge):
        add(_open_headwords(verdict) or _supposed(judge, verdict.form), 1)
    return sorted(filter(_can_be_asked, weights), key=lambda word: -weights[word])


def _doubt(verdict: Verdict) -> float:
    share = evidence.kinds()[verdict.outcome.evidence].share
    if share is None:
        return _UNMEASURED_DOUBT
    return 1 - share if verdict.likely == "valid" else share


def _open_headwords(verdict: Verdict) -> list[str]:
    """Of the readings that could be played. A parent comes first, as it may settle both."""
    outcome_of = verdict.ruleset.judge_profile
    return [
        word
        for lemma, base, profile in verdict.matches
        if (outcome := outcome_of(profile)).verdict != "invalid"
        and outcome.evidence != evidence.WEAKLY_FORBIDDEN
        for word in (base or lemma, lemma)
    ]


def _unexplained(judge: Judge) -> Iterator[Verdict]:
    """Our own verdicts on the words that an imported list has, and we would not admit."""
    seen: set[int] = set()
    for ruleset in readable_rulesets(judge.home).values():
        decider = judge.decider(ruleset)
        if lists := {closed.id for closed in decider.lists.values()} - seen:
            seen |= lists
            found = decider.disagreements(decider.listed_words())
            yield from (ours for closed, ours in found if closed.id in lists)


def _supposed(judge: Judge, form: str) -> list[str]:
    """No source has the word, so it may be a headword itself, or a form of one."""
    if not _can_be_asked(form):
        return []
    return [form, *(guess.headword for guess in judge.guesses(form, 1))]


def _can_be_asked(word: str) -> bool:
    """Names are left out: no ruleset admits them."""
    return 1 < len(word) <= MAX_WORD and word.isalpha() and word.islower()
