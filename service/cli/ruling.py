"""`slovo ruling`: a committee's rulings, and the proposals that wait for it."""

import getpass
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from lexicon.support.errors import SlovoError
from lexicon.support.textfile import MEGABYTE, Decoder, read_text
from rules.words import DEFAULT, Ruleset
from rules.words.rulings import Ruling
from service.cli import console
from service.cli.csv_output import write_csv
from service.cli.options import Encoding, Rules
from service.cli.ruling_reports import report_effect, report_import, show_proposals, show_rulings
from service.cli.shared import open_judge, open_ruleset
from service.committee.exchange import export_csv, merge, parse_csv
from service.committee.headwords import check_headword, check_spelling
from service.stores.home import default_home
from service.stores.rulesets import readable_rulesets
from service.stores.rulings import Rulings, draft

MAX_FILE = 20 * MEGABYTE

command = typer.Typer(help="Admit or ban words, share the rulings, and settle proposals.")

Word = Annotated[str, typer.Argument(help="One form, or with --headword a headword.")]
Number = Annotated[int, typer.Argument(help="As `slovo ruling list` or `proposals` shows it.")]
Reason = Annotated[str, typer.Option(help="Why. It is shown with each verdict that it decides.")]
Note = Annotated[str, typer.Option("--reason", help="Why.")]
By = Annotated[str, typer.Option(metavar="NAME", help="Who. By default, your login name.")]
Headword = Annotated[bool, typer.Option("--headword", help="Rule on all the headword's forms.")]
Pos = Annotated[
    str, typer.Option(metavar="P", help="The headword's class: noun, adjective, verb, adverb…")
]
Gender = Annotated[str, typer.Option(metavar="G", help="A noun's gender: ma, mi, f or n.")]
Only = Annotated[str, typer.Option("--rules", "-r", metavar="R", help="Only this ruleset's.")]
Json = Annotated[bool, typer.Option("--json", help="An object a line.")]


def _register(decision: str, help_text: str) -> None:
    @command.command(decision, help=help_text)
    def rule(
        word: Word,
        reason: Reason,
        rules: Rules = DEFAULT,
        headword: Headword = False,
        pos: Pos = "",
        gender: Gender = "",
        by: By = "",
    ) -> None:
        ruleset = open_ruleset(rules)
        ruling = draft(
            ruleset.id,
            word,
            decision,
            reason=reason,
            member=_member(by),
            scope="headword" if headword else "form",
            word_class=pos,
            gender=gender,
        )
        check_spelling(ruleset, ruling)
        if headword:
            check_headword(open_judge(), ruling)
        report_effect(_rulings().add(ruling), ruleset)


_register(
    "admit",
    """Admit one form, or a headword with its forms.

    Example: slovo ruling admit blog --headword --pos noun --gender mi --reason "in common use"
    """,
)
_register("ban", "Ban one form, or a headword with all its forms.")


@command.command()
def revoke(number: Number, reason: Note = "", by: By = "") -> None:
    """Revoke a ruling. It stays on record."""
    ruling = _rulings().revoke(number, member=_member(by), reason=reason)
    console.say("rulings.revoked", id=ruling.id, word=ruling.word, ruleset=ruling.ruleset)
    for other in _rulings().in_force(ruling.ruleset):
        if other.word == ruling.word:
            console.say("rulings.still_in_force", id=other.id)


@command.command("list")
def list_rulings(
    rules: Only = "",
    everything: Annotated[bool, typer.Option("--all", help="Revoked ones too.")] = False,
    as_json: Json = False,
) -> None:
    """List the rulings in force, oldest first."""
    history = _rulings().history(_ruleset_id(rules))
    show_rulings([ruling for ruling in history if everything or not ruling.revoked_at], as_json)


@command.command()
def propose(
    word: Annotated[str, typer.Argument(help="One form.")],
    rules: Rules = DEFAULT,
    ban: Annotated[bool, typer.Option("--ban", help="Ask for a ban instead.")] = False,
    reason: Note = "",
    by: By = "",
) -> None:
    """Propose a word to the committee. No verdict changes until it rules."""
    decision = "ban" if ban else "admit"
    proposal = _rulings().propose(
        open_ruleset(rules).id, word, decision, reason=reason, proposer=_member(by)
    )
    console.say("rulings.proposed", id=proposal.id, word=proposal.word)


