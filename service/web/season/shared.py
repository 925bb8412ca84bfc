"""What the season's pages share: who may ask, for which ruleset, and where the work is done."""

from collections.abc import Callable, Mapping

from datasette import Response

from lexicon.describe import term
from lexicon.support.errors import SlovoError
from lexicon.support.fields import show_lengths
from lexicon.support.messages import text
from service.committee.season.comparing import season_start
from service.committee.season.wording import counted, day_of
from service.web.access.host import host_or_member
from service.web.http.pools import WorkerPool
from service.web.http.request import WebRequest

Context = Mapping[str, object]

_HELPERS: Context = {
    "cs": lambda key, **params: text(key, "cs", **params),
    "czech_term": lambda kind, value: term(kind, value, "cs"),
    "counted": counted,
    "day_of": day_of,
    "show_lengths": show_lengths,
}

# A comparison can take a minute, which no batch of checks should wait for.
SEASON_WORK = WorkerPool("season", 2, queue=6)


def asked_rules(request: WebRequest) -> str:
    host_or_member(request)
    return request.state.rules(request.query.get("rules") or request.remembered_rules)


def asked_day(request: WebRequest) -> str:
    return request.query.get("since", "").strip() or season_start()


async def page(
    request: WebRequest, template: str, gather: Callable[[str], Context], **shared: object
) -> Response:
    """`gather` takes the ruleset's name. If it fails, the form is shown with the error."""
    rules = asked_rules(request)
    shared |= {"rules": rules, "since": asked_day(request), **_HELPERS}
    try:
        context = await SEASON_WORK.run(gather, rules)
    except SlovoError as error:
        context = {"error": error}
    return await request.render(f"season/{template}.html", **shared, **context)
