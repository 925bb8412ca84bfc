"""The forms whose verdicts differ from the edition's, so that SQL can say what the judge says.

Rulings, closed lists, fetched pages and clubs' rulesets count at look-up. Here the judge is asked
about one form of each group that they treat alike, and its answers are kept in `amended`.
"""

import sqlite3
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence, Set
from itertools import compress, count, groupby, repeat
from operator import is_, itemgetter

from lexicon.alphabet import sort_key
from lexicon.edition import Edition
from lexicon.edition.places import Place, Places, Run
from lexicon.support.batches import batches
from rules.words import Decider, Ruleset, Verdict
from rules.words.likeness import Likeness
from service.committee.tables.outcomes import OutcomeRow, OutcomeTable

_BATCH = 10_000
_PROFILE = itemgetter(2)


class Amendments:
    """Good for one transaction. `pause` is called often, and may raise to break the work off."""

    def __init__(
        self,
        connection: sqlite3.Connection,
        edition: Edition,
        deciders: Mapping[str, Decider],
        pause: Callable[[], None],
    ) -> None:
        self._db = connection
        self._deciders = deciders
        self._pause = pause
        self._edition = edition
        self._places = Places(edition)
        self._outcomes = OutcomeTable(connection, edition)
        self._rulesets = {name: decider.ruleset for name, decider in deciders.items()}
        # What the edition says of each outcome's id, under the rulesets that it was built with.
        self._stored = {
            name: edition.outcomes(name)
            for name, ruleset in self._rulesets.items()
            if name == ruleset.id and edition.has_verdicts(name, ruleset.fingerprint)
        }
        self._covered = {n for decider in deciders.values() for n in decider.listed_lengths}
        self._likenesses: list[Likeness] = []
        self._marked: set[str] = set()  # the forms whose readings a list adds or moves
        self._known: dict[Hashable, int] = {}

    def redo_all(self, singular: Set[str]) -> None:
        """`singular` are the forms whose verdicts may be unlike any other's."""
        self._db.execute("DELETE FROM amended")
        self._likenesses = [d.likeness() for d in self._deciders.values() if d.listed_lengths]
        self._marked = set[str]().union(*(each.marks for each in self._likenesses))
        unseen = self._marked.union(singular, *(each.listed for each in self._likenesses))
        is_stored = len(self._stored) == len(self._deciders)
        if is_stored:
            for number in filter(None, self._outcomes.counts):
                cells = (cell for each in self._stored.values() for cell in each[number])
                self._outcomes.assume(number, OutcomeRow(tuple(cells)))
        # The stored outcome tells of a form's spelling too, unless a club has other tiles.
        spellers = _spellers(self._rulesets.values(), map(self._rulesets.__getitem__, self._stored))
        for run in self._places.runs(self._covered if is_stored else None, profiles=not is_stored):
            unseen.difference_update(run.forms)
            self._amend(run, self._groups(run, singular, spellers))
        spellers = _spellers(self._rulesets.values(), ())
        for run in _numbered(map(self._places.of, sorted(unseen, key=sort_key))):
            self._amend(run, self._groups(run, singular, spellers))
        self._outcomes.store(self._rulesets)

    def redo(self, forms: Set[str]) -> None:
        """Ask about each of these forms again."""
        places = {form: self._places.of(form) for form in sorted(forms, key=sort_key)}
        for number, is_new in {(each.id, each.stored is None) for each in places.values()}:
            # New forms share out the room between two ids, so their neighbours move.
            where = "id > ?1 AND id < ?1 + 1" if is_new else "id = ?"
            sql = f"DELETE FROM amended WHERE {where} RETURNING form, outcome, stored"
            for form, outcome, stored in self._db.execute(sql, [number]).fetchall():
                self._outcomes.counts[outcome] -= 1
                self._outcomes.counts[stored] += 1
                places[form] = Place(form, number, stored)
        for run in _numbered(map(places.__getitem__, sorted(places, key=sort_key))):
            self._amend(run, run.forms)
        self._outcomes.store(self._rulesets)

    def _groups(self, run: Run, singular: Set[str], spellers: list[Ruleset]) -> Sequence[Hashable]:
        """A key for each form. Forms with one key have one outcome."""
        forms = run.forms
        parts: list[Iterable[Hashable]] = [run.stored, run.profiles]
        parts += (likeness.keys(forms) for likeness in self._likenesses)
        parts += (map(ruleset.misspelling, forms) for ruleset in spellers)
        keys: list[Hashable] = list(zip(*parts, strict=True))
        marked = list(compress(count(), map(self._marked.__contains__, forms)))
        found = self._edition.matches([forms[place] for place in marked])
        for place in marked:
            profiles = tuple(map(_PROFILE, found.get(forms[place], ())))
            marks = [likeness.marks.get(forms[place]) for likeness in self._likenesses]
            keys[place] = keys[place], profiles, *marks
        for place in compress(count(), map(singular.__contains__, forms)):
            keys[place] = forms[place]
        return keys

    def _amend(self, run: Run, keys: Sequence[Hashable]) -> None:
        self._pause()
        numbers = list(map(self._known.get, keys))
        if fresh := list(compress(count(), map(is_, numbers, repeat(None)))):
            places = {keys[n]: Place(run.forms[n], run.ids[n], run.stored[n]) for n in fresh}
            self._learn(places, Counter(map(keys.__getitem__, fresh)))
            for n in fresh:
                numbers[n] = self._known[keys[n]]
        forms, ids = list(compress(run.forms, numbers)), compress(run.ids, numbers)
        stored = list(compress(run.stored, numbers))
        numbers = list(filter(None, numbers))
        rows = zip(ids, forms, map(len, forms), numbers, stored, strict=True)
        self._db.executemany("INSERT INTO amended VALUES (?, ?, ?, ?, ?)", rows)
        self._outcomes.counts.update(numbers)
        self._outcomes.counts.subtract(Counter(stored))

    def _learn(self, places: Mapping[Hashable, Place], sizes: Mapping[Hashable, int]) -> None:
        """Find each new group's outcome, from one of its forms."""
        answers = list(zip(places.items(), self._ask(places), strict=True))
        # The commonest outcome takes over each stored id, so that few forms need a row.
        usual = Counter[tuple[int, OutcomeRow]]()
        for (key, place), outcome in answers:
            if place.stored and outcome:
                usual[place.stored, outcome] += sizes[key]
        for pair, _ in usual.most_common():
            self._outcomes.assume(*pair)
        for (key, place), outcome in answers:
            self._known[key] = self._outcomes.amendment(place.stored, outcome) if outcome else 0

    def _ask(self, places: Mapping[Hashable, Place]) -> Iterator[OutcomeRow | None]:
        """None for a form that nothing has any longer."""
        # What the edition stores is no guide to these.
        unlike = {form for key, (form, _, stored) in places.items() if not stored or key == form}
        unlike |= self._marked.intersection(place.form for place in places.values())
        decided: dict[str, dict[str, Verdict]] = {}
        disagreements: dict[str, list[tuple[str, ...]]] = {}
        for name, decider in self._deciders.items():
            lists, is_stored = decider.admitting_lengths, name in self._stored
            asked = [
                form
                for form, _, _ in places.values()
                if not is_stored or form in unlike or len(form) in lists
            ]
            decided[name] = dict(zip(asked, decider.decide(asked), strict=True))
            for closed, ours in decider.disagreements(asked):
                found = name, closed.name, f"we-say-{ours.verdict}", ours.rule
                disagreements.setdefault(ours.form, []).append(found)
        for form, _, stored in places.values():
            cells: tuple[str, ...] = ()
            for name, verdicts in decided.items():
                verdict = verdicts.get(form)
                cells += verdict.outcome[1:4] if verdict else self._stored[name][stored or 0]
            exists = (
                stored
                or form in disagreements
                or any(_is_recorded(each[form]) for each in decided.values())
            )
            yield OutcomeRow(cells, tuple(disagreements.get(form, ()))) if exists else None


