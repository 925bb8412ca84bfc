"""A ruleset against itself at an earlier date, and one imported list against another."""

import heapq
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from lexicon.alphabet import normalise, sort_key
from lexicon.support.batches import batches
from lexicon.support.errors import SlovoError
from lexicon.support.fields import quoted, show_lengths, timestamp
from lexicon.support.messages import Message
from rules.words import Ruleset, Verdict, load_ruleset
from rules.words.fingerprint import deciding_part
from rules.words.lists import ANY_LENGTH, ClosedList, narrower_than
from rules.words.rule import CLOSED_LIST
from service.committee.changes import BATCH, Change, changes, changes_among, in_one_only
from service.committee.season.wording import day_of
from service.judge import Judge
from service.stores.committee.ruleset_versions import RulesetVersions, files_of
from service.stores.committee.rulesets import readable_rulesets
from service.stores.committee.rulings import Rulings
from service.stores.sources.lists import ClosedLists

_DAYS = ("%Y-%m-%d", "%d.%m.%Y")
_SEPTEMBER = 9


def parse_moment(typed: str) -> str:
    """A day's start, or a minute of it, by this computer's clock."""
    plain = " ".join(typed.replace("T", " ").split()).replace(". ", ".")
    for pattern in (day + time for day in _DAYS for time in ("", " %H:%M", " %H:%M:%S")):
        with suppress(ValueError, OverflowError, OSError):
            if (moment := datetime.strptime(plain, pattern)) > datetime.now():
                raise SlovoError("diff.future", value=quoted(typed))
            if moment.year > 1970:  # Windows knows no earlier local time
                return timestamp(moment)
    raise SlovoError("diff.bad_day", value=quoted(typed))


def season_start() -> str:
    """The last first of September, as it would be typed."""
    today = datetime.now()
    return f"{today.year - (today.month < _SEPTEMBER)}-{_SEPTEMBER:02}-01"


class Since:
    """A ruleset at a moment and now. Both sides have today's edition and fetched pages."""

    def __init__(self, judge: Judge, rules: str | Path, moment: str) -> None:
        self.moment, self.after = moment, judge.decider(rules)
        ruleset = self.after.ruleset
        then, self.known_from = _ruleset_at(judge.home, rules, ruleset, moment)
        self.history = Rulings(judge.home).history()
        lists = ClosedLists(judge.home).all()
        in_force = [
            one for one in self.history if one.made_at < moment <= (one.revoked_at or moment)
        ]
        self.before = judge.decider_with(
            then, in_force, [c for c in lists if c.imported_at < moment]
        )
        owners = [*ruleset.lineage, *narrower_than(ruleset.lineage)]
        owners += [ruleset.other_list] * ruleset.decide
        self.new_lists = [c for c in lists if c.imported_at >= moment and c.ruleset in owners]
        self.same_rules = _without_words(then) == _without_words(ruleset)

    @property
    def note(self) -> Message | None:
        """If what its file said at that moment is not known."""
        return Message("diff.no_version", day=day_of(self.known_from)) if self.known_from else None

    def changes(self, lengths: range | None = None) -> Iterator[Change]:
        """Under the same rules, only what rulings and lists bear on is asked."""
        before, after, lengths = self.before, self.after, lengths or ANY_LENGTH
        if not self.same_rules:
            return changes(before, after, lengths)
        listed = [n for closed in self.new_lists for n in closed.lengths if n in lengths]
        span = range(min(listed), max(listed) + 1) if listed else range(0)
        acts = [one for one in self.history if max(one.made_at, one.revoked_at) >= self.moment]
        ruled = after.forms_ruled([one for one in acts if one.ruleset in after.ruleset.lineage])
        asked = {*ruled, *before.ruleset.named, *after.ruleset.named}
        if self.new_lists:  # they speak of headwords, and so of forms of any length
            asked.update(before.list_evidence.marks, after.list_evidence.marks)
        forms = (form for form in asked if len(form) in lengths and len(form) not in span)
        return heapq.merge(
            changes_among(before, after, sorted(forms, key=sort_key)),
            changes(before, after, span) if span else (),
            key=lambda change: sort_key(change.after.form),
        )


def find_list(lists: Sequence[ClosedList], given: str) -> ClosedList:
    """By its number, or by a name that only it has."""
    found = [closed for closed in lists if str(closed.id) == given.strip()]
    found = found or [closed for closed in lists if normalise(closed.name) == normalise(given)]
    if len(found) == 1:
        return found[0]
    known = ", ".join(f"{closed.id} ({closed.name})" for closed in found or lists) or "–"
    raise SlovoError(
        "diff.which_list" if found else "diff.no_list", name=quoted(given), known=known
    )


def shared_lengths(old: ClosedList, new: ClosedList, wanted: range | None = None) -> range:
    """A list says nothing of the lengths that it does not cover."""
    shared = [n for n in wanted or ANY_LENGTH if n in old.lengths and n in new.lengths]
    if not shared:
        raise SlovoError(
            "diff.no_shared_length", old=show_lengths(old.lengths), new=show_lengths(new.lengths)
        )
    return range(shared[0], shared[-1] + 1)


def list_changes(
    judge: Judge, old: ClosedList, new: ClosedList, lengths: range
) -> Iterator[Change]:
    """The words that just one of them has, whatever rulings say of them."""
    lists = ClosedLists(judge.home)
    installed = {each.id: each for each in readable_rulesets(judge.home).values()}
    decider = judge.decider_with(installed.get(new.ruleset) or load_ruleset("cas"), [], [])

    def by(closed: ClosedList, verdict: Verdict, listed: bool) -> Verdict:
        outright = verdict.ruleset.outright
        outcome = outright("valid" if listed else "invalid", CLOSED_LIST, "closed-list")
        return verdict._replace(outcome=outcome, closed_list=closed)

    sides = ((word for word in lists.words(one.id) if len(word) in lengths) for one in (old, new))
    for batch in batches(in_one_only(*sides), BATCH):
        gained = lists.holds(new.id, batch)
        for word, verdict in zip(batch, decider.decide(batch), strict=True):
            yield Change(by(old, verdict, word not in gained), by(new, verdict, word in gained))


def _ruleset_at(home: Path, rules: str | Path, now: Ruleset, moment: str) -> tuple[Ruleset, str]:
    """With the moment from which that version is known, if that is a later one."""
    if not (files := files_of(home, rules)):
        return now, ""
    is_own = files[0].parent.resolve() == (home / "rulesets").resolve()
    if is_own and (version := RulesetVersions(home).at(files[0].stem, moment)):
        since, now = version
    else:
        since = timestamp(datetime.fromtimestamp(max(path.stat().st_mtime for path in files)))
    return now, since if since >= moment else ""


def _without_words(ruleset: Ruleset) -> object:
    """All that decides, but for the words that its rules name."""
    rules = [rule._replace(words=frozenset()) for rule in ruleset.rules if rule.when]
    return (
        deciding_part(ruleset.settings, ruleset.tile_set),
        [(rule.deciding_part, rule.firm and rule.ancestors) for rule in rules],
        (ruleset.lineage, ruleset.other_list),
    )
