"""Proposals, which anyone may send, and rulings, which only members make and revoke."""

from collections.abc import Mapping
from typing import get_args

from datasette import Response

from lexicon.errors import SlovoError
from lexicon.features import Gender, WordClass
from service.committee.exchange import export_csv
from service.committee.headwords import check_headword, check_spelling
from service.committee.rulings import Ruling, Rulings, draft
from service.web.accounts import signed_in
from service.web.errors import NotFoundError, status_of
from service.web.rate import Rate
from service.web.routing import get, post
from service.web.visit import Visit, blocking, download, link, redirect

_PROPOSALS = Rate(30, 600)
_SHOWN_PROPOSALS = 100


async def propose(visit: Visit) -> Response:
    form = await visit.form()
    rules = visit.site.rules(form.get("rules"))
    _PROPOSALS.spend(visit)
    proposal = await blocking(
        Rulings(visit.home).propose,
        visit.judge.ruleset(rules).id,
        form.get("word", ""),
        form.get("decision", "admit"),
        reason=form.get("reason", ""),
        proposer=form.get("proposer", ""),
    )
    visit.flash("rulingpages.proposed", word=proposal.word)
    return redirect(link("/", word=proposal.word, rules=rules))


async def show_queue(visit: Visit) -> Response:
    signed_in(visit)

    def waiting() -> dict[str, object]:
        queue = Rulings(visit.home).queue()
        known = visit.site.rulesets_by_id()
        shown = []
        for proposal in queue[:_SHOWN_PROPOSALS]:
            rules = known[proposal.ruleset].name if proposal.ruleset in known else None
            shown.append((proposal, rules, rules and visit.judge.check(proposal.word, rules)))
        return {"proposals": shown, "waiting": len(queue)}

    return await visit.render("committee/proposals.html", 200, **await blocking(waiting))


async def decline(visit: Visit) -> Response:
    member = signed_in(visit)
    number = _number(visit.path_values["id"])
    proposal = await blocking(Rulings(visit.home).decline, number, member=member)
    visit.flash("rulingpages.declined", word=proposal.word)
    return redirect("/proposals")


async def show_form(visit: Visit) -> Response:
    signed_in(visit)
    given = dict(visit.query)
    if given.get("proposal"):
        proposal = await blocking(Rulings(visit.home).proposal, _number(given["proposal"]))
        given |= {"word": proposal.word, "decision": proposal.decision, "reason": proposal.reason}
    return await _form(visit, given)


async def make_ruling(visit: Visit) -> Response:
    member = signed_in(visit)
    form = await visit.form()
    try:
        ruling = await blocking(_store, visit, form, member)
    except SlovoError as error:
        return await _form(visit, form, error)
    visit.flash("rulingpages.made", word=ruling.word)
    return redirect("/proposals" if form.get("proposal") else f"/rulings/{ruling.id}")


async def show_ruling(visit: Visit) -> Response:
    number = _number(visit.path_values["id"])
    history = await blocking(Rulings(visit.home).history)
    ruling = next((ruling for ruling in history if ruling.id == number), None)
    if ruling is None:
        raise NotFoundError("web.not_found")
    offered = visit.site.rulesets_by_id().get(ruling.ruleset)
    verdict = await blocking(visit.judge.check, ruling.word, offered.name) if offered else None
    return await visit.render(
        "committee/ruling.html", ruling=ruling, offered=offered, verdict=verdict
    )


async def revoke(visit: Visit) -> Response:
    member = signed_in(visit)
    number, reason = _number(visit.path_values["id"]), (await visit.form()).get("reason", "")
    await blocking(Rulings(visit.home).revoke, number, member=member, reason=reason)
    visit.flash("rulingpages.revoked")
    return redirect(f"/rulings/{number}")


async def export(visit: Visit) -> Response:
    signed_in(visit)
    content = await blocking(lambda: "".join(export_csv(Rulings(visit.home).history())))
    return download(content.encode(), "rulings.csv", "text/csv; charset=utf-8")


def _store(visit: Visit, form: Mapping[str, str], member: str) -> Ruling:
    whole = form.get("scope") == "headword"
    word_class = form.get("word_class", "") if whole else ""
    ruleset = visit.judge.ruleset(visit.site.rules(form.get("rules")))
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
    check_headword(visit.judge, ruling)
    if form.get("proposal"):
        return Rulings(visit.home).settle(_number(form["proposal"]), ruling)
    return Rulings(visit.home).add(ruling)


async def _form(
    visit: Visit, given: Mapping[str, str], error: SlovoError | None = None
) -> Response:
    return await visit.render(
        "committee/new_ruling.html",
        status_of(error) if error else 200,
        given=given,
        error=error and error.text(visit.language),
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
