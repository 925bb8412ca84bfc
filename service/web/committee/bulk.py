"""Rulings in bulk: the form with its preview, and the page of rulings that were made together."""

from collections.abc import Mapping
from typing import get_args

from datasette import Response

from lexicon.alphabet import normalise
from lexicon.support.errors import SlovoError
from lexicon.support.fields import MAX_REASON
from lexicon.support.textfile import Decoder
from scrapers.wordfile.layout import Layout
from scrapers.wordfile.tokens import Note
from service.committee.bulk import Plan, plan, typed_words, words_in_file
from service.stores.committee.rulings import Rulings, draft_terms
from service.web.access.accounts import signed_in
from service.web.committee.rulings import CHOICES, scope_in, sender
from service.web.http.errors import NotFoundError
from service.web.http.forms import Upload
from service.web.http.pools import BATCHES
from service.web.http.previews import Preview
from service.web.http.request import WebRequest, blocking, link, redirect
from service.web.http.routing import get, post

_SUBJECT = ("rules", "decision", "scope", "word_class", "gender", "words")
_MOST_RECENT = 10


async def show_form(request: WebRequest) -> Response:
    signed_in(request)
    return await _form(request, request.query)


async def send_form(request: WebRequest) -> Response:
    """It saves only what it has shown. A table's ticked words come with no `previewed`."""
    form = await request.form()
    notes: list[Note] = []
    words = [*typed_words(form.get("words", ""), notes.append), *await request.values("word")]
    form["words"] = _one_a_line(words)
    if not request.member:  # the words may be too many for a link back from signing in
        return await _form(request, form, 403)
    if "previewed" not in form:
        return await _form(request, form)
    try:
        if upload := await request.upload("file"):
            words += await BATCHES.run(_read, upload, form.get("layout", ""), notes)
            form["words"] = _one_a_line(words)
        planned = await BATCHES.run(_planned, request, form, request.member)
        preview = Preview(form, *_SUBJECT)
        if not preview.confirmed or not planned.drafts:
            told = [note.message for note in notes]
            return await _form(request, form, plan=planned, preview=preview, notes=told)
        made = await blocking(planned.save, Rulings(request.home))
    except SlovoError as error:
        return await _form(request, form, error=error)
    request.flash("bulk.saved", count=len(made))
    return redirect(f"/rulings/{made[0].id}/together")


async def show_together(request: WebRequest) -> Response:
    made = await blocking(Rulings(request.home).together, request.path_id())
    if not made:
        raise NotFoundError("web.not_found")
    return await request.render(
        "committee/together.html",
        made=made,
        offered=request.state.rulesets_by_id().get(made[0].ruleset),
        reason=request.query.get("reason", ""),
    )


async def revoke_together(request: WebRequest) -> Response:
    number, reason = request.path_id(), (await request.form()).get("reason", "")
    page = f"/rulings/{number}/together"
    member = sender(request, link(page, reason=reason[:MAX_REASON]))
    revoked = await blocking(Rulings(request.home).revoke_together, number, member, reason)
    request.flash("bulk.revoked", count=len(revoked))
    return redirect(page)


def _one_a_line(words: list[str]) -> str:
    """In small letters, so that the first is not taken for a heading when the form comes back."""
    return "\n".join(dict.fromkeys(map(normalise, words)))


def _read(upload: Upload, layout: str, notes: list[Note]) -> list[str]:
    chosen = next((each for each in get_args(Layout) if each == layout), None)
    if words := words_in_file(upload.content, upload.name, Decoder(), notes.append, chosen):
        return words
    raise SlovoError("bulk.file_empty", path=upload.name)


def _planned(request: WebRequest, form: Mapping[str, str], member: str) -> Plan:
    ruleset = request.judge.ruleset(request.state.rules(form.get("rules")))
    decision, reason = form.get("decision", ""), form.get("reason", "")
    terms = draft_terms(ruleset.id, decision, reason=reason, member=member, **scope_in(form))
    return plan(request.judge, ruleset, terms, form["words"].splitlines())


async def _form(
    request: WebRequest, given: Mapping[str, str], status: int = 200, **context: object
) -> Response:
    known, rules = request.state.rulesets_by_id(), given.get("rules", "")
    if rules in known and rules not in request.judge.ruleset_names():  # the tables know it by id
        given = {**given, "rules": known[rules].name}
    recent = await blocking(Rulings(request.home).made_together, _MOST_RECENT)
    return await request.render(
        "committee/bulk.html", status, given=given, recent=recent, known=known, **CHOICES, **context
    )


ROUTES = [
    get("/committee/rulings/bulk", show_form),
    post("/committee/rulings/bulk", send_form),
    get("/rulings/{id}/together", show_together),
    post("/rulings/{id}/together/revoke", revoke_together),
]
