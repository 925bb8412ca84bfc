"""The build: sources, then lexemes, then an edition. One runs at a time in a home."""

import atexit
import gc
import time
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from filelock import FileLock, Timeout

from lexicon.edition.writer import EditionWriter
from lexicon.lexemes import Lexeme
from lexicon.support.errors import SlovoError
from lexicon.support.files import replacing, using
from lexicon.support.messages import Message, Step
from lexicon.support.sqlite import StorageError, explained
from rules.words import STORED, Ruleset, load_ruleset
from scrapers.choice import Choice
from scrapers.fetch import Fetched, Fetcher
from scrapers.manifest import Source, load_manifest
from scrapers.merge.open_data import compile_open_data
from service.dictionaries.folding import fold
from service.judge.credits import credit
from service.stores.home import downloads_in
from service.stores.sources.build_number import BUILD_NUMBER
from service.stores.sources.dictionaries_schema import open_store
from service.stores.sources.editions import Editions

Report = Callable[[Message], None]
_KEPT_REJECTS = 10_000
_REPORT_EVERY = 100_000


def build(
    home: Path,
    report: Report,
    *,
    manifest: Path | None = None,
    without: Collection[str] = (),
    encoding: str | None = None,
) -> str:
    """Make an edition, put it in use and give its id."""
    choice = Choice(load_manifest(manifest, encoding) if manifest else None, tuple(without))
    _chosen(choice)  # a mistake is told before any waiting
    with alone(home, report):
        return build_from(home, choice, report)


def rebuild(home: Path, report: Report) -> str:
    """`build`, from the sources that were chosen for the edition in use."""
    with alone(home, report):
        return build_from(home, last_choice(home), report)


def last_choice(home: Path) -> Choice:
    """As it was recorded, or else as the edition or, if that is damaged, its downloads tell."""
    editions = Editions(home)
    if not (current := editions.current_id()):
        return Choice()
    with suppress(OSError, ValueError, TypeError):
        return Choice.from_json(editions.sources_path(current).read_bytes())
    with suppress(StorageError), closing(editions.open()) as edition:
        return Choice.of_edition(edition.sources(), load_manifest(), downloads_in(home))
    return Choice.of_downloads(load_manifest(), downloads_in(home))


def ensure_edition(home: Path, report: Report) -> None:
    """Build from the default sources, unless there is an edition by the time it is our turn."""
    with alone(home, report):
        if not Editions(home).current_id():
            report(Message("build.first"))
            build_from(home, Choice(), report)


def _chosen(choice: Choice) -> list[Source]:
    sources, without = load_manifest() if choice.own is None else choice.own, choice.without
    known = [source.id for source in load_manifest()]
    for name in without:
        if name.lower() not in known:
            raise SlovoError("build.unknown_source", name=name, known=", ".join(known))
    chosen = [source for source in sources if source.id not in map(str.lower, without)]
    if not chosen:
        raise SlovoError("build.no_sources")
    return chosen


@contextmanager
def alone(home: Path, report: Report) -> Iterator[None]:
    """The system drops the lock if its holder is killed."""
    with using(home):
        Editions(home).folder.mkdir(parents=True, exist_ok=True)
        lock = FileLock(Editions(home).lock_path)
        try:
            held = lock.acquire(timeout=0)
        except Timeout:
            report(Message("build.waiting"))
            held = lock.acquire()
        with held:
            yield


def build_from(
    home: Path, choice: Choice, report: Report, confirm: Callable[[], None] = lambda: None
) -> str:
    """For whoever is `alone`. `confirm` may raise, to keep the finished edition out of use."""
    started = time.monotonic()
    fetched = Fetcher(downloads_in(home), report).fetch_all(_chosen(choice))
    for source, place, _ in fetched:
        terms = Message("build.terms", **source.terms)
        worded = {"version": credit(place.version), "makers": credit(source.makers), "terms": terms}
        report(Message("build.licence", **source._asdict() | worded))
    editions = Editions(home)
    draft = editions.folder / "draft"
    draft.unlink(missing_ok=True)  # left by a build that was killed
    try:
        with explained(draft), _not_collecting():
            edition = _write(home, draft, fetched, report)
        confirm()
        with replacing(editions.sources_path(edition)) as file:
            file.write(choice.to_json())
        editions.publish(draft, edition)
    finally:
        draft.unlink(missing_ok=True)
    report(Message("build.done", id=edition, seconds=round(time.monotonic() - started)))
    return edition


@contextmanager
def _not_collecting() -> Iterator[None]:
    """A build makes millions of tuples and hardly a cycle, so collecting only costs time."""
    gc.disable()
    try:
        yield
    finally:
        # Make what is left old without walking through it, now or when the program ends.
        gc.freeze()
        gc.unfreeze()
        atexit.register(gc.freeze)
        gc.enable()


def _write(home: Path, draft: Path, fetched: list[Fetched], report: Report) -> str:
    data = compile_open_data({source.id: files for source, _, files in fetched}, report)
    lexemes, stamp = data.lexemes, 0
    if open_store(home).path.exists():
        report(Message("build.folding"))
        lexemes, stamp = fold(home, lexemes, data.assets)
    rulesets = [load_ruleset(name) for name in STORED]
    with closing(EditionWriter(draft, rulesets)) as writer:
        writer.add_lexemes(_counted(lexemes, report))
        _add_sources(writer, fetched, data.rejected, report)
        _add_rulesets(writer, rulesets)
        writer.add_rows(
            "assets", ({"name": n, "content": c} for n, c in sorted(data.assets.items()))
        )
        report(Step(0.73, "build.spelling_out"))
        writer.spell_out()
        report(Step(0.8, "build.judging"))
        writer.judge()
        built = f"{datetime.now(UTC):%Y-%m-%d %H:%M} UTC"
        return writer.finish(stamp=stamp, built=built, build=BUILD_NUMBER)


def _counted(lexemes: Iterable[Lexeme], report: Report) -> Iterator[Lexeme]:
    for count, lexeme in enumerate(lexemes, 1):
        if count % _REPORT_EVERY == 0:
            report(Step(0.68, "build.headwords", count=count))
        yield lexeme


def _add_sources(
    writer: EditionWriter,
    fetched: list[Fetched],
    rejected: Sequence[tuple[str, str, str]],
    report: Report,
) -> None:
    counts = Counter(source for source, _, _ in rejected)
    for source, place, _ in fetched:
        row = {key: getattr(source, key) for key in ("id", "title", "makers", "licence", "url")}
        row |= {"version": place.version, "sha256": " ".join(place.sha256.values())}
        writer.add_rows("sources", [row | {"rejected": counts[source.id]}])
        report(Message("build.rejected", title=source.title, count=counts[source.id]))
    columns = ("source", "row", "reason")
    kept = rejected[:_KEPT_REJECTS]
    writer.add_rows("rejected_rows", (dict(zip(columns, row, strict=True)) for row in kept))


def _add_rulesets(writer: EditionWriter, rulesets: list[Ruleset]) -> None:
    for ruleset in rulesets:
        about = {"id": ruleset.id, **ruleset.title, "fingerprint": ruleset.fingerprint}
        writer.add_rows("rulesets", [about])
        for position, rule in enumerate(ruleset.rules, 1):
            row = {key: getattr(rule, key) for key in ("id", "effect", "clause", "cs", "en")}
            writer.add_rows("rules", [row | {"ruleset": ruleset.id, "position": position}])
