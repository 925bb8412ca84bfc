"""`slovo ruling`: a committee's rulings, and the proposals that wait for it."""

from typing import Annotated

import typer

from rules.words import DEFAULT
from service.cli import console, ruling_files
from service.cli.options import Only, Rules
from service.cli.ruling_reports import report_effect, show_proposals, show_rulings
from service.cli.shared import installed_rulesets, member_name, open_judge, open_ruleset, ruleset_id
from service.committee.headwords import check_headword, check_spelling
from service.stores.home import default_home
from service.stores.rulings import Rulings, draft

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
            member=member_name(by),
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
    ruling = _rulings().revoke(number, member=member_name(by), reason=reason)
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
    history = _rulings().history(ruleset_id(rules))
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
        open_ruleset(rules).id, word, decision, reason=reason, proposer=member_name(by)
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
        member=member_name(by),
        scope="headword" if headword else "form",
        word_class=pos,
        gender=gender,
    )
    if ruleset := installed_rulesets().get(proposal.ruleset):
        check_spelling(ruleset, ruling)
    if headword:
        check_headword(open_judge(), ruling)
    report_effect(_rulings().settle(number, ruling), ruleset)


@command.command()
def decline(number: Number, reason: Note = "", by: By = "") -> None:
    """Close a proposal with no ruling."""
    proposal = _rulings().decline(number, member=member_name(by), reason=reason)
    console.say("rulings.closed", id=proposal.id, word=proposal.word)


command.command("export")(ruling_files.export)
command.command("import")(ruling_files.import_rulings)


def _rulings() -> Rulings:
    return Rulings(default_home())
