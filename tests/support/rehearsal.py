"""A bulk run that a member starts on the page, with the server killed on the way.

Its coverage and report are compared with those got the slow way, by judging form after form.
"""

import threading
import time
import zlib
from collections import Counter

import lxml.html

from lexicon.edition.playable import LONGER
from rules.words import STORED
from rules.words.valid_words import valid_words
from service.dictionaries.coverage import coverage
from service.judge import Judge
from service.stores.host.members import Members
from service.stores.sources.dictionaries_runs import Runs
from tests.support import dictionary_pages as made
from tests.support.dictionary_site import WELL_KNOWN_ARTICLES, Site
from tests.support.pages import PASSWORD, Client
from tests.support.server import CLIENT_OPTIONS, Server

PAGE = "/committee/dictionaries"
_GRAMMAR = {"ma": "m.", "mi": "m.", "f": "ž.", "n": "s.", "verb": "ned.", "adjective": "příd."}


class MadeUpDictionary(Site):
    """It has two in three of the edition's words, each as two homonyms. Some are obsolete."""

    def __init__(self, home, stalls=()):
        super().__init__(self._page)
        self.add_articles(**WELL_KNOWN_ARTICLES)
        self.stalled = threading.Semaphore(0)
        self._stalls = set(stalls)
        self._homonyms = {}
        self._edition = Judge(home).edition

    def _page(self, word):
        if len(self.requests) in self._stalls:
            self.stalled.release()
            self._closing.wait()
        if word in self._homonyms:
            return made.ssjc_page(self._homonyms[word])
        chance = zlib.crc32(word.encode()) % 10**8
        lemmas = word, word.removesuffix("i")
        lexemes = [x for lemma in lemmas for x in self._edition.lexemes(lemma) if x.lemma == lemma]
        grammar = lexemes and _GRAMMAR.get(lexemes[0].word_class, _GRAMMAR.get(lexemes[0].gender))
        if not grammar or chance % 3 == 0:
            return made.ssjc_not_found(word)
        hits = [(2 * chance, f"{word} I"), (2 * chance + 1, f"{word} II")]
        for number, head in hits:
            label = " zast." * (chance % 7 == 0)
            self._homonyms[f"sti={number}"] = f"<{head}> {{{grammar}{label}}} /něco/"
        return made.ssjc_hits(hits)


def start_run(member, **fields):
    shown = lxml.html.fromstring(member.submit(PAGE, site="ssjc", **fields).text)
    (code,) = shown.xpath("//input[@name='previewed']/@value")
    return member.submit(PAGE, site="ssjc", terms="yes", previewed=code, **fields)


def wait_for_the_end(member, seconds=120):
    deadline = time.monotonic() + seconds
    while (state := member.page(PAGE).xpath("//@data-state")[0]) in ("running", "stopping"):
        assert time.monotonic() < deadline, "the run did not end"
        time.sleep(seconds / 1000)
    return state


def rehearse(home, headwords, kills, seconds=120):
    """Gives what was asked. The server is killed at the requests with these numbers."""
    Members(home).add("Jana", PASSWORD)
    site = MadeUpDictionary(home, kills)
    env = {"SLOVO_SSJC_URL": site.url, "SLOVO_SCRAPE_PAUSE": "0", "no_proxy": "127.0.0.1"}
    try:
        with (
            Server(home, env=env) as server,
            Client(base_url=server.url, follow_redirects=True, **CLIENT_OPTIONS) as member,
        ):
            member.headers["connection"] = "close"  # the server drops an idle one between polls
            member.submit("/-/login", username="Jana", password=PASSWORD)
            start_run(member, limit=str(headwords))
            for _ in kills:
                assert site.stalled.acquire(timeout=seconds), member.text(PAGE)
                server.restart()
            member.submit("/-/login", username="Jana", password=PASSWORD)
            assert wait_for_the_end(member, seconds) == "finished", member.text(PAGE)
    finally:
        site.close()
    return site.asked


def reported(home):
    rows = Runs(home).changes()
    return {(row["word"], row["ruleset"]): (row["before"], row["after"]) for row in rows}


def expected_report(home):
    """For a home that had no pages before the run."""
    judge, changes = Judge(home), {}
    forms = list(judge.lexicon.changed_forms())
    for name in STORED:
        before = judge.as_built(judge.edition.id, name).decide_all(forms)
        for old, new in zip(before, judge.check_many(forms, name), strict=True):
            matters = "valid" in (old.likely, new.likely) or len(new.form) <= 5
            if old.verdict != new.verdict and matters:
                changes[new.form, name] = old.verdict, new.verdict
    return changes


def counted(home, name, lengths=None):
    shares = coverage(Judge(home))[name]
    return {n: share[:2] for n, share in shares.items() if share.playable and n in (lengths or [n])}


def expected_counts(home, name, lengths=None):
    judge, playable, official = Judge(home), Counter(), Counter()
    decider = judge.decider(name)
    for verdict in decider.decide_all(valid_words(decider, lengths)):
        if len(verdict.form) not in decider.lists:
            length = min(len(verdict.form), LONGER)
            playable[length] += 1
            official[length] += verdict.basis == "dictionary" and not verdict.unsure
    return {length: (playable[length], official[length]) for length in playable}
