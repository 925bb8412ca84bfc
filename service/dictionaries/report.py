"""The verdicts that a run changes.

A run keeps a copy of the supplement as it was at the start, and compares each changed family with
that, so the order of the answers does not count. The copy's stamp says how far the report has come.
It moves on only after the rows are stored, so a run that is killed loses none.
"""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing
from functools import cache, partial
from pathlib import Path

from lexicon.edition import Edition, Lexicon, Supplement
from lexicon.lexemes import Lexeme
from lexicon.support.sqlite import explained
from rules.words import BUILT_IN, STORED, Verdict
from scrapers.merge.dictionaries.parents import headword
from scrapers.sites import DICTIONARY_SITES
from service.dictionaries.priorities import SHORT
from service.judge import Judge
from service.judge.revising import families_of, members_of
from service.stores.committee.rulesets import readable_rulesets
from service.stores.sources.dictionaries import PASTED, SAVED
from service.stores.sources.dictionaries_runs import ChangedVerdict, Run, Runs
from service.stores.sources.editions import Editions

_ENTRY = """SELECT site, query, (SELECT word FROM words WHERE page = pages.id ORDER BY rowid)
    FROM words CROSS JOIN pages ON pages.id = page
    WHERE word = ? AND listing IS NOT NULL ORDER BY site = ? DESC, stamp DESC LIMIT 1"""


class Report:
    def __init__(self, judge: Judge, run: Run) -> None:
        self._judge = judge
        self._run = run
        self._runs = Runs(judge.home)
        self._edition = judge.edition
        self._copy = self._open_copy(self._edition)

    def catch_up(self) -> None:
        now = self._judge.lexicon
        stamp = now.stamp
        with self._runs.store.reading() as connection:
            sql = "SELECT word FROM changes WHERE stamp > ? AND stamp <= ?"
            words = [word for (word,) in connection.execute(sql, (self._copy.stamp, stamp))]
        before = Lexicon(self._edition, self._copy)
        families = {family: members_of(now, family) for family in families_of(words, before, now)}
        if changes := list(self._changes(before, families)):
            self._runs.report(self._run.id, changes)
        if now.edition.id != self._edition.id:
            self._remove_copy()
            self._edition, self._copy = now.edition, self._open_copy(now.edition)
        elif families:
            self._copy.replace({}, stamp)

    def finish(self) -> None:
        self.catch_up()
        self._remove_copy()

    def _changes(
        self, before: Lexicon, families: Mapping[str, list[Lexeme]]
    ) -> Iterator[ChangedVerdict]:
        lexemes = [one for name in families for one in members_of(before, name) + families[name]]
        lemma_of = {form.lower(): one.lemma for one in lexemes for form, _ in one.paradigm.forms()}
        lemmas, entry_of = set(lemma_of.values()), cache(partial(self._entry, before))
        reported = self._runs.reported(self._run.id, lemma_of)
        for name, ruleset in readable_rulesets(self._judge.home).items() if lexemes else ():
            if name in BUILT_IN and name not in STORED:
                continue  # it would repeat its parent's rows
            olds = self._judge.decider_over(before, ruleset).decide_all(lemma_of)
            for old, new in zip(olds, self._judge.check_many(lemma_of, ruleset), strict=True):
                first = reported.get((new.form, ruleset.id))
                # A row from before a pause is kept true. Any other goes once it no longer matters.
                is_wanted = _matters(old, new) or first not in (None, old.verdict)
                after = new.verdict if is_wanted else old.verdict
                if first or after != old.verdict:
                    lemma = new.lemma if new.lemma in lemmas else lemma_of[new.form]
                    verdicts = old.verdict, after, new.rule
                    yield ChangedVerdict(new.form, ruleset.id, *verdicts, lemma, *entry_of(lemma))

    def _entry(self, before: Lexicon, lemma: str) -> tuple[str, str]:
        """The entry that has the lemma or its parent, and its address; or else the search."""
        site, lexemes = DICTIONARY_SITES[self._run.site], before.lexemes(lemma)
        parents = [lexeme.family for lexeme in lexemes if lexeme.lemma == lemma]
        with self._runs.store.reading() as connection:
            for word in (lemma, *parents):
                if row := connection.execute(_ENTRY, (word, site.id)).fetchone():
                    its_site, query, title = DICTIONARY_SITES[row[0]], row[1], row[2]
                    is_ours = query.startswith((SAVED, PASTED))
                    return title, its_site.search_url(title) if is_ours else its_site.url(query)
        return lemma, site.search_url(site.spelling(headword(lemma, lexemes)))

    def _open_copy(self, edition: Edition) -> Supplement:
        original = Editions(self._judge.home).supplement_path(edition.id)
        # With the edition's id first, it is removed with the edition.
        started = "".join(filter(str.isdigit, self._run.started_at))
        path = original.with_name(f"{edition.id}.run-{self._run.id}-{started}.db")
        if original.exists() and not path.exists():
            _copy_database(original, path)
        return Supplement(path, edition.stamp)

    def _remove_copy(self) -> None:
        self._copy.close()
        for path in (self._copy.path, self._copy.path.with_suffix(".lock")):
            path.unlink(missing_ok=True)


def _matters(old: Verdict, new: Verdict) -> bool:
    """Long forms that were never likely to be words would bury the rest."""
    return "valid" in (old.likely, new.likely) or len(new.form) in SHORT


def _copy_database(original: Path, path: Path) -> None:
    draft = path.with_suffix(".draft")
    draft.unlink(missing_ok=True)
    with (
        explained(path),
        closing(sqlite3.connect(original, timeout=30)) as source,
        closing(sqlite3.connect(draft)) as copy,
    ):
        source.backup(copy)
    draft.replace(path)
