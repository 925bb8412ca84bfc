"""`check --online`: ask the dictionaries for a word's few possible headwords, then judge."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, wait
from contextlib import closing
from functools import partial

from lexicon.support.errors import SlovoError
from lexicon.support.messages import Message
from rules.words import Verdict
from scrapers.client.turns import OutOfTimeError
from scrapers.merge.dictionaries.parents import headword
from scrapers.pages import MAX_WORD, UnrecognisedPageError
from scrapers.sites import PRIRUCKA, SSJC, Headword, Site
from service.dictionaries import settings
from service.dictionaries.headwords import is_settled, known_headwords
from service.dictionaries.lookup import Lookup
from service.judge import Judge
from service.stores.committee.rulesets import Rules
from service.stores.sources.dictionaries import Dictionaries

SECONDS = 12  # for a word; a Kris Kros challenge has fifteen
_MAX_GUESSED = 2


def check_online(judge: Judge, words: Iterable[str], rules: Rules) -> list[Verdict]:
    """Trouble with a site is a note on the verdict, which then rests on what we had before."""
    seconds = settings.seconds("SLOVO_ONLINE_SECONDS", SECONDS, least=0.1)
    down: dict[Site, Message] = {}  # a site that failed once is not waited for again
    return [_Challenge(judge, word, rules, seconds, down).verdict() for word in words]


class _Challenge:
    def __init__(
        self, judge: Judge, word: str, rules: Rules, seconds: float, down: dict[Site, Message]
    ) -> None:
        self._judge = judge
        self._check = partial(judge.check, word, judge.ruleset(rules))
        self._seconds = seconds
        self._deadline = time.monotonic() + seconds
        self._down = down
        self._dictionaries = Dictionaries(judge.home)
        self._offline = self._check()

    def verdict(self) -> Verdict:
        offline = self._offline
        if offline.basis not in ("dictionary", "open-data") or len(offline.form) > MAX_WORD:
            return offline
        tables = self._start(PRIRUCKA, self._ask_prirucka)
        entries = self._start(SSJC, partial(self._ask_ssjc, tables))
        wait([tables, entries], timeout=max(0, self._deadline - time.monotonic()))
        verdict = self._check()
        notes = [
            self._note(site, job, verdict)
            for site, job in zip((SSJC, PRIRUCKA), (entries, tables), strict=True)
        ]
        return verdict._replace(notes=(*verdict.notes, *filter(None, notes)))

    def _start(
        self, site: Site, task: Callable[[Lookup], Message | None]
    ) -> Future[Message | None]:
        """A thread that we can walk away from: not even a stuck name look-up delays the verdict."""
        job: Future[Message | None] = Future()
        if site in self._down:
            job.set_result(self._trouble(site, self._down[site]))
            return job
        client = settings.single_try_client(self._judge.home, site, self._deadline)

        def work() -> None:
            try:
                with closing(client):
                    lookup = Lookup(site, client, self._dictionaries, self._judge)
                    job.set_result(task(lookup))
            except Exception as error:
                job.set_exception(error)

        threading.Thread(target=work, daemon=True).start()
        return job

    def _note(self, site: Site, job: Future[Message | None], verdict: Verdict) -> Message | None:
        try:
            if job.done():
                return job.result()
            cause = Message("scrape.no_answer", seconds=f"{self._seconds:g}")
            self._down[site] = cause
        except SlovoError as error:
            cause = error.message
            if error.key == "scrape.forbidden":
                return Message("scrape.online_forbidden", site=site.name, **cause.params)
            if error.key == "scrape.out_of_time" and is_settled(verdict):
                return None
            if not isinstance(error, OutOfTimeError | UnrecognisedPageError):
                self._down[site] = cause
        return self._trouble(site, cause)

    def _trouble(self, site: Site, cause: Message) -> Message:
        first = next(self._known(self._offline), Headword(self._offline.form))
        word = site.spelling(first)
        key = "scrape.online_trouble_second" if site.second_address else "scrape.online_trouble"
        links = {"link": site.search_url(word), "second": site.second_url(word)}
        return Message(key, site=site.name, cause=cause, **links)

    def _ask_prirucka(self, lookup: Lookup) -> None:
        for head in list(self._known(self._offline)):
            lookup.ask(head)
        # Its search knows inflected forms, so guesses are a last resort.
        for head in self._supposed()[: 1 if self._offline.matches else None]:
            if self._check().verdict == "valid":
                break
            lookup.ask(head)

    def _ask_ssjc(self, tables: Future[Message | None], lookup: Lookup) -> Message | None:
        self._consult(lookup)
        wait([tables], timeout=max(0, self._deadline - time.monotonic()) / 2)
        # Příručka may have brought a headword of which SSJČ has not been asked.
        missing = ", ".join(self._consult(lookup))
        verdict = self._check()
        if not missing or (verdict.basis == "dictionary" and verdict.verdict != "unknown"):
            return None
        if not verdict.ruleset.absence_decides:
            return Message("scrape.absence_settles_nothing", words=missing)
        key = "scrape.absence_unsure" if lookup.is_trusted else "scrape.absence_untested"
        return Message(key, words=missing)

    def _consult(self, lookup: Lookup) -> list[str]:
        """Gives the headwords that were wanted and not found."""
        known = list(self._known(self._check()))
        for head in known:
            lookup.ask(head)
        supposed = [head for head in self._supposed() if head not in known]
        for head in supposed:
            if is_settled(self._check()):
                return []
            lookup.ask(head)
        if is_settled(verdict := self._check()):
            return []
        # All at once, and last: half an answer must not make the word invalid.
        lookup.store({head.word: lookup.conclude(head) for head in self._known(verdict)})
        return [head.word for head in known or supposed if lookup.misses(head.word)]

    def _known(self, verdict: Verdict) -> Iterator[Headword]:
        for word in known_headwords(verdict):
            yield headword(word, self._judge.lexemes(word))

    def _supposed(self) -> list[Headword]:
        """Open data lacks many headwords, so the word may be one itself, or a form of one."""
        form = self._offline.form
        limit = _MAX_GUESSED + (not self._offline.matches)
        guesses = self._judge.guesses(form, limit)
        verbs = {form: False} | {guess.headword: guess.word_class == "verb" for guess in guesses}
        return [Headword(word, is_verb) for word, is_verb in verbs.items()]
