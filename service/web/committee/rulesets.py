"""The rulesets of this home, and making one by ticking house rules."""

from contextlib import suppress
from typing import NamedTuple
from urllib.parse import parse_qs

from datasette import Response

from lexicon.support.errors import SlovoError
from lexicon.support.fields import show_lengths
from lexicon.support.messages import Message
from rules.words import BUILT_IN, Ruleset, house_rules
from service.committee.census import balance_of
from service.committee.own_rulesets import MAX_TITLE, ChangedMeanwhileError, Choice, OwnRulesets
from service.stores.committee.ruleset_versions import Deleted, RulesetVersions
from service.stores.committee.rulesets import listed_lengths, missed_rulings
from service.stores.committee.rulings import Rulings
from service.web.access.host import host_or_member
from service.web.http.pools import WorkerPool
from service.web.http.request import WebRequest, blocking, json_response, redirect
from service.web.http.routing import get, post

_COUNTING = WorkerPool("count", 1, queue=30)
WRITING = WorkerPool("ruleset", 1, queue=20)  # so that two members cannot take one name


class _Card(NamedTuple):
    name: str
    ruleset: Ruleset | None  # none if its file has a mistake
    parent: str | None = None
    ticks: Choice | None = None
    rulings: int = 0
    warning: Message | None = None


async def show_all(request: WebRequest) -> Response:
    host_or_member(request)
    cards = await blocking(lambda: [_card(request, n) for n in request.judge.ruleset_names()])
    return await request.render(
        "committee/rulesets.html",
        own=[card for card in cards if card.name not in BUILT_IN],
        built_in=[card for card in cards if card.name in BUILT_IN],
        usual=house_rules.usual(),
        deleted=await blocking(_deleted, request),
    )


def _deleted(request: WebRequest) -> list[Deleted]:
    with suppress(SlovoError):  # a damaged store must not hide the rulesets that there are
        return RulesetVersions(request.home).deleted()
    return []


async def show_new(request: WebRequest) -> Response:
    host_or_member(request)
    parent = request.state.rules(request.query.get("parent") or request.remembered_rules)
    return await _form(request, Choice("", parent, ()))


async def make(request: WebRequest) -> Response:
    host_or_member(request)
    form = await request.form()
    parent = request.state.rules(form.get("parent"))
    choice = Choice(form.get("title", ""), parent, await request.values("tick"))
    try:
        await WRITING.run(OwnRulesets(request.judge).make, choice)
    except SlovoError as error:
        return await _form(request, choice, error=error)
    request.flash("houserules.made", title=choice.title)
    return redirect("/committee/rulesets")


async def show_change(request: WebRequest) -> Response:
    host_or_member(request)
    name = request.state.rules(request.query.get("rules"))
    choice = await blocking(OwnRulesets(request.judge).ticks_of, name)
    return await _form(request, choice, changing=name, shown=choice.code)


async def change(request: WebRequest) -> Response:
    host_or_member(request)
    form, own = await request.form(), OwnRulesets(request.judge)
    name = request.state.rules(form.get("rules"))
    parent = (await blocking(own.ticks_of, name)).parent
    choice = Choice(form.get("title", ""), parent, await request.values("tick"))
    shown = form.get("shown", "")
    try:
        await WRITING.run(own.change, name, choice.title, choice.ticked, shown)
    except ChangedMeanwhileError as error:
        now = await blocking(own.ticks_of, name)
        return await _form(request, now, changing=name, shown=now.code, error=error)
    except SlovoError as error:
        return await _form(request, choice, changing=name, shown=shown, error=error)
    request.flash("houserules.changed", title=choice.title)
    return redirect("/committee/rulesets")


async def count(request: WebRequest) -> Response:
    host_or_member(request)
    parent = request.state.rules(request.query.get("parent"))
    ticked = house_rules.usual().keys() & parse_qs(request.raw.query_string).get("tick", ())
    return json_response((await _COUNTING.run(balance_of, request.judge, parent, ticked))._asdict())


def _card(request: WebRequest, name: str) -> _Card:
    try:
        ruleset = request.judge.ruleset(name)
    except SlovoError as error:
        return _Card(name, None, warning=error.message)
    card = _Card(name, ruleset, rulings=Rulings(request.home).counts().get(ruleset.id, 0))
    if name not in BUILT_IN:
        own = OwnRulesets(request.judge)
        warning = missed_rulings(request.home, ruleset)
        card = card._replace(parent=own.parent_of(name), warning=warning)
        with suppress(SlovoError):
            card = card._replace(ticks=own.ticks_of(name))
    return card


async def _form(request: WebRequest, choice: Choice, **context: object) -> Response:
    def parents() -> dict[str, object]:
        return {
            name: {
                "offered": house_rules.offered(ruleset),
                "lists": show_lengths(listed_lengths(request.home, ruleset)),
            }
            for name, ruleset in request.state.rulesets().items()
        }

    return await request.render(
        "committee/new_ruleset.html",
        choice=choice,
        parents=await blocking(parents),
        usual=house_rules.usual(),
        longest=MAX_TITLE,
        **context,
    )


ROUTES = [
    get("/committee/rulesets", show_all),
    get("/committee/rulesets/new", show_new),
    post("/committee/rulesets/new", make),
    get("/committee/rulesets/change", show_change),
    post("/committee/rulesets/change", change),
    get("/committee/rulesets/count.json", count),
]
