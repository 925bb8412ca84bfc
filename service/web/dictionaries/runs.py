"""A member starts, watches and pauses a bulk run."""

from collections.abc import Mapping
from typing import NamedTuple

from datasette import Response

from lexicon.support.errors import SlovoError
from lexicon.support.fields import quoted, whole_number
from scrapers.sites import DICTIONARY_SITES, Site
from service.dictionaries.estimate import duration, estimate, stop_time
from service.stores.sources.dictionaries_runs import Run, Runs
from service.web.access.accounts import signed_in
from service.web.access.rate import Rate
from service.web.dictionaries import worker
from service.web.http.errors import NotFoundError
from service.web.http.pools import WorkerPool
from service.web.http.previews import Preview
from service.web.http.request import WebRequest, blocking, redirect
from service.web.http.routing import get, post

PATH = "/committee/dictionaries"
_SHOWN = 10  # runs
_CHANGES = Rate(60, 300)
_PLANNING = WorkerPool("plan", 1, queue=4)


class _Shown(NamedTuple):
    run: Run
    site: Site
    state: str  # the end of a message's name
    is_under_way: bool
    changed: int
    left: str


async def show(request: WebRequest) -> Response:
    signed_in(request)
    return await _page(request, {})


async def send(request: WebRequest) -> Response:
    member = signed_in(request)
    form = await request.form()
    try:
        _CHANGES.spend(request)
        if not (site := DICTIONARY_SITES.get(form.get("site", ""))):
            raise SlovoError("web.stale_form")
        limit, stop_at = _limit(form.get("limit", "")), stop_time(form.get("until", ""))
        preview = Preview(form, "site", "limit", "until")
        if not (preview.confirmed and form.get("terms")):
            expected, first = await _PLANNING.run(worker.preview, request.home, site, limit)
            lines = expected.lines(stop_at, request.language)
            return await _page(request, form, preview=preview, site=site, lines=lines, first=first)
        await blocking(worker.start, request.judge, site, member, stop_at, limit)
    except SlovoError as error:
        return await _page(request, form, error=error)
    return redirect(PATH)


async def pause(request: WebRequest) -> Response:
    run = await _changed_run(request)
    await blocking(Runs(request.home).stop, run.id, "paused")
    return redirect(PATH)


async def resume(request: WebRequest) -> Response:
    run = await _changed_run(request)
    if _can_go_on(run):
        await blocking(worker.resume, request.judge, run)
    return redirect(PATH)


async def _changed_run(request: WebRequest) -> Run:
    signed_in(request)
    _CHANGES.spend(request)
    if run := await blocking(Runs(request.home).find, request.path_id()):
        return run
    raise NotFoundError("web.not_found")


def _can_go_on(run: Run) -> bool:
    """A run from the terminal may have had a file of words."""
    return bool(run.member) and run.state in ("paused", "failed")


def _limit(typed: str) -> int | None:
    limit = whole_number("".join(typed.split()))
    if typed.strip() and not limit:
        raise SlovoError("runs.bad_limit", text=quoted(typed))
    return limit


async def _page(request: WebRequest, given: Mapping[str, str], **context: object) -> Response:
    home, runs = request.home, Runs(request.home)

    def shown(run: Run) -> _Shown:
        site, is_under_way = DICTIONARY_SITES[run.site], worker.is_under_way(home, run)
        state: str = run.state
        if is_under_way != (state == "running"):
            state = "stopping" if is_under_way else "paused"
        left = duration(estimate(home, site, max(0, run.total - run.done)).seconds)
        return _Shown(run, site, state, is_under_way, runs.change_count(run.id), left)

    return await request.render(
        "committee/runs.html",
        given=given,
        sites=DICTIONARY_SITES.values(),
        runs=await blocking(lambda: [*map(shown, runs.latest(_SHOWN))]),
        can_go_on=_can_go_on,
        **context,
    )


ROUTES = [
    get(PATH, show),
    post(PATH, send),
    post(PATH + "/{id}/pause", pause),
    post(PATH + "/{id}/resume", resume),
]