@command.command()
def proposals(
    everything: Annotated[bool, typer.Option("--all", help="Settled ones too.")] = False,
    as_json: Json = False,
) -> None:
    """List the proposals that wait, oldest first."""
    show_proposals(_rulings().queue(settled_too=everything), as_json)


@command.command()
def accept(
    number: Number,
    reason: Annotated[str, typer.Option(help="Why. By default, the proposer's reason.")] = "",
    headword: Annotated[
        str, typer.Option(metavar="WORD", help="Rule on this headword instead of the one form.")
    ] = "",
    pos: Pos = "",
    gender: Gender = "",
    by: By = "",
) -> None:
    """Make a ruling of a proposal."""
    proposal = _rulings().proposal(number)
    ruling = draft(
        proposal.ruleset,
        headword or proposal.word,
        proposal.decision,
        reason=reason or proposal.reason,
        member=_member(by),
        scope="headword" if headword else "form",
        word_class=pos,
        gender=gender,
    )
    if ruleset := _installed().get(proposal.ruleset):
        check_spelling(ruleset, ruling)
    if headword:
        check_headword(open_judge(), ruling)
    report_effect(_rulings().settle(number, ruling), ruleset)


@command.command()
def decline(number: Number, reason: Note = "", by: By = "") -> None:
    """Close a proposal with no ruling."""
    proposal = _rulings().decline(number, member=_member(by), reason=reason)
    console.say("rulings.closed", id=proposal.id, word=proposal.word)


@command.command()
def export(
    file: Annotated[Path | None, typer.Argument(help="By default, standard output.")] = None,
    rules: Only = "",
) -> None:
    """Write the rulings as CSV. It opens in a Czech Excel, and has the revoked ones too."""
    history = _rulings().history(_ruleset_id(rules))
    write_csv(export_csv(history), file)
    console.warn("rulings.exported", count=len(history))


@command.command("import")
def import_rulings(
    file: Annotated[Path, typer.Argument(help="CSV of up to 50,000 rows; - is standard input.")],
    rules: Annotated[
        str, typer.Option("--rules", "-r", metavar="R", help="Put them all in this ruleset.")
    ] = "",
    by: Annotated[str, typer.Option(metavar="NAME", help="For rows that name no member.")] = "",
    encoding: Encoding = None,
) -> None:
    """Add the rulings of a CSV file. Those already here are not doubled.

    One bad row stops the import, and then nothing is stored.
    """
    decoder = Decoder(encoding)
    content = read_text(file, limit=MAX_FILE, decoder=decoder)
    console.name_encoding(decoder.used)
    rows = parse_csv(content, str(file), member=_member(by), ruleset=_ruleset_id(rules))
    merged = merge(_rulings(), rows)
    report_import(merged, _doubts([one for one in merged.added if not one.revoked_at]))


def _doubts(added: Sequence[Ruling]) -> list[tuple[Ruling, SlovoError]]:
    """Another club's rulings are stored even where they can do little here."""
    installed = _installed()
    judge = open_judge() if any(ruling.scope == "headword" for ruling in added) else None
    doubts = []
    for ruling in added:
        try:
            if ruling.ruleset not in installed:
                raise SlovoError("rulings.not_installed", ruleset=ruling.ruleset)
            check_spelling(installed[ruling.ruleset], ruling)
            if judge:
                check_headword(judge, ruling)
        except SlovoError as error:
            doubts.append((ruling, error))
    return doubts


def _installed() -> dict[str, Ruleset]:
    """By id, which a club's file may set apart from its name."""
    return {ruleset.id: ruleset for ruleset in readable_rulesets(default_home()).values()}


def _ruleset_id(rules: str) -> str | None:
    return open_ruleset(rules).id if rules else None


def _rulings() -> Rulings:
    return Rulings(default_home())


def _member(given: str) -> str:
    try:
        return given or getpass.getuser()
    except (KeyError, OSError, ImportError):
        raise SlovoError("rulings.no_member") from None
