"""Pages for the host, who started the server."""

from service.web.http.errors import ForbiddenError
from service.web.http.request import WebRequest


def is_host(request: WebRequest) -> bool:
    return request.state.host_key.knows(request.cookies)


def host_only(request: WebRequest) -> None:
    if not is_host(request):
        raise ForbiddenError("setup.host_only")


def is_host_or_member(request: WebRequest) -> bool:
    return request.member is not None or is_host(request)


def host_or_member(request: WebRequest) -> None:
    if not is_host_or_member(request):
        raise ForbiddenError("web.members_only")
