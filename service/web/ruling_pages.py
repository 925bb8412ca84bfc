"""Proposals, which anyone may send, and rulings, which only members make and revoke."""

from collections.abc import Mapping
from typing import get_args

from datasette import Response

from lexicon.features import Gender, WordClass
from lexicon.support.errors import SlovoError
from rules.words.rulings import Ruling
from service.committee.exchange import export_csv
from service.committee.headwords import check_headword, check_spelling
from service.stores.rulings import Rulings, draft
from service.web.accounts import signed_in
from service.web.errors import NotFoundError, status_of
from service.web.rate import Rate
from service.web.request import WebRequest, blocking, download, link, redirect
from service.web.routing import get, post

_PROPOSALS = Rate(30, 600)
_SHOWN_PROPOSALS = 100


async def propose(request: WebRequest) -> Response:
    form = await request.form()
    rules = request.state.rules(form.get("rules"))
    _PROPOSALS.spend(request)
    proposal = await blocking(
        Rulings(request.home).propose,
        request.judge.ruleset(rules).id,
        form.get("word", ""),
        form.get("decision", "admit"),
        reason=form.get("reason", ""),
        proposer=form.get("proposer", ""),
    )
    request.flash("rulingpages.proposed", word=proposal.word)
    return redirect(link("/", word=proposal.word, rules=rules))


async def show_queue(request: WebRequest) -> Response:
    signed_in(request)

    def waiting() -> dict[str, object]:
        queue = Rulings(request.home).queue()
        known = request.state.rulesets_by_id()
        shown = []
        for proposal in queue[:_SHOWN_PROPOSALS]:
            rules = known[proposal.ruleset].name if proposal.ruleset in known else None
            shown.append((proposal, rules, rules and request.judge.check(proposal.word, rules)))
        return {"proposals": shown, "waiting": len(queue)}

    return await request.render("committee/proposals.html", 200, **await blocking(waiting))


async def decline(request: WebRequest) -> Response:
    member = signed_in(request)
    number = _number(request.path_values["id"])
    proposal = await blocking(Rulings(request.home).decline, number, member=member)
    request.flash("rulingpages.declined", word=proposal.word)
    return redirect("/proposals")


async def show_form(request: WebRequest) -> Response:
    signed_in(request)
    given = dict(request.query)
    if given.get("proposal"):
        proposal = await blocking(Rulings(request.home).proposal, _number(given["proposal"]))
        given |= {"word": proposal.word, "decision": proposal.decision, "reason": proposal.reason}
    return await _form(request, given)


async def make_ruling(request: WebRequest) -> Response:
    member = signed_in(request)
    form = await request.form()
    try:
        ruling = await blocking(_store, request, form, member)
    except SlovoError as error:
        return await _form(request, form, error)
    request.flash("rulingpages.made", word=ruling.word)
    return redirect("/proposals" if form.get("proposal") else f"/rulings/{ruling.id}")


async def show_ruling(request: WebRequest) -> Response:
    number = _number(request.path_values["id"])
    history = await blocking(Rulings(request.home).history)
    ruling = next((ruling for ruling in history if ruling.id == number), None)
    if ruling is None:
        raise NotFoundError("web.not_found")
    offered = request.state.rulesets_by_id().get(ruling.ruleset)
    verdict = await blocking(request.judge.check, ruling.word, offered.name) if offered else None
    return await request.render(
        "committee/ruling.html", ruling=ruling, offered=offered, verdict=verdict
    )


async def revoke(request: WebRequest) -> Response:
    member = signed_in(request)
    number, reason = _number(request.path_values["id"]), (await request.form()).get("reason", "")
    await blocking(Rulings(request.home).revoke, number, member=member, reason=reason)
    request.flash("rulingpages.revoked")
    return redirect(f"/rulings/{number}")


async def export(request: WebRequest) -> Response:
    signed_in(request)
    content = await blocking(lambda: "".join(export_csv(Rulings(request.home).history())))
    return download(content.encode(), "rulings.csv", "text/csv; charset=utf-8")


def _store(request: WebRequest, form: Mapping[str, str], member: str) -> Ruling:
    whole = form.get("scope") == "headword"
    word_class = form.get("word_class", "") if whole else ""
    ruleset = request.judge.ruleset(request.state.rules(form.get("rules")))
    ruling = draft(
        ruleset.id,
        form.get("word", ""),
        form.get("decision", ""),
        reason=form.get("reason", ""),
        member=member,
        scope=form.get("scope", "form"),
        word_class=word_class,
        gender=form.get("gender", "") if whole and word_class in ("", "noun") else "",
    )
    check_spelling(ruleset, ruling)
    check_headword(request.judge, ruling)
    if form.get("proposal"):
        return Rulings(request.home).settle(_number(form["proposal"]), ruling)
    return Rulings(request.home).add(ruling)


async def _form(
    request: WebRequest, given: Mapping[str, str], error: SlovoError | None = None
) -> Response:
    return await request.render(
        "committee/new_ruling.html",
        status_of(error) if error else 200,
        given=given,
        error=error and error.text(request.language),
        word_classes=get_args(WordClass)[:10],  # the rest are not parts of speech
        genders=get_args(Gender)[1:],
    )


def _number(given: str) -> int:
    if not (given.isascii() and given.isdecimal() and len(given) < 18):
        raise NotFoundError("web.not_found")
    return int(given)


ROUTES = [
    post("/proposals", propose),
    get("/proposals", show_queue),
    post("/proposals/{id}/decline", decline),
    get("/rulings/new", show_form),
    post("/rulings/new", make_ruling),
    get("/rulings.csv", export),
    get("/rulings/{id}", show_ruling),
    post("/rulings/{id}/revoke", revoke),
]
