"""Proposals, which anyone may send, and only members read and settle."""

from datasette import Response

from service.committee.proposals import close_settled
from service.stores.committee.rulings import Proposal, Rulings
from service.web.access.accounts import signed_in
from service.web.access.rate import Rate
from service.web.committee.rulings import sender
from service.web.http.fields import id_in
from service.web.http.request import WebRequest, blocking, link, redirect
from service.web.http.routing import get, post

_PROPOSALS = Rate(30, 600)
_SHOWN = 100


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

    def gather() -> dict[str, object]:
        close_settled(request.judge)
        rulings = Rulings(request.home)
        queue, known = rulings.queue(), request.state.rulesets_by_id()
        shown = []
        for proposal in queue[:_SHOWN]:
            rules = known[proposal.ruleset].name if proposal.ruleset in known else None
            shown.append((proposal, rules, rules and request.judge.check(proposal.word, rules)))
        just = request.query.get("declined")
        declined = rulings.declined_with(id_in(just)) if just else []
        return {"proposals": shown, "queue": queue, "declined": declined}

    context = await blocking(gather)
    return await request.render("committee/proposals.html", 200, given=request.query, **context)


async def show_settled(request: WebRequest) -> Response:
    signed_in(request)
    offset = id_in(request.query.get("offset", "0"))
    await blocking(close_settled, request.judge)
    found = await blocking(Rulings(request.home).settled, offset, _SHOWN + 1)
    return await request.render(
        "committee/settled.html",
        proposals=found[:_SHOWN],
        rulesets=await blocking(request.state.rulesets_by_id),
        later=len(found) > _SHOWN and link("/proposals/settled", offset=offset + _SHOWN),
    )


async def decline(request: WebRequest) -> Response:
    given, reason = request.path_values["id"], (await request.form()).get("reason", "")
    member = sender(request, link("/proposals", declining=given, reason=reason))
    rulings = Rulings(request.home)
    return _declined(await blocking(rulings.decline, [id_in(given)], member, reason))


async def decline_many(request: WebRequest) -> Response:
    """The ticked ones, or all `through` the last that waited when the page was shown."""
    form = await request.form()
    ticked = {name: "1" for name in form if name.startswith("tick-")}
    reason = form.get("reason", "")
    member = sender(request, link("/proposals", reason=reason, **ticked))

    def work() -> list[Proposal]:
        rulings = Rulings(request.home)
        last = id_in(form.get("through", "0"))
        chosen = [one.id for one in rulings.queue() if one.id <= last or f"tick-{one.id}" in ticked]
        return rulings.decline(chosen, member, reason)

    return _declined(await blocking(work))


def _declined(proposals: list[Proposal]) -> Response:
    return redirect(link("/proposals", declined=proposals and proposals[0].id))


async def reopen(request: WebRequest) -> Response:
    """With `together`, all that were declined in the same act."""
    sender(request, "/proposals/settled")
    rulings, numbers = Rulings(request.home), [request.path_id()]
    if (await request.form()).get("together"):
        numbers = [one.id for one in await blocking(rulings.declined_with, numbers[0])] or numbers
    reopened = await blocking(rulings.reopen, numbers)
    request.flash("rulingpages.reopened", count=len(reopened), word=reopened[0].word)
    return redirect("/proposals")


ROUTES = [
    post("/proposals", propose),
    get("/proposals", show_queue),
    get("/proposals/settled", show_settled),
    post("/proposals/decline", decline_many),
    post("/proposals/{id}/decline", decline),
    post("/proposals/{id}/reopen", reopen),
]
