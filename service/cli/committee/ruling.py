"""`slovo ruling`: a committee's rulings, and the proposals that wait for it."""

import re
from pathlib import Path
from typing import Annotated

import typer

from lexicon.support.errors import SlovoError
from lexicon.support.fields import checked_word
from rules.words import DEFAULT, Ruleset
from rules.words.rulings import Ruling
from service.cli.committee import ruling_files
from service.cli.committee.ruling_bulk import rule_on_all, words_to_rule
from service.cli.committee.ruling_reports import (
    report_effect,
    report_preview,
    report_revoked,
    show_proposals,
    show_rulings,
)
from service.cli.terminal import console
from service.cli.terminal.home import (
    installed_rulesets,
    member_name,
    open_judge,
    open_ruleset,
    ruleset_id,
)
from service.cli.terminal.options import By, Encoding, Only, Rules, Sheet, WordLayout
from service.committee.effects import Effect
from service.committee.headwords import check_spelling
from service.committee.one_ruling import preview, save
from service.committee.proposals import close_settled
from service.stores.committee.rulings import Proposal, Rulings, draft, draft_terms
from service.stores.home import default_home
from service.stores.sources.editions import Editions

command = typer.Typer(help="Admit or ban words, share the rulings, and settle proposals.")

Words = Annotated[
    list[str] | None, typer.Argument(help="One or more forms, or with --headword headwords.")
]
WordFile = Annotated[
    Path | None,
    typer.Option("--file", "-f", help="Words in a text file or a workbook; - is standard input."),
]
SkipRefused = Annotated[
    bool, typer.Option("--skip-refused", help="Leave out the words that cannot be ruled on.")
]
Number = Annotated[int, typer.Argument(help="As `slovo ruling list` or `proposals` shows it.")]
Reason = Annotated[str, typer.Option(help="Why. It is shown with each verdict that it decides.")]
Note = Annotated[str, typer.Option("--reason", help="Why.")]
Headword = Annotated[bool, typer.Option("--headword", help="Rule on all the headword's forms.")]
Pos = Annotated[
    str, typer.Option(metavar="P", help="The headword's class: noun, adjective, verb, adverb…")
]
Gender = Annotated[str, typer.Option(metavar="G", help="A noun's gender: ma, mi, f or n.")]
Homonym = Annotated[
    bool, typer.Option("--homonym", help="It is a new headword, spelt like one that we know.")
]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Show what would change. Store nothing.")]
Json = Annotated[bool, typer.Option("--json", help="An object a line.")]

# The errors that options can mend. Pages show the same errors, so their texts name no option.
_HINTS = {
    "rulings.needs_class": "rulings.class_options",
    "rulings.needs_gender": "rulings.gender_option",
    "rulings.other_kind_admit": "rulings.homonym_option",
}


def _register(decision: str, help_text: str) -> None:
    @command.command(decision, help=help_text)
    def rule(
        reason: Reason,
        word: Words = None,
        rules: Rules = DEFAULT,
        headword: Headword = False,
        pos: Pos = "",
        gender: Gender = "",
        by: By = "",
        homonym: Homonym = False,
        dry_run: DryRun = False,
        file: WordFile = None,
        encoding: Encoding = None,
        layout: WordLayout = None,
        sheet: Sheet = "",
        skip_refused: SkipRefused = False,
    ) -> None:
        ruleset = open_ruleset(rules)
        terms = draft_terms(
            ruleset.id,
            decision,
            reason=reason,
            member=member_name(by),
            scope="headword" if headword else "form",
            word_class=pos,
            gender=gender,
        )
        # "kočka, pes" is two words. "dobrý den" is a mistake, and no ruling on each half.
        words = [part.strip() for each in word or () for part in re.findall("[^,;]+", each)]
        if len(words) == 1 and not file:
            ruling = terms._replace(word=checked_word(words[0]))
            _make(ruling, ruleset, None, homonym=homonym, dry_run=dry_run)
        elif homonym:
            raise SlovoError("bulk.one_homonym")
        else:
            words += words_to_rule(file, encoding, layout, sheet) if file else []
            rule_on_all(ruleset, terms, words, skip_refused=skip_refused, dry_run=dry_run)


_register(
    "admit",
    """Admit forms, or headwords with their forms.

    Example: slovo ruling admit blog --headword --pos noun --gender mi --reason "in common use"
    """,
)
_register("ban", "Ban forms, or headwords with all their forms.")


@command.command()
def revoke(
    number: Number,
    reason: Note = "",
    by: By = "",
    together: Annotated[
        bool, typer.Option("--together", help="With all the rulings that were made with it.")
    ] = False,
) -> None:
    """Revoke a ruling. It stays on record."""
    if together:
        report_revoked(_rulings().revoke_together(number, member_name(by), reason))
        return
    ruling = _rulings().revoke(number, member=member_name(by), reason=reason)
    console.say("rulings.revoked", id=ruling.id, word=ruling.word, ruleset=ruling.ruleset)
    for other in _rulings().in_force(ruling.ruleset):
        if other.word == ruling.word:
            console.say("rulings.still_in_force", id=other.id)
    if standing := sum(not other.revoked_at for other in _rulings().together(number)):
        console.say("bulk.others_stand", count=standing)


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
    show_proposals(_queue(settled_too=everything), as_json)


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
    homonym: Homonym = False,
    dry_run: DryRun = False,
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
    ruleset = installed_rulesets().get(proposal.ruleset)
    _make(ruling, ruleset, proposal, homonym=homonym, dry_run=dry_run)


@command.command()
def decline(
    number: Annotated[
        list[int] | None, typer.Argument(help="One or more, as `slovo ruling proposals` shows.")
    ] = None,
    reason: Note = "",
    by: By = "",
    everything: Annotated[bool, typer.Option("--all", help="All that wait.")] = False,
) -> None:
    """Close proposals with no ruling."""
    numbers = [one.id for one in _queue()] if everything else number or []
    for proposal in _rulings().decline(numbers, member_name(by), reason):
        console.say("rulings.closed", id=proposal.id, word=proposal.word)


@command.command()
def reopen(
    number: Annotated[list[int], typer.Argument(help="As `slovo ruling proposals --all` shows.")],
) -> None:
    """Put declined proposals back in the queue."""
    for proposal in _rulings().reopen(number):
        console.say("rulings.proposed", id=proposal.id, word=proposal.word)


command.command("export")(ruling_files.export)
command.command("import")(ruling_files.import_rulings)


def _make(
    ruling: Ruling,
    ruleset: Ruleset | None,
    proposal: Proposal | None,
    *,
    homonym: bool,
    dry_run: bool,
) -> None:
    effect = Effect([])
    try:
        if ruleset and (dry_run or ruling.scope == "headword"):
            effect = preview(open_judge(), ruleset, ruling, proposal, homonym=homonym)
        elif ruleset:  # one form needs no edition
            check_spelling(ruleset, ruling)
        elif ruling.scope == "headword":
            raise SlovoError("rulings.ruleset_gone", ruleset=ruling.ruleset)
    except SlovoError as error:
        if hint := _HINTS.get(error.key):
            raise SlovoError(hint, cause=error.message) from None
        raise
    if dry_run:
        report_preview(effect)
    else:
        report_effect(save(_rulings(), ruling, effect, proposal), effect)


def _queue(*, settled_too: bool = False) -> list[Proposal]:
    if _rulings().queue() and Editions(default_home()).current_id():
        close_settled(open_judge())
    return _rulings().queue(settled_too=settled_too)


def _rulings() -> Rulings:
    return Rulings(default_home())
