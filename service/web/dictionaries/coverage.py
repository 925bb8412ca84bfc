"""The share of playable words whose verdict is a dictionary's."""

from datasette import Response

from service.dictionaries.coverage import LENGTHS, coverage, length_label
from service.web.access.host import host_or_member
from service.web.http.pools import WorkerPool
from service.web.http.request import WebRequest, blocking
from service.web.http.routing import get

_COUNTING = WorkerPool("coverage", 1, queue=4)


async def show(request: WebRequest) -> Response:
    host_or_member(request)
    return await request.render(
        "committee/coverage.html",
        coverage=await _COUNTING.run(coverage, request.judge),
        titles=await blocking(request.state.ruleset_titles, request.language),
        lengths={length: length_label(length) for length in LENGTHS},
    )


ROUTES = [get("/committee/dictionaries/coverage", show)]
