"""The preview of an import in words, the same at a terminal and on the page."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import PurePosixPath
from typing import Literal, NamedTuple

from lexicon.support.fields import first_few, show_lengths
from lexicon.support.messages import Message
from rules.games.board.settings import STANDARD_BOARD
from rules.words import BUILT_IN, load_ruleset
from rules.words.rulings import Ruling
from service.committee.season.exporting import words_used
from service.committee.season.importing import SeasonImport
from service.committee.season.package import ExpectedList
from service.committee.season.plain_rules import rule_changes
from service.committee.season.wording import counted, day_of, title_of
from service.judge import Judge
from service.judge.credits import credit
from service.stores.backup_manifest import REPLACED

_SHOWN = 40  # words of one kind


class Section(NamedTuple):
    name: Literal["cautions", "changes", "kept", "missing"]
    lines: list[Message]


class Report(NamedTuple):
    heading: Message
    sections: list[Section]  # none is empty
    agrees: bool  # the fingerprints will be equal
    conclusion: Message


def report(coming: SeasonImport, judge: Judge | None) -> Report:
    """`judge` is None in a home that has no edition yet."""
    package = coming.package
    ours = coming.fingerprint(judge) if judge else ""
    agrees = ours == package.fingerprint
    prevailing, overruled = coming.conflicts(judge)
    kept = list(_kept(coming, prevailing, overruled))
    missing = [] if agrees else list(_missing(coming, judge))
    if not (agrees or kept or overruled or missing):
        missing = [Message("season.other_program")]
    sections = [
        Section("cautions", [*_cautions(coming), *_words("season.local_overruled", overruled)]),
        Section("changes", list(_changes(coming)) or [Message("season.no_change")]),
        Section("kept", kept),
        Section("missing", missing),
    ]
    key = "season.agrees" if agrees else "season.differs" if judge else "season.senders_code"
    return Report(
        Message("season.heading", title=title_of(coming.ruleset), day=day_of(package.made_at)),
        [section for section in sections if section.lines],
        agrees,
        Message(key, ours=ours, theirs=package.fingerprint),
    )


def list_in_words(key: str, one: ExpectedList) -> Message:
    lengths = show_lengths(range(one.shortest, one.longest + 1))
    about = {"name": one.name, "lengths": lengths, "ruleset": _title(one.ruleset)}
    return Message(key, words=counted(one.word_count), **about)


def _cautions(coming: SeasonImport) -> Iterator[Message]:
    if coming.newer_here:
        yield Message("season.older", day=day_of(coming.newer_here))
    for name, fate in coming.fates.items():
        if fate == "replaced":
            yield Message("season.file_replaced", what=_file(name), folder=coming.home / REPLACED)


def _changes(coming: SeasonImport) -> Iterator[Message]:
    package, merged = coming.package, coming.merged
    for name, fate in coming.fates.items():
        if fate != "same":
            yield Message(f"season.file_{'new' if fate == 'new' else 'updated'}", what=_file(name))
    if coming.installed:
        yield from rule_changes(coming.installed, coming.ruleset)
    for owner in coming.ruleset.lineage:
        title = title_of(coming.ruleset) if owner == coming.ruleset.id else _title(owner)
        new = [one for one in merged.packaged if not (one.id or one.revoked_at)]
        groups = {
            "season.rulings_admit": [one for one in new if one.decision == "admit"],
            "season.rulings_ban": [one for one in new if one.decision == "ban"],
            "season.rulings_revoked": merged.revoked,
        }
        for key, rulings in groups.items():
            yield from _words(key, [one for one in rulings if one.ruleset == owner], title=title)
    if package.board != STANDARD_BOARD and coming.fates[f"boards/{package.board}.txt"] == "new":
        yield Message("season.choose_board", name=package.board)


def _kept(
    coming: SeasonImport, prevailing: list[Ruling], overruled: list[Ruling]
) -> Iterator[Message]:
    merged, lost = coming.merged, set(overruled)
    local = [one for one in merged.local if not one.revoked_at and one not in lost]
    yield from _words("season.local", local)
    yield from _words("season.local_prevail", prevailing)
    yield from _words("season.stay_revoked", merged.revoked_here)
    for extra in coming.lists_apart()[1]:
        yield list_in_words("season.list_extra", extra)


def _missing(coming: SeasonImport, judge: Judge | None) -> Iterator[Message]:
    package = coming.package
    for lacking in coming.lists_apart()[0]:
        yield list_in_words("season.list_missing", lacking)
    if not judge:
        titles = ", ".join(source.title for source in package.sources)
        yield Message("season.no_edition", sources=titles)
        return
    sources, words, has_pages = words_used(judge)
    if words == package.words:
        return
    lines = [
        Message(key, title=source.title, version=credit(source.version))
        for key, these, others in (
            ("season.source_missing", package.sources, sources),
            ("season.source_extra", sources, package.sources),
        )
        for source in these
        if (source.title, source.sha256) not in [(other.title, other.sha256) for other in others]
    ]
    if package.has_pages or has_pages:
        lines.append(Message("season.pages_missing" if package.has_pages else "season.pages_extra"))
    yield from lines or [Message("season.other_edition")]


def _words(key: str, rulings: Sequence[Ruling], **params: object) -> Iterable[Message]:
    words = first_few([one.word for one in rulings], _SHOWN)
    return [Message(key, number=counted(len(rulings)), words=words, **params)] if rulings else []


def _file(name: str) -> Message:
    path = PurePosixPath(name)
    return Message(f"season.of_{path.parent}", name=path.stem)


def _title(ruleset: str) -> Message | str:
    return title_of(load_ruleset(ruleset)) if ruleset in BUILT_IN else ruleset
