"""Rulings, which anyone may read, and only members make and revoke."""

from collections.abc import Mapping
from typing import Any, get_args

from datasette import Response

from lexicon.features import Gender, WordClass
from lexicon.support.errors import SlovoError
from lexicon.support.fields import MAX_REASON
from rules.words.rulings import Ruling
from service.committee.effects import Effect
from service.committee.exchange import export_csv
from service.committee.one_ruling import preview, save
from service.stores.committee.rulings import Proposal, Rulings, draft
from service.web.access.accounts import signed_in
from service.web.http.errors import NotFoundError, SignInError
from service.web.http.fields import id_in
from service.web.http.previews import Preview
from service.web.http.request import WebRequest, blocking, download, link, redirect
from service.web.http.routing import get, post

_SUBJECT = ("rules", "word", "decision", "scope", "word_class", "gender", "homonym", "proposal")
CHOICES: dict[str, Any] = {
    "word_classes": get_args(WordClass)[:10],  # the rest are not parts of speech
    "genders": get_args(Gender)[1:],
}


def sender(request: WebRequest, back: str) -> str:
    """The member who sent a form. If their sign-in has ended, a new one leads `back` to it."""
    if request.member is None:
        raise SignInError("web.sign_in_ended", back)
    return request.member


def scope_in(form: Mapping[str, str]) -> dict[str, str]:
    """A form also sends the menus that it hides, and those do not count."""
    scope = form.get("scope", "form")
    word_class = form.get("word_class", "") if scope == "headword" else ""
    gender = form.get("gender", "") if scope == "headword" and word_class in ("", "noun") else ""
    return {"scope": scope, "word_class": word_class, "gender": gender}


async def show_form(request: WebRequest) -> Response:
    signed_in(request)
    given = request.query
    if proposal := await blocking(_proposal, request, given):
        asked = {"word": proposal.word, "decision": proposal.decision, "reason": proposal.reason}
        given = asked | given
    return await _form(request, given)


async def make_ruling(request: WebRequest) -> Response:
    """It saves only what it has shown."""
    form = await request.form()
    typed = {name: form.get(name, "")[:MAX_REASON] for name in (*_SUBJECT, "reason")}
    member = sender(request, link("/rulings/new", **typed))
    shown = Preview(form, *_SUBJECT)
    try:
        proposal = await blocking(_proposal, request, form)
        ruling, effect = await blocking(_drafted, request, form, member, proposal)
        if not shown.confirmed:
            return await _form(request, form, effect=effect, preview=shown)
        ruling = await blocking(save, Rulings(request.home), ruling, effect, proposal)
    except SlovoError as error:
        return await _form(request, form, error=error)
    request.flash("rulingpages.made", word=ruling.word)
    return redirect("/proposals" if proposal else f"/rulings/{ruling.id}")


async def show_ruling(request: WebRequest) -> Response:
    number = request.path_id()
    rulings = Rulings(request.home)
    if not (ruling := await blocking(rulings.find, number)):
        raise NotFoundError("web.not_found")
    offered = request.state.rulesets_by_id().get(ruling.ruleset)
    verdict = await blocking(request.judge.check, ruling.word, offered.name) if offered else None
    return await request.render(
        "committee/ruling.html",
        ruling=ruling,
        together=len(await blocking(rulings.together, number)),
        offered=offered,
        verdict=verdict,
        others=[other for other in verdict.rulings if other.id != number] if verdict else [],
        reason=request.query.get("reason", ""),
    )


async def revoke(request: WebRequest) -> Response:
    number, reason = request.path_id(), (await request.form()).get("reason", "")
    member = sender(request, link(f"/rulings/{number}", reason=reason[:MAX_REASON]))
    await blocking(Rulings(request.home).revoke, number, member=member, reason=reason)
    request.flash("rulingpages.revoked")
    return redirect(f"/rulings/{number}")


async def export(request: WebRequest) -> Response:
    signed_in(request)
    content = await blocking(lambda: "".join(export_csv(Rulings(request.home).history())))
    return download(content.encode(), "rulings.csv", "text/csv; charset=utf-8")


def _proposal(request: WebRequest, fields: Mapping[str, str]) -> Proposal | None:
    given = fields.get("proposal")
    return Rulings(request.home).proposal(id_in(given)) if given else None


def _drafted(
    request: WebRequest, form: Mapping[str, str], member: str, proposal: Proposal | None
) -> tuple[Ruling, Effect]:
    its_own = proposal and request.state.rulesets_by_id().get(proposal.ruleset)
    rules = its_own.name if its_own else request.state.rules(form.get("rules"))
    ruleset = request.judge.ruleset(rules)
    ruling = draft(
        proposal.ruleset if proposal else ruleset.id,
        form.get("word", ""),
        form.get("decision", ""),
        reason=form.get("reason", ""),
        member=member,
        **scope_in(form),
    )
    homonym = bool(form.get("homonym"))
    return ruling, preview(request.judge, ruleset, ruling, proposal, homonym=homonym)


async def _form(request: WebRequest, given: Mapping[str, str], **context: object) -> Response:
    return await request.render("committee/new_ruling.html", given=given, **CHOICES, **context)


ROUTES = [
    get("/rulings/new", show_form),
    post("/rulings/new", make_ruling),
    get("/rulings.csv", export),
    get("/rulings/{id}", show_ruling),
    post("/rulings/{id}/revoke", revoke),
]
