"""What the three prints hold: the season's changes, the rules, and a booklet of words."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from lexicon.alphabet import sort_key
from lexicon.describe import describe_features, term
from lexicon.support.errors import SlovoError
from lexicon.support.fields import first_few, show_lengths
from lexicon.support.messages import Message, text
from rules.words import BUILT_IN, Decider, Ruleset, Verdict
from rules.words.lists import ClosedList
from rules.words.rule import CLOSED_LIST
from rules.words.rulings import Ruling
from rules.words.valid_words import valid_words
from service.committee.changes import changes
from service.committee.overruled import overrules, stands, verdicts_of
from service.committee.season.comparing import Since
from service.committee.season.wording import counted
from service.judge import Judge
from service.stores.committee.ruleset_versions import files_of

MAX_BOOKLET = 40_000  # words; Blex has 34,263
_MOST_EXCEPTIONS = 12
_UNSAID = frozenset({"usual", "everyday"})  # labels that tell a player nothing


class Decided(NamedTuple):
    """Rulings with one reason."""

    reason: str
    rulings: list[Ruling]  # in Czech order
    members: list[str]
    last: str  # the latest one's moment


class ListChanges(NamedTuple):
    closed: ClosedList
    gained: list[str]
    lost: list[str]


class Entry(NamedTuple):
    word: str
    headword: str  # empty if it is the word itself, or not known
    gloss: str


def parents_of(judge: Judge, rules: str | Path) -> list[Ruleset]:
    """What a club's ruleset extends, the nearest first."""
    chain = [judge.ruleset(path) for path in files_of(judge.home, rules)]
    root = chain[-1].settings.get("extends", "").lower() if chain else ""
    return chain[1:] + ([judge.ruleset(root)] if root in BUILT_IN else [])


def rulings_made(since: Since) -> tuple[dict[str, list[Decided]], dict[Ruling, str]]:
    """By decision, without those that a later ruling or a house rule overrides.

    With them come the forms in which a ruling on a headword is overridden, if only in some.
    """
    lineage, moment = since.after.ruleset.lineage, since.moment
    latest = {
        (one.scope, one.word, one.word_class, one.gender): one
        for name in lineage
        for one in since.history
        if one.ruleset == name and not one.revoked_at
    }
    new = [one for one in latest.values() if one.made_at >= moment]
    by_decision: dict[str, list[Ruling]] = {"admit": [], "ban": []}
    exceptions = {}
    for one, verdicts in zip(new, verdicts_of(since.after, new), strict=True):
        if stands(verdicts, one):
            by_decision[one.decision].append(one)
            if overruled := [each.form for each in verdicts if overrules(each, one)]:
                exceptions[one] = first_few(overruled, _MOST_EXCEPTIONS)
    made = {
        decision: _by_reason(rulings, lambda one: (one.reason, one.member, one.made_at))
        for decision, rulings in by_decision.items()
        if rulings
    }
    return made, exceptions


def rulings_revoked(since: Since) -> dict[str, list[Decided]]:
    """Those that were in force at the start, by what they had decided."""
    lineage = since.after.ruleset.lineage
    by_decision = defaultdict(list)
    for one in since.history:
        if one.ruleset in lineage and one.made_at < since.moment <= one.revoked_at:
            by_decision[one.decision].append(one)
    return {
        decision: _by_reason(rulings, lambda r: (r.revocation_reason, r.revoked_by, r.revoked_at))
        for decision, rulings in sorted(by_decision.items())
    }


def lists_taken_up(since: Since) -> list[ListChanges]:
    """Each new list that decides some length, with the words that it changed."""
    deciding = {n: closed for n, closed in since.after.lists.items() if closed in since.new_lists}
    found = {closed: ListChanges(closed, [], []) for closed in deciding.values()}
    if deciding:
        for change in changes(since.before, since.after, range(min(deciding), max(deciding) + 1)):
            verdict = change.after
            if verdict.rule == CLOSED_LIST and len(verdict.form) in deciding:
                its = found[deciding[len(verdict.form)]]
                (its.gained if change.gained else its.lost).append(verdict.form)
    return list(found.values())


def lists_in_words(decider: Decider) -> list[Message]:
    lengths = defaultdict(list)
    for length, closed in sorted(decider.lists.items()):
        lengths[closed.name].append(length)
    said = [Message("plain.list", name=n, lengths=show_lengths(its)) for n, its in lengths.items()]
    if awaited := sorted(decider.ruleset.list_lengths - set(decider.lists)):
        said.append(Message("plain.awaited_list", lengths=show_lengths(awaited)))
    return said


def booklet(decider: Decider, lengths: range) -> dict[int, list[Entry]]:
    """By length in tiles, as players count it: CH is one where the game has such a tile."""
    split = decider.ruleset.tile_set.split
    candidates = valid_words(decider, spelt_lengths(decider.ruleset, lengths))
    words = list(islice((w for w in candidates if len(split(w)) in lengths), MAX_BOOKLET + 1))
    if len(words) > MAX_BOOKLET:
        raise SlovoError("prints.too_many", limit=counted(MAX_BOOKLET))
    glosses, entries = decider.glosses(words), defaultdict(list)
    for verdict in decider.decide_all(words):
        entries[len(split(verdict.form))].append(_entry(verdict, glosses.get(verdict.form, "")))
    return dict(sorted(entries.items()))


def spelt_lengths(ruleset: Ruleset, tiles: range) -> range:
    """Those that words of so many tiles can have, with CH as two. No word has two in a row."""
    most_ch = (tiles[-1] + 1) // 2 if "ch" in ruleset.tile_set.points else 0
    return range(tiles[0], tiles[-1] + most_ch + 1)


def _entry(verdict: Verdict, gloss: str) -> Entry:
    """What the form is and what it means, or else why it counts."""
    word, readings = verdict.form, [reading for reading, _ in verdict.reasons()]
    known = [each for each in readings if each.analysis.features.word_class != "unclassified"]
    if not known:
        why = verdict.ruling.reason if verdict.ruling else ""
        return Entry(word, "", gloss or why or text(f"prints.by_{verdict.basis}", "cs"))
    lemma, analysis = known[0].lemma, known[0].analysis
    form = describe_features(analysis.features, "cs") if lemma != word else ""
    parts = [form or term("word_class", analysis.features.word_class, "cs")]
    parts += [term("label", label, "cs") for label in sorted(analysis.labels - _UNSAID)]
    grammar = ", ".join(parts).replace(". ", ".\xa0")
    return Entry(word, lemma if lemma != word else "", " – ".join(filter(None, (grammar, gloss))))


def _by_reason(
    rulings: Iterable[Ruling], act: Callable[[Ruling], tuple[str, str, str]]
) -> list[Decided]:
    """`act` gives the reason, the member and the moment."""
    groups = defaultdict(list)
    for one in sorted(rulings, key=lambda one: sort_key(one.word)):
        groups[act(one)[0]].append(one)
    return [
        Decided(reason, its, sorted({act(r)[1] for r in its}), max(act(r)[2] for r in its))
        for reason, its in groups.items()
    ]
