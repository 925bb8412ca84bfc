"""`slovo info`."""

from typing import Annotated

import typer

from service.cli.terminal import console, display
from service.cli.terminal.home import installed_rulesets, open_judge
from service.dictionaries.coverage import LENGTHS, Coverage, coverage, length_label
from service.judge.credits import credit


def command(
    as_json: Annotated[bool, typer.Option("--json", help="Print one object.")] = False,
) -> None:
    """Show the edition in use, its sources, its counts and each ruleset's fingerprint."""
    judge = open_judge()
    edition = judge.edition
    codes = {name: judge.decider(each).fingerprint for name, each in installed_rulesets().items()}
    meta, sources, valid = edition.meta, edition.sources(), edition.valid_counts()
    counts = {key: int(meta[key]) for key in ("lexemes", "forms")}
    if as_json:
        about = {"edition": edition.id, "format": int(meta["format"]), "path": str(edition.path)}
        details = {"sources": sources, "valid": valid, "fingerprints": codes}
        shares = {
            name: {length_label(length): share._asdict() for length, share in lengths.items()}
            for name, lengths in coverage(judge).items()
        }
        console.print_json(about | counts | details | {"coverage": shares})
        return
    console.say("cli.info_edition", **meta)
    print(edition.path)
    size = round(edition.path.stat().st_size / 1e6)
    console.say("cli.info_counts", size=size, **{k: console.count(n) for k, n in counts.items()})
    console.say("cli.info_sources")
    for source in sources:
        rejected = console.words("cli.info_rejected", count=source["rejected"])
        credits = {key: credit(source[key]) for key in ("version", "makers")}
        print(console.words("cli.info_source", **source | credits), rejected)
    console.say("cli.info_valid")
    display.print_table([("", name, console.count(count)) for name, count in valid.items()])
    console.say("cli.info_fingerprints")
    display.print_table([("", name, code) for name, code in codes.items()])
    _print_coverage(coverage(judge))


def _print_coverage(found: Coverage) -> None:
    if not found:
        console.say("runs.no_coverage")
        return
    console.say("runs.coverage_at_terminal")
    rows = [("", console.words("runs.length"), *found)]
    for length in LENGTHS:
        shares = (shares[length].words(console.language()) for shares in found.values())
        rows.append(("", length_label(length), *shares))
    display.print_table(rows)
