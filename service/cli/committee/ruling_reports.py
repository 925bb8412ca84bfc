"""What `slovo ruling` prints."""

from collections.abc import Iterable, Sequence

from lexicon.describe import term
from lexicon.support.fields import first_few
from rules.words.rulings import Ruling
from service.cli.terminal import console, display
from service.committee.effects import Effect
from service.stores.committee.rulings import Proposal

_MOST_FORMS = 40


def report_effect(ruling: Ruling, effect: Effect) -> None:
    """For a headword, show each form's verdict: a wrong paradigm is best caught now."""
    key = f"rulings.made_{ruling.decision}_{ruling.scope}"
    console.say(key, id=ruling.id, word=ruling.word, ruleset=ruling.ruleset)
    valid_key = "rulings.valid_forms" if ruling.decision == "admit" else "rulings.still_valid"
    for key, valid in ((valid_key, True), ("rulings.other_forms", False)):
        if forms := [
            after.form for _, after in effect.forms if (after.verdict == "valid") == valid
        ]:
            console.say(key, count=len(forms), forms=_some(forms))


def report_preview(effect: Effect) -> None:
    report_groups(effect)
    console.say("rulings.dry_run")


def report_groups(effect: Effect) -> None:
    for group, forms in effect.groups().items():
        print(f"{console.words(f'rulings.group_{group}')} ({len(forms)}): {_some(forms)}")


def report_revoked(rulings: Sequence[Ruling]) -> None:
    console.say("bulk.revoked", count=len(rulings))
    console.say("bulk.item", text=_some([ruling.word for ruling in rulings]))


def _some(forms: list[str]) -> str:
    return first_few(forms, _MOST_FORMS)


def show_rulings(rulings: Sequence[Ruling], as_json: bool) -> None:
    _show(rulings, map(_ruling_row, rulings), "rulings", as_json)


def show_proposals(proposals: Sequence[Proposal], as_json: bool) -> None:
    _show(proposals, map(_proposal_row, proposals), "proposals", as_json)


def _show(
    records: Sequence[Ruling | Proposal], rows: Iterable[list[object]], kind: str, as_json: bool
) -> None:
    if as_json:
        for record in records:
            console.print_json(record._asdict())
    elif records:
        display.print_table([console.words(f"rulings.{kind}_columns").split("|"), *rows])
    else:
        console.warn(f"rulings.no_{kind}")


def _ruling_row(ruling: Ruling) -> list[object]:
    scope = [console.words(f"rulings.{ruling.scope}")]
    if ruling.word_class:
        scope += [term("word_class", ruling.word_class, console.language()), ruling.gender]
    reason = ruling.reason
    decision = console.words(f"rulings.{ruling.decision}")
    if ruling.revoked_at:
        decision = console.words("rulings.was", decision=decision)
        note = f"{ruling.revoked_by}, {ruling.revoked_at[:10]}: {ruling.revocation_reason}"
        reason = console.words("rulings.revoked_note", reason=reason, note=note.removesuffix(": "))
    return [
        ruling.id,
        ruling.ruleset,
        ruling.word,
        decision,
        ", ".join(filter(None, scope)),
        ruling.member,
        ruling.made_at[:10],
        reason,
    ]


def _proposal_row(proposal: Proposal) -> list[object]:
    return [
        proposal.id,
        proposal.ruleset,
        proposal.word,
        console.words(f"rulings.{proposal.decision}"),
        console.words(f"rulings.{proposal.status}"),
        proposal.proposer,
        proposal.proposed_at[:10],
        console.words("rulings.answered_note", **proposal._asdict())
        if proposal.answer
        else proposal.reason,
    ]