def _numbered(places: Iterable[Place]) -> Iterator[Run]:
    """A form that the edition lacks gets a fractional id, which keeps it in Czech order."""

    def spread() -> Iterator[Place]:
        for (number, stored), group in groupby(places, lambda place: place[1:]):
            forms = [place.form for place in group]
            for n, form in enumerate(forms, 1):
                yield Place(form, number if stored else number + n / (len(forms) + 1), stored)

    for batch in batches(spread(), _BATCH):
        forms, ids, stored = map(list, zip(*batch, strict=True))
        yield Run(forms, ids, stored, [""] * len(batch))


def _spellers(rulesets: Iterable[Ruleset], known: Iterable[Ruleset]) -> list[Ruleset]:
    """One ruleset for each way of spelling that no known ruleset has."""

    def way(ruleset: Ruleset) -> Hashable:
        tiles = ruleset.tile_set
        return frozenset(tiles.points), tiles.any_letter, ruleset.min_tiles

    ways = set(map(way, known))
    return list({way(each): each for each in rulesets if way(each) not in ways}.values())


def _is_recorded(verdict: Verdict) -> bool:
    """Whether a dictionary, a ruling or a list has this form."""
    named = verdict.form in verdict.ruleset.named
    return bool(verdict.matches or verdict.ruling or verdict.verdict == "valid" or named)
